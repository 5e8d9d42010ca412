quatro_test(client_test
  SOURCES child_process_test.cc command_line_test.cc engine_client_test.cc
  LIBRARIES quatro_client quatro_test_support)
