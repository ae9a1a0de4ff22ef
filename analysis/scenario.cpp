#include "analysis/scenario.hpp"

#include "analysis/chooser.hpp"
#include "analysis/custom_algorithm.hpp"
#include "platforms/platform_file.hpp"
#include "platforms/stack_file.hpp"

#include <deque>

namespace linkcast {

Trial::Trial(const Scenario& scenario)
    : scenario(scenario),
      platform(load_platform(scenario.platform, scenario.changes)),
      stack(load_stack(scenario.stack, scenario.settings)),
      placement(scenario.benchmark.place(platform, scenario.shape)),
      program(scenario.benchmark.program(placement.ranks())) {
  if (scenario.algorithm.empty()) return;
  force_algorithm(stack, scenario.benchmark.collective("--algorithm"), scenario.algorithm);
  check_algorithm_fits(platform, stack, placement, scenario.benchmark);
}

std::vector<std::optional<Seconds>> times_of(std::span<const Scenario> scenarios) {
  std::deque<Trial> trials;
  std::vector<Experiment> experiments;
  std::vector<std::size_t> positions;
  for (std::size_t position = 0; position < scenarios.size(); ++position) {
    try {
      experiments.push_back(trials.emplace_back(scenarios[position]).experiment());
      positions.push_back(position);
    } catch (const Error&) {
      continue;  // A change that does not fit this platform or stack.
    }
  }
  const std::vector<Outcome> outcomes = simulate_all(experiments);
  std::vector<std::optional<Seconds>> times(scenarios.size());
  for (std::size_t i = 0; i < outcomes.size(); ++i) {
    if (const auto* result = std::get_if<Result>(&outcomes[i]))
      times[positions[i]] = trials[i].scenario.benchmark.reported_time(*result);
  }
  return times;
}

}  // namespace linkcast
