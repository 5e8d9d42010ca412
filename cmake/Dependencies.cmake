# A library that each system packages in its own way.

# quatro_httplib. Its makers install a CMake package, or just the header; Debian has a .pc file
# instead, which holds the definitions that its compiled library needs.
add_library(quatro_httplib INTERFACE)
find_package(httplib CONFIG QUIET)
find_package(PkgConfig QUIET)
if(NOT httplib_FOUND AND PkgConfig_FOUND)
  pkg_check_modules(debian_httplib QUIET IMPORTED_TARGET cpp-httplib)
endif()
if(httplib_FOUND)
  target_link_libraries(quatro_httplib INTERFACE httplib::httplib)
elseif(debian_httplib_FOUND)
  target_link_libraries(quatro_httplib INTERFACE PkgConfig::debian_httplib)
else()
  find_path(HTTPLIB_INCLUDE_DIR httplib.h REQUIRED)
  target_include_directories(quatro_httplib SYSTEM INTERFACE ${HTTPLIB_INCLUDE_DIR})
  target_link_libraries(quatro_httplib INTERFACE $<$<PLATFORM_ID:Windows>:ws2_32>)
endif()
