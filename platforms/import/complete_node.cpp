#include "platforms/import/complete_node.hpp"

#include "platforms/import/draft.hpp"

#include <algorithm>

namespace linkcast {
namespace {

using Evidence = FoundNode::Evidence;

int gpu_count(const FoundNode& node) { return static_cast<int>(node.gpus.size()); }

/// The links that the busiest GPU would need if no switch shared them.
int most_direct_links(const FoundNode& node) {
  std::vector<int> links(node.gpus.size());
  for (const auto& [pair, count] : node.nvlinks) {
    links[pair.first] += count;
    links[pair.second] += count;
  }
  return std::ranges::max(links);
}

/// The count that a matrix shows for every pair of GPUs; 0 where pairs differ.
int count_of_all_pairs(const FoundNode& node) {
  const int gpus = gpu_count(node);
  if (node.evidence != Evidence::counts_by_pair || gpus < 2 ||
      std::ssize(node.nvlinks) != gpus * (gpus - 1) / 2) {
    return 0;
  }
  const int count = node.nvlinks.begin()->second;
  return std::ranges::all_of(node.nvlinks, [&](auto& pair) { return pair.second == count; }) ? count
                                                                                             : 0;
}

/// The likely model, unless another has the generation and the number of links that the file shows.
const GpuModel& guess_gpu(const FoundNode& node) {
  const GpuModel& likely = gpu_named(node.likely_gpu);
  if (likely.compute_capability == 0) return likely;
  const int links = std::max(most_direct_links(node), node.to_switch);
  const auto misfit = [&](const GpuModel& model) {
    const bool has_links = model.nvlinks > 0 && (links > 0 || !model.needs_bridge);
    return std::array{
        model.compute_capability == 0,
        node.compute_capability > 0 && model.compute_capability != node.compute_capability,
        node.evidence != Evidence::nothing && has_links != (links > 0) && gpu_count(node) > 1,
        links > 0 && model.nvlinks != links,
        links > 0 && model.nvlinks != count_of_all_pairs(node),
        links > model.nvlinks,
        links > 0 && model.needs_bridge != (std::ssize(node.nvlinks) * 2 == gpu_count(node)),
        &model != &likely};
  };
  return *std::ranges::min_element(gpu_models(), {}, misfit);
}

void choose_gpu(FoundNode& node, const Supplied& supplied) {
  for (const FoundDevice& gpu : node.gpus) {
    if (node.gpu == nullptr) node.gpu = find_gpu(gpu.id);
  }
  if (supplied.gpu != nullptr) {
    node.gpu = supplied.gpu;
    node.compute_capability = 0;
  } else if (node.gpu == nullptr) {
    node.gpu = &guess_gpu(node);
    node.assumptions.push_back(
        fmt::format("the GPUs are {}; name the model with --gpu", node.gpu->name));
  }
  if (node.gpu->nvlinks == 0 && (!node.nvlinks.empty() || node.to_switch > 0))
    throw bad_input("the file shows NVLink, which a {} does not have; name the model with --gpu",
                    node.gpu->name);
  if (std::ranges::any_of(node.gpus, [&](auto& gpu) { return gpu.id != node.gpus[0].id; }))
    node.assumptions.push_back(
        fmt::format("all the GPUs are {}, though they differ", node.gpu->name));
}

/// On POWER, a GPU's links are shared equally among its CPU and that CPU's other GPUs.
void link_through_cpus(FoundNode& node) {
  for (FoundDevice& gpu : node.gpus) gpu.parent = node.tree.cpu_of(gpu.parent);
  for (int a = 0; a < gpu_count(node); ++a) {
    FoundDevice& gpu = node.gpus[a];
    const int links = std::max<int>(
        1, node.gpu->nvlinks / std::ranges::count(node.gpus, gpu.parent, &FoundDevice::parent));
    gpu.link = node.gpu->nvlink * links;
    for (int b = 0; b < a; ++b) {
      if (node.gpus[b].parent == gpu.parent) node.link_gpus(a, b, links);
    }
  }
}

/// Wires the GPUs as the boards for that many of them do.
std::string_view add_usual_nvlinks(FoundNode& node) {
  const int gpus = gpu_count(node);
  const int links = node.gpu->nvlinks;
  if (node.tree.cpu_vendor == "power") {
    link_through_cpus(node);
    return "to their CPU and its other GPUs";
  }
  const bool is_cube = gpus == 8 && links < 7;
  if (!is_cube && (links % (gpus - 1) != 0 || gpus > 8 || node.gpu->nvlink_domain > 1)) {
    node.to_switch = links;
    return "through switches";
  }
  for (int a = 0; a < gpus; ++a) {
    for (int b = 0; b < a; ++b) {
      // With six links a GPU, one ring through the cube is doubled.
      const bool doubled = links == 6 && ((a ^ b) == 3 || (a ^ b) == (a % 4 < 2 ? 4 : 1));
      if (!is_cube || a / 4 == b / 4 || a == b + 4)
        node.link_gpus(a, b, is_cube ? 1 + static_cast<int>(doubled) : links / (gpus - 1));
    }
  }
  return is_cube ? "in a cube mesh" : "directly";
}

void complete_nvlinks(FoundNode& node) {
  const GpuModel& model = *node.gpu;
  if (const int count = count_of_all_pairs(node);
      count > 0 && most_direct_links(node) > model.nvlinks) {
    node.to_switch = count;
    node.nvlinks.clear();
  }
  if (node.evidence != Evidence::nothing || gpu_count(node) < 2) return;
  node.assumptions.push_back(
      model.nvlinks == 0 || model.needs_bridge
          ? "there is no NVLink; a file of this kind would not show it"
          : fmt::format("NVLink joins the GPUs {}; a file of this kind would not show it",
                        add_usual_nvlinks(node)));
}

void add_nics(FoundNode& node, int count) {
  if (count == 0) count = node.to_switch > 0 ? gpu_count(node) : 1;
  for (int nic = 0; nic < count; ++nic) {
    FoundDevice* gpu = node.gpus.empty() ? nullptr : &node.gpus[nic * gpu_count(node) / count];
    if (gpu != nullptr && count > 1 && node.tree[gpu->parent].kind == DeviceKind::bridge)
      gpu->parent = node.tree.add(DeviceKind::pcie_switch, gpu->parent, Rate{});
    node.nics.push_back({.parent = gpu != nullptr ? gpu->parent : 0});
    // NVSwitch boards put the GPUs that share a NIC behind its PCIe switch.
    const int end = node.to_switch > 0 && count > 1 ? (nic + 1) * gpu_count(node) / count : 0;
    for (int other = nic * gpu_count(node) / count; other < end; ++other) {
      DeviceId& parent = node.gpus[other].parent;
      if (node.tree.cpu_of(parent) == node.tree.cpu_of(gpu->parent)) parent = gpu->parent;
    }
  }
  node.assumptions.push_back(fmt::format("a node has {}, beside its GPUs", counted(count, "NIC")));
}

/// The catalogue's rate for a NIC, or that of the fastest Ethernet that its slot can feed.
Rate likely_rate(const FoundDevice& nic) {
  if (const NicModel* model = find_nic(nic.id)) return model->rate;
  if (nic.name.starts_with("mlx4")) return nic_named("ConnectX-3").rate;
  Rate rate;
  for (const double gigabits : {1, 10, 25, 100, 200, 400}) {
    if (1.0_GBps * (gigabits / 8) <= nic.link) rate = 1.0_GBps * (gigabits / 8);
  }
  return rate;
}

/// Jobs use the fastest NICs only.
Rate choose_nics(FoundNode& node, const Supplied& supplied) {
  const auto rate_of = [](const FoundDevice& nic) {
    return nic.unused ? Rate{} : nic.rate > Rate{} ? nic.rate : likely_rate(nic);
  };
  Rate best;
  for (const FoundDevice& nic : node.nics) best = std::max(best, rate_of(nic));
  for (FoundDevice& nic : node.nics) nic.unused = nic.unused || rate_of(nic) < best;
  if (supplied.nic_rate > Rate{}) return supplied.nic_rate;
  if (best == Rate{})
    best = node.gpu != nullptr ? node.gpu->usual_nic->rate : parse_link_rate("edr");
  if (std::ranges::any_of(node.nics, [](auto& nic) { return !nic.unused && nic.rate == Rate{}; }))
    node.assumptions.push_back(
        fmt::format("the NICs run at {}; give the rate with --nic", in_gigabits(best)));
  return best;
}

/// The ports of one card share its slot, as devices behind a switch do.
void share_slots(FoundNode& node) {
  std::map<std::string, DeviceId> cards;
  for (FoundDevice& nic : node.nics) {
    if (nic.slot.empty() || nic.unused ||
        std::ranges::count(node.nics, nic.slot, &FoundDevice::slot) < 2)
      continue;
    if (!cards.contains(nic.slot))
      cards[nic.slot] = node.tree.add(DeviceKind::pcie_switch, nic.parent, nic.link);
    nic.parent = cards[nic.slot];
  }
}

}  // namespace

Rate complete(FoundNode& node, const Supplied& supplied) {
  if (!node.gpus.empty()) {
    choose_gpu(node, supplied);
    complete_nvlinks(node);
  }
  if (supplied.needs_nics && std::ranges::all_of(node.nics, &FoundDevice::unused))
    add_nics(node, supplied.nics);
  const Rate nic_rate = choose_nics(node, supplied);
  share_slots(node);
  return nic_rate;
}

FoundNode usual_node(const GpuModel& gpu) {
  const int gpus = gpu.link > parse_link_rate("pcie6-x16") ? 4 : 8;
  FoundNode node;
  for (int number = 0; number < gpus; ++number) {
    if (number % (gpus / 2) == 0) node.tree.add(DeviceKind::cpu, no_device, Rate{});
    node.gpus.push_back(
        {.parent =
             node.tree.add(DeviceKind::bridge, node.tree.all(DeviceKind::cpu).back(), unlimited)});
  }
  node.gpu = &gpu;
  node.assumptions.push_back(
      fmt::format("a node has 2 CPUs and {} {} GPUs; add a node's file, or use --gpu or --extends",
                  gpus, gpu.name));
  return node;
}

}  // namespace linkcast
