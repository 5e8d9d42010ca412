quatro_library(quatro_client
  SOURCES commands.cc engine_client.cc engine_keeper.cc info.cc named_engine.cc reply_reader.cc
  LIBRARIES quatro_dialect quatro_os)
