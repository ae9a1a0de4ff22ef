#pragma once

#include "model/costs.hpp"
#include "model/dragonfly.hpp"
#include "model/fat_tree.hpp"
#include "model/graph_shape.hpp"
#include "model/node.hpp"
#include "model/torus.hpp"

#include <optional>
#include <variant>

namespace linkcast {

/// A fabric that a SimGrid XML file describes. Each of its hosts is a node.
struct SimGridFile {
  std::string path;
};

using FabricShape = std::variant<FatTreeShape, SimGridFile, DragonflyShape, TorusShape, GraphShape>;

/// Cables that have failed or slowed: a node's, one NIC's, a switch's, or those between two
/// switches.
struct Fault {
  std::string place;  ///< Where the platform file says so.
  double share = 0;   ///< Of the full rate that is left.
  std::optional<int> node{};
  std::optional<int> nic{};
  std::string at_switch{};
  std::string to_switch{};
};

/// A kind of node other than a platform's main one.
struct NodeType {
  Node node;
  Costs costs;
  std::string name{};
};

/// A cluster: nodes, the fabric that joins their NICs, and what the primitives cost on it.
struct Platform {
  std::string name;
  std::string summary;
  int nodes = 0;  ///< How many there are; 0 for as many as a job needs.
  Node node;
  FabricShape fabric;
  Costs costs;
  /// By stack name: overheads that hold on this machine in place of the stack's own.
  std::map<std::string, Overheads, std::less<>> stack_overheads;

  std::vector<NodeType> other_types;  ///< Types 1 and up; `node` and `costs` are type 0.
  std::vector<int> node_types;        ///< By node. Those past its end are of type 0.
  std::vector<int> failed_nodes;      ///< Ascending. Jobs leave them out.
  std::vector<Fault> faults;

  /// How many nodes the fabric has room for.
  int most_nodes() const;
  std::string node_name(int number) const;
  /// The same for nodes whose GPUs reach each other over NVLink, and for no others.
  int nvlink_domain(int number) const;
  int type_of(int number) const { return number < std::ssize(node_types) ? node_types[number] : 0; }
  int types() const { return 1 + static_cast<int>(other_types.size()); }
  const Node& node_of_type(int type) const { return type == 0 ? node : other_types[type - 1].node; }
  const Costs& costs_of_type(int type) const {
    return type == 0 ? costs : other_types[type - 1].costs;
  }
  const SimGridFile* simgrid_file() const { return std::get_if<SimGridFile>(&fabric); }
};

}  // namespace linkcast
