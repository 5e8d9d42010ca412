add_executable(scripted_engine scripted_engine.cc)
target_link_libraries(scripted_engine PRIVATE quatro_engine)

quatro_test(play_test
  SOURCES
    blame_test.cc clock_test.cc flags_test.cc journal_test.cc match_test.cc merge_test.cc
    openings_test.cc outputs_test.cc places_test.cc referee_test.cc results_test.cc resume_test.cc
    seating_test.cc shard_test.cc statistics_test.cc
  LIBRARIES quatro_match quatro_test_support
  PROGRAMS quatro quatro-match scripted_engine)

if(QUATRO_SANITIZE)
  target_compile_definitions(play_test PRIVATE QUATRO_IS_SANITIZED)
endif()

if(TARGET soak)
  target_sources(play_test PRIVATE soak_test.cc)
  add_dependencies(play_test soak)
endif()

add_subdirectory(review)
