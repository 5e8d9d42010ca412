cmake_minimum_required(VERSION 3.25)
project(Quatro VERSION 0.1.0 DESCRIPTION "An engine for Quatrochess" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests" ON)
option(QUATRO_BENCHMARKS "Build the benchmarks" ${BUILD_TESTING})

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Targets.cmake)

find_package(absl REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(engine)
add_subdirectory(eval)
add_subdirectory(search)
add_subdirectory(protocol)
add_subdirectory(play)

if(BUILD_TESTING OR QUATRO_BENCHMARKS)
  add_subdirectory(tests/support)
endif()
if(QUATRO_BENCHMARKS)
  add_subdirectory(bench)
endif()
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
