#include "platforms/import/readers.hpp"
#include "platforms/node_file.hpp"

#include <algorithm>

namespace linkcast {
namespace {

std::string_view text_of(pugi::xml_node element, const char* attribute) {
  return element.attribute(attribute).value();
}

Rate link_of(pugi::xml_node pci) {
  const double gigatransfers = pci.attribute("link_speed").as_double();
  const int lanes = pci.attribute("link_width").as_int();
  return gigatransfers > 0 && gigatransfers < 1e3 && lanes > 0 ? pcie_rate(gigatransfers, lanes)
                                                               : Rate{};
}

std::string id_of(pugi::xml_node pci) {
  return fmt::format("{:04x}:{:04x}", pci.attribute("vendor").as_uint(),
                     pci.attribute("device").as_uint());
}

/// Bridges, tunnels and container interfaces all claim 10 Gb/s, and have no PCI device.
bool is_real_interface(pugi::xml_node net) {
  const std::string_view name = text_of(net, "name");
  return std::ranges::any_of(std::array{"eth", "en", "ib", "mlx", "bond", "hs"},
                             [&](const char* prefix) { return name.starts_with(prefix); });
}

class NcclReader {
 public:
  explicit NcclReader(const Paste& paste) : paste_(paste), document_(paste.parse_xml()) {}

  FoundNode read() {
    const pugi::xml_node root = document_.document_element();
    if (root.name() == std::string_view("graphs")) {
      throw error(root,
                  "this is one of NCCL's graph files, which hold its rings and trees; give the "
                  "file that NCCL_TOPO_DUMP_FILE names");
    }
    for (const pugi::xml_node cpu : root.children("cpu")) read_cpu(cpu);
    if (node_.tree.count(DeviceKind::cpu) == 0) throw error(root, "there is no <cpu> in it");
    if (node_.nics.empty() && without_pci_.rate > Rate{}) node_.nics.push_back(without_pci_);
    add_gpus();
    return std::move(node_);
  }

 private:
  struct Gpu {
    pugi::xml_node pci;
    DeviceId parent;
  };

  Error error(pugi::xml_node element, std::string_view cause) const {
    return bad_input("{}: {}", paste_.place(element), cause);
  }

  void check_room(pugi::xml_node element, std::size_t found, std::string_view kind) const {
    if (found == most_devices)
      throw error(element, fmt::format("more than {} {}", most_devices, kind));
  }

  int number(pugi::xml_node element, const char* attribute, int most) const {
    try {
      const std::string_view text = text_of(element, attribute);
      return text.empty() ? 0 : std::max(0, static_cast<int>(parse_integer(text, -1, most)));
    } catch (const Error& cause) {
      throw error(element, fmt::format("{}: {}", attribute, cause.what()));
    }
  }

  Rate rate_of(pugi::xml_node net) const {
    return 1.0_GBps * (number(net, "speed", 100'000'000) / 8e3);
  }

  /// NCCL knows no host bridges, and calls every path through a CPU PHB.
  void read_cpu(pugi::xml_node cpu) {
    check_room(cpu, node_.tree.count(DeviceKind::cpu), "CPUs");
    node_.tree.cpu_vendor = cpu_vendor_of(text_of(cpu, "vendor"), text_of(cpu, "arch"));
    const DeviceId bridge = node_.tree.add(
        DeviceKind::bridge, node_.tree.add(DeviceKind::cpu, no_device, Rate{}), unlimited);
    for (const pugi::xml_node pci : cpu.children("pci")) read_pci(pci, bridge);
    for (const pugi::xml_node net : cpu.child("nic").children("net")) {
      if (is_real_interface(net) && rate_of(net) > without_pci_.rate)
        without_pci_ = {
            .parent = bridge, .name = net.attribute("name").value(), .rate = rate_of(net)};
    }
  }

  void read_pci(pugi::xml_node pci, DeviceId parent) {
    const std::string_view kind = text_of(pci, "class");
    if (pci.child("gpu") || kind.starts_with("0x03") || kind.starts_with("0x12")) {
      check_room(pci, gpus_.size(), "GPUs");
      gpus_.push_back({pci, parent});
    } else if (pci.child("nic") || kind.starts_with("0x02")) {
      check_room(pci, node_.nics.size(), "NICs");
      const pugi::xml_node net = pci.child("nic").child("net");
      const std::string_view bus = text_of(pci, "busid");
      node_.nics.push_back({parent, link_of(pci), id_of(pci), net.attribute("name").value(),
                            std::string(bus.substr(0, bus.find('.'))), rate_of(net)});
    } else if (pci.child("pci")) {
      check_room(pci, node_.tree.count(DeviceKind::pcie_switch), "PCIe switches");
      const DeviceId id = node_.tree.add(DeviceKind::pcie_switch, parent, link_of(pci));
      for (const pugi::xml_node child : pci.children("pci")) read_pci(child, id);
    } else if (kind.empty()) {
      throw error(pci,
                  "this device has no class, so GPUs cannot be told from NICs; dump the whole "
                  "topology on the machine with NCCL_TOPO_DUMP_FILE");
    }
  }

  /// In the driver's order, which is that of the bus where the file does not give it.
  void add_gpus() {
    std::ranges::stable_sort(gpus_, {}, [](const Gpu& gpu) {
      return std::pair(gpu.pci.child("gpu").attribute("dev").as_int(), text_of(gpu.pci, "busid"));
    });
    node_.likely_gpu = gpus_.size() > 2 ? "A100" : "A100-PCIe";
    for (const auto& [pci, parent] : gpus_) {
      node_.gpus.push_back({parent, link_of(pci), id_of(pci)});
      if (const pugi::xml_node gpu = pci.child("gpu")) read_gpu(gpu);
    }
    if (names_itself_)
      node_.assumptions.emplace_back(
          "bridges join the GPUs in pairs; the file links each to itself");
  }

  void read_gpu(pugi::xml_node gpu) {
    const int own = static_cast<int>(node_.gpus.size()) - 1;
    const bool is_amd = !text_of(gpu, "gcn").empty();
    node_.evidence = FoundNode::Evidence::wiring;
    node_.likely_gpu = is_amd ? "MI250X" : "A100-PCIe";
    node_.compute_capability = is_amd ? 0 : number(gpu, "sm", 1000);
    if (gpu.attribute("gdr")) node_.gdr = number(gpu, "gdr", 100) > 0;
    int to_switch = 0;
    for (const pugi::xml_node link : gpu.children()) {
      const int count = number(link, "count", most_nvlinks);
      const auto peer = std::ranges::find_if(gpus_,
                                             [&](const Gpu& other) {
                                               return same_name(text_of(other.pci, "busid"),
                                                                text_of(link, "target"));
                                             }) -
                        gpus_.begin();
      if (link.name() == std::string_view("c2c")) {
        node_.gpus[own].link = 1.0_GBps * (count * 1e-3 * number(link, "bw", 100'000'000));
      } else if (text_of(link, "tclass") == "0x068000") {
        to_switch = std::min(to_switch + count, most_nvlinks + 1);
      } else if (text_of(link, "tclass") == "0x068001") {  // A POWER processor.
        node_.gpus[own].link =
            parse_link_rate(node_.compute_capability < 70 ? "nvlink1" : "nvlink2") * count;
        node_.gpus[own].parent = node_.tree.cpu_of(node_.gpus[own].parent);
      } else if (peer == own) {
        names_itself_ = true;
        if ((own ^ 1) < std::ssize(gpus_)) node_.link_gpus(own, own ^ 1, count);
      } else if (peer < std::ssize(gpus_)) {
        node_.link_gpus(own, static_cast<int>(peer), count);
      }
    }
    node_.to_switch = std::max(node_.to_switch, to_switch);
  }

  const Paste& paste_;
  pugi::xml_document document_;
  FoundNode node_;
  std::vector<Gpu> gpus_;
  FoundDevice without_pci_;
  bool names_itself_ = false;
};

}  // namespace

bool is_nccl_xml(const Paste& paste) {
  return paste.contains("<system") || paste.contains("<graphs");
}

FoundNode read_nccl_xml(const Paste& paste) { return NcclReader(paste).read(); }

}  // namespace linkcast
