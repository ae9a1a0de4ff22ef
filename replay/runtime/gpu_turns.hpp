#pragma once

#include "model/transport.hpp"

#include <unordered_map>

namespace linkcast {

/// Processes that share a GPU without MPS take turns on it, and each change of turn costs time.
class GpuTurns {
 public:
  GpuTurns(const Platform& platform, const Stack& stack, const Placement& placement)
      : platform_(platform),
        placement_(placement),
        in_force_(placement.shares_gpus() && !stack.uses_mps()) {}

  bool in_force() const { return in_force_; }

  /// When `rank`, which wants its GPU at `time` for a stage, gets it.
  Seconds take(Rank rank, Seconds time, const Stage& stage, Bytes bytes) {
    const Seat& seat = placement_.seat(rank);
    const auto [entry, first] =
        turns_.try_emplace(std::int64_t{placement_.node_of(rank)} << 32 | seat.gpu);
    Turn& turn = entry->second;
    if (!first && turn.process != placement_.process_of(rank)) {
      // A benchmark repeats its calls, so the first user of a contested GPU would have had to
      // switch to it too. That switch is paid with the first one that shows the GPU to be
      // contested.
      const double switches = std::exchange(turn.contested, true) ? 1 : 2;
      time = std::max(time, turn.end) +
             switches * platform_.costs_of_type(seat.type)[Cost::gpu_switch].at(0_B).latency;
    }
    turn.process = placement_.process_of(rank);
    turn.end = std::max(turn.end, time + stage.delay + bytes / stage.cap);
    return time;
  }

 private:
  struct Turn {
    int process = 0;
    bool contested = false;
    Seconds end;
  };

  const Platform& platform_;
  const Placement& placement_;
  bool in_force_;
  std::unordered_map<std::int64_t, Turn> turns_;
};

}  // namespace linkcast
