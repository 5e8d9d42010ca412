# Any compiler can read this, for the linter. Only Emscripten can link it.
quatro_library(quatro_web_board
  SOURCES browser_store.cc main.cc LIBRARIES quatro_board quatro_web_host)

if(NOT EMSCRIPTEN)
  return()
endif()

# Of base/os/, protocol/client/ and play/, the little that the board uses.
set(parts
  base/os/child_process.cc base/os/line_buffer.cc protocol/client/commands.cc
  protocol/client/engine_client.cc protocol/client/engine_keeper.cc protocol/client/info.cc
  protocol/client/reply_reader.cc play/clock.cc play/review/engine_review.cc)
list(TRANSFORM parts PREPEND ${PROJECT_SOURCE_DIR}/)
quatro_library(quatro_board_parts
  SOURCES ${parts} LIBRARIES quatro_dialect quatro_records quatro_web_process)

# The JSON library is only headers, so this machine's copy serves, without its neighbours.
find_file(NLOHMANN_FOLDER nlohmann PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/include)
file(CREATE_LINK ${NLOHMANN_FOLDER} ${CMAKE_CURRENT_BINARY_DIR}/include/nlohmann SYMBOLIC)
target_include_directories(quatro_board SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)
target_link_libraries(quatro_board PUBLIC quatro_board_parts)

# Catching costs time in WebAssembly, and only the board's own code needs it.
target_compile_options(quatro_board PRIVATE -fexceptions -Os)
quatro_web_program(board 2MB quatro_web_board quatro_green_threads)
target_link_options(board PRIVATE -fexceptions -sENVIRONMENT=worker)
