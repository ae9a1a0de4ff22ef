#include "calibrate/fit/primitive.hpp"

#include "model/placement.hpp"
#include "model/resources.hpp"

namespace linkcast {
namespace {

enum class Setting { memory, type, operation, numa, path, mps };
constexpr auto setting_names = vocabulary<Setting>("setting of a primitive", "memory", "type",
                                                   "operator", "numa", "path", "mps");
constexpr auto memory_kinds = vocabulary<int>("kind of memory", "pinned", "pageable");

/// Two processes that copy from each other in turn.
constexpr std::string_view ipc_latency = "ipc_latency";

Rate link_between(const Node& node, DeviceId from, DeviceId to) {
  const NodeResources resources(node, Costs{}, 0);
  Resources route;
  resources.add_route(from, to, route);
  Rate slowest = unlimited;
  for (const ResourceId id : route) slowest = std::min(slowest, resources.capacity(id));
  return slowest;
}

/// The fastest link from the first GPU to another.
Rate best_peer_link(const Node& node) {
  const auto& gpus = node.all(DeviceKind::gpu);
  Rate best = gpus.size() < 2 ? unlimited : Rate{};
  for (std::size_t i = 1; i < gpus.size(); ++i)
    best = std::max(best, link_between(node, gpus[0], gpus[i]));
  return best;
}

bool crosses_pcie(Cost cost) {
  using enum Cost;
  return cost == h2d || cost == d2h || cost == h2d_pageable || cost == d2h_pageable;
}

std::string_view setting(const Series& series, Setting name, std::string_view otherwise) {
  for (const auto& [key, value] : series.settings) {
    if (setting_names.parse(key) == name) return value;
  }
  return otherwise;
}

Cost cost_named(const std::string& name) {
  if (const auto cost = cost_names.find(name)) return *cost;
  throw bad_input("the model has no cost '{}'", name);
}

/// A copy between two processes' buffers is a plain one where they share a GPU.
void place_copy(const Node& node, const Series& series, const Placement& placement,
                Primitive& primitive) {
  const DeviceId from = placement.seat(0).gpu;
  const DeviceId to = placement.seat(placement.ranks() - 1).gpu;
  if (from != to) {
    primitive.cost = Cost::ipc_copy;
    primitive.link = link_between(node, from, to);
    primitive.typical &= primitive.link >= best_peer_link(node) && series.op != ipc_latency;
    return;
  }
  primitive.cost = Cost::d2d;
  primitive.typical &= series.op == cost_names[Cost::d2d];
  if (series.op == ipc_latency && !parse_truth(setting(series, Setting::mps, "off"))) {
    primitive.cost = cost_named("gpu_switch");
    primitive.plus = Cost::d2d;
  }
}

}  // namespace

Seconds Primitive::time(const Costs& costs, Bytes bytes) const {
  const Segment& segment = costs[cost].at(bytes);
  return segment.latency + bytes / std::min(segment.rate, link) +
         (plus ? costs[*plus].at(bytes).time(bytes) : Seconds{});
}

bool is_primitive(std::string_view op) { return cost_names.find(op) || same_name(op, ipc_latency); }

Primitive primitive_of(const Platform& platform, const Series& series) {
  if (series.nodes > 1 || series.ranks_per_node > 2)
    throw bad_input("{} is modelled for one or two ranks of one node", series.op);
  for (const auto& entry : series.settings) setting_names.parse(entry.first);
  const Placement placement(platform, {.ranks = {},
                                       .nodes = 1,
                                       .ranks_per_node = series.ranks_per_node,
                                       .gpus = series.gpus,
                                       .uses_gpus = series.buffers != Buffers::HH});
  Primitive primitive;
  primitive.typical = setting(series, Setting::type, "float32") == "float32" &&
                      setting(series, Setting::operation, "sum") == "sum" &&
                      setting(series, Setting::numa, "").empty();
  const bool pageable = memory_kinds.parse(setting(series, Setting::memory, "pinned")) != 0;
  primitive.cost = series.op == ipc_latency ? Cost::ipc_copy
                                            : cost_named(series.op + (pageable ? "_pageable" : ""));
  const Seat& seat = placement.seat(0);
  if (seat.gpu == no_device) return primitive;
  if (crosses_pcie(primitive.cost))
    primitive.link = link_between(platform.node, seat.gpu, seat.cpu);
  if (primitive.cost == Cost::d2d || primitive.cost == Cost::ipc_copy)
    place_copy(platform.node, series, placement, primitive);
  return primitive;
}

Rate physical_limit(const Node& node, Cost cost) {
  const auto& gpus = node.all(DeviceKind::gpu);
  if (crosses_pcie(cost) && !gpus.empty()) return link_between(node, gpus[0], node.cpu_of(gpus[0]));
  if (cost == Cost::ipc_copy) return best_peer_link(node);
  if (cost == Cost::network || cost == Cost::gdr_read || cost == Cost::gdr_write)
    return node.nic_rate;
  if (cost == Cost::gdr_duplex) return node.nic_rate * 2.0;
  if (cost == Cost::pcie_duplex && !gpus.empty()) return node[gpus[0]].link * 2.0;
  if (cost == Cost::d2d) return node.gpu_memory / 2.0;
  if (cost == Cost::kernel_reduce) return node.gpu_memory / 3.0;
  return unlimited;
}

}  // namespace linkcast
