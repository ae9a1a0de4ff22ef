cmake_minimum_required(VERSION 3.22)
project(rail_allgather LANGUAGES CXX)

find_package(linkcast REQUIRED COMPONENTS plugin)
add_library(rail_allgather MODULE rail_allgather.cpp)
target_link_libraries(rail_allgather PRIVATE linkcast::plugin)
set_target_properties(rail_allgather PROPERTIES PREFIX "")
