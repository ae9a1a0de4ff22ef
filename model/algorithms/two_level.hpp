#pragma once

#include "model/algorithms/trees.hpp"

// Collectives in which one rank speaks for each node.

namespace linkcast {

/// A k-nomial tree over the nodes' leaders, and one below each leader inside its node. The root
/// leads its own node.
Tree two_level_tree(const Call& call);

/// Each node reduces to its first rank, these run `between_nodes`, and each node broadcasts.
Steps two_level_allreduce(const Call& call, Steps (*between_nodes)(Team, Chunk));

/// The switches combine the members' streams, so each member sends the chunk once and receives it
/// once, at the same time.
Steps in_network_allreduce(Team team, Chunk chunk);

}  // namespace linkcast
