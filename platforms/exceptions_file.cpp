#include "platforms/exceptions_file.hpp"

#include "model/collective.hpp"
#include "model/words.hpp"
#include "platforms/host_list.hpp"

#include <algorithm>

namespace linkcast {
namespace {

constexpr int most_faults = 1 << 20;

class NodeNames {
 public:
  explicit NodeNames(const Platform& platform)
      : limit_(platform.nodes > 0 ? platform.nodes : most_ranks) {
    if (const auto* graph = std::get_if<GraphShape>(&platform.fabric)) {
      for (const std::string& name : *graph->host_names) listed_.emplace(name, listed_.size());
    }
  }

  std::optional<int> find(std::string_view name) const {
    constexpr std::string_view prefix = "node";
    if (const auto found = listed_.find(name); found != listed_.end()) return found->second;
    if (!listed_.empty() || !name.starts_with(prefix)) return std::nullopt;
    return static_cast<int>(parse_integer(name.substr(prefix.size()), 0, limit_ - 1));
  }

 private:
  int limit_;
  std::unordered_map<std::string_view, int> listed_;
};

double parse_share(std::string_view text) {
  const double percent = text.ends_with('%') ? parse_number(text.substr(0, text.size() - 1)) : 0;
  if (percent < 0.001 || percent > 100)
    throw bad_input("{} is not a share of the full rate; write it above 0 and like 50%",
                    in_quotes(text));
  return percent / 100;
}

/// `part` is "NODE", "NODE nicN", "SWITCH", or a cable as reports name its links: "ONE > OTHER".
void add_faults(std::string_view part, Fault fault, const NodeNames& names, Platform& platform) {
  auto ends = split(part, ">");
  if (ends.back().find(" nic") != std::string_view::npos) std::swap(ends.front(), ends.back());
  if (ends.size() > 2 || ends[0].empty()) throw bad_input("write a cable like 'leaf0 > spine1'");
  const auto words = split(ends[0], " nic");
  for (const std::string& name : expand_host_list(words[0])) {
    if (std::ssize(platform.faults) + std::ssize(platform.failed_nodes) == most_faults)
      throw bad_input("more than {} parts are failed or slowed", most_faults);
    fault.node = names.find(name);
    fault.at_switch = name;
    fault.to_switch = ends.size() > 1 ? ends[1] : "";
    if (words.size() > 1) {
      if (!fault.node) throw bad_input("no node is called {}", in_quotes(name));
      const int nics = platform.node_of_type(platform.type_of(*fault.node)).count(DeviceKind::nic);
      fault.nic = static_cast<int>(parse_integer(words[1], 0, nics - 1));
    }
    if (fault.node && !fault.nic && fault.share == 0) {
      platform.failed_nodes.push_back(*fault.node);
    } else if (platform.simgrid_file() != nullptr) {
      throw bad_input("the links of a SimGrid fabric are changed in its own file");
    } else {
      platform.faults.push_back(fault);
    }
  }
}

}  // namespace

std::vector<int> read_node_list(const Field& list, const Platform& platform) {
  const NodeNames names(platform);
  return list.as([&](std::string_view text) {
    std::vector<int> numbers;
    for (const std::string& name : expand_host_list(text)) {
      const auto number = names.find(name);
      if (!number)
        throw bad_input("no node is called {}; the first is {}", in_quotes(name),
                        platform.node_name(0));
      numbers.push_back(*number);
    }
    return numbers;
  });
}

void read_faults(const Field& document, Platform& platform) {
  const NodeNames names(platform);
  if (const Field* failed = document.find("failed")) {
    for (const Field& item : failed->is_list() ? std::span(failed->items()) : std::span(failed, 1))
      item.as([&](std::string_view part) { add_faults(part, {item.place()}, names, platform); });
  }
  if (const Field* slowed = document.find("slowed")) {
    for (const Field& entry : slowed->entries()) {
      entry.as([&](std::string_view share) {
        add_faults(entry.key(), {entry.place(), parse_share(share)}, names, platform);
      });
    }
  }
  std::vector<int>& nodes = platform.failed_nodes;
  std::ranges::sort(nodes);
  nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
}

}  // namespace linkcast
