quatro_library(quatro_play
  SOURCES
    adjudicator.cc book_file.cc clock.cc engine_player.cc openings.cc referee.cc searcher_player.cc
    seating.cc shards/run_settings.cc shards/shard.cc shards/shard_set.cc stats/elo_model.cc
  LIBRARIES quatro_client quatro_records quatro_search)

find_package(Eigen3 REQUIRED NO_MODULE)
quatro_library(quatro_stats
  SOURCES stats/intervals.cc stats/places.cc stats/ratings.cc stats/sparse_system.cc stats/sprt.cc
  LIBRARIES quatro_play Eigen3::Eigen)
quatro_always_optimise(quatro_stats)
# g++ 12 warns, wrongly, of its own AVX-512 intrinsics as Eigen uses them: GCC bug 105593.
target_compile_options(quatro_stats PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

add_subdirectory(match)
add_subdirectory(review)
