#include "replay/memory.hpp"
#include "replay/workers.hpp"
#include "tests/robustness/shell.hpp"

#include <unistd.h>

namespace linkcast::test {
namespace {

/// `pattern` once for each number below `count`, which stands for {0}, and the next for {1}.
std::string numbered(std::string_view pattern, int count) {
  std::string text;
  for (int number = 0; number < count; ++number)
    text += fmt::format(fmt::runtime(pattern), number, number + 1);
  return text;
}

class Limits : public Shell {
 protected:
  void expect_refused(const std::string& command, const std::string& name, const std::string& text,
                      const std::string& cause) const {
    scratch.write(name, text);
    expect_refusal(fmt::format("linkcast {}{}", command, name), cause);
  }
  void platform(const std::string& text, const std::string& cause) const {
    expect_refused("show ", "p.yaml", "extends: dgx-h100\n" + text, cause);
  }
  void workload(const std::string& text, const std::string& cause) const {
    expect_refused("replay -p dgx-h100 ", "w.yaml", text, cause);
  }
  void plan(const std::string& text, const std::string& cause) const {
    expect_refused("sweep -o out ", "plan.yaml", "workloads: [plan.yaml]\n" + text, cause);
  }
  void import(const std::string& text, const std::string& cause) const {
    expect_refused("import ", "in.txt", text, cause);
  }
};

TEST_F(Limits, FilesAreRefusedByTheirSize) {
  for (const auto& [command, limit] : {std::pair("show f.yaml", "32 MiB"),
                                       {"import f.txt", "256 MiB"},
                                       {"validate -p dgx-h100 f.csv", "1 GiB"},
                                       {"replay -p dgx-h100 f.json", "4 GiB"},
                                       {"replay -p dgx-h100 f.0.et", "4 GiB"},
                                       {"replay -p dgx-h100 f.goal", "16 GiB"}}) {
    expect_refusal(fmt::format("set -- {}; truncate -s 20G ${{!#}}; linkcast $@", command),
                   fmt::format("it holds more than {}", limit));
  }
}

TEST_F(Limits, EndlessInputsEnd) {
  for (const std::string command : {"show", "import", "replay -p dgx-h100", "validate -p dgx-h100"})
    expect_refusal(fmt::format("linkcast {} /dev/zero", command), "/dev/zero: this is binary data");
  expect_refusal("ln -s /dev/zero z.json; linkcast replay -p dgx-h100 z.json",
                 "z.json: this is a device");
  expect_refusal("yes | linkcast show /dev/stdin", "more than 32 MiB");
  expect_refusal("yes | linkcast replay -p dgx-h100 -", "-:1: 'y' is neither an action");
  expect_refusal("yes | tr -d '\\n' | linkcast replay -p dgx-h100 -",
                 "-:1: the line is longer than 64 MiB");
}

TEST_F(Limits, Yaml) {
  platform("a: " + std::string(100'000, '['), "nested more than 32 deep");
  platform("a: &a [*a]", "p.yaml:2: a: this alias is nested in what it stands for");
  platform("a0: &a0 [1]\n" + numbered("a{1}: &a{1} [*a{0}, *a{0}, *a{0}, *a{0}]\n", 20),
           "more than 2000000 values");
  platform("a: &a " + std::string(1 << 20, 'x') + "\nb: [" + numbered("*a,", 5000) + "]",
           "unfolds to more than 128 MiB");
  platform("---\nnodes: 4", "p.yaml:3: a second YAML document");
  expect_refusal("linkcast show dgx-h100 --with " + numbered("a.", 10'000) + "a=1",
                 "nested more than 32 deep");
  expect_refused("show ", "p.yaml", "extends: p.yaml", "in a circle");
}

TEST_F(Limits, Platforms) {
  const std::string graph = "fabric:\n  kind: graph\n  switches:\n";
  platform(graph + "  - {name: s, nodes: 'n[0-99999999999]'}", "more than 1048576 names");
  platform(graph + "  - {name: s, nodes: 'n[0-999999]" + std::string(100'000, 'x') + "'}",
           "too long for a name");
  platform(graph + "  - {name: s, cables: [{count: 256, to: '" + numbered("s,", 40'000) + "'}]}",
           "more than 8388608 cables");
  platform("node_types:\n" + numbered("  t{0}: {{nodes: node{0}}}\n", 300), "more than 256 types");
  platform("failed: ['node[0-999999]', 'node[0-999999]']", "more than 1048576 parts");
  platform("fabric: {latency: 1e308s}", "past the longest time");
  platform("node: {nics: {rate: 1e-300GB/s}}", "too low for a rate");
  platform("node: {nics: {rate: 1e308GB/s}}", "too high for a rate");
  expect_refused("show ", "p.xml", "<platform>\n<cluster radical='0-2000000000'/></platform>",
                 "p.xml:2: the platform has more than 1048576 hosts");
}

TEST_F(Limits, Importers) {
  import("SwitchName=s Nodes=n[1-9999999]", "in.txt:1: the list has more than 1048576 names");
  import(
      "<topology>" + numbered("<object>", 50'000) + numbered("</object>", 50'000) + "</topology>",
      "nested more than 128 deep");
  import("<system><cpu>" + numbered("<pci class='0x03'/>", 50'000) + "</cpu></system>",
         "more than 256 GPUs");
  import("<system>" + numbered("<cpu/>", 50'000) + "</system>", "more than 256 CPUs");
  import("GPU0 " + numbered("n{0} ", 200'000) + "\nGPU0 X", "more than 256 devices");
}

TEST_F(Limits, Workloads) {
  workload("steps: [{repeat: 1e8, steps: [{repeat: 1e8, steps: [compute: 1 us]}]}]",
           "more than 1e+11 steps");
  workload("steps: [compute: 1e300 s]", "past the longest time");
  workload("steps: [compute: " + std::string(10'000, '(') + "]", "nested more than 64 deep");
  workload("parameters:\n" + numbered("  a{0}: " + std::string(60, '-') + "a{1}\n", 490),
           "more than 32 names wait");
  workload("parameters:\n  a0: 1 B\n" + numbered("  a{1}: a{0} * a{0}\n", 40), "a power above 16");
}

TEST_F(Limits, Profiles) {
  expect_refused(
      "replay -p dgx-h100 ", "t.json",
      R"({"traceEvents": [)" +
          numbered(
              R"({{"ph": "X", "cat": "kernel", "ts": 0, "dur": 1, "args": {{"stream": {0}}}}},)",
              5000) +
          "{}]}",
      "t.json: event 4097: more than 4096 streams");
}

TEST_F(Limits, Plans) {
  plan("axes:\n" + numbered("  a{0}: [1, 2, 3]\n", 20), "more than 100000 runs");
  plan("axes:\n" + numbered("  a{0}: [1]\n", 100), "more than 64 axes");
  plan("base:\n" + numbered("  a{0}: 1\n", 300), "more than 256 settings");
}

TEST_F(Limits, TablesAndRules) {
  const std::string validate = "validate -p dgx-h100 ";
  expect_refused(validate, "m.csv", "op,bytes,time_us" + numbered(",c{0}", 300),
                 "more than 256 columns");
  expect_refusal("(echo op,bytes,time_us; yes 1 | head -1000001) | linkcast " + validate + "-",
                 "more than 1000000 rows");
  expect_refused(
      "predict allreduce -p dgx-h100 --stack openmpi --set coll_tuned_use_dynamic_rules=1 --set "
      "coll_tuned_dynamic_rules_filename=",
      "rules.txt", "1 2 1 2 2000000000", "more than 100000 rules");
}

TEST_F(Limits, Options) {
  const std::string predict = "linkcast predict alltoall -p dgx-h100 ";
  expect_refusal(predict + "--nodes 100000", "the limit is 262144 ranks, so check --nodes");
  expect_refusal(predict + "--nodes 1000000", "past the limit of 1048576");
  expect_refusal(predict + "--nodes 1e30",
                 "--nodes: '1e30' is not a whole number from 1 to 1048576");
  expect_refusal(predict + "--sizes " + numbered("1:1T,", 200) + "1", "more than 4096 values");
  expect_refusal("linkcast sweep plan.yaml -o out --jobs 100000", "more than the 1024 allowed");
}

TEST_F(Limits, AJobThatOutgrowsMemoryEndsWithAMessage) {
  const std::string job =
      "linkcast predict alltoall -p dgx-h100 --nodes 1000 --sizes 1G --algorithm linear --exact";
  expect_refusal("LINKCAST_MEMORY=400M " + job,
                 "the simulation needs more than the 400 MiB of memory");
  expect_refusal("yes | LINKCAST_MEMORY=200M linkcast validate -p dgx-h100 -",
                 "this command needs more than the 200 MiB of memory");
  expect_refusal("LINKCAST_MEMORY=lots " + job, "LINKCAST_MEMORY: 'lots' is not a size");
  if (!is_sanitized) expect_refusal("ulimit -v 600000; " + job, "ran out of memory");
}

/// Runs jobs that hold these sizes for a while, with 150 MiB for all. Gives '.' for each that ends.
std::string jobs_that_hold(std::vector<Bytes> sizes, int workers) {
  const auto hold = [&](std::size_t job) {
    const std::string held(sizes[job].value, 'x');
    usleep(300'000);
    return held.substr(0, 1);
  };
  const auto with_a_low_ceiling = [&](std::size_t) {
    set_memory_ceiling(proportional_memory(getpid()) + 150_MiB + resident_memory() / 2);
    std::string marks;
    for (const auto& outcome : run_in_workers("it", sizes.size(), hold, workers, 1))
      marks += std::holds_alternative<Error>(outcome) ? '!' : '.';
    return marks;
  };
  return std::get<std::string>(run_in_workers("the test", 1, with_a_low_ceiling, 1, 1)[0]);
}

TEST_F(Limits, JobsThatFitOneAtATimeAllEnd) {
  if (is_sanitized) GTEST_SKIP() << "the sanitizer's own memory would count";
  EXPECT_EQ(jobs_that_hold({100_MiB, 100_MiB, 100_MiB}, 3), "...");
  EXPECT_EQ(jobs_that_hold({300_MiB, 1_MiB, 300_MiB, 300_MiB, 1_MiB}, 1), "!.!!!");
}

TEST_F(Limits, TheCeilingFollowsTheControlGroups) {
  scratch.write("proc/meminfo", "MemTotal: 9000 kB\nMemAvailable: 8000 kB\n");
  EXPECT_EQ(available_memory(scratch.path()), 8000_KiB);
  scratch.write("proc/self/cgroup", "4:memory:/slurm/job\n0::/user/job\n");
  scratch.write("sys/fs/cgroup/user/job/memory.max", "max\n");
  scratch.write("sys/fs/cgroup/user/memory.max", "4194304\n");
  EXPECT_EQ(available_memory(scratch.path()), 4_MiB);
  scratch.write("sys/fs/cgroup/memory/slurm/job/memory.limit_in_bytes", "1048576\n");
  EXPECT_EQ(available_memory(scratch.path()), 1_MiB);
}

}  // namespace
}  // namespace linkcast::test
