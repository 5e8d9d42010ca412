quatro_test(library_test
  SOURCES evaluation_test.cc game_test.cc record_test.cc review_test.cc search_test.cc
  LIBRARIES quatro_interface)
