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

  const SimGridFile* simgrid_file() const { return std::get_if<SimGridFile>(&fabric); }
};

}  // namespace linkcast
