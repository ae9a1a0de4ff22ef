#pragma once

#include "model/fabric.hpp"

#include <memory>

namespace linkcast {

/// How a flow picks among parallel paths: by its destination, as InfiniBand subnet managers do; by
/// a hash of both its ends, as Ethernet's ECMP does; or all at once, packet by packet.
enum class Routing { by_destination, hashed, adaptive };
inline constexpr auto routings = vocabulary<Routing>("routing", "static", "hashed", "adaptive");

/// What hashed routing picks a path by.
constexpr std::uint64_t flow_hash(std::uint64_t source, std::uint64_t target) {
  std::uint64_t bits = (source << 32 | target) + 0x9E3779B97F4A7C15;
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
  return bits ^ bits >> 31;
}

/// The NICs that a fabric joins. They are its ports, numbered node by node.
struct Ports {
  int nodes = 0;
  int per_node = 0;
  Rate rate;
  std::shared_ptr<const std::vector<std::string>> node_names{};  ///< Null for "node0" and so on.

  int count() const { return nodes * per_node; }
  std::string name(int port) const;
};

/// Joins two vertices: the ports, then the switches. One with a rate of 0 has failed.
struct Cable {
  int a = 0;
  int b = 0;
  Rate rate;
};

/// A fabric as a graph. Cable p leads from port p to its switch, and the others follow.
struct Wiring {
  Ports ports;
  std::vector<std::string> switches;
  std::vector<Cable> cables;

  int vertices() const { return ports.count() + static_cast<int>(switches.size()); }
  std::string name(int vertex) const;
  /// For each switch's vertex, the fewest working cables to a switch with ports; otherwise -1.
  std::vector<int> levels() const;
  /// Adds a switch, and returns its vertex.
  int add_switch(std::string name);
  /// Replaces the cables between each two switches by one with the sum of their rates.
  void join_parallel_cables();
};

/// A fabric of switches and cables. Cable c has the links 2c, from its end `a`, and 2c + 1.
class SwitchedFabric : public Fabric {
 public:
  const Ports& ports() const { return ports_; }
  Seconds link_latency() const { return link_latency_; }

  virtual int switch_count() const = 0;
  virtual std::string switch_name(int number) const = 0;
  virtual int cable_count() const = 0;
  virtual Cable cable(int number) const = 0;
  /// Appends the links from one port's switch to another's.
  virtual void cross(int source, int target, Resources& links) = 0;
  /// "2 leaf and 8 spine switches".
  virtual std::string describe() const = 0;
  /// This fabric's `wiring` as sprayed packets see it: each set of parallel paths is one path. By
  /// default the switches of a level are one wherever they have a lower switch in common.
  virtual Wiring pooled(Wiring wiring) const;

  Wiring wiring() const;

  int link_count() const final { return 2 * cable_count(); }
  Rate capacity(ResourceId link) const final;
  std::string name(ResourceId link) const final;
  void find_route(Port from, Port to, Route& route) final;

 protected:
  SwitchedFabric(Ports ports, Seconds link_latency)
      : ports_(std::move(ports)), link_latency_(link_latency) {}

  /// The number of cables as an int. Throws where there are too many.
  static int checked_cables(double count);

 private:
  Ports ports_;
  Seconds link_latency_;
};

}  // namespace linkcast
