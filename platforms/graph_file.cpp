#include "model/collective.hpp"
#include "model/disjoint_sets.hpp"
#include "platforms/catalogue.hpp"
#include "platforms/fabric_file.hpp"
#include "platforms/host_list.hpp"
#include "platforms/node_file.hpp"

namespace linkcast {
namespace {

class GraphReader {
 public:
  explicit GraphReader(const Field& switches) : list_(switches), entries_(switches.items()) {}

  GraphShape read() {
    for (const Field& entry : entries_) {
      const Field& name = entry.allow({"name", "nodes", "switches", "adapters", "cables"})["name"];
      if (!switch_numbers_.emplace(name.text(), shape_.switches.size()).second)
        throw name.error(fmt::format("two switches are called {}", in_quotes(name.text())));
      shape_.switches.push_back(name.text());
    }
    children_.resize(entries_.size());
    for (int number = 0; number < std::ssize(entries_); ++number) read_switch(number);
    if (shape_.hosts.empty()) throw list_.error("no switch has a node");
    for (const auto& [place, adapter] : adapters_) {
      GraphShape::Host& host = shape_.hosts[place.first];
      host.adapters.push_back(adapter);
    }
    order_uplinks();
    check_connected();
    return std::move(shape_);
  }

 private:
  std::vector<int> switches_in(const Field& list) const {
    std::vector<int> numbers;
    for (const std::string& name : list.as(expand_host_list)) {
      const auto found = switch_numbers_.find(name);
      if (found == switch_numbers_.end())
        throw list.error(fmt::format("no switch is called {}", in_quotes(name)));
      numbers.push_back(found->second);
    }
    return numbers;
  }

  void count_cables(std::size_t more, const Field& list) {
    if ((cables_ += more) > most_cables)
      throw list.error(fmt::format("the fabric has more than {} cables", most_cables));
  }

  /// Nodes are numbered as they first appear. Only one with adapters may appear again.
  int add_host(const std::string& name, int at_switch, const Field& list, bool has_adapters) {
    const auto [entry, is_new] = host_numbers_.emplace(name, shape_.hosts.size());
    if (is_new) {
      if (std::ssize(shape_.hosts) == most_ranks)
        throw list.error(fmt::format("the fabric has more than {} nodes", most_ranks));
      shape_.hosts.push_back({at_switch});
      shape_.host_names->push_back(name);
      has_adapters_.push_back(has_adapters);
    } else if (!has_adapters || !has_adapters_[entry->second]) {
      throw list.error(fmt::format("{} is under {} already", in_quotes(name),
                                   shape_.switches[shape_.hosts[entry->second].at_switch]));
    }
    return entry->second;
  }

  void read_adapters(const Field& group, int at_switch) {
    const Field& nodes = group.allow({"nodes", "number", "rate"})["nodes"];
    int number = 0;
    group.read("number", number, 0, most_devices);
    GraphShape::Adapter adapter{at_switch};
    group.read("rate", adapter.rate, parse_link_rate);
    const std::vector<std::string> names = nodes.as(expand_host_list);
    count_cables(names.size(), nodes);
    for (const std::string& name : names) {
      if (!adapters_.emplace(std::pair(add_host(name, at_switch, nodes, true), number), adapter)
               .second)
        throw nodes.error(fmt::format("adapter {} of {} is given twice", number, in_quotes(name)));
    }
  }

  void read_cables(const Field& group, int from) {
    group.allow({"to", "count", "rate"});
    int count = 1;
    group.read("count", count, 1, most_devices);
    Rate rate;
    group.read("rate", rate, parse_link_rate);
    const std::vector<int> others = switches_in(group["to"]);
    count_cables(others.size() * count, group);
    for (const int to : others) shape_.cables.insert(shape_.cables.end(), count, {from, to, rate});
  }

  void read_switch(int number) {
    const Field& entry = entries_[number];
    if (const Field* nodes = entry.find("nodes")) {
      for (const std::string& name : nodes->as(expand_host_list))
        add_host(name, number, *nodes, false);
    }
    if (const Field* below = entry.find("switches")) children_[number] = switches_in(*below);
    count_cables(children_[number].size(), entry);
    if (const Field* groups = entry.find("adapters")) {
      for (const Field& group : groups->items()) read_adapters(group, number);
    }
    if (const Field* groups = entry.find("cables")) {
      for (const Field& group : groups->items()) read_cables(group, number);
    }
  }

  /// From the leaves upwards.
  void order_uplinks() {
    std::vector<std::vector<int>> parents(entries_.size());
    std::vector<std::size_t> waiting;
    std::vector<int> ready;
    for (int number = 0; number < std::ssize(entries_); ++number) {
      for (const int child : children_[number]) parents[child].push_back(number);
      if (waiting.emplace_back(children_[number].size()) == 0) ready.push_back(number);
    }
    for (std::size_t next = 0; next < ready.size(); ++next) {
      for (const int parent : parents[ready[next]]) {
        shape_.uplinks.emplace_back(ready[next], parent);
        if (--waiting[parent] == 0) ready.push_back(parent);
      }
    }
    for (std::size_t number = 0; number < entries_.size(); ++number) {
      if (waiting[number] > 0)
        throw entries_[number]["switches"].error(
            "the switches below this one lead round in a circle");
    }
  }

  /// Switches without nodes may stand apart.
  void check_connected() const {
    DisjointSets parts(entries_.size());
    for (const auto& [lower, upper] : shape_.uplinks) parts.join(lower, upper);
    for (const Cable& cable : shape_.cables) parts.join(cable.a, cable.b);
    const int first = shape_.hosts[0].at_switch;
    const auto check = [&](int number) {
      if (parts.find(number) == parts.find(first)) return;
      throw entries_[number].error(
          fmt::format("the fabric is disconnected: no path leads from {} to {}; join them, or "
                      "leave one part out",
                      shape_.switches[number], shape_.switches[first]));
    };
    for (const GraphShape::Host& host : shape_.hosts) check(host.at_switch);
    for (const auto& [place, adapter] : adapters_) check(adapter.at_switch);
  }

  const Field& list_;
  const std::vector<Field>& entries_;
  GraphShape shape_;
  std::unordered_map<std::string, int> switch_numbers_;
  std::unordered_map<std::string, int> host_numbers_;
  std::vector<bool> has_adapters_;
  std::map<std::pair<int, int>, GraphShape::Adapter> adapters_;  ///< By host and number.
  std::vector<std::vector<int>> children_;
  std::size_t cables_ = 0;
};

}  // namespace

GraphShape read_graph(const Field& switches) { return GraphReader(switches).read(); }

}  // namespace linkcast
