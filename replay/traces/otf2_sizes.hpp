#pragma once

#include "replay/traces/otf2_archive.hpp"
#include "replay/traces/spool.hpp"

namespace linkcast {

/// The totals that plain OTF2 holds for each rank's part in a collective. Its buffer sizes follow
/// from those of all the ranks.
///
/// Score-P records what a rank would send and receive if it exchanged with every rank directly:
/// with itself too, unless the call was in place.
class Otf2Totals {
 public:
  Otf2Totals(Program& program, Spool& spool) : program_(program), spool_(spool) {}

  /// At a call's start. Returns the entry that `set` fills in at its end.
  std::size_t add(std::size_t lane, std::size_t operation, std::uint64_t ticks);
  void set(std::size_t lane, std::size_t entry, int communicator, const Otf2Event& event);

  bool empty() const { return calls_.empty(); }

  /// Once all lanes are read.
  void infer_sizes();

 private:
  struct Call {
    std::uint64_t ticks = 0;
    std::size_t lane = 0;
    std::size_t operation = 0;
    int communicator = -1;
    Bytes sent{};
    Bytes received{};
  };
  using Calls = SpilledVector<Call>;

  /// The calls of each rank on each communicator, in the order in which they started.
  std::map<std::pair<int, Rank>, Calls> sorted_calls();

  Program& program_;
  Spool& spool_;
  std::map<std::size_t, Calls> calls_;  ///< By lane.
};

}  // namespace linkcast
