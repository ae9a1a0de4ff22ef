#include "replay/workloads/expression.hpp"
#include "tests/support/json_output.hpp"

namespace linkcast::test {
namespace {

const std::string examples = LINKCAST_SOURCE_DIR "/examples/workloads/";

Amount amount(std::string_view text) {
  return evaluate(text, [](std::string_view) { return Amount{4}; });
}

TEST(Expressions, FollowArithmeticAndUnits) {
  EXPECT_EQ(amount("2 + 3 * n^2 - -1").number(), 51);
  EXPECT_EQ(amount("-2^2 + 2^3^2 + 12 / 2 / 3").number(), 510);
  EXPECT_EQ(amount("gcd(12, 8) + min(1, 2) + ceil(0.1) + log2(8) + 50%").number(), 9.5);
  EXPECT_EQ(amount("n * 16MiB/size").bytes(), 16_MiB);
  EXPECT_EQ(amount("400 Gbps * 2 ms").bytes(), Bytes(100'000'000));
  EXPECT_DOUBLE_EQ(amount("1e3 Gflop / 2 Tflops + 1 GB / 2 GB/s").time().value, 1);
}

TEST(Expressions, RefuseWhatHasNoMeaning) {
  for (const auto& [text, cause] :
       std::map<std::string, std::string>{{"1 ms + 1 MiB", "differ in unit"},
                                          {"1000", "1000 is not a time"},
                                          {"3 Tflop", "divide work by a speed"},
                                          {"1 ms / 0", "divides by zero"},
                                          {"2 n", "is a * missing"},
                                          {"(1 ms", "expected ')'"},
                                          {"1,5 ms", "expected an operator"},
                                          {"sqrt(-1) * 1 s", "no finite value"},
                                          {std::string(10000, '('), "nested more than"}}) {
    EXPECT_THAT(error_of([&input = text] { amount(input).time(); }), HasSubstr(cause));
  }
}

class Workloads : public OnBothSolvers {
 protected:
  std::string command(std::string_view yaml, const std::string& options = "") const {
    return "replay " + scratch.write("job.yaml", yaml) + " -p dgx-h100 " + options +
           solver_option();
  }
  json run(std::string_view yaml, const std::string& options = "") const {
    return json_of(command(yaml, options));
  }
  double seconds(std::string_view yaml, const std::string& options = "") const {
    return run(yaml, options)["time_s"];
  }

  Scratch scratch;
};
ON_BOTH_SOLVERS(Workloads);

TEST_P(Workloads, ACollectiveTakesWhatPredictSays) {
  const json row =
      json_of("predict allgather -p dgx-h100 --nodes 2 --stack nccl --sizes 4M")["results"][0];
  EXPECT_NEAR(seconds("steps: [{allgather: 4M}]", "--nodes 2 --stack nccl") * 1e6, row["time_us"],
              1e-6);
}

TEST_P(Workloads, GroupsFollowTheGrid) {
  const std::string grid = "ranks: 16\ngrid: {a: ranks_per_node, b: auto}\n";
  const json inside = run(grid + "steps: [{allreduce: 1M, over: a}]");
  const json across = run(grid + "steps: [{allreduce: 1M, over: b}]");
  EXPECT_EQ(run(grid + "steps: []", "--ranks 24")["nodes"], 3);
  EXPECT_EQ(inside["collectives"]["allreduce"], 2);
  EXPECT_EQ(across["collectives"]["allreduce"], 8);
  EXPECT_THAT(inside["busiest_links"].dump(), testing::Not(HasSubstr("nic")));
  EXPECT_THAT(across["busiest_links"][0].dump(), HasSubstr("nic"));
  EXPECT_EQ(run(grid + "steps: [{barrier: a, only: {b: last}}]")["collectives"]["barrier"], 1);
  EXPECT_EQ(run(grid + "steps: [{barrier: a}]", "--param a=2")["collectives"]["barrier"], 8);
  EXPECT_EQ(run(grid + "steps: [{barrier: b, only: {a: not first}}]")["collectives"]["barrier"], 7);
}

TEST_P(Workloads, AHaloCrossesEachFaceTwice) {
  const std::string job = "ranks: 24\ngrid: {x: auto, y: auto, z: auto}\nsteps:\n";
  // 4 x 3 x 2 blocks have 18, 16 and 12 inner faces.
  const json open = run(job + "- halo: {x: 1, y: 100, z: 10000}");
  EXPECT_EQ(open["p2p_messages"], 2 * (18 + 16 + 12));
  EXPECT_EQ(open["p2p_bytes"], 2 * (18 + 1600 + 120000));
  EXPECT_EQ(run(job + "- {halo: 1M, over: [x, y, z], periodic: yes}")["p2p_messages"], 24 * 6);
  EXPECT_EQ(run(job + "- {shift: 1M, over: x, by: -1}")["p2p_messages"], 24);
}

TEST_P(Workloads, APipelineHasTheTextbookBubble) {
  for (const char* schedule : {"1f1b", "gpipe"}) {
    for (const int microbatches : {1, 2, 9}) {
      const json result = run(fmt::format(R"(
ranks: 4
grid: {{stage: auto}}
steps:
  - {{pipeline: {}, over: stage, schedule: {}, activations: 1M, forward: [compute: 1 s],
      backward: [compute: 2 s]}}
  - {{compute: 100 s, only: {{stage: first}}}})",
                                          microbatches, schedule));
      EXPECT_NEAR(result["time_s"], (microbatches + 3) * 3 + 100, 1e-3);
      EXPECT_EQ(result["p2p_messages"], 2 * 3 * microbatches);
    }
  }
}

TEST_P(Workloads, OverlapHidesCommunicationUntilItsWait) {
  const double alone = seconds("steps: [allreduce: 1G]");
  ASSERT_LT(alone, 0.1);
  const std::string start = "steps: [{allreduce: 1G, overlap: sum}";
  EXPECT_NEAR(seconds(start + ", compute: 0.1 s, wait: sum]"), 0.1, 1e-5);
  EXPECT_NEAR(seconds(start + ", wait: sum, compute: 0.1 s]"), 0.1 + alone, 1e-5);
  EXPECT_NEAR(seconds(start + "]"), alone, 1e-5);
}

TEST_P(Workloads, JitterKeepsItsBoundsAndItsMean) {
  const json result = run("ranks: 512\nsteps: [{compute: 1 s, jitter: 10%}]");
  EXPECT_THAT(result["time_s"].get<double>(), testing::AllOf(testing::Gt(1.09), testing::Le(1.1)));
  EXPECT_NEAR(result["compute_s"], 1, 0.01);
}

TEST_P(Workloads, TheExamplesRunAtOddScales) {
  for (const char* name : {"halo-3d", "fft-3d", "llm-training"}) {
    for (const auto& [nodes, each] : {std::pair(1, 1), {3, 2}, {1, 7}}) {
      const json result =
          json_of(fmt::format("replay {}{}.yaml -p dgx-a100 --nodes {} --ranks-per-node {}{}",
                              examples, name, nodes, each, solver_option()));
      EXPECT_EQ(result["ranks"], nodes * each);
      EXPECT_GE(result["time_s"], result["compute_s"]);
      EXPECT_GT(result["compute_s"], 0);
    }
  }
}

TEST_P(Workloads, RememberedCollectivesKeepTheTimeAndTheTraffic) {
  const std::string job = R"(
ranks: 16
grid: {tp: 2, ep: 4, pp: 2}
steps:
  - pipeline: 3
    over: pp
    activations: 1M
    forward: [{repeat: 3, steps: [compute: 1 ms, {allreduce: 4M, over: tp}, {alltoall: 8M, over: ep}]}]
    backward:
      - repeat: 3
        steps:
          - {compute: 1 ms, jitter: 5%}
          - {alltoall: 8M, over: ep}
          - {allgather: 32M, over: ep, overlap: weights, only: {microbatch: last}}
)";
  for (const std::string options :
       {"--stack nccl --ranks-per-node 4 --with nics.count=1",
        "--stack openmpi-ucx --ranks-per-node 2 --with oversubscription=8"}) {
    const json quick = run(job, options);
    const json exact = run(job, options + " --exact");
    EXPECT_GT(quick["collapsed_messages"], quick["messages"].get<int>() / 3);
    EXPECT_NEAR(quick["time_s"].get<double>() / exact["time_s"].get<double>(), 1, 0.02) << options;
    for (const char* key : {"messages", "bytes", "collectives"}) EXPECT_EQ(quick[key], exact[key]);
    EXPECT_EQ(quick["busiest_links"][0]["bytes"], exact["busiest_links"][0]["bytes"]);
  }
}

TEST_P(Workloads, StagesThatShareLinksAreSimulatedInFull) {
  // The first stage has the NICs to itself only while the pipeline fills.
  const std::string job = R"(
ranks: 8
grid: {pp: 4, ep: 2}
steps:
  - {pipeline: 12, over: pp, activations: 0, forward: [{alltoall: 8M, over: ep}], backward: []}
)";
  const std::string options = "--ranks-per-node 4 --with nics.count=1";
  EXPECT_NEAR(seconds(job, options) / seconds(job, options + " --exact"), 1, 0.05);
}

TEST_P(Workloads, FaultsNameTheirLine) {
  for (const auto& [yaml, cause] : std::map<std::string, std::string>{
           {"steps:\n- alreduce: 1M", "job.yaml:2: steps: unknown step 'alreduce'"},
           {"steps:\n- compute: 5", "job.yaml:2: compute: 5 is not a time"},
           {"steps:\n- {allreduce: 1M, ovr: x}", "job.yaml:2: unknown key 'ovr'"},
           {"steps:\n- allreduce: size", "unknown name 'size'"},
           {"steps:\n- wait: sums", "no step has 'overlap: sums'"},
           {"steps: [{repeat: 7 / 2, steps: []}]", "3.5 is not a whole number"},
           {"parameters: {a: b, b: a}\nsteps: []", "a depends on itself"},
           {"grid: {x: 3, y: auto}\nsteps: []",
            "x = 3 takes a multiple of 3 ranks, but the job has 8"},
           {"grid: {x: auto}\nsteps: [{barrier: x, only: {x: last}}]", "keeps those ranks apart"},
           {"format: 2\nsteps: []", "upgrade linkcast"},
           {"", "job.yaml:1"}}) {
    expect_failure(command(yaml), 2, cause);
  }
  expect_failure(command("parameters: {size: 1}\nsteps: []", "--param sise=2"), 2, "'size'");
  expect_failure(command("steps:\n\n- scan: 1M", "--stack nccl"), 1, "scan");
}

}  // namespace
}  // namespace linkcast::test
