#pragma once

#include "replay/program.hpp"
#include "replay/result.hpp"

namespace linkcast::cli {

/// A result's timeline in the Chrome trace format, which Perfetto opens. Ranks are processes.
std::string timeline_json(const Program& program, const Result& result);

}  // namespace linkcast::cli
