find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(linkcast ${sources})
linkcast_precompile(linkcast)
linkcast_unite(linkcast ${sources})
# Nothing in here is hot, and its header-only libraries are slow to optimise.
target_compile_options(linkcast PRIVATE -O0)
target_compile_definitions(linkcast PRIVATE LINKCAST_VERSION="${PROJECT_VERSION}")
target_link_libraries(linkcast PRIVATE linkcast_analysis CLI11::CLI11 nlohmann_json::nlohmann_json)

linkcast_embed(linkcast shells shells/*)
linkcast_embed(linkcast schemas ${PROJECT_SOURCE_DIR}/schemas/*.json)

# Reports carry the plotting library inside them.
find_file(LINKCAST_CHART_JS chart.min.js PATHS /usr/share/javascript/chart.js DOC "Chart.js 3 or later")
if(LINKCAST_CHART_JS)
  linkcast_embed(linkcast html ${LINKCAST_CHART_JS})
else()
  message(WARNING "Chart.js 3 or later (libjs-chart.js) was not found, so --report will be refused")
  linkcast_embed(linkcast html)
endif()
if(TARGET linkcast-relay)
  add_dependencies(linkcast linkcast-relay)
endif()
add_dependencies(linkcast recorder)
