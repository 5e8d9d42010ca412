add_subdirectory(records)
add_subdirectory(server)
add_subdirectory(client)
