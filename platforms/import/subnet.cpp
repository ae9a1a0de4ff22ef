#include "platforms/import/subnet.hpp"

#include "model/words.hpp"

#include <algorithm>
#include <set>

namespace linkcast {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Sorts "n2" before "n10".
std::string natural_key(std::string_view name) {
  std::string key;
  for (const auto* next = name.begin(); next != name.end();) {
    const auto* end = std::find_if_not(next, name.end(), is_digit);
    key +=
        end == next ? std::string(1, *end++) : fmt::format("{:0>20}", std::string_view(next, end));
    next = end;
  }
  return key;
}

void sort_naturally(std::vector<std::string>& names) { std::ranges::sort(names, {}, natural_key); }

std::string plain(std::string_view text) {
  constexpr std::size_t longest = 64;
  std::string name(trim(text).substr(0, longest));
  std::ranges::replace_if(
      name, [](unsigned char c) { return std::isalnum(c) == 0 && c != '.' && c != '_'; }, '-');
  return name;
}

/// "MF0;leaf01:MQM9700/U1" gives "leaf01", and a director's "MF0;core:MCS8500/L02/U1" "core-L02".
std::string switch_label(std::string_view description) {
  if (!description.starts_with("MF0;")) return plain(description.substr(0, description.find(' ')));
  const auto parts = split(description.substr(4), "/");
  return plain(parts[0].substr(0, parts[0].find(':'))) +
         (parts.size() > 2 ? "-" + plain(parts[1]) : "");
}

/// Empty where the description is still the factory's, or a fresh installation's.
std::string host_label(std::string_view description) {
  const auto words = words_of(description);
  const bool is_default = words.empty() || words.size() > 2 || words[0].starts_with("localhost") ||
                          words[0] == "ubuntu" || words[0] == "(none)";
  return is_default ? "" : plain(words[0]);
}

template <class Value>
Value commonest(const std::map<Value, int>& counts) {
  const auto last = std::max_element(counts.rbegin(), counts.rend(),
                                     [](auto& a, auto& b) { return a.second < b.second; });
  return last != counts.rend() ? last->first : Value{};
}

class SubnetSorter {
 public:
  explicit SubnetSorter(const Subnet& subnet) : subnet_(subnet) {
    fabric_.assumptions = subnet.assumptions;
  }

  FoundFabric sort() {
    name_switches();
    for (const auto& [ends, rate] : subnet_.links)
      add_link(ends.first.first, ends.second.first, rate);
    for (auto& [key, count] : cables_) {
      const auto& [from, to, rate] = key;
      switches_.at(from).cables[{count, rate}].push_back(switches_.at(to).name);
    }
    const std::size_t nodes = add_nodes();
    const auto adapters = std::ranges::count_if(subnet_.devices, [](auto& entry) {
      return entry.second.has_record && is_adapter(entry.second);
    });
    const auto switches = std::ranges::count_if(subnet_.devices, [](auto& entry) {
      return entry.second.has_record && entry.second.is_switch;
    });
    fabric_.finding =
        fmt::format("{}, {} and {} ({} between switches); {}", counted_switches(switches),
                    counted(adapters, "adapter"), counted(subnet_.links.size(), "link"),
                    between_switches_, counted(nodes, "node"));
    list_switches();
    return std::move(fabric_);
  }

 private:
  struct Adapter {
    std::string order;
    std::string at_switch;
    Rate rate;
  };
  using Hosts = std::map<std::string, std::vector<Adapter>>;

  /// SHARP's aggregation nodes are inside switches.
  static bool is_adapter(const Subnet::Device& device) {
    return !device.is_switch && device.description.find("Aggregation Node") == std::string::npos;
  }

  void name_switches() {
    std::map<std::string, int> uses{{"", 1}};
    for (const auto& [guid, device] : subnet_.devices) {
      if (device.is_switch) ++uses[switch_label(device.description)];
    }
    for (const auto& [guid, device] : subnet_.devices) {
      if (!device.is_switch) continue;
      const std::string label = switch_label(device.description);
      switches_[guid] = {uses[label] == 1 ? label : "switch-" + guid, device.line};
    }
  }

  void add_link(const std::string& a, const std::string& b, Rate rate) {
    if (switches_.contains(a) && switches_.contains(b)) {
      ++between_switches_;
      if (a != b) ++cables_[{a, b, rate}];
      return;
    }
    const auto& [guid, at_switch] = switches_.contains(a) ? std::tie(b, a) : std::tie(a, b);
    const Subnet::Device& device = subnet_.devices.at(guid);
    if (!is_adapter(device)) return;
    if (!switches_.contains(at_switch))  // Two adapters back to back.
      switches_[""] = {"cable", device.line};
    const auto add = [&](const std::string& own, const std::string& where) {
      const std::string& description = subnet_.devices.at(own).description;
      const std::string host = host_label(description);
      (host.empty() ? nameless_["adapter-" + own] : named_[host])
          .push_back({natural_key(description), where, rate});
    };
    add(guid, switches_.contains(at_switch) ? at_switch : "");
    if (!switches_.contains(at_switch)) add(at_switch, "");
  }

  /// Compute nodes have names and several adapters, if most nodes do.
  std::size_t add_nodes() {
    if (nameless_.size() >= named_.size() * 2 && !nameless_.empty()) {
      fabric_.assumptions.emplace_back("each adapter without a host's name is a node");
      named_.merge(nameless_);
    } else if (!nameless_.empty()) {
      fabric_.assumptions.push_back(fmt::format("{} without a host's name are in no compute node",
                                                counted(nameless_.size(), "adapter")));
    }
    std::map<int, int> sizes;
    for (const auto& [name, adapters] : named_) ++sizes[static_cast<int>(adapters.size())];
    fabric_.adapters_per_node = commonest(sizes);
    std::vector<std::string> others;
    std::map<Rate, int> rates;
    for (auto& [name, adapters] : named_) {
      if (fabric_.adapters_per_node > 2 && 2 * std::ssize(adapters) <= fabric_.adapters_per_node) {
        others.push_back(name);
        continue;
      }
      std::ranges::stable_sort(adapters, {}, &Adapter::order);
      for (int number = 0; const Adapter& adapter : adapters) {
        switches_.at(adapter.at_switch).adapters[{number++, adapter.rate}].push_back(name);
        ++rates[adapter.rate];
      }
    }
    fabric_.rate = commonest(rates);
    if (!others.empty()) {
      fabric_.assumptions.push_back(
          fmt::format("hosts with at most half the usual {} adapters are not compute nodes: {}",
                      fabric_.adapters_per_node, fmt::join(others, ", ")));
    }
    return named_.size() - others.size();
  }

  /// By their first nodes, so that jobs take the nodes leaf by leaf in the order of their names.
  void list_switches() {
    std::multimap<std::string, FoundSwitch> ordered;
    for (auto& [guid, found] : switches_) {
      std::string first = "\x7f" + natural_key(found.name);
      for (auto& [kind, nodes] : found.adapters) {
        sort_naturally(nodes);
        first = std::min(first, natural_key(nodes[0]));
      }
      for (auto& [kind, others] : found.cables) sort_naturally(others);
      ordered.emplace(first, std::move(found));
    }
    for (auto& [first, found] : ordered) fabric_.switches.push_back(std::move(found));
  }

  const Subnet& subnet_;
  FoundFabric fabric_;
  std::map<std::string, FoundSwitch> switches_;  ///< By GUID.
  std::map<std::tuple<std::string, std::string, Rate>, int> cables_;
  int between_switches_ = 0;
  Hosts named_;
  Hosts nameless_;
};

}  // namespace

FoundFabric fabric_of(const Subnet& subnet) { return SubnetSorter(subnet).sort(); }

}  // namespace linkcast
