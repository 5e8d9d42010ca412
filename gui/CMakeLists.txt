quatro_library(quatro_board
  SOURCES
    core/api.cc core/commands.cc core/compose.cc core/game/current_game.cc core/game/exercise.cc
    core/game/line_result.cc core/game/practice.cc
    core/game/ticking_clocks.cc core/game/tree.cc core/game/undo_stack.cc core/game_list.cc
    core/opened_file.cc core/saved_game.cc core/seated_record.cc core/seating_json.cc core/session.cc
    core/session_jobs.cc core/sleep_watch.cc core/update_feed.cc
    core/views/activity.cc core/views/board.cc core/views/practice.cc core/views/records.cc
    core/worker.cc core/workspace.cc
  LIBRARIES absl::time)
# As one unit, since parsing the JSON library again for each file would be most of the first build.
set_target_properties(quatro_board PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(quatro_board PRIVATE $<$<CONFIG:Release>:-O1>) # A quarter less to wait for.

add_subdirectory(web)
if(EMSCRIPTEN)
  return()
endif()

find_package(nlohmann_json REQUIRED)
target_link_libraries(quatro_board PUBLIC quatro_play quatro_review nlohmann_json::nlohmann_json)

quatro_library(quatro_folder_store SOURCES native/folder_store.cc LIBRARIES quatro_os)
quatro_library(quatro_listener SOURCES native/listener.cc LIBRARIES quatro_base quatro_httplib)

file(GLOB_RECURSE page_files CONFIGURE_DEPENDS page/*)
add_custom_command(
  OUTPUT page_files.cc
  COMMAND ${CMAKE_COMMAND} -D PAGE=${CMAKE_CURRENT_SOURCE_DIR}/page -D OUTPUT=page_files.cc
    -P ${CMAKE_CURRENT_SOURCE_DIR}/native/embed_page.cmake
  DEPENDS native/embed_page.cmake ${page_files}
  COMMENT "Embedding the page")

quatro_program(quatro-gui
  SOURCES native/http_server.cc native/main.cc native/token.cc ${CMAKE_CURRENT_BINARY_DIR}/page_files.cc
  LIBRARIES quatro_board quatro_flags quatro_folder_store quatro_listener)
