# Installs the programs so that they suit every x86-64 processor.
#
# This build is for the lowest level. The two programs that search are built again for each higher
# one, into lib/quatro/LEVEL, and a launcher takes their place in bin/. The other three leave their
# searching to an engine, and find its launcher beside them.

if(NOT QUATRO_ARCH STREQUAL "x86-64" OR NOT CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  message(FATAL_ERROR "Packages are made on x86-64, by the preset `package`")
endif()

include(ExternalProject)

set(searchers quatro quatro-tune)
set(others ${programs})
list(REMOVE_ITEM others ${searchers})

# Only the tarball has the folder `bundled`.
set_target_properties(${others} PROPERTIES INSTALL_RPATH $ORIGIN/../lib/quatro/bundled)
set_target_properties(${searchers} PROPERTIES INSTALL_RPATH $ORIGIN/../bundled)
install(TARGETS ${others})
install(TARGETS ${searchers} DESTINATION lib/quatro/x86-64)

set(builds ${searchers})
list(TRANSFORM builds PREPEND ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/)
foreach(level x86-64-v2 x86-64-v3) # launcher.cc chooses among them.
  set(files ${searchers})
  list(TRANSFORM files PREPEND ${PROJECT_BINARY_DIR}/${level}/bin/)
  ExternalProject_Add(${level}
    SOURCE_DIR ${PROJECT_SOURCE_DIR}
    BINARY_DIR ${PROJECT_BINARY_DIR}/${level}
    CMAKE_ARGS --preset package -B <BINARY_DIR> -DQUATRO_ARCH=${level} -DQUATRO_PACKAGE=OFF
      -DCMAKE_INSTALL_RPATH=$ORIGIN/../bundled -DCMAKE_BUILD_WITH_INSTALL_RPATH=ON
    BUILD_COMMAND ${CMAKE_COMMAND} --build . --target ${searchers}
    BUILD_ALWAYS ON
    BUILD_BYPRODUCTS ${files}
    LOG_CONFIGURE ON
    LOG_OUTPUT_ON_FAILURE ON
    USES_TERMINAL_BUILD ON
    INSTALL_COMMAND "")
  install(PROGRAMS ${files} DESTINATION lib/quatro/${level})
  list(APPEND builds ${files})
endforeach()

add_custom_command(
  OUTPUT fingerprint.inc
  COMMAND cat ${builds} | sha256sum | sed -E [[s/([0-9a-f]+).*/"\1"/]] > fingerprint.inc
  DEPENDS ${builds}
  VERBATIM)
add_custom_target(quatro_fingerprint DEPENDS fingerprint.inc)

foreach(program IN LISTS searchers)
  add_executable(${program}-launcher launcher.cc)
  add_dependencies(${program}-launcher quatro_fingerprint)
  target_compile_definitions(${program}-launcher PRIVATE QUATRO_PROGRAM="${program}")
  target_include_directories(${program}-launcher PRIVATE ${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR})
  install(PROGRAMS $<TARGET_FILE:${program}-launcher> TYPE BIN RENAME ${program})
endforeach()
