#include "analysis/faults.hpp"

#include <algorithm>

namespace linkcast {
namespace {

/// `platform` with each kind of node changed.
Platform changed(Platform platform, const std::function<void(Node&)>& change) {
  change(platform.node);
  for (NodeType& type : platform.other_types) change(type.node);
  return platform;
}

/// Changes every GPU or NIC of a node; one for which `change` returns false is taken out.
auto each_device(DeviceKind kind, const std::function<bool(const Node&, Device&)>& change) {
  return [=](Node& node) {
    const Node old = node;
    node.remove_devices();
    for (Device device : old.devices()) {
      if (device.kind != kind || change(old, device))
        node.add(device.kind, device.parent, device.link);
    }
  };
}

/// Hangs a NIC from the CPU across the node.
bool move_away(const Node& node, Device& nic) {
  const auto& cpus = node.all(DeviceKind::cpu);
  nic.parent = cpus[(node[node.cpu_of(nic.parent)].number + cpus.size() / 2) % cpus.size()];
  return true;
}

class Examiner {
 public:
  Examiner(const Platform& platform, std::span<const Measurement> rows, const Simulation& how)
      : platform_(platform), rows_(rows), how_(how) {}

  std::vector<Symptom> symptoms;

  void in_hardware(Ailment fault, std::string detail, const std::function<void(Node&)>& change) {
    on_platform(fault, std::move(detail), changed(platform_, change));
  }

  void on_platform(Ailment fault, std::string detail, const Platform& faulty) {
    symptoms.push_back(
        {fault, std::move(detail), predict_cases(faulty, cases_of(faulty, rows_), how_)});
  }

  void in_job(Ailment fault, std::string detail, const std::function<void(Case&)>& change) {
    std::vector<Case> cases = cases_of(platform_, rows_);
    for (std::size_t i = 0; i < cases.size(); ++i) {
      if (!cases[i].obstacle.empty() || cases[i].primitive) continue;
      if (i == 0 || cases[i].series != cases[i - 1].series || !cases[i - 1].obstacle.empty()) {
        change(cases[i]);
      } else {
        cases[i].stack = cases[i - 1].stack;
        cases[i].placement = cases[i - 1].placement;
      }
    }
    symptoms.push_back({fault, std::move(detail), predict_cases(platform_, cases, how_)});
  }

 private:
  const Platform& platform_;
  std::span<const Measurement> rows_;
  Simulation how_;
};

/// No run with GDR shows how fast a channel reads and writes host memory, so this takes the slow
/// end: an eighth of the GPU's link. Returns whether any row runs on channels.
bool slow_kernels_on_host_memory(Platform& platform, std::span<const Measurement> rows) {
  bool any = false;
  for (const Case& each : cases_of(platform, rows)) {
    if (each.stack == nullptr || each.stack->channels == nullptr) continue;
    platform.stack_overheads[each.stack->name]["host_memory"] = {
        {{0_B, 1.0_us, platform.costs[Cost::h2d].peak_rate() / 8.0}}};
    any = true;
  }
  return any;
}

void reduce_on_host(Case& each) {
  Stack stack = *each.stack;
  // A library that reduces in its own kernels cannot fall back to the host.
  if (stack.channels != nullptr) return;
  const Rule<HandlingChoice> rule{Condition("reduction", Subject::collective, {}),
                                  {Handling::staged_both, false}};
  stack.gpu_collectives.insert(stack.gpu_collectives.begin(), rule);
  each.stack = std::make_shared<Stack>(std::move(stack));
}

}  // namespace

std::string_view how_to_check(Ailment fault) {
  constexpr std::array<std::string_view, ailments.size> checks{
      "",
      "a profile shows whole-buffer cudaMemcpy calls round each reduction",
      "lsmod | grep nvidia_peermem; NCCL_DEBUG=INFO logs GDRDMA where it is on",
      "nvidia-smi lists several ranks on one GPU",
      "nvidia-smi topo -m shows SYS between a rank's GPU and the NIC that it uses",
      "lspci -vv shows LnkSta below LnkCap",
      "nvidia-smi topo -p2p r; in a container, check the IPC namespace",
      "ibstat shows a port that is down, or the job's list of NICs leaves one out"};
  return checks[static_cast<std::size_t>(fault)];
}

std::vector<Symptom> symptoms_of(const Platform& platform, std::span<const Measurement> rows,
                                 const Simulation& how) {
  Examiner examiner(platform, rows, how);
  examiner.in_hardware(Ailment::none, "", [](Node&) {});
  examiner.in_job(Ailment::host_reduction, "", reduce_on_host);
  const auto share_gpu = [&](Case& each) {
    // Channels need a GPU for each rank.
    if (each.stack->channels != nullptr || each.benchmark.buffers == Buffers::HH) return;
    const Measurement& row = *each.row;
    each.placement =
        std::make_shared<Placement>(platform, JobShape{.nodes = row.nodes,
                                                       .ranks_per_node = row.ranks_per_node,
                                                       .gpus = std::vector(row.ranks_per_node, 0)});
  };
  examiner.in_job(Ailment::shared_gpu, "all of a node's ranks on one", share_gpu);
  examiner.in_hardware(Ailment::no_peer_access, "", [](Node& node) {
    node.peer_access = Distance::X;
    node.nvlinks = {};
  });
  const auto narrow = [&](DeviceKind kind, std::string_view name) {
    for (const auto& [share, width] : {std::pair(0.5, "half"), {0.25, "a quarter"}}) {
      examiner.in_hardware(Ailment::narrow_pcie,
                           fmt::format("{} of the width, at the {}", width, name),
                           each_device(kind, [share = share](const Node&, Device& device) {
                             return device.link = device.link * share, true;
                           }));
    }
  };
  narrow(DeviceKind::gpu, "GPUs");
  if (std::ranges::none_of(rows, [](const Measurement& row) { return row.nodes > 1; }))
    return examiner.symptoms;

  narrow(DeviceKind::nic, "NICs");
  Platform without_gdr = changed(platform, [](Node& node) { node.gdr = false; });
  examiner.on_platform(Ailment::gdr_off, "", without_gdr);
  if (slow_kernels_on_host_memory(without_gdr, rows))
    examiner.on_platform(Ailment::gdr_off, "with kernels slow to reach host memory", without_gdr);
  if (platform.node.count(DeviceKind::cpu) > 1)
    examiner.in_hardware(Ailment::wrong_nic, "one on the other socket",
                         each_device(DeviceKind::nic, move_away));
  const int nics = platform.node.count(DeviceKind::nic);
  // For a lone rank, a NIC that is missing just means the wrong one.
  if (nics > 1 &&
      std::ranges::any_of(rows, [](const Measurement& row) { return row.ranks_per_node > 1; })) {
    examiner.in_hardware(
        Ailment::missing_rail, fmt::format("1 of {} NICs", nics),
        each_device(DeviceKind::nic, [](const Node&, Device& nic) { return nic.number > 0; }));
  }
  if (nics > 2) {
    examiner.in_hardware(
        Ailment::wrong_nic, "every rank on the first",
        each_device(DeviceKind::nic, [](const Node&, Device& nic) { return nic.number == 0; }));
  }
  return examiner.symptoms;
}

}  // namespace linkcast
