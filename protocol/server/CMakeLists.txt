quatro_program(quatro
  SOURCES display.cc go.cc main.cc measure.cc options.cc position_keeper.cc replies.cc request.cc
    search_thread.cc server.cc session.cc
  LIBRARIES quatro_dialect quatro_engine quatro_eval quatro_records quatro_search absl::statusor
    absl::str_format absl::strings Threads::Threads)

option(QUATRO_TUNABLE "List the search's parameters as options of the protocol" OFF)
if(QUATRO_TUNABLE)
  target_compile_definitions(quatro PRIVATE QUATRO_TUNABLE)
endif()
