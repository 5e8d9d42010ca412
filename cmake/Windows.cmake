# What MinGW's g++ needs, for every target.

enable_language(RC)
add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)

# g++ spills AVX registers as if Windows aligned the stack for them: GCC bug 54412.
add_compile_options(-Wa,-muse-unaligned-vector-move)

# Every program links this.
set(widen _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_) # std::codecvt<wchar_t, char>::do_in()
add_library(quatro_startup OBJECT
  base/os/windows/program.rc base/os/windows/startup.cc base/os/windows/utf8_paths.cc)
target_include_directories(quatro_startup PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(quatro_startup PRIVATE QUATRO_WIDEN_SYMBOL="__wrap_${widen}")
target_compile_options(quatro_startup PRIVATE -fno-lto)

# Each thread gets a stack of Linux's size, four times the usual. scripts/package-windows reads these.
set(QUATRO_WINDOWS_LINK_OPTIONS -static -Wl,--stack=0x800000,--wrap=${widen} CACHE INTERNAL "")
target_link_options(quatro_startup INTERFACE ${QUATRO_WINDOWS_LINK_OPTIONS})
