# The tests in browser/ run under `npm test`.
quatro_test(gui_test
  SOURCES current_game_test.cc listener_test.cc practice_test.cc session_test.cc workspace_test.cc
  LIBRARIES quatro_board quatro_folder_store quatro_listener quatro_test_support
  PROGRAMS scripted_engine)
