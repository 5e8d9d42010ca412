# The module quatro._core. In a build folder, python/ is then a whole package for PYTHONPATH.

set(QUATRO_PYTHON_LEVELS "" CACHE PATH
  "A folder with a build of the module for each level of x86-64, to install behind a launcher")

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)

set(pieces ${PROJECT_SOURCE_DIR}/gui/page/pieces.svg)
file(GLOB files CONFIGURE_DEPENDS quatro/*.py quatro/*.pyi)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/quatro)
foreach(file IN LISTS files pieces)
  cmake_path(GET file FILENAME name)
  file(CREATE_LINK ${file} ${CMAKE_CURRENT_BINARY_DIR}/quatro/${name} SYMBOLIC)
endforeach()

if(QUATRO_PYTHON_LEVELS)
  Python_add_library(quatro_python MODULE WITH_SOABI binding/launcher.cc)
  target_include_directories(quatro_python PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(quatro_python PRIVATE ${CMAKE_DL_LIBS})
  install(DIRECTORY ${QUATRO_PYTHON_LEVELS}/ DESTINATION quatro)
else()
  execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
    OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
  find_package(nanobind 2.12 CONFIG REQUIRED)
  find_package(ZLIB REQUIRED)
  # Of the tuner it needs only the reader of training games.
  nanobind_add_module(quatro_python NOMINSIZE NB_SUPPRESS_WARNINGS
    binding/game.cc binding/learning.cc binding/module.cc binding/move.cc binding/record.cc
    binding/search.cc ../play/shards/shard.cc ../tuning/games/game_file.cc)
  target_link_libraries(quatro_python PRIVATE quatro_interface ZLIB::ZLIB)
  # Another module may hold another Abseil or zlib.
  target_link_options(quatro_python PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
  set_target_properties(nanobind-static PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
  target_compile_options(nanobind-static PRIVATE -w)
endif()
set_target_properties(quatro_python PROPERTIES
  OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/quatro)

if(SKBUILD)
  install(TARGETS quatro_python DESTINATION quatro)
  install(FILES ${pieces} DESTINATION quatro)
endif()
