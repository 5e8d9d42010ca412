quatro_test(search_test
  SOURCES
    aggression_test.cc assists_test.cc endings_test.cc exactness_test.cc mcts_test.cc
    ordering_test.cc places_test.cc policy_test.cc prover_test.cc searcher_test.cc skill_test.cc
    time_test.cc transposition_table_test.cc true_lines_test.cc
  LIBRARIES quatro_search quatro_test_support)
