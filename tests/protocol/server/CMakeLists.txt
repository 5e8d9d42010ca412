quatro_test(server_test
  SOURCES
    command_line_test.cc go_test.cc input_test.cc options_test.cc order_test.cc referee_test.cc
  LIBRARIES quatro_client quatro_eval quatro_test_support
  PROGRAMS quatro)
