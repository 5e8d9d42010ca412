find_package(GTest REQUIRED)
include(GoogleTest)

add_subdirectory(engine)
add_subdirectory(search)
add_subdirectory(gui)
add_subdirectory(play)
add_subdirectory(protocol)
add_subdirectory(tuning)
