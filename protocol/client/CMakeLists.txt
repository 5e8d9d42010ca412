quatro_library(quatro_client
  SOURCES commands.cc engine_client.cc info.cc reply_reader.cc
  LIBRARIES quatro_dialect quatro_os)
