# For find_package(Quatro). It gives the target Quatro::quatro.

include(CMakeFindDependencyMacro)
find_dependency(absl)
find_dependency(Threads)

include(${CMAKE_CURRENT_LIST_DIR}/QuatroTargets.cmake)
