#include "tests/nccl/job.hpp"

namespace linkcast::test {
namespace {

using enum Collective;

struct Case {
  const char* stack;
  Collective op;
  const char* algorithm;
  int nodes;
  int ranks_per_node;
  Bytes bytes;
};

constexpr Case cases[] = {
    {"nccl", allreduce, "ring/simple", 1, 8, 16384_MiB},
    {"nccl", allreduce, "ring/simple", 4, 8, 8192_MiB},
    {"nccl", allreduce, "ring/ll128", 19, 8, 64_MiB},
    {"nccl", allreduce, "ring/ll", 19, 4, 4_KiB},
    {"nccl", allgather, "ring/ll", 37, 4, 3_MiB},
    {"nccl", reduce_scatter, "ring/simple", 38, 2, 76_MiB},
    {"nccl", allreduce, "tree/simple", 6, 8, 1024_MiB},
    {"nccl", allreduce, "tree/ll128", 8, 4, 256_MiB},
    {"nccl", allreduce, "tree/ll", 5, 8, 64_MiB},
    {"nccl", allreduce, "nvls", 1, 8, 4096_MiB},
    {"nccl", allreduce, "nvls-tree", 5, 4, 1024_MiB},
    {"nccl", bcast, "ring/simple", 4, 8, 1024_MiB},
    {"nccl", reduce, "ring/ll128", 4, 8, 1024_MiB},
    {"ideal", allreduce, "ring", 38, 2, 96_MiB},
    {"ideal", allgather, "ring", 38, 2, 96_KiB},
    {"ideal", bcast, "pipeline", 4, 8, 128_MiB},
    {"ideal", reduce, "chain", 4, 8, 128_MiB},
    {"ideal", bcast, "binary segment=1M", 6, 8, 128_MiB},
    {"ideal", allreduce, "double-binary-tree", 6, 8, 256_MiB},
    {"openmpi", allreduce, "ring", 38, 2, 24_MiB},
    {"openmpi", bcast, "pipeline segment=1M", 4, 8, 128_MiB},
};

void expect_close(const Case& each, const std::function<void(Platform&)>& change, Timing timing,
                  SolverKind solver = SolverKind::incremental) {
  SCOPED_TRACE(fmt::format("{} {} {} of {} on {} nodes", each.stack, collectives[each.op],
                           each.algorithm, each.bytes, each.nodes));
  Job job("dgx-h100", each.nodes, each.ranks_per_node, each.stack);
  change(job.platform);
  job.stack.force(each.op, each.algorithm);
  const Benchmark benchmark{each.op, each.bytes, Buffers::DD, timing};
  Benchmark whole = benchmark;
  whole.runs_every_call = true;
  const Result exact = job.run(whole, true, solver);
  const Result quick = job.run(benchmark, false, solver);
  EXPECT_NEAR(benchmark.reported_time(quick) / whole.reported_time(exact), 1, 0.02);
  EXPECT_GT(quick.collapsed_messages, 0);
  EXPECT_EQ(exact.collapsed_messages, 0);
  if (timing == Timing::loop) return;  // Fewer calls have run.
  EXPECT_EQ(quick.messages, exact.messages);
  EXPECT_NEAR(
      static_cast<double>(quick.bytes_sent.value) / static_cast<double>(exact.bytes_sent.value), 1,
      0.02);
}

void unchanged(Platform& /*platform*/) {}
void slow_node(Platform& platform) {
  platform.faults.push_back({.place = "", .share = 0.2, .node = 1});
}

TEST(Shortcuts, StayWithinTwoPercentOfExact) {
  for (const Case& each : cases) expect_close(each, unchanged, Timing::max);
}

TEST(Shortcuts, HoldWithSlowLinksBetweenLeaves) {
  const auto slow = [](Platform& platform) {
    std::get<FatTreeShape>(platform.fabric).nodes_per_leaf = 3;
    std::get<FatTreeShape>(platform.fabric).oversubscription = 12;
  };
  for (const Case& each : cases) expect_close(each, slow, Timing::max);
}

TEST(Shortcuts, HoldWithOneSlowNode) {
  for (const Case& each : cases) {
    if (each.nodes > 1) expect_close(each, slow_node, Timing::max);
  }
}

TEST(Shortcuts, LeaveTheMeanOfARingBehindASlowNodeAlone) {
  Job job("dgx-h100", 38, 2, "ideal");
  slow_node(job.platform);
  job.stack.force(allgather, "ring");
  const Benchmark mean{allgather, 96_MiB, Buffers::DD, Timing::mean};
  EXPECT_NEAR(mean.reported_time(job.run(mean)) / mean.reported_time(job.run(mean, true)), 1, 0.02);
}

TEST(Shortcuts, HoldForALoopWhoseLeavesRunAheadOfItsRoot) {
  const Job job("gh200-slingshot", 10, 4, "mpich");
  const Benchmark loop{reduce, 128_KiB, Buffers::DD, Timing::loop};
  Benchmark whole = loop;
  whole.runs_every_call = true;
  EXPECT_NEAR(loop.reported_time(job.run(loop)) / whole.reported_time(job.run(whole, true)), 1,
              0.02);
}

TEST(Shortcuts, HoldForCallsBackToBack) {
  for (const int index : {3, 5, 7, 11, 13}) expect_close(cases[index], unchanged, Timing::loop);
}

TEST(Shortcuts, ASampleOfAlltoallsShiftsStandsForAll) {
  const auto oversubscribed = [](Platform& platform) {
    std::get<FatTreeShape>(platform.fabric).oversubscription = 4;
  };
  for (const Case& each : {Case{"nccl", alltoall, "send-recv", 80, 2, 160_KiB},
                           Case{"nccl", alltoall, "send-recv", 80, 2, 160_MiB},
                           Case{"openmpi", alltoall, "linear-sync", 101, 1, 101_KiB},
                           Case{"ideal", alltoall, "linear", 80, 2, 40_MiB}}) {
    expect_close(each, unchanged, Timing::max);
    expect_close(each, oversubscribed, Timing::max);
  }
  Job job("dgx-h100", 80, 2);
  slow_node(job.platform);
  EXPECT_EQ(job.run({alltoall, 160_KiB}).collapsed_messages, 0);
}

TEST(Shortcuts, OneChannelStandsForThoseThatMirrorIt) {
  const auto slow_nic = [](Platform& platform) {
    platform.faults.push_back({.place = "", .share = 0.2, .node = 65, .nic = 3});
  };
  for (const Case& each : {Case{"nccl", allreduce, "tree/ll128", 67, 8, 4_MiB},
                           Case{"nccl", allreduce, "nvls-tree", 67, 8, 128_MiB}}) {
    expect_close(each, unchanged, Timing::max);
    expect_close(each, slow_nic, Timing::max);
  }
  expect_close({"nccl", allreduce, "tree/ll", 64, 8, 64_KiB}, unchanged, Timing::loop);
}

TEST(Shortcuts, ChannelsThatShareUnevenlyRunApart) {
  const auto ratio = [](const Job& job, Bytes bytes) {
    return job.run({allreduce, bytes}).time / job.run({allreduce, bytes}, true).time;
  };
  EXPECT_NEAR(ratio({"polaris-a100", 130, 4}, 64_KiB), 1, 1e-3);
  EXPECT_NEAR(ratio({"dgx-a100", 64, 8}, 2_MiB), 1, 1e-3);
  EXPECT_NEAR(ratio({"dgx-h100", 64, 8, "nccl", {}, {"routing=hashed"}}, 64_MiB), 1, 1e-3);
}

TEST(Shortcuts, ALongRingFeelsASlowLinkAmongTheNodesThatDoNotRun) {
  const auto slow_far_node = [](Platform& platform) {
    platform.faults.push_back({.place = "", .share = 0.05, .node = 200});
  };
  const Case ring{"nccl", allgather, "ring/simple", 256, 2, 256_MiB};
  expect_close(ring, unchanged, Timing::max);
  expect_close(ring, slow_far_node, Timing::max);
}

TEST(Shortcuts, HoldOnSimGridsSolver) {
  for (const int index : {5, 15})
    expect_close(cases[index], unchanged, Timing::max, SolverKind::simgrid);
}

TEST(Shortcuts, LeaveAPipelineWhoseRootRunsALoopOfItsOwn) {
  Job job("dgx-h100", 8, 8, "openmpi");
  job.stack.force(bcast, "split-binary segment=1K");
  const Benchmark benchmark{bcast, 256_KiB, Buffers::HH};
  EXPECT_EQ(job.run(benchmark).time, job.run(benchmark, true).time);
}

TEST(Shortcuts, LeaveSmallCasesAlone) {
  const Job job("dgx-h100", 2, 8);
  const Benchmark benchmark{allreduce, 1_MiB};
  EXPECT_EQ(job.run(benchmark).time, job.run(benchmark, true).time);
}

}  // namespace
}  // namespace linkcast::test
