#include "replay/workloads/workload.hpp"

#include "model/words.hpp"
#include "platforms/document.hpp"
#include "replay/traces/trace.hpp"
#include "replay/workloads/script.hpp"

namespace linkcast {
namespace {

/// The names that can be changed from outside, each with its section.
std::map<std::string_view, std::string_view> parameters_of(const Field& document) {
  std::map<std::string_view, std::string_view> names;
  for (const std::string_view section : {"grid", "parameters"}) {
    if (document.find(section) == nullptr) continue;
    for (const Field& entry : document[section].entries()) names[entry.key()] = section;
  }
  return names;
}

void change_parameter(Field& document, std::string_view change) {
  const std::string source = fmt::format("--param {}", change);
  const std::string_view name = split(change, "=")[0];
  const auto sections = parameters_of(document);
  if (!sections.contains(name)) {
    std::vector<std::string_view> names;
    names.reserve(sections.size());
    for (const auto& each : sections) names.push_back(each.first);
    throw bad_input("{}: {}", source, unknown_name("parameter", name, names).what());
  }
  document.merge(Field::assignment(source, fmt::format("{}.{}", sections.at(name), change)));
}

Program read_workload(Paths paths, const TraceOptions& options) {
  if (paths.size() > 1) throw bad_input("{}: name one workload file, alone", paths[0].string());
  if (options.platform == nullptr)
    throw bad_input("{}: a workload needs a platform", paths[0].string());
  Field document = load_workload_document(paths[0]);
  for (const std::string& change : options.parameters) change_parameter(document, change);
  Buffers buffers = Buffers::DD;
  document.read("buffers", buffers, buffer_kinds);

  JobShape shape = options.shape;
  shape.uses_gpus = options.buffers.value_or(buffers) != Buffers::HH;
  if (const Field* ranks = document.find("ranks")) {
    const int usual = ranks->as_integer(1, most_ranks);
    if (!shape.nodes && shape.node_of_rank.empty()) shape.ranks = usual;
  }
  if (options.ranks) shape.ranks = options.ranks;
  const Placement placement(*options.platform, shape);
  Program program(placement.ranks());
  Grid grid(document, placement.ranks(), placement.ranks_per_node());
  const auto script =
      std::make_shared<const Script>(read_script(document["steps"], grid, buffers, program));
  const std::string place = document["steps"].place();
  const std::string source = place.substr(0, place.rfind(':', place.rfind(':') - 1) + 1);
  for (Lane& lane : program.lanes) {
    lane.source = source;
    lane.stream = [script, rank = lane.rank] { return operations_of(script, rank); };
    lane.stream_uses_gpus = script->uses_gpus;
  }
  return program;
}

}  // namespace

bool is_workload(const std::filesystem::path& path) {
  const std::string ending = path.extension();
  return same_name(ending, ".yaml") || same_name(ending, ".yml");
}

Field load_workload_document(const std::filesystem::path& path) {
  Field document = load_document(path.string(), [](std::string_view name) -> const Builtin& {
    throw bad_input("{} is not a workload file", in_quotes(name));
  });
  document.allow(
      {"format", "extends", "summary", "ranks", "buffers", "grid", "parameters", "steps"});
  return document;
}

bool has_parameter(const Field& document, std::string_view name) {
  return parameters_of(document).contains(name);
}

const TraceFormat workload_format{.recognises = is_workload, .read_for_job = read_workload};

}  // namespace linkcast
