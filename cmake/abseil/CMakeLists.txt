# The parts of Abseil that we link, as one archive, for platforms on which nobody packages it.
# Abseil's own installation would build every part, and each file by itself, which is far slower.

cmake_minimum_required(VERSION 3.25)
project(AbseilForQuatro LANGUAGES CXX)

set(parts inlined_vector status statusor str_format strings time)

set(CMAKE_CXX_STANDARD 20)
set(ABSL_PROPAGATE_CXX_STD ON)
add_subdirectory(${ABSEIL_SOURCE} abseil EXCLUDE_FROM_ALL)

add_library(abseil STATIC)
target_include_directories(abseil PRIVATE ${ABSEIL_SOURCE} INTERFACE $<INSTALL_INTERFACE:include>)
# No search runs this code, so it may as well be small. The linker drops what is not called.
target_compile_options(abseil PRIVATE -Os -w -ffunction-sections -fdata-sections)
target_compile_definitions(abseil PRIVATE NDEBUG NOMINMAX)

list(TRANSFORM parts PREPEND absl:: OUTPUT_VARIABLE waiting)
while(waiting)
  list(POP_FRONT waiting part)
  if(part MATCHES "^absl::" AND NOT part IN_LIST seen)
    list(APPEND seen ${part})
    get_target_property(target ${part} ALIASED_TARGET)
    get_property(folder TARGET ${target} PROPERTY SOURCE_DIR)
    get_property(sources TARGET ${target} PROPERTY SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cc$")
    list(TRANSFORM sources PREPEND ${folder}/)
    target_sources(abseil PRIVATE ${sources})
    get_property(libraries TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES)
    list(APPEND waiting ${libraries})
  endif()
endwhile()

# As one unit, but for the files whose private names clash. Another release has other clashes.
get_directory_property(release DIRECTORY ${ABSEIL_SOURCE} DEFINITION absl_VERSION)
if(release STREQUAL "20220623")
  set_target_properties(abseil PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  set(clashing strings/numbers.cc time/time.cc time/internal/cctz/src/time_zone_posix.cc)
  list(TRANSFORM clashing PREPEND ${ABSEIL_SOURCE}/absl/)
  set_source_files_properties(${clashing} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

if(WIN32) # With this it does without dbghelp.dll, and names no functions in its reports.
  set_source_files_properties(${ABSEIL_SOURCE}/absl/debugging/symbolize.cc
    PROPERTIES COMPILE_DEFINITIONS WINAPI_FAMILY=WINAPI_FAMILY_APP)
endif()

list(JOIN parts " " names)
file(WRITE ${PROJECT_BINARY_DIR}/abslConfig.cmake "
include(\${CMAKE_CURRENT_LIST_DIR}/abslTargets.cmake)
foreach(part ${names})
  add_library(absl::\${part} ALIAS abseil)
endforeach()
")
install(DIRECTORY ${ABSEIL_SOURCE}/absl DESTINATION include
  FILES_MATCHING PATTERN *.h PATTERN *.inc)
install(TARGETS abseil EXPORT abslTargets ARCHIVE DESTINATION lib)
install(EXPORT abslTargets DESTINATION lib/cmake/absl)
install(FILES ${PROJECT_BINARY_DIR}/abslConfig.cmake DESTINATION lib/cmake/absl)
