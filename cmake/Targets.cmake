# The three kinds of target. Each takes a name, SOURCES and LIBRARIES.

function(quatro_library name)
  cmake_parse_arguments(ARG "" "" "SOURCES;LIBRARIES" ${ARGN})
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${ARG_SOURCES})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${ARG_LIBRARIES})
endfunction()

function(quatro_program name)
  cmake_parse_arguments(ARG "" "" "SOURCES;LIBRARIES" ${ARGN})
  add_executable(${name} ${ARG_SOURCES})
  target_link_libraries(${name} PRIVATE ${ARG_LIBRARIES})
  target_compile_definitions(${name} PRIVATE QUATRO_VERSION="${PROJECT_VERSION}")
  if(WIN32)
    target_link_libraries(${name} PRIVATE quatro_startup)
  endif()
  # clang-tidy reads a target's unit without building anything, so it must need no generated file.
  foreach(source IN LISTS ARG_SOURCES)
    get_property(generated SOURCE ${source} PROPERTY GENERATED)
    if(generated)
      set_property(SOURCE ${source} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
  endforeach()
endfunction()

# Suites whose names start with "Slow" get the label `slow`. The sources are compiled as one unit,
# because parsing GoogleTest again for each of them would be most of the build.
function(quatro_test name)
  cmake_parse_arguments(ARG "" "" "SOURCES;LIBRARIES;PROGRAMS" ${ARGN})
  add_executable(${name} ${ARG_SOURCES})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(${name} PRIVATE ${ARG_LIBRARIES} GTest::gmock GTest::gtest_main)
  target_compile_definitions(${name} PRIVATE
    QUATRO_SOURCE_DIR="${PROJECT_SOURCE_DIR}" QUATRO_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
  if(ARG_PROGRAMS)
    add_dependencies(${name} ${ARG_PROGRAMS})
  endif()
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST TEST_FILTER "-Slow*" NO_PRETTY_VALUES)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST TEST_FILTER "Slow*" NO_PRETTY_VALUES
    PROPERTIES LABELS slow)
endfunction()

# For the code that a search runs, which is too slow to be of use without the optimiser. A project
# that takes us in may have no build type at all.
function(quatro_always_optimise name)
  set(level 2)
  if(QUATRO_SANITIZE)
    set(level 1) # Instrumented code takes far longer to optimise.
  endif()
  target_compile_options(${name} PRIVATE $<$<OR:$<CONFIG:Dev>,$<CONFIG:>>:-O${level}>)
endfunction()

# For code that runs once, and would take far longer to optimise than it will ever take to run.
function(quatro_never_optimise name)
  target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O0>)
  set_target_properties(${name} PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE OFF)
endfunction()
