quatro_library(quatro_base
  SOURCES decode.cc json_limits.cc text.cc os/huge_pages.cc
  LIBRARIES absl::status absl::statusor absl::str_format absl::strings)
# RapidJSON is only headers, so this machine's copy serves a cross build too. The include path is its
# own folder, since the rest of /usr/include would hide the target's headers.
find_path(RAPIDJSON_HEADER_DIR encodedstream.h
  PATHS /usr/include PATH_SUFFIXES rapidjson NO_CMAKE_FIND_ROOT_PATH REQUIRED)
target_include_directories(quatro_base SYSTEM PRIVATE ${RAPIDJSON_HEADER_DIR})

if(NOT QUATRO_TOOLS)
  return()
endif()

# Each of these has one header, and a twin in os/posix/ and in os/windows/.
set(twins desktop.cc file_calls.cc file_descriptor.cc interrupt.cc subprocess.cc surroundings.cc)
list(APPEND twins privacy.cc)
if(WIN32)
  list(APPEND twins pipe.cc)
  list(TRANSFORM twins PREPEND os/windows/)
else()
  list(TRANSFORM twins PREPEND os/posix/)
endif()
quatro_library(quatro_os
  SOURCES
    progress.cc stall_watch.cc
    os/append_file.cc os/child_process.cc os/command_line.cc os/line_buffer.cc
    os/output_file.cc os/program.cc ${twins}
  LIBRARIES quatro_base Threads::Threads)

find_package(cxxopts 3.1 REQUIRED)
quatro_library(quatro_flags SOURCES flags.cc LIBRARIES quatro_base cxxopts::cxxopts)
target_compile_definitions(quatro_flags PRIVATE CXXOPTS_NO_REGEX) # It is slow to compile.
quatro_never_optimise(quatro_flags)
