#pragma once

#include "model/switched_fabric.hpp"

namespace linkcast {

struct TorusShape {
  std::vector<int> size;  ///< Along each dimension. Node numbers count along the first one first.
  Rate link{};            ///< Between neighbours; 0 for the NICs' rate.
  Seconds link_latency{};
  Routing routing = Routing::by_destination;

  int nodes() const;
};

/// Each node has a router, with a cable to the next one in every dimension. A route goes the
/// shorter way round one dimension after another; a hashed one starts with any of them.
class Torus final : public SwitchedFabric {
 public:
  Torus(const TorusShape& shape, int nics_per_node, Rate nic_rate);

  int switch_count() const override { return ports().nodes; }
  std::string switch_name(int number) const override { return fmt::format("router{}", number); }
  int cable_count() const override { return cables_; }
  Cable cable(int number) const override;
  void cross(int source, int target, Resources& links) override;
  std::string describe() const override;

 private:
  int dimensions() const { return static_cast<int>(shape_.size.size()); }
  int coordinate(int node, int dimension) const {
    return node / strides_[dimension] % shape_.size[dimension];
  }
  int neighbour(int node, int dimension, bool forwards) const;

  TorusShape shape_;
  std::vector<int> strides_;
  int cables_;
};

}  // namespace linkcast
