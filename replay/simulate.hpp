#pragma once

#include "model/placement.hpp"
#include "model/stack.hpp"
#include "replay/engine/engine.hpp"
#include "replay/program.hpp"
#include "replay/result.hpp"

#include <variant>

namespace linkcast {

/// What-ifs about the time outside communication.
struct Pace {
  double compute = 1;  ///< How many times as fast as recorded compute runs.
  double host = 1;     ///< The same for delays.
  /// How many times as long compute takes while another lane of its rank is in a call.
  double overlap_slowdown = 1;
};

/// How much of a run's history is kept. It takes memory in proportion to the run's length.
enum class History {
  none,
  short_path,  ///< For `Result::path`, unless the run is long.
  path,
  timeline,  ///< For `Result::timeline` too.
};

/// A program on a platform under a stack. It refers to its parts, which must outlive it.
struct Experiment {
  const Platform* platform;
  const Stack* stack;
  const Placement* placement;
  const Program* program;
  SolverKind solver = SolverKind::incremental;
  bool exact = false;  ///< Simulate every message, with no shortcut.
  bool finds_critical_path = false;
  History history = History::none;
  Pace pace{};
};

/// Simulates in a worker process, so the result is the same whatever ran before.
Result simulate(const Experiment& experiment);

/// A result, or why there is none.
using Outcome = std::variant<Result, Error>;

/// Returns the result or throws the error.
Result value_of(Outcome outcome);

/// Simulates on all cores, and far faster than one `simulate` each where experiments are small.
std::vector<Outcome> simulate_all(std::span<const Experiment> experiments);

/// The hosts of a SimGrid platform, in the order in which ranks are placed on them.
std::vector<SimGridHost> hosts_of(const SimGridFile& file);

}  // namespace linkcast
