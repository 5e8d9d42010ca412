quatro_library(quatro_server
  SOURCES display.cc go.cc measure.cc options.cc position_keeper.cc program.cc replies.cc
    request.cc search_thread.cc server.cc session.cc
  LIBRARIES quatro_dialect quatro_engine quatro_eval quatro_records quatro_search absl::statusor
    absl::str_format absl::strings Threads::Threads)
target_compile_definitions(quatro_server PRIVATE QUATRO_VERSION="${PROJECT_VERSION}")

if(NOT EMSCRIPTEN) # There, web/ has the program.
  quatro_program(quatro SOURCES main.cc LIBRARIES quatro_server)
endif()

option(QUATRO_TUNABLE "List the search's parameters as options of the protocol" OFF)
if(QUATRO_TUNABLE)
  target_compile_definitions(quatro_server PRIVATE QUATRO_TUNABLE)
endif()
