#pragma once

#include "replay/benchmark.hpp"
#include "replay/simulate.hpp"

namespace linkcast {

/// One benchmark over sizes, on one job.
struct SizeSeries {
  const Platform* platform;
  const Placement* placement;
  Benchmark benchmark;
  std::vector<Bytes> sizes;
  SolverKind solver = SolverKind::incremental;
  bool exact = false;

  Benchmark at(std::size_t size) const {
    Benchmark sized = benchmark;
    sized.bytes = sizes[size];
    return sized;
  }

  struct Point {
    std::size_t size;
    const Stack* stack;
  };
  /// Simulates each point, with few of a large job's programs in memory at a time.
  std::vector<Outcome> simulate(std::span<const Point> points,
                                bool finds_critical_path = false) const;
};

/// A stack that is made to run one algorithm.
struct Contender {
  std::string name;  ///< Of the algorithm; empty where the stack chooses.
  Stack stack;
  std::string_view needs{};  ///< Hardware that the platform may lack, so that it never wins.
  std::string label{};       ///< Where more than the name tells it from others.

  Bytes least{};  ///< The sizes at which it is worth trying.
  Bytes most = largest_size;

  const std::string& title() const { return label.empty() ? name : label; }
};

/// Each algorithm that `stack` has for `op`; with channels, under each protocol.
std::vector<Contender> built_in_contenders(const Stack& stack, Collective op);

/// Several algorithms over the same sizes. The first is the library's own choice.
class Comparison {
 public:
  struct Run {
    Seconds time;
    std::string algorithm;  ///< The title of the contender, or what the library chose.
    bool staged = false;
  };

  /// The sizes at which one contender wins. It lasts until the next begins.
  struct Reign {
    std::size_t contender;
    Bytes from;         ///< Where its curve crosses the last winner's, between two of the sizes.
    std::size_t first;  ///< Its positions among the sizes.
    std::size_t last;
  };

  /// Simulates them all, on all cores. Throws if none can run at one of the sizes.
  Comparison(const SizeSeries& series, std::vector<Contender> contenders);

  const std::vector<Contender>& contenders() const { return contenders_; }
  /// Nothing where the hardware is not there, or the library would run another in its place.
  const std::optional<Run>& run(std::size_t contender, std::size_t size) const {
    return runs_[size * contenders_.size() + contender];
  }

  /// For sizes that ascend. The library's choice stands unless another gains more than `margin`, a
  /// fraction of 1; and a winner stays while it is within half of that of the best.
  std::vector<Reign> reigns(double margin) const;
  /// The fastest at one size; of equals, the first that is not the library's choice.
  std::size_t best(std::size_t size) const;

 private:
  Bytes crossing(std::size_t before, std::size_t after, std::size_t size) const;

  std::vector<Bytes> sizes_;
  std::vector<Contender> contenders_;
  std::vector<std::optional<Run>> runs_;
};

}  // namespace linkcast
