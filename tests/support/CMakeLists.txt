quatro_library(quatro_test_support
  SOURCES games.cc random_games.cc vectors.cc
  LIBRARIES quatro_engine)
set_target_properties(quatro_test_support PROPERTIES UNITY_BUILD ON)
target_compile_definitions(quatro_test_support PRIVATE QUATRO_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
