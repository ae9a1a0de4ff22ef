#pragma once

#include "platforms/import/found_fabric.hpp"

namespace linkcast {

/// An InfiniBand subnet as `ibnetdiscover` lists it.
struct Subnet {
  struct Device {
    bool is_switch = false;
    std::string description;
    int line = 0;
    bool has_record = false;  ///< Otherwise only a neighbour names it.
  };

  using End = std::pair<std::string, int>;  ///< A GUID and a port.

  std::map<std::string, Device> devices;      ///< By GUID.
  std::map<std::pair<End, End>, Rate> links;  ///< The lower end first.
  std::vector<std::string> assumptions;
};

/// Tells compute nodes from the other adapters, and gives switches names that people can type.
FoundFabric fabric_of(const Subnet& subnet);

}  // namespace linkcast
