#pragma once

#include "analysis/scenario.hpp"

namespace linkcast {

/// A change, and the time after it.
struct Advice {
  enum class Kind { setting, placement, library, hardware };

  Kind kind;
  std::string what;
  std::string options;  ///< That make it, on linkcast's command line.
  Seconds time{};
};

/// Simulates each change that might help: the stack's own settings, the placement, other libraries
/// and the hardware. The fastest comes first; those that cannot run are left out.
std::vector<Advice> advise(const Trial& trial);

/// For a reduction on GPU buffers: the least of the powers of two from which kernels always beat
/// copying to the host and reducing there, with the best paths for both.
std::optional<Bytes> kernel_break_even(const Trial& trial);

}  // namespace linkcast
