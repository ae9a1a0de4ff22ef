// Prints the microseconds of a 64 MiB allgather on four DGX A100s, with the algorithm named.

#include "analysis/scenario.hpp"

int main(int argc, char** argv) {
  using namespace linkcast;
  Scenario scenario{.platform = "dgx-a100", .stack = "ideal", .algorithm = argc > 1 ? argv[1] : ""};
  scenario.shape.nodes = 4;
  scenario.benchmark = {.op = Collective::allgather, .bytes = 64_MiB};
  const Trial trial(scenario);
  const Seconds time = scenario.benchmark.reported_time(simulate(trial.experiment()));
  fmt::print("{:.9g}\n", in_microseconds(time));
}
