#pragma once

#include "analysis/sweep/standings.hpp"
#include "cli/report.hpp"

namespace linkcast::cli {

/// Throws where an axis has the name of one of the report's own columns.
void check_axis_names(const sweep::Plan& plan);

/// Its first two tables have a row for each run and for each design, and people see neither. With
/// `in_full` they see the designs, which then come last.
Report report_of(const sweep::Plan& plan, std::span<const sweep::Finding> findings,
                 const sweep::Standings& standings, bool in_full);

}  // namespace linkcast::cli
