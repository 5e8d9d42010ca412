quatro_test(client_test
  SOURCES engine_client_test.cc
  LIBRARIES quatro_client quatro_test_support)
