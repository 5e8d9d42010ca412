quatro_library(quatro_records
  SOURCES
    glyphs.cc notation.cc reader.cc record.cc starts.cc tags.cc writer.cc
    pgn/comments.cc pgn/game_text.cc pgn/lexer.cc pgn/movetext.cc pgn/points_result.cc
    pgn/position_line.cc pgn/site_rules.cc pgn/text_window.cc pgn/time_control.cc
    review/annotation.cc review/appraisal.cc review/examiner.cc review/explanation.cc
    review/line_facts.cc review/loss.cc review/puzzle.cc review/review.cc review/summary.cc
  LIBRARIES quatro_engine)
