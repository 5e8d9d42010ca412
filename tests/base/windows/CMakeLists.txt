# The Windows twins of base/os/, for scripts/check-windows. GoogleTest is built from Debian's source.
add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL SYSTEM)

quatro_program(puppet SOURCES puppet.cc LIBRARIES quatro_os)
quatro_program(windows_test SOURCES windows_test.cc LIBRARIES quatro_os GTest::gtest_main)
add_dependencies(windows_test puppet)
foreach(target puppet windows_test gtest gtest_main)
  quatro_never_optimise(${target})
endforeach()
