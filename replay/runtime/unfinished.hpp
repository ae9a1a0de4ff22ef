#pragma once

#include "replay/runtime/program_lane.hpp"

namespace linkcast {

/// Once nothing is left to happen: throws, saying who waits for whom, unless every lane has
/// finished, every message has been matched and every collective called by all its ranks.
void check_finished(const Program& program, const Runtime& runtime,
                    std::span<const ProgramLane> lanes);

}  // namespace linkcast
