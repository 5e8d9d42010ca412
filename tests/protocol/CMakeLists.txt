add_subdirectory(records)
add_subdirectory(server)
