quatro_test(records_test
  SOURCES limits_test.cc pgn4_test.cc pgn_test.cc reader_test.cc record_test.cc
  LIBRARIES quatro_records quatro_test_support)
