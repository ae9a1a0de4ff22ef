#include "platforms/node_file.hpp"

#include "model/collective.hpp"
#include "model/condition.hpp"
#include "platforms/catalogue.hpp"

namespace linkcast {
namespace {

constexpr auto groups =
    vocabulary<DeviceKind>("group", "cpus", "bridges", "switches", "gpus", "nics");
constexpr auto cpu_vendors = vocabulary<int>("CPU vendor", "intel", "amd", "arm", "power");

/// A device that has been described already, by its name.
DeviceId find_device(const Node& node, std::string_view name) {
  std::vector<std::string> names;
  for (const Device& device : node.devices()) {
    if (same_name(device.name(), name)) return static_cast<DeviceId>(names.size());
    names.push_back(device.name());
  }
  throw unknown_name("device", name, std::vector<std::string_view>(names.begin(), names.end()));
}

/// What device `index` of `count` hangs from. Devices are spread evenly, in order, over the group
/// or the list that `under` names; by default over the last kind of PCIe device that there is.
DeviceId find_parent(const Node& node, const Field& group, DeviceKind kind, int index, int count) {
  const auto spread = [&](const auto& over) -> const auto& {
    if (over.empty()) throw group.error("there is nothing for these to be under");
    return over[index * over.size() / count];
  };
  const Field* under = group.find("under");
  if (under == nullptr) {
    auto above = std::min(static_cast<int>(kind) - 1, static_cast<int>(DeviceKind::pcie_switch));
    while (node.count(static_cast<DeviceKind>(above)) == 0) --above;
    return spread(node.all(static_cast<DeviceKind>(above)));
  }
  const DeviceId parent = under->is_list() ? spread(under->items()).as([&](std::string_view name) {
    return find_device(node, name);
  })
                                           : spread(node.all(under->as(groups)));
  if (node[parent].kind > std::min(kind, DeviceKind::pcie_switch)) {
    throw under->error(fmt::format("{} cannot be under {}", groups[kind], node[parent].name()));
  }
  return parent;
}

/// `usual_link` is the catalogue's, where the group names a model in it.
void add_group(Node& node, const Field& group, DeviceKind kind,
               std::optional<Rate> usual_link = {}) {
  const int count = group["count"].as_integer(kind == DeviceKind::cpu ? 1 : 0, most_devices);
  const bool needs_link =
      kind == DeviceKind::cpu ? count > 1 : kind != DeviceKind::bridge && count > 0;
  const Field* link = needs_link && !usual_link ? &group["link"] : group.find("link");
  if (link != nullptr && link->is_list() && static_cast<int>(link->items().size()) != count) {
    throw link->error(
        fmt::format("{} for {} {}", counted(link->items().size(), "rate"), count, groups[kind]));
  }
  std::vector<DeviceKind> kinds(count, kind);
  if (const Field* unused = group.find("unused")) {
    for (const Field& item : unused->items())
      kinds[item.as_integer(0, count - 1)] = DeviceKind::spare_nic;
  }
  for (int index = 0; index < count; ++index) {
    const Rate rate = link == nullptr
                          ? usual_link.value_or(unlimited)
                          : (link->is_list() ? link->items()[index] : *link).as(parse_link_rate);
    node.add(kinds[index],
             kind == DeviceKind::cpu ? no_device : find_parent(node, group, kind, index, count),
             rate);
  }
}

void add_gpus(Node& node, const Field& group) {
  group.allow({"count", "under", "link", "model", "memory", "compute_capability"});
  group.read("model", node.gpu_model);
  const GpuModel* model = find_gpu(node.gpu_model);
  // A GPU that the catalogue lacks is welcome, but its figures must then be given.
  if (!node.gpu_model.empty() && group.find("link") == nullptr) group["model"].as(gpu_named);
  add_group(node, group, DeviceKind::gpu,
            model != nullptr ? std::optional(model->link) : std::nullopt);
  if (model != nullptr) {
    node.compute_capability = model->compute_capability;
    node.gpu_memory = model->memory;
    node.nvlinks.rate = model->nvlink;
    node.peer_access = model->peer_access;
    node.gdr = model->gdr;
  }
  group.read("compute_capability", node.compute_capability, 0, 1000);
  group.read("memory", node.gpu_memory, parse_rate);
}

void add_nics(Node& node, const Field& group) {
  group.allow({"count", "under", "link", "model", "rate", "unused"});
  const NicModel* model = group.find("model") != nullptr ? &group["model"].as(nic_named) : nullptr;
  add_group(node, group, DeviceKind::nic,
            model != nullptr ? std::optional(model->link) : std::nullopt);
  node.nic_rate = model != nullptr && group.find("rate") == nullptr
                      ? model->rate
                      : group["rate"].as(parse_link_rate);
}

void read_nvlinks(const Field& field, int gpus, NvLinks& nvlinks) {
  field.allow({"rate", "to_switch", "each_pair", "pairs", "domain"});
  if (nvlinks.rate == Rate{} || field.find("rate") != nullptr)
    nvlinks.rate = field["rate"].as(parse_link_rate);
  field.read("domain", nvlinks.domain, 1, most_ranks);
  field.read("to_switch", nvlinks.to_switch, 0, most_nvlinks);
  int each_pair = 0;
  field.read("each_pair", each_pair, 0, most_nvlinks);
  nvlinks.direct.assign(gpus, std::vector<int>(gpus, each_pair));
  if (const Field* pairs = field.find("pairs")) {
    for (const Field& pair : pairs->items()) {
      const auto& numbers = pair.items();
      if (numbers.size() != 3) throw pair.error("write each as [GPU, GPU, links]");
      const int a = numbers[0].as_integer(0, gpus - 1);
      const int b = numbers[1].as_integer(0, gpus - 1);
      if (a == b) throw pair.error("a GPU cannot be linked to itself");
      nvlinks.direct[a][b] = nvlinks.direct[b][a] = numbers[2].as_integer(0, most_nvlinks);
    }
  }
  for (int gpu = 0; gpu < gpus; ++gpu) nvlinks.direct[gpu][gpu] = 0;
  if (nvlinks.domain > 1 && nvlinks.to_switch == 0)
    throw field["domain"].error("only NVSwitches join nodes, so 'to_switch' must be above 0");
}

}  // namespace

Node read_node(const Field& field) {
  field.allow({"cpus", "bridges", "switches", "gpus", "nics", "nvlink", "peer_access", "gdr"});
  Node node;
  const Field& cpus = field["cpus"].allow({"count", "link", "memory", "speed", "vendor"});
  if (const Field* vendor = cpus.find("vendor"))
    node.cpu_vendor = cpu_vendors[vendor->as(cpu_vendors)];
  add_group(node, cpus, DeviceKind::cpu);
  cpus.read("memory", node.host_memory, parse_link_rate);
  cpus.read("speed", node.speed, parse_flop_rate);
  for (const DeviceKind kind : {DeviceKind::bridge, DeviceKind::pcie_switch}) {
    if (const Field* group = field.find(groups[kind]))
      add_group(node, group->allow({"count", "under", "link"}), kind);
  }
  if (const Field* gpus = field.find("gpus")) add_gpus(node, *gpus);
  if (const Field* nics = field.find("nics")) add_nics(node, *nics);
  if (const Field* nvlink = field.find("nvlink"))
    read_nvlinks(*nvlink, node.count(DeviceKind::gpu), node.nvlinks);
  field.read("peer_access", node.peer_access, distances);
  field.read("gdr", node.gdr, parse_truth);
  node.gdr = node.gdr && node.count(DeviceKind::nic) > 0;
  return node;
}

}  // namespace linkcast
