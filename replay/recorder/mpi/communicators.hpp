#pragma once

#include <mpi.h>

#include <cstdint>

namespace linkcast::recorder {

/// An inter-communicator is recorded as one communicator of both its groups.
struct Communicator {
  std::uint64_t id = 0;  ///< The same on all its ranks, though they never discuss it.
  int rank = 0;
  int size = 0;
  int first_peer = 0;  ///< Where the ranks that messages name begin, among all members.
  bool is_inter = false;
  bool is_foreign = false;  ///< It reaches processes of another job.
};

Communicator communicator_of(MPI_Comm handle);

}  // namespace linkcast::recorder
