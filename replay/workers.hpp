#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "model/error.hpp"

namespace linkcast {

/// The cores that this process may use.
int usable_cores();

using OnOutcome = std::function<void(std::size_t job, const std::variant<std::string, Error>&)>;

/// Runs `job(0)` to `job(count - 1)` in forked processes, `workers` at a time, and returns what
/// each gave or threw, in order. A process goes on to further jobs until it has done `jobs_each`.
/// A job that takes its process down gives the Error "`subject` stopped", with what it printed.
/// `on_outcome` hears of each job in this process, as soon as the job's own has ended.
///
/// The processes stay under `memory_ceiling()` together. A job that reaches it beside others runs
/// again beside fewer, and one that reaches it alone fails. After two of those in a row the rest
/// fail untried, unless there is an `on_outcome`, for which each job counts by itself.
std::vector<std::variant<std::string, Error>> run_in_workers(
    std::string_view subject, std::size_t count, const std::function<std::string(std::size_t)>& job,
    int workers, std::size_t jobs_each, const OnOutcome& on_outcome = {});

}  // namespace linkcast
