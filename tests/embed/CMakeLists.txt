# A project of its own, which uses Quatro as any other would. It takes the first of these:
#
#   -DQUATRO_GIT_URL=URL        the head of that repository, by FetchContent
#   -DCMAKE_PREFIX_PATH=PREFIX  an installed Quatro, by find_package; the system's needs no prefix
#                               the tree that this folder lies in, by FetchContent

cmake_minimum_required(VERSION 3.25)
project(Embed LANGUAGES CXX)

include(FetchContent)
if(QUATRO_GIT_URL)
  FetchContent_Declare(Quatro GIT_REPOSITORY ${QUATRO_GIT_URL} GIT_TAG HEAD)
  FetchContent_MakeAvailable(Quatro)
else()
  find_package(Quatro 0.1 QUIET)
  if(NOT Quatro_FOUND)
    FetchContent_Declare(Quatro SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/../..)
    FetchContent_MakeAvailable(Quatro)
  endif()
endif()

add_executable(embed embed.cc)
target_link_libraries(embed PRIVATE Quatro::quatro)
