find_package(cereal REQUIRED)
pkg_check_modules(SIMGRID REQUIRED IMPORTED_TARGET simgrid>=3.32)
pkg_check_modules(OTF2 REQUIRED IMPORTED_TARGET GLOBAL otf2>=3.0)

linkcast_layer(replay engine runtime traces)
target_link_libraries(linkcast_replay PUBLIC linkcast_platforms
                      PRIVATE cereal::cereal PkgConfig::SIMGRID PkgConfig::OTF2)
