quatro_library(quatro_play
  SOURCES clock.cc
  LIBRARIES quatro_client)
