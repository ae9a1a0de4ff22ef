#pragma once

#include "replay/traces/torch_profile.hpp"

namespace linkcast::torch {

/// One rank's side of a collective or a message.
struct Part {
  Profile* profile;
  GpuOp* kernel;
  CommCall* call;

  /// On the clock that all ranks share.
  Seconds start() const { return profile->offset + kernel->start; }
  Seconds end() const { return profile->offset + kernel->end; }
};

/// The recorded sides of one collective or one message.
using Instance = std::vector<Part>;

/// Sets the ranks' offsets. Returns the largest correction that their hosts' clocks needed.
Seconds align_clocks(std::span<Profile> profiles, std::span<const Instance> instances);

/// Makes each operation take what its kernel took once the last of its partners had started.
void keep_recorded_times(std::span<const Instance> instances);

}  // namespace linkcast::torch
