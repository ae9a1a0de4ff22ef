#include "platforms/fabric_file.hpp"

#include "model/collective.hpp"
#include "model/condition.hpp"
#include "platforms/catalogue.hpp"
#include "platforms/simgrid_file.hpp"

namespace linkcast {
namespace {

enum class Kind { one_switch, fat_tree, dragonfly, torus, graph, simgrid };
constexpr auto kinds = vocabulary<Kind>("kind of fabric", "switch", "fat-tree", "dragonfly",
                                        "torus", "graph", "simgrid");

double parse_ratio(std::string_view text) {
  const double ratio = parse_number(text.ends_with(":1") ? text.substr(0, text.size() - 2) : text);
  if (ratio < 1 || ratio > 1024)
    throw bad_input("{} is not a ratio from 1 to 1024", in_quotes(text));
  return ratio;
}

template <class Shape>
Shape with_common_keys(Shape shape, const Field& field) {
  field.read("latency", shape.link_latency, parse_seconds);
  field.read("routing", shape.routing, routings);
  if constexpr (requires { shape.oversubscription; })
    field.read("oversubscription", shape.oversubscription, parse_ratio);
  return shape;
}

FatTreeShape read_switch(const Field& field) {
  field.allow({"kind", "latency", "routing"});
  FatTreeShape shape;
  shape.nodes_per_leaf = most_ranks;
  return shape;
}

FatTreeShape read_fat_tree(const Field& field) {
  field.allow({"kind", "latency", "routing", "nodes_per_leaf", "oversubscription", "rails",
               "nodes_per_pod", "core_oversubscription"});
  FatTreeShape shape;
  shape.nodes_per_leaf = field["nodes_per_leaf"].as_integer(1, most_ranks);
  field.read("rails", shape.rails, parse_truth);
  field.read("nodes_per_pod", shape.nodes_per_pod, 0, most_ranks);
  field.read("core_oversubscription", shape.core_oversubscription, parse_ratio);
  if (shape.nodes_per_pod % shape.nodes_per_leaf != 0) {
    throw field["nodes_per_pod"].error(fmt::format(
        "a pod is whole leaves, so this must be a multiple of {}", shape.nodes_per_leaf));
  }
  if (shape.nodes_per_pod == 0 && shape.core_oversubscription > 1)
    throw field["core_oversubscription"].error("there is no core without 'nodes_per_pod'");
  return shape;
}

DragonflyShape read_dragonfly(const Field& field) {
  constexpr int most_ports = 1024;
  field.allow({"kind", "latency", "routing", "nodes_per_switch", "switches_per_group",
               "global_links", "oversubscription"});
  DragonflyShape shape;
  field.read("nodes_per_switch", shape.nodes_per_switch, 1, most_ports);
  field.read("switches_per_group", shape.switches_per_group, 1, most_ports);
  field.read("global_links", shape.global_links, 1, most_ports);
  field.read("oversubscription", shape.oversubscription, parse_ratio);
  if (shape.global_links > 0 && shape.oversubscription > 1)
    throw field["global_links"].error("give this or 'oversubscription', not both");
  return shape;
}

TorusShape read_torus(const Field& field) {
  field.allow({"kind", "latency", "routing", "size", "link"});
  TorusShape shape;
  for (const Field& item : field["size"].items()) {
    shape.size.push_back(item.as_integer(2, most_ranks));
    if (shape.size.back() >
        most_ranks / TorusShape{{shape.size.begin(), shape.size.end() - 1}}.nodes())
      throw item.error(fmt::format("that makes more than {} nodes", most_ranks));
  }
  if (shape.size.empty()) throw field["size"].error("the list is empty");
  field.read("link", shape.link, parse_link_rate);
  field.read("routing", shape.routing, routings);
  if (shape.routing == Routing::adaptive)
    throw field["routing"].error(
        "adaptive routing on a torus is not modelled; choose static or hashed");
  return shape;
}

GraphShape read_listed(const Field& field) {
  field.allow({"kind", "latency", "routing", "switches", "oversubscription", "nvlink_domains"});
  GraphShape shape = read_graph(field["switches"]);
  field.read("nvlink_domains", shape.switches_are_nvlink_domains, parse_truth);
  if (const Field* ratio = field.find("oversubscription");
      ratio != nullptr && shape.uplinks.empty() && ratio->as(parse_ratio) > 1) {
    throw ratio->error("this graph lists its cables, and they set the ratio");
  }
  return shape;
}

SimGridFile read_simgrid(const Field& field) {
  const Field& file = field.allow({"kind", "file"})["file"];
  return file.as([&](std::string_view path) {
    return *load_simgrid_platform(file.folder() / path).simgrid_file();
  });
}

}  // namespace

FabricShape read_fabric(const Field& field) {
  switch (field["kind"].as(kinds)) {
    case Kind::one_switch:
      return with_common_keys(read_switch(field), field);
    case Kind::fat_tree:
      return with_common_keys(read_fat_tree(field), field);
    case Kind::dragonfly:
      return with_common_keys(read_dragonfly(field), field);
    case Kind::torus:
      return with_common_keys(read_torus(field), field);
    case Kind::graph:
      return with_common_keys(read_listed(field), field);
    case Kind::simgrid:
      break;
  }
  return read_simgrid(field);
}

void drop_replaced_fabric(Field& document, const Field& changes) {
  const auto kind_in = [](const Field& whole) -> std::optional<Kind> {
    const Field* fabric = whole.find("fabric");
    const Field* kind = fabric != nullptr ? fabric->find("kind") : nullptr;
    return kind != nullptr ? std::optional(kind->as(kinds)) : std::nullopt;
  };
  const auto kind = kind_in(changes);
  if (!kind || kind_in(document).value_or(*kind) == kind) return;
  const Field old = document["fabric"];
  for (const Field& entry : old.entries()) {
    if (!same_name(entry.key(), "latency") || kind == Kind::simgrid)
      document.erase("fabric." + entry.key());
  }
}

}  // namespace linkcast
