#pragma once

#include <mpi.h>

#include <memory>

#include "core/buffer.hpp"
#include "core/probe.hpp"

namespace linkcast::probes {

/// The ranks of MPI_COMM_WORLD, which fill equal nodes in order. MPI's own errors abort it.
struct Job {
  int rank = 0;
  int ranks = 0;
  int ranks_per_node = 0;

  int nodes() const { return ranks / ranks_per_node; }
};

inline bool on_all_ranks(bool condition) {
  int holds = condition ? 1 : 0;
  MPI_Allreduce(MPI_IN_PLACE, &holds, 1, MPI_INT, MPI_MIN, MPI_COMM_WORLD);
  return holds != 0;
}

/// One rank's buffers, both in host memory or both on its GPU.
struct Workspace {
  std::unique_ptr<Buffer> send;
  std::unique_ptr<Buffer> receive;
};

template <class Memory>
Workspace allocate(Bytes size) {
  return {std::make_unique<Memory>(size), std::make_unique<Memory>(size)};
}

/// Libraries choose their transports in MPI_Init, and some offer CUDA IPC only to a process that
/// already has a GPU. Until then, only the launcher's variables tell the local rank.
void take_gpu_before_mpi_starts(const Options& options);
/// Takes a GPU for each rank and notes it in `series`. Throws Unavailable on all ranks or none.
Workspace allocate_on_gpus(Probe& probe, const Job& job, Series& series);

/// `latency` and `bw` between rank 0 and a neighbour on its node, and between the first two nodes.
/// Rank 0 passes the memory named by the first letter of `series.buffers`; the others, the second.
void sweep_pairs(Probe& probe, const Job& job, const Series& series, const Workspace& memory);

void sweep_collectives(Probe& probe, const Job& job, const Series& series, const Workspace& memory);

}  // namespace linkcast::probes
