#pragma once

#include "model/costs.hpp"
#include "model/fat_tree.hpp"
#include "model/node.hpp"

#include <variant>

namespace linkcast {

/// A fabric that a SimGrid XML file describes. Each of its hosts is a node without GPUs.
struct SimGridFile {
  std::string path;
};

/// A kind of node other than a platform's main one.
struct NodeType {
  Node node;
  Costs costs;
};

/// A cluster: nodes, the fabric that joins their NICs, and what the primitives cost on it.
struct Platform {
  std::string name;
  std::string summary;
  int nodes = 0;  ///< How many there are; 0 for as many as a job needs.
  Node node;
  std::variant<FatTreeShape, SimGridFile> fabric;
  Costs costs;
  /// By stack name: overheads that hold on this machine in place of the stack's own.
  std::map<std::string, Overheads, std::less<>> stack_overheads;

  std::vector<NodeType> other_types;  ///< Types 1 and up; `node` and `costs` are type 0.

  int types() const { return 1 + static_cast<int>(other_types.size()); }
  const Node& node_of_type(int type) const { return type == 0 ? node : other_types[type - 1].node; }
  const Costs& costs_of_type(int type) const {
    return type == 0 ? costs : other_types[type - 1].costs;
  }
  const SimGridFile* simgrid_file() const { return std::get_if<SimGridFile>(&fabric); }
};

}  // namespace linkcast
