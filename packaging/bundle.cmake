# Run by CPack. A tarball cannot ask for packages, so it gets a copy of each shared library that its
# programs need, and of its licence; all but the C and C++ libraries, which must be the system's.

cmake_policy(VERSION 3.25)
if(NOT CPACK_GENERATOR STREQUAL "TGZ")
  return()
endif()

set(prefix ${CPACK_TEMPORARY_DIRECTORY})
file(GLOB programs ${prefix}/bin/* ${prefix}/lib/quatro/x86-64*/*)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} RESOLVED_DEPENDENCIES_VAR libraries
  PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|gcc_s|stdc\\+\\+)\\.so")

file(MAKE_DIRECTORY ${prefix}/lib/quatro/bundled ${prefix}/share/doc/quatro/bundled)
foreach(library IN LISTS libraries)
  cmake_path(GET library FILENAME name)
  file(COPY_FILE ${library} ${prefix}/lib/quatro/bundled/${name})
  execute_process(COMMAND dpkg-query --search */x86_64-linux-gnu/${name}
    OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "^[^:]+" owner ${owner})
  file(COPY_FILE /usr/share/doc/${owner}/copyright ${prefix}/share/doc/quatro/bundled/${owner})
endforeach()
# Those files refer to this one, for Abseil and OpenSSL.
file(COPY_FILE /usr/share/common-licenses/Apache-2.0 ${prefix}/share/doc/quatro/bundled/Apache-2.0)
