#pragma once

#include "replay/simulate.hpp"

namespace linkcast {

/// Runs an experiment on an engine of this process. Throws where the program cannot finish.
Result execute(const Experiment& experiment, Engine& engine);

}  // namespace linkcast
