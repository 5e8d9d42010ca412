quatro_library(quatro_play
  SOURCES
    adjudicator.cc clock.cc engine_player.cc openings.cc ratings.cc referee.cc seating.cc sprt.cc
  LIBRARIES quatro_client quatro_records)

add_subdirectory(match)
add_subdirectory(review)
