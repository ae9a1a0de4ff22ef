#include "cli/job_options.hpp"

namespace linkcast::cli {
namespace {

struct Options {
  PlatformOptions platform;
  std::string nodes;
  std::string format;
};

/// The path classes from each GPU to each of `others`.
Table paths(Label label, const Node& node, const std::vector<DeviceId>& others, bool for_people) {
  Table table{std::move(label), {{"", for_people ? " " : ""}}, {}, Table::Shape::matrix};
  for (const DeviceId other : others)
    table.columns.push_back({node[other].name(), for_people ? node[other].name() : ""});
  for (const DeviceId gpu : node.all(DeviceKind::gpu)) {
    auto& row = table.rows.emplace_back(1, node[gpu].name());
    for (const DeviceId other : others) row.emplace_back(node.path_class(gpu, other));
  }
  return table;
}

std::string describe_node(const Node& node) {
  const int gpus = node.count(DeviceKind::gpu);
  const int nics = node.count(DeviceKind::nic);
  return fmt::format(
      "{}, {}, {}{}", counted(node.count(DeviceKind::cpu), "CPU"),
      counted(gpus, node.gpu_model.empty() ? "GPU" : node.gpu_model + " GPU"), counted(nics, "NIC"),
      nics > 0 ? fmt::format(" of {:g} Gb/s", 8 * in_gigabytes_per_second(node.nic_rate)) : "");
}

std::string describe_fabric(const Platform& platform, int nodes) {
  const auto& shape = std::get<FatTreeShape>(platform.fabric);
  const int nics = platform.node.count(DeviceKind::nic);
  if (nics == 0) return "none";
  const FatTree tree(shape, nodes, nics, platform.node.nic_rate);
  return fmt::format("fat tree, {} a leaf, {:g}:1, {} a hop; here {} leaf and {} spine switches",
                     counted(shape.nodes_per_leaf, "node"), shape.oversubscription,
                     shape.link_latency, tree.leaves(), tree.spines());
}

Table costs(const Costs& all) {
  Table table{{"costs", "Costs"},
              {{"cost", "primitive"},
               {"from_bytes", "from"},
               {"latency_s", "latency"},
               {"rate_Bps", "rate"},
               {"origin", "origin"}}};
  for (const Cost cost : cost_names.values()) {
    for (const Segment& segment : all[cost].segments) {
      table.rows.push_back({text(cost_names[cost]), segment.from, segment.latency,
                            segment.rate == unlimited ? Cell() : Cell(segment.rate),
                            text(origins[all[cost].origin])});
    }
  }
  return table;
}

void show(const Options& options) {
  const Format format = formats.parse(options.format);
  const Platform platform = options.platform.load();
  const Node& node = platform.node;
  const SimGridFile* file = platform.simgrid_file();
  const int nodes =
      file != nullptr ? static_cast<int>(hosts_of(*file).size())
                      : parse_count("--nodes", options.nodes).value_or(std::max(platform.nodes, 1));
  Report report;
  report.csv_of_fields = true;
  report.add("name", "Platform", platform.name);
  report.add("summary", "Summary", platform.summary);
  report.add("nodes", "Nodes", integer(nodes));
  report.add("gpus_per_node", "", integer(node.count(DeviceKind::gpu)));
  report.add("nics_per_node", "", integer(node.count(DeviceKind::nic)));
  if (file == nullptr) {
    report.add("", "Node", describe_node(node));
    report.add("fabric", "Fabric", describe_fabric(platform, nodes));
  }
  std::vector<DeviceId> both = node.all(DeviceKind::gpu);
  both.insert(both.end(), node.all(DeviceKind::nic).begin(), node.all(DeviceKind::nic).end());
  report.add(paths({"", "Paths"}, node, both, true));
  report.add(paths({"gpu_paths", ""}, node, node.all(DeviceKind::gpu), false));
  report.add(paths({"nic_paths", ""}, node, node.all(DeviceKind::nic), false));
  if (file == nullptr) report.add(costs(platform.costs));
  print(report, format);
}

Command declare() {
  const auto options = std::make_shared<Options>();
  Command command{
      "show",
      "Describe a platform",
      {"linkcast show dgx-h100", "linkcast show dgx-a100 --nodes 32 --with oversubscription=2"},
      {{"--nodes", "N", "Grow it to this many nodes", &options->nodes},
       format_option(options->format)},
      [options] { show(*options); }};
  options->platform.declare(command.options, "PLATFORM");
  return command;
}

const Registration registration(60, declare);

}  // namespace
}  // namespace linkcast::cli
