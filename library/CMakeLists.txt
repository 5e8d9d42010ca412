quatro_library(quatro_interface
  SOURCES evaluation.cc game.cc record.cc review.cc search.cc version.cc
  LIBRARIES quatro_records quatro_search)
target_include_directories(quatro_interface PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(quatro_interface PRIVATE QUATRO_VERSION="${PROJECT_VERSION}")

if(QUATRO_LIBRARY)
  include(${PROJECT_SOURCE_DIR}/cmake/Library.cmake)
endif()
