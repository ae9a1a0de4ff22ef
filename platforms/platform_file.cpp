#include "platforms/platform_file.hpp"

#include "model/collective.hpp"
#include "platforms/curve_file.hpp"
#include "platforms/document.hpp"
#include "platforms/node_file.hpp"
#include "platforms/simgrid_file.hpp"

#include <filesystem>

namespace linkcast {
namespace {

const Builtin& find_preset(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Builtin& preset : builtin_presets()) {
    if (same_name(preset.name, name)) return preset;
    names.push_back(preset.name);
  }
  throw unknown_name("platform", name, names);
}

void apply_change(Field& document, std::string_view change) {
  const std::string source = fmt::format("--with {}", change);
  const std::string_view key = change.substr(0, change.find('='));
  const auto paths = document.paths_to(key);
  const bool is_full_path = paths.empty() || document.find(key.substr(0, key.find('.'))) != nullptr;
  if (!is_full_path && paths.size() > 1) {
    throw bad_input("{}: say which one: {}", source, fmt::join(paths, ", "));
  }
  const std::string path = is_full_path ? std::string(key) : paths[0];
  document.merge(Field::assignment(source, path + std::string(change.substr(key.size()))));
}

FatTreeShape read_fabric(const Field& field) {
  constexpr auto kinds = vocabulary<int>("kind of fabric", "fat-tree");
  field.allow({"kind", "nodes_per_leaf", "oversubscription", "latency"})["kind"].as(kinds);
  FatTreeShape shape;
  shape.nodes_per_leaf = field["nodes_per_leaf"].as_integer(1, most_ranks);
  field.read("oversubscription", shape.oversubscription, [](std::string_view text) {
    const double ratio =
        parse_number(text.ends_with(":1") ? text.substr(0, text.size() - 2) : text);
    if (ratio < 1 || ratio > 1024)
      throw bad_input("{} is not a ratio from 1 to 1024", in_quotes(text));
    return ratio;
  });
  field.read("latency", shape.link_latency, parse_seconds);
  return shape;
}

Platform read_platform(const Field& field) {
  field.allow(
      {"format", "extends", "summary", "nodes", "node", "fabric", "costs", "stacks", "fit"});
  Platform platform;
  field.read("summary", platform.summary);
  field.read("nodes", platform.nodes, 1, most_ranks);
  platform.node = read_node(field["node"]);
  if (const Field* fabric = field.find("fabric")) platform.fabric = read_fabric(*fabric);
  if (const Field* costs = field.find("costs")) {
    for (const Field& entry : costs->entries()) {
      platform.costs[at_place(entry.place(), [&] { return cost_names.parse(entry.key()); })] =
          read_curve(entry);
    }
  }
  if (const Field* stacks = field.find("stacks")) {
    for (const Field& entry : stacks->entries())
      platform.stack_overheads[entry.key()] = read_overheads(entry);
  }
  return platform;
}

}  // namespace

Field load_platform_document(std::string_view name, std::span<const std::string> changes) {
  Field document = load_document(name, find_preset);
  for (const std::string& change : changes) apply_change(document, change);
  return document;
}

Platform load_platform(std::string_view name, std::span<const std::string> changes) {
  if (same_name(std::filesystem::path(name).extension().string(), ".xml")) {
    if (!changes.empty()) throw bad_input("--with cannot change {}, which is a SimGrid file", name);
    return load_simgrid_platform(name);
  }
  Platform platform = read_platform(load_platform_document(name, changes));
  platform.name = name;
  return platform;
}

}  // namespace linkcast
