find_package(benchmark REQUIRED)

quatro_library(quatro_bench_support
  SOURCES conversation.cc positions.cc
  LIBRARIES quatro_client quatro_test_support absl::flags absl::flags_parse)

add_executable(benchmarks engine_benchmarks.cc match_benchmarks.cc search_benchmarks.cc suite.cc)
target_link_libraries(benchmarks PRIVATE quatro_bench_support quatro_match quatro_search benchmark::benchmark)

add_executable(compare-perft compare_perft.cc)
target_link_libraries(compare-perft PRIVATE quatro_bench_support)

add_executable(measure-reading measure_reading.cc)
target_link_libraries(measure-reading PRIVATE quatro_bench_support quatro_play)

add_executable(measure-engine measure_engine.cc)
target_link_libraries(measure-engine PRIVATE quatro_bench_support)

add_executable(measure-endings measure_endings.cc)
target_link_libraries(measure-endings PRIVATE quatro_search)

add_executable(measure-house-rules measure_house_rules.cc)
target_link_libraries(measure-house-rules PRIVATE quatro_bench_support quatro_play quatro_search)

add_executable(measure-liveliness measure_liveliness.cc)
target_link_libraries(measure-liveliness PRIVATE quatro_bench_support quatro_play quatro_search)

add_executable(measure-playouts measure_playouts.cc)
target_link_libraries(measure-playouts PRIVATE quatro_engine)

add_executable(soak
  soak/engine_soak.cc soak/main.cc soak/memory_watch.cc soak/plan.cc soak/runner_soak.cc
  soak/watched_engine.cc)
target_link_libraries(soak PRIVATE quatro_bench_support quatro_play)

# Without the optimiser they measure nothing, so such a build makes them only when asked by name.
if(CMAKE_BUILD_TYPE STREQUAL "Dev")
  get_directory_property(targets BUILDSYSTEM_TARGETS)
  set_target_properties(${targets} PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
