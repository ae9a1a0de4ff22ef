#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "model/error.hpp"

namespace linkcast {

/// The cores that this process may use.
int usable_cores();

/// Runs `job(0)` to `job(count - 1)` in forked processes, `workers` at a time, and returns what
/// each gave or threw, in order. A process goes on to further jobs until it has done `jobs_each`.
/// A job that takes its process down gives the Error "`subject` stopped", with what it printed.
std::vector<std::variant<std::string, Error>> run_in_workers(
    std::string_view subject, std::size_t count, const std::function<std::string(std::size_t)>& job,
    int workers, std::size_t jobs_each);

}  // namespace linkcast
