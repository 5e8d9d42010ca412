# CPack's settings, for a Debian package and a tarball of the same programs.

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME quatro)
set(CPACK_PACKAGE_FILE_NAME quatro-${PROJECT_VERSION}-linux-x86_64)
set(CPACK_PACKAGE_CONTACT "The Quatro developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "engine, board and tools for four-player chess")
set(CPACK_PACKAGE_DESCRIPTION
"Quatro plays Quatrochess, all versus all and in teams, and the four-player
teams game. It comes with a board for the browser, a tournament runner, a game
reviewer, a tuner and a C++ library.")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/bundle.cmake)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libabsl-dev, xdg-utils")

# These are only headers, so they are compiled in, and their licences go with them.
foreach(package libcxxopts-dev libeigen3-dev nlohmann-json3-dev rapidjson-dev)
  install(FILES /usr/share/doc/${package}/copyright
    DESTINATION ${doc_folder}/licences RENAME ${package})
endforeach()

include(CPack)
