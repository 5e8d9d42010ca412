quatro_library(quatro_records
  SOURCES
    comments.cc game_text.cc lexer.cc movetext.cc notation.cc reader.cc record.cc tags.cc
    text_window.cc writer.cc
  LIBRARIES quatro_engine)
