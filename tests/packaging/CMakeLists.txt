add_test(NAME Completion.FollowsTheHelp
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/completion_test ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
    ${PROJECT_SOURCE_DIR}/packaging/completion.bash)
add_test(NAME Submit.GivesTheMergeItsFlags
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/submit_test ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
    ${PROJECT_SOURCE_DIR}/scripts/slurm/submit)
