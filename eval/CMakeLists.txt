# The weights files go into the program as string literals, in the order of `Variant`.
set(literals "")
foreach(variant quatrochess quatrochess-teams 4pc-teams 4pc-ffa)
  set(file ${CMAKE_CURRENT_SOURCE_DIR}/weights/${variant}.txt)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} text)
  string(APPEND literals "R\"weights(${text})weights\"sv,\n")
endforeach()
file(CONFIGURE OUTPUT generated/eval/built_in_weights.inc CONTENT "@literals@" @ONLY)

quatro_library(quatro_eval
  SOURCES
    attack_map.cc drawn_material.cc evaluate.cc explain.cc features.cc net/net.cc
    net/row_text.cc shares.cc weights.cc weights_file.cc
  LIBRARIES quatro_engine)
target_include_directories(quatro_eval PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
quatro_always_optimise(quatro_eval)
