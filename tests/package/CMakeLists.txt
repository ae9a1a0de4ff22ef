# A project that uses linkcast as a library: installed, or fetched from LINKCAST_URL.
cmake_minimum_required(VERSION 3.22)
project(outside LANGUAGES CXX)

if(LINKCAST_URL)
  include(FetchContent)
  FetchContent_Declare(linkcast GIT_REPOSITORY ${LINKCAST_URL} GIT_TAG ${LINKCAST_TAG})
  FetchContent_MakeAvailable(linkcast)
else()
  find_package(linkcast 0.1 REQUIRED)
endif()

add_executable(outside outside.cpp)
target_link_libraries(outside PRIVATE linkcast::linkcast)
