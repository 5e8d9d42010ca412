quatro_library(quatro_base
  SOURCES decode.cc json_limits.cc text.cc text_decoder.cc
  LIBRARIES absl::status absl::statusor absl::str_format absl::strings)

if(QUATRO_TOOLS)
  quatro_library(quatro_os
    SOURCES os/append_file.cc os/child_process.cc os/command_line.cc os/line_buffer.cc
    LIBRARIES quatro_base Threads::Threads)
endif()
