#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

namespace linkcast::sweep {

/// The processes that `mpirun` or `srun` started together; without those, this one alone. MPI runs
/// in a child, `linkcast-relay`, because SimGrid's library defines MPI's functions too, and because
/// a process that has started MPI may not fork workers safely.
class Peers {
 public:
  Peers();
  Peers(const Peers&) = delete;
  ~Peers();

  int rank() const { return rank_; }
  int size() const { return size_; }
  /// This process's share of its node's cores.
  int cores() const;

  /// Passes a line to rank 0.
  void send(const std::string& line) const;
  /// On rank 0, the lines that have come since the last call. With `waits`, at least one, unless
  /// all the others have finished.
  std::vector<std::string> receive(bool waits);
  /// Says that this process has nothing more to send, and leaves MPI.
  void finish();

 private:
  int rank_ = 0;
  int size_ = 1;
  int on_this_node_ = 1;
  pid_t relay_ = 0;
  int socket_ = -1;
  std::string unread_;
};

}  // namespace linkcast::sweep
