#include "platforms/estimated_costs.hpp"

#include "model/condition.hpp"
#include "platforms/curve_file.hpp"
#include "platforms/document_writer.hpp"
#include "platforms/node_file.hpp"
#include "platforms/platform_file.hpp"

#include <cmath>

namespace linkcast {
namespace {

constexpr std::string_view calibrated_preset = "dgx-h100";

/// The fastest way from the first GPU to another.
Rate peer_rate(const Node& node) {
  const auto& gpus = node.all(DeviceKind::gpu);
  int links = node.nvlinks.to_switch;
  for (const DeviceId gpu : gpus) {
    // A GPU has engines enough to copy to all its neighbours at once.
    if (node.nvlinks.to_switch == 0) links += node.direct_nvlinks(gpus[0], gpu);
  }
  return links > 0 ? node.nvlinks.rate * links : node[gpus[0]].link;
}

/// The data-sheet rate that bounds a primitive; nothing where the node has none to compare.
std::optional<Rate> bound_of(Cost cost, const Node& node) {
  const auto& gpus = node.all(DeviceKind::gpu);
  const bool is_network =
      cost == Cost::network || cost == Cost::gdr_read || cost == Cost::gdr_write;
  if (is_network) return node.nic_rate;
  if (gpus.empty()) return std::nullopt;
  switch (cost) {
    case Cost::h2d:
    case Cost::d2h:
      return node[gpus[0]].link;
    case Cost::d2d:
    case Cost::kernel_reduce:
      return node.gpu_memory;
    case Cost::ipc_copy:
      return peer_rate(node);
    default:
      return std::nullopt;
  }
}

/// Steps in a curve belong to the hardware that was measured, so a scaled curve is a line.
std::string scaled(const Curve& curve, double ratio) {
  const Rate rate = curve.segments.back().rate * ratio;
  return fmt::format("{{latency: {:.4g}us, rate: {}, origin: assumed}}",
                     in_microseconds(curve.segments.front().latency), to_string(rate));
}

}  // namespace

Field with_estimated_costs(const Field& document) {
  bool wanted = false;
  document.read("estimate_costs", wanted, parse_truth);
  if (!wanted) return document;

  static const Field calibrated = load_platform_document(calibrated_preset);
  static const Node measured = read_node(calibrated["node"]);
  const Node node = read_node(document["node"]);
  const auto ratio_for = [&](Cost cost) {
    const auto bound = bound_of(cost, node);
    return bound && *bound != unlimited ? *bound / *bound_of(cost, measured) : 1;
  };
  constexpr double tolerance = 0.01;
  const bool same_generation = node.compute_capability == measured.compute_capability;
  const bool same_host = same_generation && std::abs(ratio_for(Cost::h2d) - 1) < tolerance;
  const Field* given = document.find("costs");

  Field estimated = Field::parse(calibrated_preset, "{}");
  const auto set = [&](const std::string& change) {
    estimated.merge(Field::assignment(calibrated_preset, change));
  };
  for (const Field& entry : calibrated["costs"].entries()) {
    const Field* own = given != nullptr ? given->find(entry.key()) : nullptr;
    if (own != nullptr && own->find("segments") != nullptr) continue;
    const Cost cost = cost_names.parse(entry.key());
    const double ratio = ratio_for(cost);
    const bool is_same = std::abs(ratio - 1) < tolerance;
    set(fmt::format("costs.{}={}", entry.key(),
                    is_same ? to_yaml(entry) : scaled(read_curve(entry), ratio)));
    if (!(bound_of(cost, node) ? same_generation : same_host) || own != nullptr)
      set(fmt::format("costs.{}.origin=assumed", entry.key()));
  }
  if (const Field* stacks = calibrated.find("stacks"); stacks != nullptr && same_generation)
    set("stacks=" + to_yaml(*stacks));

  // The document's own keys keep their order, and win.
  Field whole = document;
  whole.merge(estimated);
  whole.merge(document);
  whole.merge(Field::assignment(calibrated_preset, "estimate_costs=no"));
  return whole;
}

}  // namespace linkcast
