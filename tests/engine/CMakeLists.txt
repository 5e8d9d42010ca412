quatro_library(quatro_reference
  SOURCES reference/board.cc reference/fen.cc reference/free_for_all.cc
    reference/moves.cc reference/referee.cc
  LIBRARIES absl::statusor)
set_target_properties(quatro_reference PROPERTIES UNITY_BUILD ON)
quatro_always_optimise(quatro_reference)

quatro_test(engine_test
  SOURCES
    action_test.cc
    agreement_test.cc
    fen_test.cc
    free_for_all_test.cc
    game_test.cc
    history_test.cc
    house_rules_test.cc
    notation_test.cc
    perft_test.cc
    rules_test.cc
  LIBRARIES quatro_reference quatro_test_support)
