# The fuzzer, built with Clang by scripts/fuzz. Only the readers are compiled again, with coverage
# and sanitizers. All else comes from the libraries of an ordinary build.
cmake_minimum_required(VERSION 3.22)
project(linkcast-fuzz LANGUAGES CXX)

set(LINKCAST_BUILD "" CACHE PATH "The folder of an ordinary build")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../../)
include(${root}cmake/layer.cmake)

set(patterns
    model/condition model/names model/units model/algorithms/msccl*
    platforms/*_file platforms/*_rules platforms/*_list platforms/field platforms/job_settings
    platforms/nccl_tuner platforms/yaml_reader platforms/import/*
    replay/workloads/* replay/traces/chakra_* replay/traces/goal_* replay/traces/long_text
    replay/traces/simgrid_* replay/traces/stand_ins replay/traces/task_graph replay/traces/torch_*
    calibrate/logs/* calibrate/measurement calibrate/spreadsheet analysis/sweep/plan)
list(TRANSFORM patterns REPLACE "(.+)" "${root}\\1.cpp")
file(GLOB readers CONFIGURE_DEPENDS ${patterns})

add_executable(linkcast-fuzz fuzz.cpp ${readers})
target_include_directories(linkcast-fuzz PRIVATE ${root})
linkcast_precompile(linkcast-fuzz)
set(sanitizers -fsanitize=fuzzer,address,undefined,float-cast-overflow -fno-sanitize=vptr,function
               -fno-sanitize-recover=all)
target_compile_options(linkcast-fuzz PRIVATE -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS ${sanitizers})
target_link_options(linkcast-fuzz PRIVATE ${sanitizers})

foreach(layer analysis calibrate replay platforms model)
  target_link_libraries(linkcast-fuzz PRIVATE ${LINKCAST_BUILD}/${layer}/liblinkcast_${layer}.a)
endforeach()
find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBRARIES REQUIRED IMPORTED_TARGET fmt hwloc otf2 pugixml simgrid yaml-cpp zlib)
find_package(simdjson REQUIRED)
target_link_libraries(linkcast-fuzz PRIVATE PkgConfig::LIBRARIES simdjson::simdjson csv)
