quatro_library(quatro_play
  SOURCES
    adjudicator.cc book_file.cc clock.cc engine_player.cc openings.cc referee.cc searcher_player.cc seating.cc
    shards/run_settings.cc shards/shard.cc shards/shard_set.cc stats/ratings.cc stats/sprt.cc
  LIBRARIES quatro_client quatro_records quatro_search)

add_subdirectory(match)
add_subdirectory(review)
