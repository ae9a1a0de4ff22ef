#pragma once

#include "tests/support/support.hpp"

namespace linkcast::test {

/// A platform on which times can be worked out by hand: one rank a node, links of 1 GB/s, so that a
/// byte takes a nanosecond, 1 us between nodes of a leaf, 2 us between leaves, and no other cost.
class Rig : public OnBothSolvers {
 protected:
  Rig();

  /// Changes fields of the platform, as --with does.
  void change(const std::vector<std::string>& changes);
  Result run(const Program& program) const;
  /// Runs the lines of a SimGrid trace, in which a flop takes a nanosecond.
  Result run(std::string_view trace) const;

  Scratch scratch;
  Platform platform;
  Stack stack;
  JobShape shape{.uses_gpus = false};
};

/// Whether a time equals `microseconds`, but for rounding.
testing::AssertionResult is_us(Seconds time, double microseconds);

}  // namespace linkcast::test
