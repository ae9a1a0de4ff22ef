#pragma once

#include "analysis/comparison.hpp"
#include "cli/report.hpp"

namespace linkcast::cli {

/// The library's choice, then each of `names`: an algorithm, a file, or "all" that are built in.
std::vector<Contender> contenders_of(const SizeSeries& series, const Stack& stack,
                                     std::span<const std::string> names);

/// The best beside the library's choice and the lower bound at each size, and where each wins.
void add_winners(Report& report, const SizeSeries& series, const Comparison& comparison);

}  // namespace linkcast::cli
