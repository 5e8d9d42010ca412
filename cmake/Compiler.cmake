# Language, optimisation, warnings and sanitisers, for every target.

set(default_arch "")
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CROSSCOMPILING)
  set(default_arch native)
endif()
set(QUATRO_ARCH "${default_arch}" CACHE STRING "The processor to build for, as -march takes it; empty for the compiler's default")
option(QUATRO_PORTABLE "Use the portable back end whatever the processor has" OFF)
option(QUATRO_LTO "Use link-time optimisation in release builds, if the compiler can" ${PROJECT_IS_TOP_LEVEL})
option(QUATRO_WERROR "Treat warnings as errors" OFF)
set(QUATRO_SANITIZE "" CACHE STRING "Sanitisers, as -fsanitize takes them")

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # It fires wrongly on "text" + std::string: GCC bug 105329.
  add_link_options(-Wno-free-nonheap-object) # Likewise on a vector made from a range, with LTO.
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_compile_options(-Wno-psabi) # Notes that masks were passed differently before GCC 4.6.
  add_link_options(-Wno-psabi)
endif()
if(QUATRO_WERROR)
  add_compile_options(-Werror)
endif()
if(QUATRO_ARCH)
  add_compile_options(-march=${QUATRO_ARCH})
endif()
if(QUATRO_ARCH STREQUAL "x86-64-v3" AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU"
    AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12)
  # Tuned for no processor, g++ copies in pieces of 128 bits, which costs the search about 7%.
  add_compile_options(-mmove-max=256 -mstore-max=256)
endif()
if(CMAKE_POSITION_INDEPENDENT_CODE AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_compile_options(-fno-semantic-interposition) # Or it would inline no exported function.
endif()
if(QUATRO_PORTABLE)
  add_compile_definitions(QUATRO_PORTABLE)
endif()
if(QUATRO_SANITIZE)
  add_compile_options(-fsanitize=${QUATRO_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_options(-g1) # Enough for file names and lines in a report.
  add_link_options(-fsanitize=${QUATRO_SANITIZE})
endif()
if(QUATRO_LTO AND NOT CMAKE_BUILD_TYPE STREQUAL "Dev")
  if(NOT DEFINED CACHE{QUATRO_LTO_WORKS})
    include(CheckIPOSupported)
    check_ipo_supported(RESULT lto_works)
    set(QUATRO_LTO_WORKS ${lto_works} CACHE INTERNAL "")
  endif()
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE ${QUATRO_LTO_WORKS})
endif()
