find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX /openmpi/)
list(FILTER sources EXCLUDE REGEX "/tests/(algorithms/plugins|fuzz|package)/")
add_executable(linkcast-tests ${sources})
target_compile_definitions(linkcast-tests PRIVATE
  LINKCAST_PROGRAM="$<TARGET_FILE:linkcast>"
  LINKCAST_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  LINKCAST_SHARED_DIR="${LINKCAST_SHARED_DIR}")
# The tests spend their time in the libraries, and build twice as fast without optimisation.
target_compile_options(linkcast-tests PRIVATE -O0)
linkcast_precompile(linkcast-tests <gmock/gmock.h> <nlohmann/json.hpp>)
linkcast_unite(linkcast-tests ${sources})
target_link_libraries(linkcast-tests PRIVATE linkcast_analysis GTest::gmock GTest::gtest_main
                      nlohmann_json::nlohmann_json PkgConfig::OTF2)
add_dependencies(linkcast-tests linkcast)

# A program that shows what a real Open MPI chooses.
find_package(MPI COMPONENTS CXX)
if(MPI_CXX_FOUND)
  add_executable(openmpi-choices openmpi/choices.cpp)
  set_target_properties(openmpi-choices PROPERTIES ENABLE_EXPORTS ON RUNTIME_OUTPUT_DIRECTORY .)
  target_compile_definitions(openmpi-choices PRIVATE OMPI_SKIP_MPICXX)
  target_link_libraries(openmpi-choices PRIVATE MPI::MPI_CXX ${CMAKE_DL_LIBS})
  add_dependencies(linkcast-tests openmpi-choices)
  target_compile_definitions(linkcast-tests PRIVATE LINKCAST_MPIEXEC="${MPIEXEC_EXECUTABLE}"
                             LINKCAST_OPENMPI_CHOICES="$<TARGET_FILE:openmpi-choices>")
endif()

foreach(source algorithms/plugins/faulty.cpp ../examples/algorithms/rail_allgather.cpp)
  cmake_path(GET source STEM name)
  add_library(${name} MODULE ${source})
  target_link_libraries(${name} PRIVATE linkcast::plugin)
  set_target_properties(${name} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY plugins)
  add_dependencies(linkcast-tests ${name})
endforeach()
set_property(SOURCE algorithms/custom_test.cpp PROPERTY COMPILE_DEFINITIONS
             LINKCAST_PLUGINS="${CMAKE_CURRENT_BINARY_DIR}/plugins")

add_test(NAME AnOutsideProjectUsesTheInstalledPackage
         COMMAND ${LINKCAST_TEST_LAUNCHER} ${CMAKE_CURRENT_SOURCE_DIR}/package/check
                 installed ${PROJECT_BINARY_DIR})

add_subdirectory(docs)

include(GoogleTest)
gtest_discover_tests(linkcast-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
set(python ${LINKCAST_TEST_LAUNCHER} ${Python3_EXECUTABLE} -B)
add_test(NAME SimulatedTimesEqualSmpis
         COMMAND ${python} ${PROJECT_SOURCE_DIR}/bench/replay_speed.py
                 --suite small --repeats 1 --linkcast $<TARGET_FILE:linkcast>)
foreach(family OpenMpi Mpich)
  add_test(NAME Records${family}
           COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/recorder/record_test.py
                   $<TARGET_FILE:linkcast> ${family})
endforeach()
