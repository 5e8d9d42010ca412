# The fuzzer shares the objects of the `sanitize` preset. Other builds only list it, for clang-tidy.
add_executable(fuzz EXCLUDE_FROM_ALL
  checks.cc main.cc notation_targets.cc protocol_targets.cc record_targets.cc stored_targets.cc)
set_target_properties(fuzz PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(fuzz PRIVATE quatro_board quatro_match quatro_server quatro_test_support quatro_tuning)
target_compile_definitions(fuzz PRIVATE QUATRO_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

if(NOT QUATRO_SANITIZE MATCHES address OR NOT CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  return()
endif()

# Edge counters are all that libFuzzer needs. Tracing comparisons too would slow every other test.
foreach(library base board client engine eval match numerics play records server tuning)
  target_compile_options(quatro_${library} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
endforeach()

# The program picks its target, so it has a main() of its own.
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-runtime-dir
  OUTPUT_VARIABLE runtime_dir OUTPUT_STRIP_TRAILING_WHITESPACE)
find_library(QUATRO_LIBFUZZER REQUIRED HINTS ${runtime_dir}
  NAMES clang_rt.fuzzer_no_main clang_rt.fuzzer_no_main-${CMAKE_SYSTEM_PROCESSOR})
target_link_libraries(fuzz PRIVATE ${QUATRO_LIBFUZZER})
set_target_properties(fuzz PROPERTIES EXCLUDE_FROM_ALL OFF)

foreach(target commands qfen fen4 moves house-rules pgn pgn4 replies journal weights training book spsa checkpoint saved-game menu)
  add_test(NAME Fuzz.${target} COMMAND fuzz ${target} -seed=1 -runs=1000)
endforeach()
