#include "platforms/import/import.hpp"

#include "platforms/document.hpp"
#include "platforms/document_writer.hpp"
#include "platforms/estimated_costs.hpp"
#include "platforms/import/readers.hpp"
#include "platforms/import/write_node.hpp"
#include "platforms/platform_file.hpp"
#include "platforms/text_file.hpp"

#include <algorithm>

namespace linkcast {
namespace {

/// A format describes a node or a fabric. SimGrid reads its own, so that has neither reader.
struct Format {
  std::string_view name;
  bool (*recognise)(const Paste&);
  FoundNode (*read_node)(const Paste&);
  FoundFabric (*read_fabric)(const Paste&);
};

constexpr Format formats[] = {
    {"hwloc XML", is_hwloc_xml, read_hwloc_xml, nullptr},
    {"NCCL topology XML", is_nccl_xml, read_nccl_xml, nullptr},
    {"SimGrid XML", [](const Paste& paste) { return paste.contains("<platform"); }, nullptr,
     nullptr},
    {"nvidia-smi topo -m", is_topo_matrix, read_topo_matrix, nullptr},
    {"Slurm topology.conf", is_slurm_topology, nullptr, read_slurm_topology},
    {"ibnetdiscover", is_ibnetdiscover, nullptr, read_ibnetdiscover},
};

constexpr std::string_view usual_gpu = "H100";

const Format& format_of(const Paste& paste) {
  std::vector<std::string_view> names;
  for (const Format& format : formats) {
    if (format.recognise(paste)) return format;
    names.push_back(format.name);
  }
  throw paste.error(
      fmt::format("this is none of the formats that import reads: {}", fmt::join(names, ", ")));
}

std::string absolute(const std::string& path) {
  return std::filesystem::absolute(path).lexically_normal();
}

class Importer {
 public:
  explicit Importer(const ImportOptions& options) : options_(options) {
    if (!options.gpu.empty())
      supplied_.gpu = at_place("--gpu", [&] { return &gpu_named(options.gpu); });
    supplied_.nic = find_nic(options.nic);
    if (supplied_.nic != nullptr) {
      supplied_.nic_rate = supplied_.nic->rate;
    } else if (!options.nic.empty()) {
      supplied_.nic_rate = at_place("--nic", [&] { return parse_link_rate(options.nic); });
    }
    if (supplied_.nic_rate == unlimited) throw bad_input("--nic: give the NICs' real rate");
  }

  void add_file(const std::string& file) {
    const Paste paste(file == "-" ? "standard input" : file, read_text_file(file));
    const Format& format = format_of(paste);
    std::string& earlier = format.read_node != nullptr ? node_file_ : fabric_file_;
    if (!earlier.empty()) {
      throw paste.error(
          fmt::format("{} describes the {} already; give one file for a node and one for a fabric",
                      earlier, format.read_node != nullptr ? "node" : "fabric"));
    }
    earlier = paste.name();
    std::string finding;
    if (format.read_node != nullptr) {
      node_ = format.read_node(paste);
      finding = describe(*node_);
    } else if (format.read_fabric != nullptr) {
      fabric_ = format.read_fabric(paste);
      check_fabric(*fabric_, paste);
      finding = fabric_->finding;
    } else if (file == "-") {
      throw paste.error("SimGrid reads its XML from a file, so give that file's name");
    } else {
      finding = "the platform refers to this file";
    }
    findings_.push_back(fmt::format("{}: {}: {}", paste.name(), format.name, finding));
    sources_.push_back(format.name);
  }

  Imported write() {
    const bool extends = !options_.extends.empty();
    if (extends && (node_ || supplied_.gpu != nullptr || supplied_.nic_rate > Rate{}))
      throw bad_input(
          "--extends gives the node, so it cannot go with a node's file, --gpu or --nic");
    if (sources_.empty() && !extends) {
      node_ = survey_this_machine();
      node_file_ = "this machine";
      findings_.push_back("this machine: " + describe(*node_));
      sources_.emplace_back("the machine itself");
    }
    draft_.comment(0, fmt::format("Imported from: {}. Correct what is marked ASSUMED; "
                                  "docs/platforms.md explains the keys.",
                                  fmt::join(sources_, " and ")));
    draft_.line("format: {}", format_version);
    if (options_.nodes) draft_.line("nodes: {}", *options_.nodes);
    if (extends) return finish(extend());
    if (!node_ && !fabric_ && supplied_.gpu == nullptr) return write_bare_hosts();
    const Rate nic_rate = describe_node();
    draft_.line(
        "\n# Costs are scaled from a calibrated H100's until `linkcast fit` replaces them.");
    draft_.line("estimate_costs: yes");
    return finish(nic_rate);
  }

 private:
  static std::string describe(const FoundNode& node) {
    return fmt::format("{}, {}, {}", counted(node.tree.count(DeviceKind::cpu), "CPU"),
                       counted(node.gpus.size(), "GPU"), counted(node.nics.size(), "NIC"));
  }

  Rate extend() {
    const std::string& base = options_.extends;
    draft_.line("extends: {}", yaml_text(names_a_file(base) ? absolute(base) : base));
    return at_place("--extends", [&] { return load_platform(base).node.nic_rate; });
  }

  Rate describe_node() {
    supplied_.needs_nics =
        supplied_.nic_rate > Rate{} || options_.nodes > 1 || !fabric_file_.empty();
    if (fabric_) {
      supplied_.nics = fabric_->adapters_per_node;
      if (supplied_.nic_rate == Rate{}) supplied_.nic_rate = fabric_->rate;
    }
    if (!node_)
      node_ = usual_node(supplied_.gpu != nullptr ? *supplied_.gpu : gpu_named(usual_gpu));
    if (node_->gpus.empty() && supplied_.gpu != nullptr)
      throw bad_input("--gpu names the model, but {} shows no GPUs", node_file_);
    return at_place(node_file_, [&] { return write_node(*node_, supplied_, draft_); });
  }

  Imported write_bare_hosts() {
    draft_.line("summary: A SimGrid platform\n");
    draft_.assume(0, "its hosts have no GPUs; add a node's file, or use --gpu or --extends");
    draft_.line(
        "node: {{cpus: {{count: 1}}, nics: {{count: 1, link: unlimited, rate: unlimited}}}}");
    return finish(unlimited);
  }

  void describe_fabric(Rate nic_rate) {
    draft_.line("\nfabric:");
    if (!fabric_ && !fabric_file_.empty())
      return draft_.line("  kind: simgrid\n  file: {}", yaml_text(absolute(fabric_file_)));
    draft_.assume(
        2, fabric_
               ? "a hop takes 200 ns, and routes are static"
               : "nodes meet in a non-blocking fat tree with static routes; add a fabric's file");
    draft_.line("  latency: 200ns\n  routing: static");
    if (fabric_) return write_fabric(*fabric_, nic_rate, draft_);
    constexpr int leaf_ports = 32;
    const auto nics = std::ranges::count(node_->nics, false, &FoundDevice::unused);
    draft_.line("  kind: fat-tree\n  nodes_per_leaf: {}\n  oversubscription: 1",
                std::max<long>(leaf_ports / std::max<long>(nics, 1), 1));
  }

  Imported finish(Rate nic_rate) {
    if (node_ || !fabric_file_.empty()) describe_fabric(nic_rate);
    check_platform(Field::parse("the imported platform", draft_.yaml));
    return {draft_.yaml, findings_, draft_.assumptions};
  }

  const ImportOptions& options_;
  Supplied supplied_;
  std::optional<FoundNode> node_;
  std::optional<FoundFabric> fabric_;
  std::string node_file_;
  std::string fabric_file_;
  std::vector<std::string_view> sources_;
  std::vector<std::string> findings_;
  Draft draft_;
};

}  // namespace

Imported import_platform(std::span<const std::string> files, const ImportOptions& options) {
  Importer importer(options);
  for (const std::string& file : files) importer.add_file(file);
  return importer.write();
}

Field import_this_machine() {
  return with_estimated_costs(Field::parse("this machine", import_platform({}).yaml));
}

}  // namespace linkcast
