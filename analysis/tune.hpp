#pragma once

#include "analysis/comparison.hpp"
#include "platforms/rules_file.hpp"

namespace linkcast {

/// The best that a library's rules file can do for one collective on one job.
struct Tuned {
  /// One of the sizes, before and after.
  struct Point {
    Bytes bytes;
    Comparison::Run before;
    std::string algorithm;
    Seconds time;

    double gain() const { return time > Seconds{} ? before.time / time : 1; }
  };

  /// The sizes at which the rules put another algorithm in place of the library's.
  struct Change {
    Bytes from;
    Bytes until;
    std::string algorithm;
    double least_gain;
    double most_gain;

    std::string gains() const;
  };

  TunedScale rules;
  std::vector<Point> points;
  std::vector<Change> changes;
};

/// `stack` is the library as it runs today, and `plain` the same with all that its rules file
/// needs but without a file. The sizes must ascend. The library's choice stands outside them, and
/// where no other gains more than `margin`.
Tuned tune(const SizeSeries& series, const Stack& stack, const Stack& plain, double margin);

/// Rules that spell out what a library with channels does by itself.
TunedScale untuned(const SizeSeries& series, const Stack& plain);

}  // namespace linkcast
