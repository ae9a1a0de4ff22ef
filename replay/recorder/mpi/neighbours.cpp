// Neighbourhood collectives, which are recorded as the messages that they stand for.

#include "replay/recorder/mpi/blocks.hpp"
#include "replay/recorder/mpi/wrappers.hpp"

namespace linkcast::recorder {
namespace {

/// In the order of the blocks. The edge of a grid is MPI_PROC_NULL.
struct Neighbours {
  std::vector<int> sources;
  std::vector<int> destinations;
};

Neighbours neighbours_in(MPI_Comm communicator, int rank) {
  int topology = MPI_UNDEFINED;
  int count = 0;
  PMPI_Topo_test(communicator, &topology);
  if (topology == MPI_CART) {
    PMPI_Cartdim_get(communicator, &count);
    std::vector<int> both(2 * count);
    for (int axis = 0; axis < count; ++axis)
      PMPI_Cart_shift(communicator, axis, 1, &both[2 * axis], &both[2 * axis + 1]);
    return {both, both};
  }
  if (topology == MPI_GRAPH) {
    PMPI_Graph_neighbors_count(communicator, rank, &count);
    std::vector<int> both(count);
    if (count > 0) PMPI_Graph_neighbors(communicator, rank, count, both.data());
    return {both, both};
  }
  int out = 0;
  int weighted = 0;
  PMPI_Dist_graph_neighbors_count(communicator, &count, &out, &weighted);
  Neighbours found{std::vector<int>(count), std::vector<int>(out)};
  std::vector<int> weights(count + out + 1);
  PMPI_Dist_graph_neighbors(communicator, count, found.sources.data(), weights.data(), out,
                            found.destinations.data(), weights.data() + count);
  return found;
}

constexpr auto with_neighbours = [](const Blocks& out, const Blocks& in, MPI_Comm handle, auto...) {
  const Communicator communicator = communicator_of(handle);
  if (communicator.is_foreign) return Activity{Activity::Kind::unmodelled};
  const Neighbours neighbours = neighbours_in(handle, communicator.rank);
  Activity activity{Activity::Kind::neighbours, {.communicator = communicator.id}};
  const auto add = [&](Record::Kind kind, const std::vector<int>& peers, const Blocks& side) {
    const auto count = static_cast<int>(peers.size());
    for (int block = 0; block < count; ++block) {
      if (peers[block] != MPI_PROC_NULL)
        activity.blocks.push_back({kind, peers[block], side.size(block)});
    }
    return side.place(count);
  };
  activity.details.result = add(Record::Kind::neighbour_from, neighbours.sources, in);
  activity.details.buffer = add(Record::Kind::neighbour_to, neighbours.destinations, out);
  return activity.blocks.empty() ? Activity{} : activity;
};

}  // namespace

void wrap_neighbours(Wrappers& wrappers) {
  LINKCAST_WRAP_COLLECTIVE(Neighbor_allgather, neighbor_allgather, equal_blocks<with_neighbours>);
  LINKCAST_WRAP_COLLECTIVE(Neighbor_allgatherv, neighbor_allgatherv,
                           gathered_blocks<with_neighbours>);
  LINKCAST_WRAP_COLLECTIVE(Neighbor_alltoall, neighbor_alltoall, equal_blocks<with_neighbours>);
  LINKCAST_WRAP_COLLECTIVE(Neighbor_alltoallv, neighbor_alltoallv, counted_blocks<with_neighbours>);
  LINKCAST_WRAP_COLLECTIVE(Neighbor_alltoallw, neighbor_alltoallw, typed_blocks<with_neighbours>);
}

}  // namespace linkcast::recorder
