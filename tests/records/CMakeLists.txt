quatro_test(records_test
  SOURCES
    damage_test.cc explanation_test.cc faults_test.cc free_for_all_test.cc limits_test.cc
    pgn4_test.cc pgn_test.cc puzzle_test.cc reader_test.cc record_test.cc review_test.cc
  LIBRARIES quatro_records quatro_test_support)
