quatro_library(quatro_records
  SOURCES
    comments.cc game_text.cc glyphs.cc lexer.cc movetext.cc notation.cc points_result.cc
    position_line.cc reader.cc record.cc site_rules.cc starts.cc tags.cc text_window.cc time_control.cc writer.cc
    review/annotation.cc review/appraisal.cc review/examiner.cc review/explanation.cc
    review/line_facts.cc review/loss.cc review/puzzle.cc review/review.cc review/summary.cc
  LIBRARIES quatro_engine)
