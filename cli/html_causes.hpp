#pragma once

#include "analysis/comparison.hpp"
#include "cli/report.hpp"

namespace linkcast::cli {

/// Simulates each size again under its stack, and adds for a page's charts the time by cause along
/// the critical path, and the busiest links at the largest size.
void add_causes(Report& report, const SizeSeries& series,
                const std::function<const Stack&(std::size_t size)>& stack_at);

}  // namespace linkcast::cli
