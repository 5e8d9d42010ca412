quatro_test(
    library_test SOURCES game_test.cc record_test.cc search_test.cc LIBRARIES quatro_interface)
