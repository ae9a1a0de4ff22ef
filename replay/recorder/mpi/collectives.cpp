#include "replay/recorder/mpi/blocks.hpp"
#include "replay/recorder/mpi/wrappers.hpp"

namespace linkcast::recorder {
namespace {

using enum Record::Kind;

/// A rank's part in a collective, as it is worked out.
struct Part : Details {
  int rank = 0;
  int ranks = 0;
  std::vector<Activity::Block> blocks{};

  bool is_root() const { return rank == peer; }

  /// Returns the block's size.
  std::uint64_t add_block(Record::Kind kind, int other, std::uint64_t size) {
    if (size > 0) blocks.push_back({kind, other, size});
    return size;
  }

  /// Returns the size of them all.
  std::uint64_t add_blocks(Record::Kind kind, const Blocks& side) {
    std::uint64_t total = 0;
    for (int other = 0; other < ranks; ++other) total += add_block(kind, other, side.size(other));
    return total;
  }
};

Activity part_in(Op op, MPI_Comm handle, int root, const auto& fill) {
  const Communicator communicator = communicator_of(handle);
  if (communicator.is_inter || communicator.is_foreign) return {Activity::Kind::unmodelled};
  Part part{{.communicator = communicator.id, .peer = root, .op = op},
            communicator.rank,
            communicator.size};
  fill(part);
  return {Activity::Kind::collective, static_cast<const Details&>(part), std::move(part.blocks)};
}

constexpr auto barrier = [](MPI_Comm communicator, auto...) {
  return part_in(Op::barrier, communicator, no_root, [](Part&) {});
};

constexpr auto bcast = [](void* buffer, MPI_Count count, MPI_Datatype type, int root,
                          MPI_Comm communicator, auto...) {
  return part_in(Op::bcast, communicator, root, [&](Part& part) {
    part.buffer = place_of(buffer, count, type);
    part.bytes = part.received = size_of(count, type);
    if (part.is_root()) part.sent = part.bytes * part.ranks;
  });
};

constexpr auto reduce = [](const void* out, void* in, MPI_Count count, MPI_Datatype type, MPI_Op,
                           int root, MPI_Comm communicator, auto...) {
  return part_in(Op::reduce, communicator, root, [&](Part& part) {
    part.buffer = place_of(out, count, type);
    part.bytes = part.sent = size_of(count, type);
    if (!part.is_root()) return;
    part.result = place_of(in, count, type);
    part.received = part.bytes * part.ranks;
  });
};

/// The reductions with one count and no root.
template <Op op>
constexpr auto combine = [](const void* out, void* in, MPI_Count count, MPI_Datatype type, MPI_Op,
                            MPI_Comm communicator, auto...) {
  return part_in(op, communicator, no_root, [&](Part& part) {
    const std::uint64_t size = size_of(count, type);
    const bool scans = op == Op::scan || op == Op::exscan;
    const int itself = op == Op::scan ? 1 : 0;
    part.buffer = place_of(out, count, type);
    part.result = place_of(in, count, type);
    part.bytes = op == Op::reduce_scatter_block ? size * part.ranks : size;
    part.sent = size * (scans ? part.ranks - part.rank - 1 + itself : part.ranks);
    part.received = size * (scans ? part.rank + itself : part.ranks);
  });
};

constexpr auto reduce_scatter = [](const void* out, void* in, const auto* counts, MPI_Datatype type,
                                   MPI_Op, MPI_Comm communicator, auto...) {
  return part_in(Op::reduce_scatter, communicator, no_root, [&](Part& part) {
    const Blocks all(out, counts, type);
    part.buffer = all.place(part.ranks);
    part.result = place_of(in, counts[part.rank], type);
    part.bytes = part.sent = part.add_blocks(block_to, all);
    part.received = all.size(part.rank) * part.ranks;
  });
};

/// A scatter is a gather backwards. Only the root has the side with all the blocks.
template <Op op>
constexpr auto rooted =
    [](const Blocks& out, const Blocks& in, int root, MPI_Comm communicator, auto...) {
      return part_in(op, communicator, root, [&](Part& part) {
        const bool gathers = op == Op::gather || op == Op::gatherv;
        const Blocks& own = gathers ? out : in;
        const Blocks& all = gathers ? in : out;
        const std::uint64_t size = part.is_root() ? all.size(root) : own.size();
        const Record::Kind kind = gathers ? block_from : block_to;
        if (op == Op::gather || op == Op::scatter) {
          part.bytes = size * part.ranks;
        } else {
          part.bytes =
              part.is_root() ? part.add_blocks(kind, all) : part.add_block(kind, part.rank, size);
        }
        (gathers ? part.sent : part.received) = size;
        (gathers ? part.buffer : part.result) = own.place();
        if (!part.is_root()) return;
        (gathers ? part.received : part.sent) = part.bytes;
        (gathers ? part.result : part.buffer) = all.place(part.ranks);
      });
    };

constexpr auto scatterv = [](const void* out, const auto* out_counts, const auto*,
                             MPI_Datatype out_type, void* in, MPI_Count in_count,
                             MPI_Datatype in_type, auto... rest) {
  return rooted<Op::scatterv>(Blocks(out, out_counts, out_type), Blocks(in, in_count, in_type),
                              rest...);
};

/// Every rank receives a block from every rank.
template <Op op>
constexpr auto among_all = [](const Blocks& out, const Blocks& in, MPI_Comm communicator, auto...) {
  return part_in(op, communicator, no_root, [&](Part& part) {
    const bool sends_own_blocks = op == Op::alltoallv || op == Op::alltoallw;
    part.buffer = out.place(sends_own_blocks ? part.ranks : 1);
    part.result = in.place(part.ranks);
    part.sent = sends_own_blocks ? part.add_blocks(block_to, out.in_place() ? in : out)
                                 : in.size(part.rank) * part.ranks;
    part.received =
        op == Op::allgather || op == Op::alltoall ? part.sent : part.add_blocks(block_from, in);
    part.bytes = sends_own_blocks ? part.sent : part.received;
  });
};

}  // namespace

void wrap_collectives(Wrappers& wrappers) {
  LINKCAST_WRAP(Barrier, blocking(barrier));
  LINKCAST_WRAP(Ibarrier, non_blocking(barrier));
  LINKCAST_WRAP_MPI4(Barrier_init, persistent(barrier));
  LINKCAST_WRAP_COLLECTIVE(Bcast, bcast, bcast);
  LINKCAST_WRAP_COLLECTIVE(Reduce, reduce, reduce);
  LINKCAST_WRAP_COLLECTIVE(Allreduce, allreduce, combine<Op::allreduce>);
  LINKCAST_WRAP_COLLECTIVE(Scan, scan, combine<Op::scan>);
  LINKCAST_WRAP_COLLECTIVE(Exscan, exscan, combine<Op::exscan>);
  LINKCAST_WRAP_COLLECTIVE(Reduce_scatter_block, reduce_scatter_block,
                           combine<Op::reduce_scatter_block>);
  LINKCAST_WRAP_COLLECTIVE(Reduce_scatter, reduce_scatter, reduce_scatter);
  LINKCAST_WRAP_COLLECTIVE(Gather, gather, equal_blocks<rooted<Op::gather>>);
  LINKCAST_WRAP_COLLECTIVE(Gatherv, gatherv, gathered_blocks<rooted<Op::gatherv>>);
  LINKCAST_WRAP_COLLECTIVE(Scatter, scatter, equal_blocks<rooted<Op::scatter>>);
  LINKCAST_WRAP_COLLECTIVE(Scatterv, scatterv, scatterv);
  LINKCAST_WRAP_COLLECTIVE(Allgather, allgather, equal_blocks<among_all<Op::allgather>>);
  LINKCAST_WRAP_COLLECTIVE(Allgatherv, allgatherv, gathered_blocks<among_all<Op::allgatherv>>);
  LINKCAST_WRAP_COLLECTIVE(Alltoall, alltoall, equal_blocks<among_all<Op::alltoall>>);
  LINKCAST_WRAP_COLLECTIVE(Alltoallv, alltoallv, counted_blocks<among_all<Op::alltoallv>>);
  LINKCAST_WRAP_COLLECTIVE(Alltoallw, alltoallw, typed_blocks<among_all<Op::alltoallw>>);
}

}  // namespace linkcast::recorder
