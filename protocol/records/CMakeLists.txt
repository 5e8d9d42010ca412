quatro_library(quatro_records
  SOURCES comments.cc decode.cc game_text.cc json_limits.cc lexer.cc movetext.cc notation.cc
    reader.cc record.cc tags.cc text_decoder.cc text_window.cc writer.cc
  LIBRARIES quatro_engine absl::statusor absl::str_format absl::strings)
