#include "model/network.hpp"

#include "model/graph_fabric.hpp"

#include <algorithm>
#include <unordered_map>

namespace linkcast {
namespace {

/// Slows the cables that faults name.
class Damage {
 public:
  explicit Damage(Wiring& wiring) : wiring_(wiring) {}

  void apply(const Fault& fault) {
    const auto slow = [&](Cable& cable) {
      cable.rate = fault.share > 0 ? cable.rate * fault.share : Rate{};
    };
    const Ports& ports = wiring_.ports;
    if (fault.node) {
      for (int nic = 0; nic < ports.per_node && *fault.node < ports.nodes; ++nic) {
        if (fault.nic.value_or(nic) == nic)
          slow(wiring_.cables[*fault.node * ports.per_node + nic]);
      }
      return;
    }
    const int at = vertex_named(fault.at_switch);
    const int to = fault.to_switch.empty() ? at : vertex_named(fault.to_switch);
    bool found = false;
    for (Cable* cable : cables_at_[at]) {
      if (cable->a != to && cable->b != to) continue;
      slow(*cable);
      found = true;
    }
    if (!found) throw bad_input("no cable joins {} and {}", wiring_.name(at), wiring_.name(to));
  }

 private:
  void index() {
    int vertex = wiring_.ports.count();
    for (const std::string& name : wiring_.switches) vertices_.emplace(name, vertex++);
    cables_at_.resize(vertex);
    for (Cable& cable : wiring_.cables) {
      cables_at_[cable.a].push_back(&cable);
      if (cable.b != cable.a) cables_at_[cable.b].push_back(&cable);
    }
  }

  int vertex_named(const std::string& name) {
    if (cables_at_.empty()) index();
    if (const auto found = vertices_.find(name); found != vertices_.end()) return found->second;
    // A list of every switch would drown the message.
    constexpr std::size_t most_listed = 16;
    const std::vector<std::string>& switches = wiring_.switches;
    if (switches.size() > most_listed) {
      throw bad_input("no node or switch is called {}; the switches go from {} to {}",
                      in_quotes(name), switches.front(), switches.back());
    }
    throw bad_input("no node or switch is called {}; with {} there are {}", in_quotes(name),
                    counted(wiring_.ports.nodes, "node"), fmt::join(switches, ", "));
  }

  Wiring& wiring_;
  std::unordered_map<std::string_view, int> vertices_;
  std::vector<std::vector<Cable*>> cables_at_;
};

}  // namespace

Routing routing_of(const Platform& platform) {
  return std::visit(
      [](const auto& shape) {
        if constexpr (requires { shape.routing; }) return shape.routing;
        return Routing::by_destination;
      },
      platform.fabric);
}

std::unique_ptr<SwitchedFabric> intact_fabric(const Platform& platform, int nodes) {
  Ports ports{std::max(nodes, platform.nodes), 0, platform.node.nic_rate};
  for (int type = 0; type < platform.types(); ++type)
    ports.per_node = std::max(ports.per_node, platform.node_of_type(type).count(DeviceKind::nic));
  if (const auto* tree = std::get_if<FatTreeShape>(&platform.fabric)) {
    // Its routes do not depend on nodes beyond the job's, but faults may name their switches.
    return std::make_unique<FatTree>(*tree, platform.faults.empty() ? nodes : ports.nodes,
                                     ports.per_node, ports.rate);
  }
  if (const auto* dragonfly = std::get_if<DragonflyShape>(&platform.fabric))
    return std::make_unique<Dragonfly>(*dragonfly, ports);
  if (nodes > platform.most_nodes()) {
    throw bad_input("the job needs {}, but the fabric of {} has room for {}",
                    counted(nodes, "node"), platform.name, platform.most_nodes());
  }
  if (const auto* torus = std::get_if<TorusShape>(&platform.fabric))
    return std::make_unique<Torus>(*torus, ports.per_node, ports.rate);
  const auto& graph = std::get<GraphShape>(platform.fabric);
  return std::make_unique<GraphFabric>(graph.wire(ports.per_node, ports.rate), graph.link_latency,
                                       graph.routing);
}

Wiring actual_wiring(const Platform& platform, const SwitchedFabric& intact) {
  Wiring wiring = intact.wiring();
  for (int port = 0; port < wiring.ports.count(); ++port) {
    Rate& rate = wiring.cables[port].rate;
    const Rate own = platform.node_of_type(platform.type_of(port / wiring.ports.per_node)).nic_rate;
    rate = rate == wiring.ports.rate ? own : std::min(rate, own);
  }
  Damage damage(wiring);
  for (const Fault& fault : platform.faults) at_place(fault.place, [&] { damage.apply(fault); });
  return wiring;
}

std::unique_ptr<SwitchedFabric> make_fabric(const Platform& platform, int nodes) {
  std::unique_ptr<SwitchedFabric> intact = intact_fabric(platform, nodes);
  const Routing routing = routing_of(platform);
  if (routing != Routing::adaptive && platform.faults.empty() && platform.types() == 1)
    return intact;
  Wiring wiring = actual_wiring(platform, *intact);
  const Seconds latency = intact->link_latency();
  if (routing == Routing::adaptive)
    return std::make_unique<GraphFabric>(intact->pooled(std::move(wiring)), latency, routing);
  return std::make_unique<GraphFabric>(std::move(wiring), latency, routing, std::move(intact));
}

}  // namespace linkcast
