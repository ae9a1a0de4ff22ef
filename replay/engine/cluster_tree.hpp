#pragma once

#include "replay/engine/engine.hpp"

#include <optional>

namespace linkcast {

/// A SimGrid file that holds one FAT_TREE cluster and nothing else, with SimGrid's links and routes
/// worked out by arithmetic. SimGrid's own zone takes time quadratic in the hosts to build, and a
/// search to route.
class ClusterTree final : public Fabric {
 public:
  /// Nothing for any other file, or one with parallel cables or limiters: SimGrid loads those.
  static std::optional<ClusterTree> read(const SimGridFile& file);

  const std::vector<SimGridHost>& hosts() const { return hosts_; }

  int link_count() const override { return links_; }
  Rate capacity(ResourceId /*link*/) const override { return rate_; }
  std::string name(ResourceId link) const override;
  void find_route(Port from, Port to, Route& route) override;

 private:
  /// The cables between one level of the tree and the next. Hosts are the lowest.
  struct Level {
    unsigned children;  ///< Of each switch above.
    unsigned parents;   ///< Of each vertex below.
    unsigned twins;     ///< Vertices below that have the same hosts under them.
    ResourceId first_link;
  };

  bool set_levels(std::string_view parameters);
  std::string vertex_name(std::size_t level, unsigned position) const;

  std::vector<SimGridHost> hosts_;
  std::vector<Level> levels_;
  int links_ = 0;
  Rate rate_;
  Seconds latency_;
  std::optional<Route> loopback_;
};

}  // namespace linkcast
