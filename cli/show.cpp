#include "cli/job_options.hpp"
#include "model/network.hpp"
#include "platforms/drawing.hpp"
#include "platforms/simgrid_export.hpp"
#include "platforms/text_file.hpp"

#include <set>

namespace linkcast::cli {
namespace {

enum class Drawing { node, fabric };
constexpr auto drawings = vocabulary<Drawing>("thing to draw", "node", "fabric");
constexpr auto exports = vocabulary<int>("format to export", "simgrid");

struct Options {
  PlatformOptions platform;
  std::string nodes;
  std::string format;
  std::string draw;
  std::string export_to;
  std::string output;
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

/// Spare ones too, in the order of the platform file.
std::vector<DeviceId> all_nics(const Node& node) {
  std::vector<DeviceId> nics;
  std::ranges::merge(node.all(DeviceKind::nic), node.all(DeviceKind::spare_nic),
                     std::back_inserter(nics));
  return nics;
}

std::string describe_node(const Node& node) {
  const int gpus = node.count(DeviceKind::gpu);
  const int nics = node.count(DeviceKind::nic);
  const int spares = node.count(DeviceKind::spare_nic);
  return fmt::format("{}, {}, {}{}{}", counted(node.count(DeviceKind::cpu), "CPU"),
                     counted(gpus, node.gpu_model.empty() ? "GPU" : node.gpu_model + " GPU"),
                     counted(nics, "NIC"),
                     nics > 0 && node.nic_rate != unlimited
                         ? fmt::format(" of {:g} Gb/s", 8 * in_gigabytes_per_second(node.nic_rate))
                         : "",
                     spares > 0 ? fmt::format(" and {} that jobs do not use", spares) : "");
}

std::string describe_nvlinks(const Node& node) {
  const auto& gpus = node.all(DeviceKind::gpu);
  const NvLinks& nvlinks = node.nvlinks;
  int direct = 0;
  for (const DeviceId gpu : gpus) direct += node.direct_nvlinks(gpus[0], gpu);
  if (direct + nvlinks.to_switch == 0) return "";
  return fmt::format(
      "{} a GPU at {} each way, {}", counted(direct + nvlinks.to_switch, "link"), nvlinks.rate,
      nvlinks.domain > 1 ? fmt::format("into switches that join {} nodes", nvlinks.domain)
      : direct > 0       ? "straight to other GPUs"
                         : "into switches");
}

/// The classes of path between this node's GPUs that allow peer access, or those that do not.
std::string peer_classes(const Node& node, bool allowed) {
  std::set<Distance> found;
  for (const DeviceId a : node.all(DeviceKind::gpu)) {
    for (const DeviceId b : node.all(DeviceKind::gpu)) {
      if (a != b && node.has_peer_access(a, b) == allowed) found.insert(node.distance(a, b));
    }
  }
  std::vector<std::string_view> names;
  names.reserve(found.size());
  for (const Distance distance : found) names.push_back(distances[distance]);
  return fmt::format("{}", fmt::join(names, ", "));
}

void describe_access(Report& report, const Node& node) {
  if (node.count(DeviceKind::gpu) == 0) return;
  report.add("", "NVLink", describe_nvlinks(node));
  report.add("peer_access_paths", "CUDA IPC over", peer_classes(node, true));
  report.add("staged_paths", "Through the host", peer_classes(node, false));
  report.add("gdr", "GPUDirect RDMA",
             text(node.gdr                          ? "yes"
                  : node.count(DeviceKind::nic) > 0 ? "no"
                                                    : "no: there is no NIC"));
}

void describe_fabric(Report& report, const Platform& platform, int nodes) {
  if (const SimGridFile* file = platform.simgrid_file())
    return report.add("fabric", "Fabric", "as in " + file->path);
  if (platform.node.count(DeviceKind::nic) == 0)
    return report.add("fabric", "Fabric", text("none"));
  const auto fabric = intact_fabric(platform, nodes);
  report.add("fabric", "Fabric", fabric->describe());
  report.add("routing", "Routing", text(routings[routing_of(platform)]));
  report.add("hop_latency_s", "Each hop", fabric->link_latency());
  report.add("switches", "", integer(fabric->switch_count()));
  report.add("cables", "", integer(fabric->cable_count()));
  if (platform.faults.empty() && platform.failed_nodes.empty()) return;
  const Wiring wiring = actual_wiring(platform, *fabric);
  const auto failed = std::ranges::count(wiring.cables, Rate{}, &Cable::rate);
  const auto slowed =
      std::ranges::count_if(platform.faults, [](const Fault& fault) { return fault.share > 0; });
  report.add(
      "faults", "Faults",
      fmt::format("{} and {} failed, {} slowed", counted(platform.failed_nodes.size(), "node"),
                  counted(failed, "cable"), counted(slowed, "part")));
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

/// A drawing or an export.
std::string other_form(const Options& options, const Platform& platform, int nodes) {
  if (!options.draw.empty() && !options.export_to.empty())
    throw bad_input("choose --draw or --export, not both");
  if (options.draw.empty()) {
    exports.parse(options.export_to);
  } else if (drawings.parse(options.draw) == Drawing::node) {
    return draw_node(platform.node);
  }
  if (const SimGridFile* file = platform.simgrid_file())
    throw bad_input("the fabric is the SimGrid file {} already; SimGrid's graphicator draws it",
                    file->path);
  if (options.draw.empty()) return export_to_simgrid(platform, nodes);
  if (platform.node.count(DeviceKind::nic) == 0)
    throw bad_input("{} has no NICs, and so no fabric", platform.name);
  return draw_fabric(platform, nodes);
}

void show(const Options& options) {
  const Format format = formats.parse(options.format);
  const bool is_report = options.draw.empty() && options.export_to.empty();
  if (is_report && !options.output.empty()) throw bad_input("-o is for --draw and --export");
  if (!options.output.empty()) check_writable(options.output);
  const Platform platform = options.platform.load();
  const Node& node = platform.node;
  const SimGridFile* file = platform.simgrid_file();
  const int nodes =
      file != nullptr ? static_cast<int>(hosts_of(*file).size())
                      : parse_count("--nodes", options.nodes).value_or(std::max(platform.nodes, 1));
  if (!is_report) {
    const std::string text = other_form(options, platform, nodes);
    return options.output.empty() ? fmt::print("{}", text) : write_text_file(options.output, text);
  }
  const bool is_bare = file != nullptr && node.count(DeviceKind::gpu) == 0;
  const std::vector<DeviceId> nics = all_nics(node);
  Report report;
  report.csv_of_fields = true;
  report.add("name", "Platform", platform.name);
  report.add("summary", "Summary", platform.summary);
  report.add("nodes", "Nodes", integer(nodes));
  report.add("gpus_per_node", "", integer(node.count(DeviceKind::gpu)));
  report.add("nics_per_node", "", integer(nics.size()));
  report.add("fabric_nics_per_node", "", integer(node.count(DeviceKind::nic)));
  report.add("gpu_model", "", node.gpu_model);
  if (!is_bare) report.add("", "Node", describe_node(node));
  for (int type = 1; type < platform.types(); ++type) {
    report.add(
        "", "Type " + platform.other_types[type - 1].name,
        fmt::format("{} with {}", counted(std::ranges::count(platform.node_types, type), "node"),
                    describe_node(platform.node_of_type(type))));
  }
  describe_access(report, node);
  if (!is_bare) describe_fabric(report, platform, nodes);
  std::vector<DeviceId> both = node.all(DeviceKind::gpu);
  both.insert(both.end(), nics.begin(), nics.end());
  report.add(paths({"", "Paths"}, node, both, true));
  report.add(paths({"gpu_paths", ""}, node, node.all(DeviceKind::gpu), false));
  report.add(paths({"nic_paths", ""}, node, nics, false));
  if (!is_bare) report.add(costs(platform.costs));
  print(report, format);
}

Command declare() {
  const auto options = std::make_shared<Options>();
  Command command{
      "show",
      "Describe a platform",
      {"linkcast show dgx-h100", "linkcast show dgx-a100 --nodes 32 --with oversubscription=2",
       "linkcast show dgx-1 --draw node | dot -Tsvg > node.svg  # needs Graphviz",
       "linkcast show dgx-h100 --nodes 8 --export simgrid -o cluster.xml"},
      {{"--nodes", "N", "Grow it to this many nodes", &options->nodes},
       {"--draw", "node|fabric", "Print a picture in Graphviz's language", &options->draw},
       {"--export", "simgrid", "Print the platform as SimGrid XML", &options->export_to},
       {"-o,--output", "FILE", "Write the picture or the export here", &options->output},
       format_option(options->format)},
      [options] { show(*options); }};
  options->platform.declare(command.options, "PLATFORM");
  return command;
}

const Registration registration(60, declare);

}  // namespace
}  // namespace linkcast::cli
