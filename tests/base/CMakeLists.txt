quatro_test(base_test
  SOURCES child_process_test.cc command_line_test.cc decode_test.cc
  LIBRARIES quatro_os)
