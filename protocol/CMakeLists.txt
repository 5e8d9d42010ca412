quatro_library(quatro_dialect SOURCES dialect.cc LIBRARIES quatro_engine)

add_subdirectory(client)
add_subdirectory(records)
add_subdirectory(server)
