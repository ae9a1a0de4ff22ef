#include "platforms/import/write_node.hpp"

#include <algorithm>

namespace linkcast {
namespace {

/// A server CPU of the time when GPUs had links up to `gpu_link`, from Intel's, AMD's and NVIDIA's
/// data sheets. Rates are of one socket.
struct UsualCpu {
  Rate gpu_link;
  std::string_view name;
  Rate link;
  Rate memory;
};
constexpr UsualCpu usual_cpus[] = {{16.0_GBps, "Xeon Skylake", 41.6_GBps, 128.0_GBps},
                                   {40.0_GBps, "EPYC Rome", 72.0_GBps, 205.0_GBps},
                                   {128.0_GBps, "Xeon Sapphire Rapids", 96.0_GBps, 307.0_GBps},
                                   {unlimited, "Grace", 150.0_GBps, 384.0_GBps}};

std::string in_gigabytes(Rate rate) {
  return fmt::format("{:.4g}GB/s", in_gigabytes_per_second(rate));
}

std::string one_or_list(const std::vector<std::string>& values) {
  return std::ranges::count(values, values[0]) == std::ssize(values)
             ? values[0]
             : fmt::format("[{}]", fmt::join(values, ", "));
}

class NodeWriter {
 public:
  NodeWriter(const FoundNode& node, Draft& draft)
      : node_(node),
        draft_(draft),
        usual_link_(node.gpu != nullptr ? node.gpu->link : parse_link_rate("pcie4-x16")) {}

  void write(Rate nic_rate, const NicModel* nic) {
    const auto in_use = std::ranges::count(node_.nics, false, &FoundDevice::unused);
    draft_.line("summary: {}, {}{}",
                counted(node_.gpus.size(), node_.gpu != nullptr ? node_.gpu->name + " GPU" : "GPU"),
                counted(in_use, "NIC"), in_use > 0 ? " of " + in_gigabits(nic_rate) : "");
    draft_.line("\nnode:");
    for (const std::string& assumption : node_.assumptions) draft_.assume(2, assumption);
    write_cpus();
    write_tree(DeviceKind::bridge, "bridges");
    write_tree(DeviceKind::pcie_switch, "switches");
    write_gpus();
    write_nics(nic_rate, nic);
    write_nvlinks();
    if (node_.gdr) draft_.line("  gdr: {}", *node_.gdr ? "yes" : "no");
  }

 private:
  void write_cpus() {
    const UsualCpu& usual = *std::ranges::find_if(
        usual_cpus, [&](const UsualCpu& cpu) { return usual_link_ <= cpu.gpu_link; });
    const int count = node_.tree.count(DeviceKind::cpu);
    const int sockets = std::min(count, node_.sockets > 0 ? node_.sockets : 2);
    draft_.assume(2, fmt::format("{}the CPUs have the memory and socket links of {} of {}",
                                 count > sockets ? fmt::format("as {} NUMA nodes, ", count) : "",
                                 counted(sockets, "socket"), usual.name));
    draft_.line("  cpus: {{count: {}{}{}, memory: {}}}", count,
                node_.tree.cpu_vendor.empty() ? "" : ", vendor: " + node_.tree.cpu_vendor,
                count > 1 ? ", link: " + in_gigabytes(usual.link) : "",
                in_gigabytes(usual.memory * sockets / count));
  }

  /// ", under: ...", or nothing where the devices are spread as they are by default.
  std::string under(DeviceKind kind, const std::vector<FoundDevice>& devices) const {
    auto above = std::min(static_cast<int>(kind) - 1, static_cast<int>(DeviceKind::pcie_switch));
    while (node_.tree.count(static_cast<DeviceKind>(above)) == 0) --above;
    const auto& usual = node_.tree.all(static_cast<DeviceKind>(above));
    std::vector<std::string> names;
    bool is_usual = true;
    for (const FoundDevice& device : devices) {
      is_usual &= device.parent == usual[names.size() * usual.size() / devices.size()];
      names.push_back(node_.tree[device.parent].name());
    }
    return is_usual ? "" : fmt::format(", under: [{}]", fmt::join(names, ", "));
  }

  static std::string links(const std::vector<FoundDevice>& devices, Rate usual) {
    std::vector<std::string> rates;
    rates.reserve(devices.size());
    for (const FoundDevice& device : devices)
      rates.push_back(in_gigabytes(device.link > Rate{} ? device.link : usual));
    return rates.empty() ? in_gigabytes(usual) : one_or_list(rates);
  }

  void assume_links(const std::vector<FoundDevice>& devices, std::string_view whose, Rate usual) {
    if (std::ranges::count(devices, Rate{}, &FoundDevice::link) > 0)
      draft_.assume(2, fmt::format("{} links towards the CPU run at {}", whose, usual));
  }

  Rate usual_pcie() const {
    return usual_link_ > 128.0_GBps ? parse_link_rate("pcie5-x16") : usual_link_;
  }

  void write_tree(DeviceKind kind, std::string_view group) {
    std::vector<FoundDevice> devices;
    for (const DeviceId id : node_.tree.all(kind))
      devices.push_back({node_.tree[id].parent, node_.tree[id].link});
    if (devices.empty()) return;
    assume_links(devices, "the PCIe switches'", usual_pcie());
    draft_.line("  {}: {{count: {}{}{}}}", group, devices.size(), under(kind, devices),
                kind == DeviceKind::bridge ? "" : ", link: " + links(devices, usual_pcie()));
  }

  void write_gpus() {
    if (node_.gpus.empty()) return;
    assume_links(node_.gpus, "the GPUs'", usual_link_);
    if (std::ranges::any_of(node_.gpus, [&](auto& gpu) {
          return gpu.link > Rate{} && gpu.link < usual_link_ * 0.8;
        })) {
      draft_.assume(2, fmt::format("the file is right that GPUs have links below their model's {}; "
                                   "an idle GPU can report a slower link than it uses",
                                   usual_link_));
    }
    const bool differs =
        node_.compute_capability > 0 && node_.compute_capability != node_.gpu->compute_capability;
    const std::string link = links(node_.gpus, usual_link_);
    draft_.line("  gpus: {{count: {}, model: {}{}{}{}}}", node_.gpus.size(), node_.gpu->name,
                under(DeviceKind::gpu, node_.gpus),
                link == in_gigabytes(usual_link_) ? "" : ", link: " + link,
                differs ? fmt::format(", compute_capability: {}", node_.compute_capability) : "");
  }

  void write_nics(Rate rate, const NicModel* model) {
    Rate slot = model != nullptr ? model->link : usual_pcie();
    while (slot < rate) slot = slot * 2;
    std::vector<int> unused;
    std::vector<std::string> names;
    for (const FoundDevice& nic : node_.nics) {
      if (nic.unused) unused.push_back(static_cast<int>(names.size()));
      names.push_back(nic.name.empty() ? "?" : nic.name);
    }
    assume_links(node_.nics, "the NICs'", slot);
    if (!unused.empty()) {
      draft_.assume(
          2,
          fmt::format("jobs do not use {} of the {} NICs, which are slower, down or beside no GPU",
                      unused.size(), names.size()));
    }
    if (std::ranges::count(names, "?") < std::ssize(names))
      draft_.comment(2, fmt::format("In order: {}", fmt::join(names, " ")));
    draft_.line("  nics: {{count: {}, rate: {}{}, link: {}{}}}", names.size(), in_gigabits(rate),
                under(DeviceKind::nic, node_.nics), links(node_.nics, slot),
                unused.empty() ? "" : fmt::format(", unused: [{}]", fmt::join(unused, ", ")));
  }

  void write_nvlinks() {
    std::vector<std::string> keys;
    if (node_.to_switch > 0) keys.push_back(fmt::format("to_switch: {}", node_.to_switch));
    if (node_.to_switch > 0 && node_.gpu->nvlink_domain > 1) {
      draft_.assume(2, fmt::format("NVLink joins up to {} nodes", node_.gpu->nvlink_domain));
      keys.push_back(fmt::format("domain: {}", node_.gpu->nvlink_domain));
    }
    std::vector<std::string> pairs;
    bool all_alike = node_.nvlinks.size() == node_.gpus.size() * (node_.gpus.size() - 1) / 2;
    for (const auto& [pair, links] : node_.nvlinks) {
      all_alike &= links == node_.nvlinks.begin()->second;
      pairs.push_back(fmt::format("{}[{}, {}, {}]", pairs.size() % 8 == 0 ? "\n    " : " ",
                                  pair.first, pair.second, links));
    }
    if (!pairs.empty() && !all_alike) draft_.comment(2, "Each pair is [GPU, GPU, links].");
    if (!pairs.empty()) {
      keys.push_back(all_alike ? fmt::format("each_pair: {}", node_.nvlinks.begin()->second)
                               : fmt::format("pairs: [{}]", fmt::join(pairs, ",")));
    }
    if (!keys.empty()) draft_.line("  nvlink: {{{}}}", fmt::join(keys, ", "));
  }

  const FoundNode& node_;
  Draft& draft_;
  Rate usual_link_;
};

}  // namespace

Rate write_node(FoundNode node, const Supplied& supplied, Draft& draft) {
  const Rate nic_rate = complete(node, supplied);
  NodeWriter(node, draft).write(nic_rate, supplied.nic);
  return nic_rate;
}

}  // namespace linkcast
