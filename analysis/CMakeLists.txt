linkcast_layer(analysis sweep)
target_link_libraries(linkcast_analysis PUBLIC linkcast_calibrate)

# What spreads a sweep over nodes.
find_package(MPI COMPONENTS CXX)
if(MPI_CXX_FOUND)
  add_executable(linkcast-relay sweep/relay/relay.cpp)
  target_compile_definitions(linkcast-relay PRIVATE OMPI_SKIP_MPICXX MPICH_SKIP_MPICXX)
  target_link_libraries(linkcast-relay PRIVATE MPI::MPI_CXX)
  install(TARGETS linkcast-relay)
endif()
