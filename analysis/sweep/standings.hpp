#pragma once

#include "analysis/sweep/finding.hpp"

namespace linkcast::sweep {

/// A predicted time, and how far the model's error could move it either way.
struct Estimate {
  Seconds time;
  Seconds error;
};

/// An answer to "is it faster?" or "does it meet the target?".
struct Verdict {
  enum class Answer { yes, no, too_close, depends };

  Answer answer = Answer::too_close;
  std::string on{};  ///< The assumptions that it depends on.

  /// "yes", "too close to call", "depends on routing".
  std::string text() const;
};

struct Design {
  int number = 0;
  std::optional<double> cost;
  /// Of all works by their weights, under each combination of assumptions; empty where one fails.
  std::vector<std::optional<Estimate>> times;
  std::string failure;     ///< Why it has no time in the expected case.
  bool on_target = false;  ///< In the expected case, taking the prediction at its word.
  Verdict meets_target;
  bool on_frontier = false;  ///< No other is both as cheap and as fast.

  Estimate expected() const { return times[0].value_or(Estimate{}); }
};

/// One choice of an axis against the one before, in all the pairs of designs that differ in no
/// other way.
struct Comparison {
  const Axis* axis;
  int choice = 1;
  double speedup = 1;          ///< The median, in the expected case.
  std::array<int, 4> pairs{};  ///< By the answer to "is it faster?".
};

/// What the findings of a sweep say.
class Standings {
 public:
  /// `findings` are in the order of the plan's runs.
  Standings(const Plan& plan, std::span<const Finding> findings);

  const std::vector<Design>& designs() const { return designs_; }
  /// Those that have a time, the cheapest first, and the fastest first among equals.
  const std::vector<const Design*>& ranked() const { return ranked_; }

  // Null where there is none.
  const Design* fastest() const;
  const Design* cheapest_on_target() const;
  /// That meets the target under every assumption, with the model's error against it.
  const Design* cheapest_safe() const;

  Verdict is_faster(const Design& a, const Design& b) const;
  std::vector<Comparison> comparisons() const;

 private:
  Design judge(int number, std::span<const Finding> findings) const;
  /// One verdict from the answers under each combination of assumptions.
  Verdict combine(const std::vector<Verdict::Answer>& answers) const;

  const Plan& plan_;
  std::vector<Design> designs_;
  std::vector<const Design*> ranked_;
};

}  // namespace linkcast::sweep
