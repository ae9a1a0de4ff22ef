#include "replay/runtime/executor.hpp"

#include "replay/runtime/program_lane.hpp"
#include "replay/runtime/repeats.hpp"
#include "replay/runtime/unfinished.hpp"

namespace linkcast {

Result execute(const Experiment& experiment, Engine& engine) {
  constexpr std::size_t links_reported = 10;
  const Program& program = *experiment.program;
  if (program.ranks != experiment.placement->ranks()) {
    throw bad_input("the program has {}, but {} are placed", counted(program.ranks, "rank"),
                    experiment.placement->ranks());
  }
  const Stack& stack = *experiment.stack;
  if (!stack.one_gpu_a_rank.empty() && !stack.stages_by_hand() &&
      experiment.placement->has_multi_gpu_processes()) {
    throw no_answer("{} does not support a rank that uses several GPUs: {}", stack.label(),
                    stack.one_gpu_a_rank);
  }
  Result result;
  for (const std::string& name : program.call_names) result.calls.emplace_back().name = name;

  Runtime runtime(experiment, engine);
  Watch watch(experiment, runtime.machine.solver(), result);
  Pool<StepLane> step_lanes;
  Repeats repeats(runtime, step_lanes, experiment);
  runtime.repeats = &repeats;
  std::vector<RankState> ranks(program.ranks);
  std::vector<ProgramLane> lanes;
  lanes.reserve(program.lanes.size());
  for (const Lane& lane : program.lanes) {
    ++ranks[lane.rank].lanes;
    runtime.machine.solver().wake(
        {}, lanes.emplace_back(runtime, step_lanes, lane, ranks[lane.rank], result, watch));
  }
  engine.run(runtime.machine.solver());
  check_finished(program, runtime, lanes);

  result.finish.resize(program.ranks);
  for (const ProgramLane& lane : lanes) {
    result.finish[lane.rank()] = std::max(result.finish[lane.rank()], lane.clock);
    result.time = std::max(result.time, lane.clock);
  }
  std::erase_if(result.calls, [](const CallTotals& call) { return call.count == 0; });
  result.algorithms = runtime.communicators.algorithms_used();
  result.collapsed_messages = runtime.communicators.shortcuts().messages();
  for (const Tally& tally : runtime.machine.traffic()) {
    result.messages += tally.messages;
    result.bytes_sent += tally.bytes;
  }
  if (runtime.lockstep) runtime.lockstep->report(runtime.machine.traffic(), result);
  repeats.report(result);
  runtime.recorded.report(result);
  std::move(watch).report();
  result.priced_sizes = runtime.machine.transports().priced_sizes();
  result.busiest_links = runtime.machine.busiest_links(links_reported);
  if (runtime.journal != nullptr) {
    const auto last =
        static_cast<Rank>(std::ranges::max_element(result.finish) - result.finish.begin());
    result.critical_path = runtime.journal->critical_path(runtime.machine, last, result.time);
  }
  return result;
}

}  // namespace linkcast
