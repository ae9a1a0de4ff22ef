#include "platforms/import/path_matrix.hpp"

#include <algorithm>
#include <numeric>

namespace linkcast {
namespace {

using Group = std::vector<int>;

class TreeGrower {
 public:
  TreeGrower(const PathMatrix& matrix, FoundNode& node)
      : matrix_(matrix), node_(node), gpus_(static_cast<int>(node.gpus.size())) {}

  void grow() {
    Group all(matrix_.classes.size());
    std::iota(all.begin(), all.end(), 0);
    for (const Group& on_cpu : numa_nodes(all)) {
      const DeviceId cpu = node_.tree.add(DeviceKind::cpu, no_device, Rate{});
      for (const Group& on_bridge : within(on_cpu, Distance::PHB)) {
        const DeviceId bridge = node_.tree.add(DeviceKind::bridge, cpu, unlimited);
        for (const Group& group : within(on_bridge, Distance::PXB)) add_switches(group, bridge);
      }
    }
    check();
  }

 private:
  FoundDevice& device(int index) {
    return index < gpus_ ? node_.gpus[index] : node_.nics[index - gpus_];
  }

  bool is_within(int a, int b, Distance limit) const {
    return matrix_.classes[a][b].value_or(Distance::SYS) <= limit;
  }

  /// Splits `members` into the groups that paths no farther than `limit` hold together.
  std::vector<Group> within(Group members, Distance limit) const {
    std::vector<Group> groups;
    while (!members.empty()) {
      Group& group = groups.emplace_back(1, members.front());
      members.erase(members.begin());
      for (std::size_t next = 0; next < group.size(); ++next) {
        const auto near = std::stable_partition(members.begin(), members.end(), [&](int other) {
          return !is_within(group[next], other, limit);
        });
        group.insert(group.end(), near, members.end());
        members.erase(near, members.end());
      }
      std::ranges::sort(group);
    }
    return groups;
  }

  /// Where NVLink hides the PCIe path, GPUs of one affinity share a CPU unless a cell forbids it.
  bool may_share_cpu(const Group& first, const Group& second) const {
    if (first[0] >= gpus_ || second[0] >= gpus_) return false;
    for (const int a : first) {
      for (const int b : second) {
        if (matrix_.classes[a][b] == Distance::SYS) return false;
      }
    }
    return matrix_.affinity[first[0]] == matrix_.affinity[second[0]];
  }

  std::vector<Group> numa_nodes(const Group& all) const {
    std::vector<Group> joined;
    for (const Group& group : within(all, Distance::NODE)) {
      const auto host = std::ranges::find_if(
          joined, [&](const Group& earlier) { return may_share_cpu(earlier, group); });
      Group& target = host != joined.end() ? *host : joined.emplace_back();
      target.insert(target.end(), group.begin(), group.end());
      std::ranges::sort(target);
    }
    return joined;
  }

  /// Devices that are PIX share a switch, and switches that are PXB share one above them.
  void add_switches(const Group& group, DeviceId bridge) {
    const DeviceId top =
        group.size() == 1 ? bridge : node_.tree.add(DeviceKind::pcie_switch, bridge, Rate{});
    const std::vector<Group> parts = within(group, Distance::PIX);
    for (const Group& part : parts) {
      const bool on_top = &part == &parts.back() && (parts.size() == 1 || part.size() == 1);
      const DeviceId parent = on_top ? top : node_.tree.add(DeviceKind::pcie_switch, top, Rate{});
      for (const int index : part) device(index).parent = parent;
    }
  }

  void check() {
    Node whole = node_.tree;
    std::vector<DeviceId> ids;
    int wrong = 0;
    for (int a = 0; a < std::ssize(matrix_.classes); ++a) {
      ids.push_back(whole.add(DeviceKind::nic, device(a).parent, Rate{}));
      for (int b = 0; b < a; ++b) {
        const Distance grown = whole.distance(ids[a], ids[b]);
        if (matrix_.classes[a][b].value_or(grown) != grown) ++wrong;
      }
    }
    if (wrong == 0) return;
    node_.assumptions.push_back(
        fmt::format("no PCIe tree gives this matrix, so {} nearer than it says",
                    counted(wrong, "pair") + (wrong == 1 ? " is" : " are")));
  }

  const PathMatrix& matrix_;
  FoundNode& node_;
  int gpus_;
};

}  // namespace

void grow_trees(const PathMatrix& matrix, FoundNode& node) { TreeGrower(matrix, node).grow(); }

}  // namespace linkcast
