# linkcast_precompile(TARGET [HEADER...]): precompiles what nearly every file includes.
function(linkcast_precompile target)
  target_precompile_headers(${target} PRIVATE
    <algorithm> <deque> <filesystem> <functional> <map> <memory> <optional> <span> <unordered_map>
    <variant> <vector> <boost/container/small_vector.hpp> <fmt/format.h> <fmt/ranges.h> ${ARGN})
endfunction()

# linkcast_layer(NAME [FOLDER...]): the library linkcast_NAME, of the .cpp files in the current
# folder and in the folders named.
function(linkcast_layer name)
  set(patterns . ${ARGN})
  list(TRANSFORM patterns APPEND /*.cpp)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  add_library(linkcast_${name} STATIC ${sources})
  target_include_directories(linkcast_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  set_property(GLOBAL APPEND PROPERTY linkcast_layers ${name})
  linkcast_precompile(linkcast_${name})
  linkcast_unite(linkcast_${name} ${sources})
endfunction()

# linkcast_embed(TARGET FOLDER [FILE...]): compiles in the files of FOLDER, and any others named, as
# builtin_FOLDER().
function(linkcast_embed target folder)
  file(GLOB files CONFIGURE_DEPENDS ${folder}/*.yaml ${folder}/*.css ${folder}/*.js ${ARGN})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(entries "")
  foreach(file IN LISTS files)
    cmake_path(GET file STEM LAST_ONLY name)
    file(READ ${file} text)
    string(APPEND entries "{\"${name}\", R\"yaml(${text})yaml\"},\n")
  endforeach()
  configure_file(${PROJECT_SOURCE_DIR}/cmake/builtin.cpp.in builtin_${folder}.cpp @ONLY)
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/builtin_${folder}.cpp)
endfunction()
