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
    // In a steady run some other process has used the GPU last, which a lone call would not show.
    if (first || turn.process != placement_.process_of(rank)) {
      time = std::max(time, turn.end) +
             platform_.costs_of_type(seat.type)[Cost::gpu_switch].at(0_B).latency;
    }
    turn = {placement_.process_of(rank),
            std::max(turn.end, time + stage.delay + bytes / stage.cap)};
    return time;
  }

 private:
  struct Turn {
    int process = 0;
    Seconds end;
  };

  const Platform& platform_;
  const Placement& placement_;
  bool in_force_;
  std::unordered_map<std::int64_t, Turn> turns_;
};

}  // namespace linkcast
