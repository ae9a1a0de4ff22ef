find_package(pugixml REQUIRED)
pkg_check_modules(YAML_CPP REQUIRED IMPORTED_TARGET yaml-cpp)
pkg_check_modules(HWLOC REQUIRED IMPORTED_TARGET hwloc>=2.1)

linkcast_layer(platforms import)
linkcast_embed(linkcast_platforms catalogue)
linkcast_embed(linkcast_platforms presets)
linkcast_embed(linkcast_platforms stacks)
target_link_libraries(linkcast_platforms PUBLIC linkcast_model
                      PRIVATE pugixml::pugixml PkgConfig::YAML_CPP PkgConfig::HWLOC ${CMAKE_DL_LIBS})
