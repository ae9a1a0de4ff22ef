#include "cli/replay_job.hpp"

#include "analysis/custom_algorithm.hpp"
#include "replay/traces/trace.hpp"

namespace linkcast::cli {
namespace {

Stack load_stack(const ReplayOptions& options) {
  Stack stack = options.job.load_stack();
  for (const std::string_view choice : options.algorithms) {
    const std::size_t equals = choice.find('=');
    if (equals == std::string_view::npos)
      throw bad_input("--algorithm {}: write it like allreduce=ring", choice);
    force_algorithm(stack, collectives.parse(choice.substr(0, equals)), choice.substr(equals + 1));
  }
  return stack;
}

Program load_program(const ReplayOptions& options, const Platform& platform) {
  const auto buffers = options.job.chosen_buffers();
  Program program =
      read_trace(std::vector<std::filesystem::path>(options.traces.begin(), options.traces.end()),
                 {&platform, options.job.shape(), buffers, options.parameters});
  if (buffers) program.set_buffers(*buffers);
  return program;
}

JobShape shape_for(const Program& program, JobShape shape) {
  shape.ranks = program.ranks;
  shape.uses_gpus = program.uses_gpus();
  return shape;
}

}  // namespace

void ReplayOptions::declare(std::vector<Option>& options) {
  options.push_back(
      {"--algorithm", "OP=NAME", "Force a collective's algorithm; repeatable", &algorithms});
  options.push_back({"--param", "NAME=VALUE",
                     "Change a parameter or the grid of a workload file; repeatable", &parameters});
  job.declare(options);
}

ReplayJob::ReplayJob(const ReplayOptions& options)
    : solver(options.job.chosen_solver()),
      exact(options.job.exact),
      platform(options.job.platform.load()),
      stack(load_stack(options)),
      program(load_program(options, platform)),
      placement(platform, shape_for(program, options.job.shape())) {}

}  // namespace linkcast::cli
