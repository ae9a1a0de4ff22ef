#include "platforms/platform_file.hpp"

#include "model/collective.hpp"
#include "platforms/builtin_named.hpp"
#include "platforms/curve_file.hpp"
#include "platforms/document.hpp"
#include "platforms/estimated_costs.hpp"
#include "platforms/exceptions_file.hpp"
#include "platforms/fabric_file.hpp"
#include "platforms/node_file.hpp"
#include "platforms/simgrid_file.hpp"

#include <filesystem>

namespace linkcast {
namespace {

const Builtin& find_preset(std::string_view name) {
  return builtin_named("platform", name, builtin_presets());
}

/// Drops what `changes` would make untrue. A summary describes the node.
void drop_replaced(Field& document, const Field& changes) {
  drop_replaced_fabric(document, changes);
  if (changes.find("node") != nullptr) document.erase("summary");
}

/// The keys that `--with` knows by their ends even where the file leaves them out.
const Field& optional_keys() {
  static const Field keys = Field::parse("", R"({
    fabric: {kind, latency, routing, oversubscription, nodes_per_leaf, rails, nodes_per_pod,
             core_oversubscription, nodes_per_switch, switches_per_group, global_links, size},
    node: {cpus, bridges, switches, gpus, nics, peer_access, gdr, nvlink: {to_switch, each_pair, domain}}})");
  return keys;
}

/// `whole` is the document as it first stood, with its estimated costs.
void apply_change(Field& document, const Field& whole, std::string_view change) {
  const std::string source = fmt::format("--with {}", change);
  const std::string_view key = change.substr(0, change.find('='));
  const std::string_view head = key.substr(0, key.find('.'));
  auto paths = document.paths_to(key);
  if (paths.empty()) paths = whole.paths_to(key);
  if (paths.empty()) paths = optional_keys().paths_to(key);
  const bool is_full_path =
      paths.empty() || same_name(head, "nodes") || document.find(head) != nullptr;
  if (!is_full_path && paths.size() > 1) {
    throw bad_input("{}: say which one: {}", source, fmt::join(paths, ", "));
  }
  const std::string path = is_full_path ? std::string(key) : paths[0];
  const Field changes = Field::assignment(source, path + std::string(change.substr(key.size())));
  drop_replaced(document, changes);
  document.merge(changes);
}

Costs read_costs(const Field& document) {
  Costs costs;
  if (const Field* listed = document.find("costs")) {
    for (const Field& entry : listed->entries())
      costs[at_place(entry.place(), [&] { return cost_names.parse(entry.key()); })] =
          read_curve(entry);
  }
  return costs;
}

/// A type is the main one with changes, unless it is `like` another platform's.
void add_type(const Field& entry, const Field& main, Platform& platform) {
  entry.allow({"nodes", "like", "node", "costs", "estimate_costs"});
  const Field* like = entry.find("like");
  Field document = like == nullptr ? main : like->as([&](const std::string& name) {
    return load_document(names_a_file(name) ? (like->folder() / name).string() : name, find_preset);
  });
  document.merge(entry);
  document = with_estimated_costs(document);
  platform.other_types.push_back({read_node(document["node"]), read_costs(document), entry.key()});
  for (const int number : read_node_list(entry["nodes"], platform)) {
    if (platform.type_of(number) != 0)
      throw entry["nodes"].error(fmt::format("{} has a type already", platform.node_name(number)));
    platform.node_types.resize(std::max<std::size_t>(platform.node_types.size(), number + 1));
    platform.node_types[number] = platform.types() - 1;
  }
}

/// `document` is yet to get its estimated costs, which differ between types of node.
Platform read_platform(const Field& document) {
  document.allow({"format", "extends", "summary", "nodes", "node", "node_types", "fabric", "failed",
                  "slowed", "costs", "estimate_costs", "stacks", "fit"});
  const Field field = with_estimated_costs(document);
  Platform platform;
  field.read("summary", platform.summary);
  platform.node = read_node(field["node"]);
  platform.costs = read_costs(field);
  if (const Field* fabric = field.find("fabric")) platform.fabric = read_fabric(*fabric);
  if (platform.most_nodes() < most_ranks) platform.nodes = platform.most_nodes();
  field.read("nodes", platform.nodes, 1, platform.most_nodes());
  if (const Field* types = field.find("node_types")) {
    constexpr std::size_t most_types = 256;
    if (types->entries().size() > most_types)
      throw types->error(fmt::format("more than {} types of node", most_types));
    for (const Field& entry : types->entries()) add_type(entry, document, platform);
  }
  read_faults(field, platform);
  if (const Field* stacks = field.find("stacks")) {
    for (const Field& entry : stacks->entries())
      platform.stack_overheads[entry.key()] = read_overheads(entry);
  }
  return platform;
}

Field changed_document(std::string_view name, std::span<const std::string> changes) {
  Field document = load_document(name, find_preset, drop_replaced);
  const Field whole = changes.empty() ? Field() : with_estimated_costs(document);
  for (const std::string& change : changes) apply_change(document, whole, change);
  return document;
}

}  // namespace

Field load_platform_document(std::string_view name, std::span<const std::string> changes) {
  return with_estimated_costs(changed_document(name, changes));
}

void check_platform(const Field& document) {
  const Field* base = document.find("extends");
  Field whole = base != nullptr ? changed_document(base->text(), {}) : document;
  drop_replaced(whole, document);
  whole.merge(document);
  read_platform(whole);
}

Platform load_platform(std::string_view name, std::span<const std::string> changes) {
  if (same_name(std::filesystem::path(name).extension().string(), ".xml")) {
    if (!changes.empty()) throw bad_input("--with cannot change {}, which is a SimGrid file", name);
    return load_simgrid_platform(name);
  }
  Platform platform = read_platform(changed_document(name, changes));
  platform.name = name;
  return platform;
}

}  // namespace linkcast
