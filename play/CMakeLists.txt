quatro_library(quatro_play
  SOURCES
    adjudicator.cc clock.cc engine_player.cc openings.cc ratings.cc referee.cc run_settings.cc
    searcher_player.cc seating.cc shard.cc shard_set.cc sprt.cc
  LIBRARIES quatro_client quatro_records quatro_search)

add_subdirectory(match)
add_subdirectory(review)
