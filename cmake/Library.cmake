# Quatro::quatro: the interface and all that it stands on, in one archive.
#
# The sources are compiled again for it. The programs' objects may hold one compiler's intermediate
# code and are not position-independent, whereas these must link into anything. Each part is one
# unit, which keeps most of the inlining that link-time optimisation would give.

add_library(quatro_archive STATIC)
add_library(Quatro::quatro ALIAS quatro_archive)
set_target_properties(quatro_archive PROPERTIES
  OUTPUT_NAME quatro
  EXPORT_NAME quatro
  INTERPROCEDURAL_OPTIMIZATION OFF
  INTERPROCEDURAL_OPTIMIZATION_RELEASE OFF
  POSITION_INDEPENDENT_CODE ON
  CXX_VISIBILITY_PRESET hidden
  UNITY_BUILD ON
  UNITY_BUILD_MODE GROUP)
target_compile_features(quatro_archive PUBLIC cxx_std_20)
file(GLOB headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/quatro/*.h)
target_sources(quatro_archive
  PUBLIC FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR}/include FILES ${headers})

# Gives the archive the sources and the settings of one of our libraries, and of those that it links.
function(quatro_absorb part)
  get_property(absorbed TARGET quatro_archive PROPERTY QUATRO_PARTS)
  if(part IN_LIST absorbed)
    return()
  endif()
  set_property(TARGET quatro_archive APPEND PROPERTY QUATRO_PARTS ${part})

  get_target_property(folder ${part} SOURCE_DIR)
  get_target_property(sources ${part} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder})
    target_sources(quatro_archive PRIVATE ${source})
    set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${part})
  endforeach()
  foreach(setting COMPILE_DEFINITIONS COMPILE_OPTIONS INCLUDE_DIRECTORIES)
    get_property(values TARGET ${part} PROPERTY ${setting})
    set_property(TARGET quatro_archive APPEND PROPERTY ${setting} ${values})
  endforeach()

  get_target_property(libraries ${part} LINK_LIBRARIES)
  foreach(library IN LISTS libraries)
    if(library MATCHES "^quatro_")
      quatro_absorb(${library})
    else()
      target_link_libraries(quatro_archive PRIVATE ${library})
    endif()
  endforeach()
endfunction()
quatro_absorb(quatro_interface)

if(QUATRO_INSTALL)
  include(CMakePackageConfigHelpers)
  set(destination ${CMAKE_INSTALL_LIBDIR}/cmake/Quatro)
  install(TARGETS quatro_archive EXPORT QuatroTargets FILE_SET HEADERS
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT QuatroTargets NAMESPACE Quatro:: DESTINATION ${destination})
  write_basic_package_version_file(QuatroConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
  install(FILES ${CMAKE_CURRENT_LIST_DIR}/QuatroConfig.cmake
    ${CMAKE_CURRENT_BINARY_DIR}/QuatroConfigVersion.cmake DESTINATION ${destination})
endif()
