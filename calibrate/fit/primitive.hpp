#pragma once

#include "calibrate/measurement.hpp"
#include "model/platform.hpp"

namespace linkcast {

/// A series of plain calls that times one of the platform's costs.
struct Primitive {
  Cost cost{};
  std::optional<Cost> plus{};  ///< A second cost that each call pays.
  Rate link = unlimited;       ///< The slowest link that the bytes cross.
  /// Whether the times are the cost's own curve, not those of another data type or a slower path.
  bool typical = true;

  Seconds time(const Costs& costs, Bytes bytes) const;
};

/// Whether `op` names a primitive, even one that a given series or platform cannot have.
bool is_primitive(std::string_view op);

/// Throws, with the reason, where the platform has no model of this series.
Primitive primitive_of(const Platform& platform, const Series& series);

/// The highest rate that the node's links and memories leave to a cost.
Rate physical_limit(const Node& node, Cost cost);

}  // namespace linkcast
