quatro_test(tuning_test
  SOURCES
    command_line_test.cc duels_test.cc fit_test.cc game_file_test.cc generate_test.cc merge_test.cc
    opening_book_test.cc outputs_test.cc policy_test.cc spsa_test.cc train_test.cc worth_test.cc
  LIBRARIES quatro_tuning quatro_test_support
  PROGRAMS quatro-tune)
