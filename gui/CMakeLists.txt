find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)

quatro_library(quatro_board
  SOURCES
    api.cc bulletin.cc commands.cc compose.cc desk.cc json.cc library.cc saved_game.cc
    seating_json.cc session.cc session_jobs.cc store.cc table.cc ticking_clocks.cc tree.cc worker.cc
    views/activity.cc views/board.cc views/records.cc
  LIBRARIES quatro_play quatro_review absl::time nlohmann_json::nlohmann_json)
# As one unit, since parsing the JSON library again for each file would be most of the first build.
set_target_properties(quatro_board PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

file(GLOB_RECURSE page_files CONFIGURE_DEPENDS page/*)
add_custom_command(
  OUTPUT page_files.cc
  COMMAND ${CMAKE_COMMAND} -D PAGE=${CMAKE_CURRENT_SOURCE_DIR}/page -D OUTPUT=page_files.cc
    -P ${CMAKE_CURRENT_SOURCE_DIR}/embed_page.cmake
  DEPENDS embed_page.cmake ${page_files}
  COMMENT "Embedding the page")

quatro_program(quatro-gui
  SOURCES http_server.cc main.cc ${CMAKE_CURRENT_BINARY_DIR}/page_files.cc
  LIBRARIES quatro_board PkgConfig::httplib)
