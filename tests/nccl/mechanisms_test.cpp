// What sets the time of large jobs: each test changes one cost and expects its exact effect.

#include "tests/nccl/job.hpp"

namespace linkcast::test {
namespace {

using enum Collective;

class Mechanisms : public OnBothSolvers {
 protected:
  static double microseconds(const Job& job, const Benchmark& benchmark) {
    return in_microseconds(benchmark.reported_time(job.run(benchmark, true, GetParam())));
  }
  static Segment& overhead(Job& job, const std::string& name) {
    return job.stack.overheads[name].segments[0];
  }
};
ON_BOTH_SOLVERS(Mechanisms);

TEST_P(Mechanisms, OneProxyPostsAllOfARanksSends) {
  const auto on_nodes = [](int nodes) {
    Job job("dgx-a100", nodes, 1, "nccl", {}, {"nodes_per_leaf=16"});
    overhead(job, "post").latency = 50.0_us;
    overhead(job, "peer_post") = overhead(job, "ll_post") = {};
    return microseconds(job, {alltoall, 16_B * nodes});
  };
  EXPECT_NEAR(on_nodes(12) - on_nodes(4), 8 * 50, 0.01);
}

TEST_P(Mechanisms, LlCutsThroughANodeButSimpleDoesNot) {
  const auto cost_of_bytes = [](int ranks, const std::string& protocol) {
    Job job("dgx-a100", 1, ranks, "nccl", {"NCCL_MAX_NCHANNELS=1"});
    job.stack.force(bcast, "ring/" + protocol);
    return microseconds(job, {bcast, 16_KiB}) - microseconds(job, {bcast, 8_KiB});
  };
  EXPECT_NEAR(cost_of_bytes(8, "ll") / cost_of_bytes(2, "ll"), 1, 0.01);
  EXPECT_NEAR(cost_of_bytes(8, "simple") / cost_of_bytes(2, "simple"), 7, 0.01);
}

TEST_P(Mechanisms, UcxStripesALargeMessageOverTwoNics) {
  const auto time = [](const char* rails) {
    return microseconds(Job("dgx-a100", 2, 1, "openmpi-ucx", {rails}),
                        {Pattern::latency, 256_MiB, Buffers::HH});
  };
  // Both NICs hang from one PCIe switch, whose link then sets the rate.
  EXPECT_NEAR(time("UCX_MAX_RNDV_RAILS=1") / time("UCX_MAX_RNDV_RAILS=2"), 31.5 / 24.5, 0.01);
}

TEST_P(Mechanisms, ALibraryWithoutAThreadSendsOneMessageAtATime) {
  Job job("dgx-a100", 2, 1, "cray-mpich");
  overhead(job, "gdr").latency = 100.0_us;
  // The reply is one more message in a window of 64.
  EXPECT_NEAR(microseconds(job, {Pattern::bw, 8_B}), 100.0 * 65 / 64, 0.2);
}

TEST_P(Mechanisms, OpenMpisBruckCopiesEveryBlockOfAGpuBufferByItself) {
  const auto with_uploads_of = [](Seconds latency) {
    Job job("dgx-a100", 4, 8, "openmpi-ucx");
    job.stack.force(alltoall, "bruck");
    job.platform.costs[Cost::h2d_pageable].segments[0].latency = latency;
    return microseconds(job, {alltoall, 128_B});
  };
  // Five rounds move 16, 8, 4, 2 and 1 runs of blocks, and then all 32 go to their places.
  EXPECT_NEAR(with_uploads_of(110.0_us) - with_uploads_of(10.0_us), (31 + 32) * 100, 1);
}

TEST_P(Mechanisms, TheBarrierBetweenBroadcastsHoldsTheRootLongest) {
  Job job("dgx-a100", 2, 1, "openmpi");
  job.platform.costs[Cost::network].segments[0].latency = 1000.0_us;
  // Alone, the root would take no time and the other rank one hop.
  EXPECT_NEAR(microseconds(job, {bcast, 8_B, Buffers::HH, Timing::mean}), 1000, 2);
  const Output output = linkcast(
      "explain bcast -p dgx-a100 --stack openmpi --sizes 1K --timing mean" + solver_option());
  EXPECT_THAT(output.out, testing::HasSubstr("knomial"));
  EXPECT_THAT(output.out, testing::Not(testing::HasSubstr("recursive-doubling")));
}

}  // namespace
}  // namespace linkcast::test
