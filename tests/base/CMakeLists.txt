quatro_test(base_test
  SOURCES
    append_file_test.cc child_process_test.cc command_line_test.cc decode_test.cc flags_test.cc
    output_file_test.cc progress_test.cc
  LIBRARIES quatro_flags quatro_os)
target_link_options(base_test PRIVATE LINKER:--wrap=fsync) # append_file_test.cc watches it.
