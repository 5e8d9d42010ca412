quatro_test(review_test
  SOURCES analyse_test.cc engine_review_test.cc
  LIBRARIES quatro_interface quatro_review quatro_test_support
  PROGRAMS quatro quatro-analyse scripted_engine)
