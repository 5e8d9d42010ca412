quatro_library(quatro_engine
  SOURCES
    fen4.cc fen_fields.cc game.cc geometry.cc move_text.cc movegen.cc names.cc perft.cc position.cc
    qfen.cc rules.cc settle.cc text.cc variant.cc zobrist.cc
  LIBRARIES absl::status absl::statusor absl::str_format absl::strings)
quatro_always_optimise(quatro_engine)

# The tables of geometry.cc are built by the compiler.
target_compile_options(quatro_engine PRIVATE $<$<CXX_COMPILER_ID:Clang,AppleClang>:-fconstexpr-steps=20000000>)
