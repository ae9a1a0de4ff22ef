find_package(cereal REQUIRED)
find_package(pugixml REQUIRED)
find_package(simdjson REQUIRED)
find_package(ZLIB REQUIRED)
find_path(PROTOZERO_INCLUDE_DIR protozero/pbf_reader.hpp REQUIRED)
pkg_check_modules(SIMGRID REQUIRED IMPORTED_TARGET simgrid>=3.32)
pkg_check_modules(OTF2 REQUIRED IMPORTED_TARGET GLOBAL otf2>=3.0)

linkcast_layer(replay engine runtime traces workloads)
target_link_libraries(linkcast_replay PUBLIC linkcast_platforms
                      PRIVATE cereal::cereal pugixml::pugixml PkgConfig::SIMGRID PkgConfig::OTF2)
target_link_libraries(linkcast_replay PRIVATE simdjson::simdjson ZLIB::ZLIB)
target_include_directories(linkcast_replay SYSTEM PRIVATE ${PROTOZERO_INCLUDE_DIR})

# Every message passes through these files. Compiled as one, they inline into each other.
file(GLOB hot_path runtime/*.cpp engine/incremental_solver.cpp)
set_source_files_properties(${hot_path} PROPERTIES UNITY_GROUP hot_path)
set_target_properties(linkcast_replay PROPERTIES UNITY_BUILD ${LINKCAST_UNITY})
target_compile_options(linkcast_replay PRIVATE $<$<CONFIG:Release>:-O3>)
