# A manual page for each program, made from its --help. help2man would run the engine's commands
# together into one paragraph, and knows neither subcommands nor the keys within a flag.

function(quatro_manual program page summary)
  if(NOT TARGET ${program})
    return()
  endif()
  string(TIMESTAMP date %Y-%m-%d UTC)
  list(JOIN programs " " siblings)
  add_custom_command(
    OUTPUT ${program}.1.gz
    COMMAND ${program} --help > ${program}.txt
    COMMAND awk -v program=${program} -v summary=${summary} -v version=${PROJECT_VERSION}
      -v date=${date} -v siblings=${siblings} -v page=${page}
      -f ${CMAKE_CURRENT_SOURCE_DIR}/manual.awk ${program}.txt > ${program}.1
    COMMAND gzip -9nf ${program}.1
    DEPENDS ${program} manual.awk
    COMMENT "Writing the manual page of ${program}"
    VERBATIM)
  add_custom_target(${program}-manual ALL DEPENDS ${program}.1.gz)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endfunction()

quatro_manual(quatro protocol.md "an engine for Quatrochess, a chess for four")
quatro_manual(quatro-analyse review.md "review games of four-player chess")
quatro_manual(quatro-gui board.md "a board for four-player chess, in the browser")
quatro_manual(quatro-match tournaments.md "play tournaments between four-player engines")
quatro_manual(quatro-tune tuning.md "tune Quatro by self-play")
