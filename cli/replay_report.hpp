#pragma once

#include "cli/report.hpp"
#include "replay/jobs.hpp"
#include "replay/result.hpp"

namespace linkcast::cli {

/// The time of a replay, where it goes, and what was sent.
void add_replay(Report& report, const Program& program, const Result& result);

/// Each job's time beside the others and alone. `results` has the whole run's, then each job's own.
void add_jobs(Report& report, const Jobs& jobs, std::span<const std::string> names,
              const Placement& placement, std::span<const Result> results);

/// An empty table of replays side by side.
Table comparison();
/// `results` is as for `add_jobs`.
void add_row(Table& comparison, const std::string& platform, const std::string& stack,
             const Jobs& jobs, const Placement& placement, std::span<const Result> results);

}  // namespace linkcast::cli
