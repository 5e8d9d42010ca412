quatro_library(quatro_dialect SOURCES dialect.cc LIBRARIES quatro_engine)

if(QUATRO_ENGINE OR QUATRO_TOOLS)
  add_subdirectory(server)
endif()
if(QUATRO_TOOLS)
  add_subdirectory(client)
endif()
