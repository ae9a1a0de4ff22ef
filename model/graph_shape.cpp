#include "model/graph_shape.hpp"

namespace linkcast {
namespace {

/// Adds the cables of a host's ports to `wiring`, and those of its shared adapters to `shared`.
void plug_in(const GraphShape::Host& host, const std::string& name, Wiring& wiring,
             std::vector<Cable>& shared) {
  const Ports& ports = wiring.ports;
  const auto adapters = static_cast<int>(host.adapters.size());
  const auto adapter_of = [&](int nic) { return nic * adapters / ports.per_node; };
  for (int nic = 0; nic < ports.per_node; ++nic) {
    Cable cable{static_cast<int>(wiring.cables.size()), ports.count() + host.at_switch, ports.rate};
    if (adapters > 0) {
      const GraphShape::Adapter& adapter = host.adapters[adapter_of(nic)];
      cable.b = ports.count() + adapter.at_switch;
      if (adapter.rate > Rate{}) cable.rate = std::min(cable.rate, adapter.rate);
      if (nic > 0 && adapter_of(nic - 1) == adapter_of(nic)) {
        cable.b = wiring.cables.back().b;
      } else if (adapter_of(nic + 1) == adapter_of(nic)) {
        shared.push_back({wiring.add_switch(fmt::format("{} adapter{}", name, adapter_of(nic))),
                          cable.b, cable.rate});
        cable.b = shared.back().a;
      }
    }
    wiring.cables.push_back(cable);
  }
}

}  // namespace

Wiring GraphShape::wire(int nics_per_node, Rate nic_rate) const {
  Wiring wiring{
      {static_cast<int>(hosts.size()), nics_per_node, nic_rate, host_names}, switches, {}};
  std::vector<Cable> shared;
  for (std::size_t host = 0; host < hosts.size(); ++host)
    plug_in(hosts[host], (*host_names)[host], wiring, shared);
  wiring.cables.insert(wiring.cables.end(), shared.begin(), shared.end());

  const int first = wiring.ports.count();
  std::vector<Rate> below(wiring.vertices());
  for (const Cable& cable : wiring.cables) below[cable.b] += cable.rate / oversubscription;
  std::vector<int> parents(switches.size());
  for (const auto& [lower, upper] : uplinks) ++parents[lower];
  for (const auto& [lower, upper] : uplinks) {
    const Rate rate = below[first + lower] / parents[lower];
    below[first + upper] += rate;
    wiring.cables.push_back({first + lower, first + upper, rate > Rate{} ? rate : nic_rate});
  }
  for (const Cable& cable : cables)
    wiring.cables.push_back(
        {first + cable.a, first + cable.b, cable.rate > Rate{} ? cable.rate : nic_rate});
  return wiring;
}

}  // namespace linkcast
