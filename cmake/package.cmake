# What other projects link to, and what is installed.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/linkcast)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/linkcast)
get_property(layers GLOBAL PROPERTY linkcast_layers)

# linkcast::plugin is for algorithm plug-ins: headers alone, since the program has the code.
find_package(fmt REQUIRED)
add_library(linkcast_plugin INTERFACE)
target_include_directories(linkcast_plugin INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(linkcast_plugin INTERFACE fmt::fmt)
target_compile_features(linkcast_plugin INTERFACE cxx_std_20)
set_target_properties(linkcast_plugin PROPERTIES EXPORT_NAME plugin)
add_library(linkcast::plugin ALIAS linkcast_plugin)

# linkcast::linkcast is the simulator. A program that links to it lets plug-ins call its code.
set_target_properties(linkcast_analysis PROPERTIES EXPORT_NAME linkcast)
add_library(linkcast::linkcast ALIAS linkcast_analysis)
target_compile_features(linkcast_model INTERFACE cxx_std_20)
set(symbols
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_LIST_DIR}>$<INSTALL_INTERFACE:$<INSTALL_PREFIX>/${package}>")
target_link_options(linkcast_model INTERFACE
  "$<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:LINKER:--dynamic-list=${symbols}/exported-symbols.txt>")

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

# The tarball brings libraries of its own. An old-style search path also holds for what they load,
# and comes before a cluster's LD_LIBRARY_PATH.
foreach(program linkcast linkcast-record)
  if(TARGET ${program})
    set_target_properties(${program} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    set_property(TARGET ${program} APPEND PROPERTY INSTALL_RPATH "$ORIGIN/../lib/linkcast/bundled")
    target_link_options(${program} PRIVATE LINKER:--disable-new-dtags)
  endif()
endforeach()

install(TARGETS linkcast)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)
include(cmake/shells.cmake)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME development)
install(TARGETS linkcast_plugin EXPORT plugin INCLUDES DESTINATION ${headers})
set(dependencies "")
foreach(layer IN LISTS layers)
  install(TARGETS linkcast_${layer} EXPORT library INCLUDES DESTINATION ${headers})
  file(GLOB_RECURSE files RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/${layer}/*.hpp)
  list(FILTER files EXCLUDE REGEX "/(probes|recorder)/")
  foreach(file IN LISTS files)
    cmake_path(GET file PARENT_PATH folder)
    install(FILES ${file} DESTINATION ${headers}/${folder})
  endforeach()
  # The libraries are static, so their users must find what each layer found, in the same words.
  file(STRINGS ${layer}/CMakeLists.txt calls REGEX "^ *(find_package|pkg_check_modules)\\(.*\\)$")
  list(APPEND dependencies ${calls})
endforeach()
list(REMOVE_DUPLICATES dependencies)
list(JOIN dependencies "\n  " dependencies)

install(EXPORT plugin NAMESPACE linkcast:: DESTINATION ${package})
install(EXPORT library NAMESPACE linkcast:: DESTINATION ${package})
configure_file(cmake/linkcast-config.cmake.in linkcast-config.cmake @ONLY)
write_basic_package_version_file(linkcast-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/linkcast-config.cmake
              ${PROJECT_BINARY_DIR}/linkcast-config-version.cmake cmake/exported-symbols.txt
        DESTINATION ${package})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The linkcast maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Predicts the time of communication on GPU clusters")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_ENABLE_COMPONENT_DEPENDS ON)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME linkcast)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_NAME linkcast-dev)
set(CPACK_COMPONENT_DEVELOPMENT_DEPENDS program)
include(CPack)
