#include "cli/html_report.hpp"
#include "model/network.hpp"

#include <algorithm>

namespace linkcast::cli {
namespace {

/// Boxes in rows, joined by lines, as SVG. Classes are styled in page.css.
class Diagram {
 public:
  /// Row 0 is the top one. `x` is in widths of a box. Returns the box's number.
  int box(int row, double x, std::string name, std::string_view style) {
    boxes_.push_back({row, x, std::move(name), style});
    return static_cast<int>(boxes_.size()) - 1;
  }
  double& x_of(int box) { return boxes_[box].x; }
  void line(int from, int to, std::string_view style, std::string_view tip) {
    lines_.try_emplace(std::minmax(from, to), style, tip);
  }

  std::string figure(std::string_view title, std::string_view caption) const {
    double right = 0;
    double bottom = 0;
    std::string svg;
    for (const auto& [ends, look] : lines_) {
      const Box &a = boxes_[ends.first], &b = boxes_[ends.second];
      // Within a row, a line bends so as to pass the boxes between its ends.
      const double span = std::abs(a.x - b.x);
      const double sag = a.row == b.row && span > 1.01 ? 36 + 11 * std::min(span, 8.0) : 0;
      const double middle = (a.top() + b.top()) / 2 + (a.row == 0 ? -0.55 * sag : sag);
      const double to_edge = a.row == b.row ? 0 : a.row < b.row ? 14 : -14;
      bottom = std::max(bottom, a.top() + sag / 2);
      svg += fmt::format(
          R"(<path class="{}" d="M{:.0f} {:.0f}Q{:.0f} {:.0f} {:.0f} {:.0f}"><title>{}</title></path>)",
          look.first, a.left(), a.top() + to_edge, (a.left() + b.left()) / 2, middle, b.left(),
          b.top() - to_edge, escaped(look.second));
    }
    for (const Box& box : boxes_) {
      right = std::max(right, box.left());
      bottom = std::max(bottom, box.top());
      constexpr std::size_t longest_name = 9;
      svg += fmt::format(
          R"svg(<g class="{0}" transform="translate({1})"><title>{2}</title>)svg"
          R"(<rect x="-32" y="-14" width="64" height="28" rx="5"/><text y="4"{3}>{2}</text></g>)"
          "\n",
          box.style, fmt::format("{:.0f} {:.0f}", box.left(), box.top()), escaped(box.name),
          box.name.size() > longest_name ? R"( textLength="60" lengthAdjust="spacingAndGlyphs")"
                                         : "");
    }
    return fmt::format(
        R"(<figure class="wide"><h3>{0}</h3><svg role="img" aria-label="{0}" viewBox="0 0 {1:.0f} {2:.0f}")"
        R"( style="max-width:{1:.0f}px">{3}</svg><figcaption>{4}</figcaption></figure>)",
        title, right + margin, bottom + margin, svg, escaped(caption));
  }

 private:
  static constexpr double margin = 36;

  struct Box {
    int row;
    double x;
    std::string name;
    std::string_view style;

    double left() const { return margin + 70 * x; }
    double top() const { return margin + 62.0 * row; }
  };

  std::vector<Box> boxes_;
  std::map<std::pair<int, int>, std::pair<std::string_view, std::string>> lines_;
};

int depth_of(const Node& node, DeviceId device) {
  return device == no_device ? -1 : 1 + depth_of(node, node[device].parent);
}

/// Leaves stand side by side, and each other device over the middle of those below it.
void spread(const Node& node, DeviceId device, Diagram& diagram, double& next) {
  const double first = next;
  for (DeviceId child = 0; child < std::ssize(node.devices()); ++child) {
    if (node[child].parent == device) spread(node, child, diagram, next);
  }
  if (next == first) ++next;
  if (device != no_device) diagram.x_of(device) = (first + next - 1) / 2;
}

std::string node_figure(const Node& node) {
  Diagram diagram;
  const auto count = static_cast<DeviceId>(node.devices().size());
  int gpu_row = 0;  // Below all else, so that NVLinks cross nothing.
  for (DeviceId id = 0; id < count; ++id)
    gpu_row = std::max(gpu_row, depth_of(node, id) + (node[id].kind == DeviceKind::gpu ? 0 : 1));
  for (DeviceId id = 0; id < count; ++id) {
    const Device& device = node[id];
    diagram.box(device.kind == DeviceKind::gpu ? gpu_row : depth_of(node, id), 0, device.name(),
                device_kinds[device.kind]);
    if (device.parent != no_device) diagram.line(device.parent, id, "link", to_string(device.link));
    for (const DeviceId cpu : node.all(DeviceKind::cpu)) {
      if (device.kind == DeviceKind::cpu && cpu < id)
        diagram.line(cpu, id, "link", to_string(device.link));
    }
  }
  double width = 0;
  spread(node, no_device, diagram, width);

  const NvLinks& nvlinks = node.nvlinks;
  const int hub =
      nvlinks.to_switch > 0 ? diagram.box(gpu_row + 1, (width - 1) / 2, "NVSwitch", "gpu") : 0;
  int most = nvlinks.to_switch;
  for (const DeviceId gpu : node.all(DeviceKind::gpu)) {
    if (nvlinks.to_switch > 0)
      diagram.line(gpu, hub, "nvlink", to_string(nvlinks.rate * nvlinks.to_switch));
    int own = 0;
    for (const DeviceId other : node.all(DeviceKind::gpu)) {
      const int links = other != gpu ? node.direct_nvlinks(gpu, other) : 0;
      if (links > 0) diagram.line(gpu, other, "nvlink", to_string(nvlinks.rate * links));
      own += links;
    }
    most = std::max(most, own);
  }
  std::string caption = counted(node.count(DeviceKind::gpu), "GPU");
  if (!node.gpu_model.empty()) caption += fmt::format(" ({})", node.gpu_model);
  if (const int nics = node.count(DeviceKind::nic); nics > 0)
    caption += fmt::format(" and {} of {}", counted(nics, "NIC"), node.nic_rate);
  if (most > 0) caption += fmt::format(". Green is NVLink, {} a GPU", nvlinks.rate * most);
  return diagram.figure("A node", caption + ". Rates are each way; point at a link for its own.");
}

std::string fabric_figure(const Platform& platform, int nodes) {
  constexpr int most_in_row = 16;
  const auto fabric = intact_fabric(platform, nodes);
  const Wiring wiring = actual_wiring(platform, *fabric);
  std::vector<int> level = fabric->wiring().levels();
  if (std::holds_alternative<DragonflyShape>(platform.fabric) ||
      std::holds_alternative<TorusShape>(platform.fabric))
    std::ranges::fill(level, 0);  // Switches that have no nodes are not above the others.
  const int ports = wiring.ports.count();
  const int top = std::ranges::max(level);

  // A node is its first port. The rows are the levels from the top, and then the nodes.
  std::vector<std::vector<int>> rows(top + 2);
  for (int vertex = ports; vertex < wiring.vertices(); ++vertex)
    rows[top - std::max(level[vertex], 0)].push_back(vertex);
  for (int node = 0; node < wiring.ports.nodes; ++node)
    rows.back().push_back(node * wiring.ports.per_node);
  const int width =
      std::min<int>(most_in_row, std::ranges::max(rows, {}, &std::vector<int>::size).size());

  Diagram diagram;
  std::map<int, int> boxes;
  for (int row = 0; row < std::ssize(rows); ++row) {
    const auto all = static_cast<int>(rows[row].size());
    const int shown = all > width ? width - 1 : all;
    for (int i = 0; i < shown; ++i) {
      const int vertex = rows[row][i];
      const int node = vertex / wiring.ports.per_node;
      const double x = (i + 0.5) * width / std::min(all, width) - 0.5;
      boxes[vertex] =
          vertex >= ports
              ? diagram.box(row, x, wiring.name(vertex), "switch")
              : diagram.box(
                    row, x, platform.node_name(node),
                    std::ranges::binary_search(platform.failed_nodes, node) ? "failed" : "gpu");
    }
    if (all > shown) diagram.box(row, shown, fmt::format("{} more", all - shown), "more");
  }
  for (const auto& [a, b, rate] : wiring.cables) {
    const auto from = boxes.find(a < ports ? a - a % wiring.ports.per_node : a);
    const auto to = boxes.find(b);
    if (from != boxes.end() && to != boxes.end())
      diagram.line(from->second, to->second, rate == Rate{} ? "failed" : "cable", to_string(rate));
  }
  return diagram.figure("The fabric",
                        fmt::format("{}, {}, with {} routing.", counted(wiring.ports.nodes, "node"),
                                    fabric->describe(), routings[routing_of(platform)]));
}

}  // namespace

std::string topology_figures(const Platform& platform, int nodes) {
  std::string figures = node_figure(platform.node);
  if (const SimGridFile* file = platform.simgrid_file())
    return figures + fmt::format("<p>The fabric is that of {}.</p>", escaped(file->path));
  if (nodes > 1 && platform.node.count(DeviceKind::nic) > 0)
    figures +=
        fabric_figure(platform, std::min(nodes + static_cast<int>(platform.failed_nodes.size()),
                                         std::max(nodes, platform.nodes)));
  return figures;
}

}  // namespace linkcast::cli
