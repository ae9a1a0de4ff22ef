#include "platforms/drawing.hpp"

#include "model/network.hpp"
#include "platforms/host_list.hpp"

#include <algorithm>

namespace linkcast {
namespace {

class Picture {
 public:
  /// Its label is the lines of `lines`. Returns its number.
  int box(std::string_view lines, std::string_view colour) {
    text_ += fmt::format("  v{} [label={}, fillcolor=\"{}\"];\n", boxes_, quoted(lines), colour);
    return boxes_++;
  }

  /// Drawn with `upper` above `lower`.
  void edge(int upper, int lower, std::string_view label, std::string_view style = "") {
    text_ += fmt::format("  v{} -- v{} [label={}{}];\n", upper, lower, quoted(label), style);
  }

  std::string finish() const {
    return "graph linkcast {\n"
           "  ranksep=0.8;\n"
           "  node [shape=box, style=\"filled,rounded\", fontname=Helvetica];\n"
           "  edge [fontname=Helvetica, fontsize=9, color=gray40];\n" +
           text_ + "}\n";
  }

 private:
  static std::string quoted(std::string_view text) {
    std::string result = "\"";
    for (const char c : text) {
      if (c == '"' || c == '\\' || c == '\n') result += '\\';
      result += c == '\n' ? "n" : c == '&' ? "&amp;" : std::string(1, c);
    }
    return result + '"';
  }

  std::string text_;
  int boxes_ = 0;
};

/// By kind of device.
constexpr std::array<std::string_view, device_kinds.size> colours{"#cfe2f3", "#eeeeee", "#fff2cc",
                                                                  "#d9ead3", "#fce5cd", "#ffffff"};
constexpr std::string_view nvlink_style = ", color=forestgreen, penwidth=2";
constexpr std::string_view sideways = ", constraint=false";

std::string_view colour_of(DeviceKind kind) { return colours[static_cast<std::size_t>(kind)]; }

std::string label_of(Rate rate) { return rate == unlimited ? "" : to_string(rate); }

void draw_nvlinks(const Node& node, Picture& picture) {
  const NvLinks& nvlinks = node.nvlinks;
  const int hub =
      nvlinks.to_switch == 0
          ? 0
          : picture.box(nvlinks.domain > 1 ? fmt::format("NVSwitch\nof {} nodes", nvlinks.domain)
                                           : "NVSwitch",
                        colour_of(DeviceKind::gpu));
  for (const DeviceId gpu : node.all(DeviceKind::gpu)) {
    if (nvlinks.to_switch > 0)
      picture.edge(gpu, hub, fmt::format("NV{}", nvlinks.to_switch), nvlink_style);
    for (const DeviceId other : node.all(DeviceKind::gpu)) {
      if (other <= gpu || node.direct_nvlinks(gpu, other) == 0) continue;
      // Edges along one row would overlap, so the two GPUs meet in a box below.
      const int joint = picture.box(node.path_class(gpu, other), "white");
      for (const DeviceId end : {gpu, other}) picture.edge(end, joint, "", nvlink_style);
    }
  }
}

/// Counts cables by their upper end, lower end and rate.
using Bundles = std::map<std::tuple<int, int, Rate>, int>;

void draw_nodes(const Platform& platform, const Wiring& wiring, Picture& picture,
                Bundles& bundles) {
  const Ports& ports = wiring.ports;
  using Cabling = std::vector<std::pair<int, Rate>>;
  std::map<std::pair<bool, Cabling>, std::vector<std::string>> alike;
  for (int node = 0; node < ports.nodes; ++node) {
    Cabling cabling;
    for (const Cable& cable :
         std::span(wiring.cables).subspan(node * ports.per_node, ports.per_node))
      cabling.emplace_back(cable.b - ports.count(), cable.rate);
    alike[{std::ranges::binary_search(platform.failed_nodes, node), cabling}].push_back(
        platform.node_name(node));
  }
  for (const auto& [kind, names] : alike) {
    constexpr std::size_t longest_label = 40;
    std::string label = compress_host_list(names);
    if (label.size() > longest_label)
      label = fmt::format("{}\nand {} more", names[0], names.size() - 1);
    const int box = kind.first ? picture.box(label + "\nfailed", "#f4cccc")
                               : picture.box(label, colour_of(DeviceKind::gpu));
    for (const auto& [at_switch, rate] : kind.second)
      bundles[{at_switch, box, rate}] += static_cast<int>(names.size());
  }
}

}  // namespace

std::string draw_node(const Node& node) {
  Picture picture;
  for (const Device& device : node.devices()) {
    const std::string detail = device.kind == DeviceKind::gpu   ? node.gpu_model
                               : device.kind == DeviceKind::nic ? label_of(node.nic_rate)
                                                                : "";
    const int box =
        picture.box(device.name() + (detail.empty() ? "" : "\n" + detail), colour_of(device.kind));
    if (device.parent != no_device) picture.edge(device.parent, box, label_of(device.link));
    for (const DeviceId cpu : node.all(DeviceKind::cpu)) {
      if (device.kind == DeviceKind::cpu && cpu < box)
        picture.edge(cpu, box, label_of(device.link), sideways);
    }
  }
  draw_nvlinks(node, picture);
  return picture.finish();
}

std::string draw_fabric(const Platform& platform, int nodes) {
  constexpr int most_cables = 1200;  // Between switches. Past that, dot takes minutes.
  const auto fabric = intact_fabric(platform, nodes);
  Wiring wiring = actual_wiring(platform, *fabric);
  const int first = wiring.ports.count();
  const bool is_pooled = fabric->cable_count() - first > most_cables;
  if (is_pooled) wiring = fabric->pooled(std::move(wiring));

  Picture picture;
  Bundles bundles;
  for (const std::string& name : wiring.switches)
    picture.box(name, colour_of(DeviceKind::pcie_switch));
  draw_nodes(platform, wiring, picture, bundles);
  const std::vector<int> level = (is_pooled ? wiring : fabric->wiring()).levels();
  for (const auto& [a, b, rate] : std::span(wiring.cables).subspan(first)) {
    const auto [lower, upper] = level[a] <= level[b] ? std::pair(a, b) : std::pair(b, a);
    ++bundles[{upper - first, lower - first, rate}];
  }
  for (const auto& [bundle, count] : bundles) {
    const auto& [upper, lower, rate] = bundle;
    const bool failed = rate == Rate{};
    const std::string speed = failed ? "failed" : rate == wiring.ports.rate ? "" : label_of(rate);
    picture.edge(upper, lower,
                 count > 1 ? fmt::format("{} x {}", count, failed ? speed : label_of(rate)) : speed,
                 failed ? ", color=red, style=dashed" : "");
  }
  return picture.finish();
}

}  // namespace linkcast
