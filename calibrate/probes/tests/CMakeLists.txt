include(GoogleTest)

add_executable(probes_tests core_test.cpp)
target_link_libraries(probes_tests PRIVATE probes_core GTest::gtest_main)
# The tests time nothing, and compile much faster unoptimised.
set_source_files_properties(core_test.cpp rdma_test.cpp PROPERTIES COMPILE_OPTIONS -O0)
if(TARGET probes_rdma)
  target_sources(probes_tests PRIVATE fake_verbs.cpp rdma_test.cpp)
  target_link_libraries(probes_tests PRIVATE probes_rdma)
endif()
gtest_discover_tests(probes_tests TEST_PREFIX probes. DISCOVERY_MODE PRE_TEST)

# add_program_test(NAME STATUS PATTERN COMMAND...) expects an exit status, and the pattern on
# standard output after a success or on standard error after a failure.
function(add_program_test name status pattern)
  add_test(NAME probes.${name}
    COMMAND ${LINKCAST_TEST_LAUNCHER} ${CMAKE_COMMAND} -DSTATUS=${status} "-DPATTERN=${pattern}"
            "-DCOMMAND=${ARGN}" -P ${CMAKE_CURRENT_SOURCE_DIR}/expect.cmake)
  set_tests_properties(probes.${name} PROPERTIES TIMEOUT 120)
endfunction()

add_program_test(host.measures 0
  "^# linkcast-measurements: 1\n.*,host_copy,.*,24576,.*,host_reduce,.*type=int64.*,first_touch,"
  $<TARGET_FILE:linkcast-probe-host> --max-size 32K)
add_program_test(host.refuses_bad_usage 2 "--ops h2d: choose from host_copy"
  $<TARGET_FILE:linkcast-probe-host> --ops h2d)
add_program_test(host.writes_no_empty_table 77 "nothing that was asked for"
  $<TARGET_FILE:linkcast-probe-host> --ops first_touch --max-size 1K)

foreach(name staging ipc kernel gdr gdrcopy)
  if(TARGET linkcast-probe-${name})
    add_program_test(${name}.says_why_it_cannot_run 77 "cannot run: no (NVIDIA driver|usable GPU)"
      $<TARGET_FILE:linkcast-probe-${name}>)
    set_tests_properties(probes.${name}.says_why_it_cannot_run PROPERTIES
      ENVIRONMENT CUDA_VISIBLE_DEVICES=-1)
  endif()
endforeach()

if(TARGET linkcast-probe-mpi AND MPIEXEC_EXECUTABLE)
  set(launch ${MPIEXEC_EXECUTABLE} ${MPIEXEC_NUMPROC_FLAG})
  add_program_test(mpi.measures_host_buffers 0
    "skipped: MPI with GPU buffers.*,latency,1,2,,HH,.*,bw,.*,allreduce,1,3,.*,reduce,.*,bcast,.*,allgather,1,3,,HH,,,,mean,72,.*,alltoall,.*,reduce_scatter,.*,sendrecv,1,3,,HH,,,,loop,"
    ${launch} 3 $<TARGET_FILE:linkcast-probe-mpi> --max-size 96)
  add_program_test(mpi.needs_two_ranks 77 "needs two ranks"
    ${launch} 1 $<TARGET_FILE:linkcast-probe-mpi>)
  set(environment CUDA_VISIBLE_DEVICES=-1 OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
    OMPI_MCA_rmaps_base_oversubscribe=1 PRTE_MCA_rmaps_default_mapping_policy=:oversubscribe)
  set_tests_properties(probes.mpi.measures_host_buffers probes.mpi.needs_two_ranks PROPERTIES
    ENVIRONMENT "${environment}")
endif()
