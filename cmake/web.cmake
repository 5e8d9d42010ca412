# A toolchain for WebAssembly. The environment's EMSCRIPTEN names the folder of emcc.
#
# Everything is compiled once, for threads and SIMD. Only the link decides whether a program has real
# threads.

include($ENV{EMSCRIPTEN}/cmake/Modules/Platform/Emscripten.cmake)
set(CMAKE_CXX_FLAGS_INIT "-matomics -msimd128 -fexperimental-library") # The last is for std::jthread.
set(CMAKE_HAVE_LIBC_PTHREAD ON CACHE BOOL "")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
