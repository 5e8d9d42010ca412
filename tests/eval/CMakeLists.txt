quatro_test(eval_test
  SOURCES evaluate_test.cc net_test.cc shares_test.cc weights_test.cc
  LIBRARIES quatro_eval quatro_test_support)
