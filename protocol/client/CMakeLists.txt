quatro_library(quatro_client
  SOURCES
    child_process.cc command_line.cc commands.cc engine_client.cc info.cc line_buffer.cc
    reply_reader.cc
  LIBRARIES quatro_dialect quatro_engine absl::statusor absl::str_format Threads::Threads)
