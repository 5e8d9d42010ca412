quatro_library(quatro_engine
  SOURCES
    game.cc house_rules.cc movegen.cc perft.cc position.cc result.cc rules.cc scoring.cc settle.cc
    variant.cc zobrist.cc learning/action.cc learning/playout.cc
    board/geometry.cc notation/fen4.cc notation/fen_fields.cc notation/move_text.cc
    notation/names.cc notation/qfen.cc notation/why_illegal.cc notation/written_move.cc
  LIBRARIES quatro_base)
quatro_always_optimise(quatro_engine)

# The tables of board/geometry.cc are built by the compiler.
target_compile_options(quatro_engine PRIVATE $<$<CXX_COMPILER_ID:Clang,AppleClang>:-fconstexpr-steps=20000000>)
