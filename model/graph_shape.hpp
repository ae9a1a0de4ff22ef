#pragma once

#include "model/switched_fabric.hpp"

namespace linkcast {

/// Any graph of switches, as a platform file lists it. Switches go by their numbers in `switches`,
/// and a rate of 0 stands for the NICs'.
struct GraphShape {
  struct Adapter {
    int at_switch = 0;
    Rate rate{};
  };

  /// A node's NICs are spread in order over its adapters, and share them if those are fewer. A node
  /// without adapters has a cable from every NIC to `at_switch`.
  struct Host {
    int at_switch = 0;
    std::vector<Adapter> adapters{};
  };

  std::vector<std::string> switches;
  std::vector<Host> hosts;
  std::shared_ptr<std::vector<std::string>> host_names =
      std::make_shared<std::vector<std::string>>();
  std::vector<Cable> cables;
  /// Pairs of a switch and one above it, each before the uplinks of that upper switch. Together a
  /// switch's uplinks carry all that is below it, over `oversubscription` where that is nodes.
  std::vector<std::pair<int, int>> uplinks;
  double oversubscription = 1;
  bool switches_are_nvlink_domains = false;
  Seconds link_latency{};
  Routing routing = Routing::by_destination;

  Wiring wire(int nics_per_node, Rate nic_rate) const;
};

}  // namespace linkcast
