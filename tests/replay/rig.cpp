#include "tests/replay/rig.hpp"

#include "platforms/platform_file.hpp"
#include "platforms/stack_file.hpp"
#include "replay/traces/trace.hpp"

namespace linkcast::test {

Rig::Rig() : stack(load_stack("ideal")) { change({}); }

void Rig::change(const std::vector<std::string>& changes) {
  platform = load_platform(scratch.write("rig.yaml", R"(
node:
  cpus: {count: 1, speed: 1Gflops}
  nics: {count: 1, link: unlimited, rate: 1GB/s}
fabric: {kind: fat-tree, nodes_per_leaf: 64, oversubscription: 1, latency: 500ns}
)"),
                           changes);
}

Result Rig::run(const Program& program) const {
  JobShape job = shape;
  job.ranks = program.ranks;
  const Placement placement(platform, job);
  return simulate({&platform, &stack, &placement, &program, GetParam()});
}

Result Rig::run(std::string_view trace) const {
  const std::filesystem::path file = scratch.write("t.txt", trace);
  return run(read_trace({&file, 1}));
}

testing::AssertionResult is_us(Seconds time, double microseconds) {
  const double found = in_microseconds(time);
  if (std::abs(found - microseconds) <= 1e-7 * microseconds) return testing::AssertionSuccess();
  return testing::AssertionFailure() << fmt::format("{} us, not {} us", found, microseconds);
}

}  // namespace linkcast::test
