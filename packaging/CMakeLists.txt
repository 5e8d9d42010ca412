# What is installed, but for the library.

option(QUATRO_PACKAGE "Build for every x86-64 processor, for CPack; use the preset `package`" OFF)

set(doc_folder ${CMAKE_INSTALL_DATADIR}/doc/quatro)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${doc_folder})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${doc_folder} RENAME copyright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${doc_folder})

set(programs "")
foreach(program quatro quatro-analyse quatro-gui quatro-match quatro-tune)
  if(TARGET ${program})
    list(APPEND programs ${program})
    install(FILES completion.bash
      DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME ${program})
  endif()
endforeach()
if(NOT programs)
  return()
endif()

if(QUATRO_PACKAGE)
  include(Levels.cmake)
  include(Package.cmake)
  set(zsh_folder vendor-completions) # Debian's zsh looks there under /usr.
else()
  install(TARGETS ${programs})
  set(zsh_folder site-functions)
endif()
install(FILES completion.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${zsh_folder} RENAME _quatro)

if(QUATRO_TOOLS)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/scripts/slurm DESTINATION ${CMAKE_INSTALL_DATADIR}/quatro
    USE_SOURCE_PERMISSIONS)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/books DESTINATION share/quatro) # For FindDataFile().
endif()

if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  include(Manuals.cmake)
endif()
