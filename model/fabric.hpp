#pragma once

#include "model/resources.hpp"

#include <string>

namespace linkcast {

/// Where a NIC meets the fabric.
struct Port {
  int node = 0;
  int nic = 0;  ///< The NIC's number in its node.
};

/// The way through a fabric. Links are numbered by the fabric, from 0.
struct Route {
  Resources links;
  Seconds latency;
  Rate cap = unlimited;  ///< From links that limit each flow but are not shared.
};

/// The network between nodes. Links have one direction.
class Fabric {
 public:
  virtual ~Fabric() = default;

  virtual int link_count() const = 0;
  virtual Rate capacity(ResourceId link) const = 0;
  virtual std::string name(ResourceId link) const = 0;
  /// Overwrites `route`.
  virtual void find_route(Port from, Port to, Route& route) = 0;
};

}  // namespace linkcast
