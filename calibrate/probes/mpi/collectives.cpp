// Collectives over all ranks. Reductions sum floats, and rank 0 is the root.

#include <algorithm>

#include "core/reduction.hpp"
#include "mpi/job.hpp"

namespace linkcast::probes {
namespace {

/// A collective at one size. `block` is the whole vector, or one rank's part of it.
struct Call {
  const Job& job;
  Buffer& send;
  Buffer& receive;
  Bytes block;

  int floats() const { return static_cast<int>(block.count / sizeof(float)); }
  int round_the_ring(int steps) const { return (job.rank + job.ranks + steps) % job.ranks; }
  Pattern message(int from, int to) const {
    return noise(static_cast<std::uint64_t>(from) * job.ranks + to, block);
  }
  /// Gives every rank an operand in each of `blocks` blocks.
  void fill_operands(int blocks) const {
    const Pattern mine = operand(Element::kFloat32, job.rank, block);
    for (int i = 0; i < blocks; ++i) send.fill(mine, block, block * i);
  }
  void expect_sum() const { receive.expect(reduced({}, job.ranks, block), block); }
  void expect_from_each_rank(int addressee) const {
    for (int from = 0; from < job.ranks; ++from) {
      receive.expect(message(from, addressee), block, block * from);
    }
  }
};

struct Collective {
  const char* name;
  bool block_per_rank;
  void (*prepare)(const Call&);
  void (*run)(const Call&);
  void (*check)(const Call&);
  bool back_to_back = false;
};

const std::vector<Collective> kCollectives{
    {"allreduce", false, [](const Call& c) { c.fill_operands(1); },
     [](const Call& c) {
       MPI_Allreduce(c.send.data(), c.receive.data(), c.floats(), MPI_FLOAT, MPI_SUM,
                     MPI_COMM_WORLD);
     },
     [](const Call& c) { c.expect_sum(); }},
    {"reduce", false, [](const Call& c) { c.fill_operands(1); },
     [](const Call& c) {
       MPI_Reduce(c.send.data(), c.receive.data(), c.floats(), MPI_FLOAT, MPI_SUM, 0,
                  MPI_COMM_WORLD);
     },
     [](const Call& c) {
       if (c.job.rank == 0) c.expect_sum();
     }},
    {"bcast", false,
     [](const Call& c) {
       if (c.job.rank == 0) c.receive.fill(c.message(0, 0), c.block);
     },
     [](const Call& c) { MPI_Bcast(c.receive.data(), c.floats(), MPI_FLOAT, 0, MPI_COMM_WORLD); },
     [](const Call& c) { c.receive.expect(c.message(0, 0), c.block); }},
    {"allgather", true, [](const Call& c) { c.send.fill(c.message(c.job.rank, 0), c.block); },
     [](const Call& c) {
       MPI_Allgather(c.send.data(), c.floats(), MPI_FLOAT, c.receive.data(), c.floats(), MPI_FLOAT,
                     MPI_COMM_WORLD);
     },
     [](const Call& c) { c.expect_from_each_rank(0); }},
    {"alltoall", true,
     [](const Call& c) {
       for (int to = 0; to < c.job.ranks; ++to) {
         c.send.fill(c.message(c.job.rank, to), c.block, c.block * to);
       }
     },
     [](const Call& c) {
       MPI_Alltoall(c.send.data(), c.floats(), MPI_FLOAT, c.receive.data(), c.floats(), MPI_FLOAT,
                    MPI_COMM_WORLD);
     },
     [](const Call& c) { c.expect_from_each_rank(c.job.rank); }},
    {"reduce_scatter", true, [](const Call& c) { c.fill_operands(c.job.ranks); },
     [](const Call& c) {
       MPI_Reduce_scatter_block(c.send.data(), c.receive.data(), c.floats(), MPI_FLOAT, MPI_SUM,
                                MPI_COMM_WORLD);
     },
     [](const Call& c) { c.expect_sum(); }},
    // Every rank sends and receives at once, as in a halo exchange. Where the ranks' own cores move
    // the bytes, that takes longer than a ping-pong shows.
    {"sendrecv", false, [](const Call& c) { c.send.fill(c.message(c.job.rank, 0), c.block); },
     [](const Call& c) {
       MPI_Sendrecv(c.send.data(), c.floats(), MPI_FLOAT, c.round_the_ring(1), 0, c.receive.data(),
                    c.floats(), MPI_FLOAT, c.round_the_ring(-1), 0, MPI_COMM_WORLD,
                    MPI_STATUS_IGNORE);
     },
     [](const Call& c) { c.receive.expect(c.message(c.round_the_ring(-1), 0), c.block); }, true},
};

/// After a barrier each rank times its own call; a sample is the mean over the ranks.
Duration mean_time(const Collective& collective, const Call& call) {
  const std::size_t calls =
      collective.back_to_back ? std::clamp<std::size_t>(4_MiB / call.block, 2, 20) : 1;
  MPI_Barrier(MPI_COMM_WORLD);
  // Whole nanoseconds add up to the same total on every rank, in any order.
  auto total = static_cast<long long>(1000 * time_of([&] { collective.run(call); }, calls).count());
  MPI_Allreduce(MPI_IN_PLACE, &total, 1, MPI_LONG_LONG, MPI_SUM, MPI_COMM_WORLD);
  return Duration(std::chrono::nanoseconds(total)) / call.job.ranks;
}

}  // namespace

void sweep_collectives(Probe& probe, const Job& job, const Series& series,
                       const Workspace& memory) {
  for (const Collective& collective : kCollectives) {
    const std::size_t blocks = collective.block_per_rank ? job.ranks : 1;
    std::vector<Bytes> sizes = fine_sizes(16_B, probe.max_size() / blocks);
    for (Bytes& size : sizes) size = size * blocks;
    Series rows = series.as(collective.name, series.buffers);
    rows.timing = collective.back_to_back ? "loop" : "mean";
    probe.sweep(rows, sizes, [&](Bytes size) {
      const Call call{job, *memory.send, *memory.receive, size / blocks};
      call.receive.clear(size);
      collective.prepare(call);
      const Summary summary = sample([&] { return mean_time(collective, call); });
      collective.check(call);
      return summary;
    });
  }
}

}  // namespace linkcast::probes
