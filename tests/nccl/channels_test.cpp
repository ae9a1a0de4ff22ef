#include "model/algorithms/checker.hpp"
#include "model/channels/plan.hpp"
#include "tests/nccl/job.hpp"

namespace linkcast::test {
namespace {

using enum Collective;

/// The channels of a communicator of some of a job's ranks; of all where none are named.
struct Communicator {
  explicit Communicator(const Job& job, std::vector<Rank> ranks = {}) {
    const Placement placement(job.platform, job.shape);
    for (Rank rank = 0, all = ranks.empty() ? placement.ranks() : 0; rank < all; ++rank)
      ranks.push_back(rank);
    std::vector<int> nodes;
    std::vector<Seat> seats;
    for (const Rank rank : ranks) {
      nodes.push_back(placement.node_of(rank));
      seats.push_back(placement.seat(rank));
    }
    locality = Locality(nodes);
    layout = std::make_unique<ChannelLayout>(*job.stack.channels, job.platform, seats, locality);
  }

  Locality locality;
  std::unique_ptr<ChannelLayout> layout;
};

std::string choice(const Job& job, Collective op, Bytes bytes) {
  return plan_channels(*Communicator(job).layout, op, bytes, {})->name;
}

void expect_right(const Communicator& communicator, Collective op, const ChannelPlan& plan,
                  Bytes bytes) {
  const int ranks = communicator.layout->ranks;
  for (int root = 0; root < (is_rooted(op) ? ranks : 1); root += 1 + ranks / 3) {
    std::vector<Call> calls;
    for (Rank rank = 0; rank < ranks; ++rank) {
      calls.push_back({op, Team(ranks, rank), root, bytes});
      calls.back().locality = &communicator.locality;
    }
    EXPECT_EQ(find_fault(calls, [&](const Call& call) { return channel_steps(plan, call); }),
              std::nullopt)
        << collectives[op] << " by " << plan.name << " on " << ranks << " ranks, root " << root;
  }
}

TEST(Channels, EveryAlgorithmIsRightOnAnyCommunicator) {
  const Job job("dgx-h100", 7, 8);
  const std::vector<std::vector<Rank>> communicators{
      {3},
      {0, 1},
      {5, 2, 7},
      {0, 1, 2, 3, 4, 5, 6, 7},
      {0, 8},
      {1, 9, 17, 26, 33, 41, 49},
      {0, 8, 16, 1, 9, 17, 2, 10, 18},
      {20, 0, 1, 2, 3, 4, 8, 10, 15, 16, 17, 31, 30, 29},
      {6, 7, 8}};
  std::set<Scheme> proved;
  for (const auto& ranks : communicators) {
    const Communicator communicator(job, ranks);
    for (const Collective op : collectives.values()) {
      for (const Scheme scheme : schemes_for(op)) {
        if (scheme != Scheme::grouped &&
            !estimate_time(*communicator.layout, op, 1_B, scheme, Protocol::simple))
          continue;
        // The plan of a large call has all its channels, here with few bytes to share out.
        ChannelPlan plan =
            *plan_channels(*communicator.layout, op, 64_MiB, {scheme, Protocol::simple, "it"});
        for (const int segments : {1, 11}) {
          plan.segments = segments;
          const int each = op == barrier ? 0 : 3 * segments;
          expect_right(communicator, op, plan, Bytes(each * ranks.size()));
        }
        proved.insert(scheme);
      }
    }
  }
  EXPECT_EQ(proved.size(), schemes.size);
}

TEST(Channels, FillTheNvlinksOfOneNode) {
  for (const char* preset : {"dgx-a100", "dgx-h100"}) {
    const Job job(preset, 1, 8);
    const Communicator all(job);
    EXPECT_EQ(all.layout->channels, 24);
    EXPECT_EQ(all.layout->tracks.size(), 1);
  }
}

TEST(Channels, UseEveryRailBetweenNodes) {
  for (const char* preset : {"dgx-a100", "dgx-h100"}) {
    const Job job(preset, 4, 8, "nccl", {"NCCL_CROSS_NIC=0"});
    const Communicator all(job);
    std::set<int> nics;
    for (const auto& track : all.layout->tracks) {
      nics.insert(track.passages[0]->entry_nic);
      EXPECT_EQ(track.passages[0]->exit_nic, track.passages[1]->entry_nic);
    }
    EXPECT_EQ(nics.size(), 8) << preset;
    EXPECT_EQ(all.layout->channels, 16) << preset;
  }
}

TEST(Channels, LeaveThroughARelayOrByAnotherRail) {
  const Job relayed("dgx-h100", 2, 8);
  EXPECT_TRUE(Communicator(relayed).layout->relayed);
  const Job crossed("dgx-h100", 2, 8, "nccl", {"NCCL_PXN_DISABLE=1"});
  const Communicator all(crossed);
  EXPECT_FALSE(all.layout->relayed);
  EXPECT_NE(all.layout->tracks[0].passages[0]->exit_nic,
            all.layout->tracks[0].passages[0]->entry_nic);
}

TEST(Channels, ChoiceFollowsSizeHardwareAndVersion) {
  EXPECT_EQ(choice(Job("dgx-h100", 1, 8), allreduce, 1_KiB), "ring/ll");
  EXPECT_EQ(choice(Job("dgx-h100", 1, 8), allreduce, 1024_MiB), "nvls/simple");
  EXPECT_EQ(choice(Job("dgx-h100", 1, 4), allreduce, 1024_MiB), "ring/simple");
  EXPECT_EQ(choice(Job("dgx-h100", 1, 8, "nccl@2.16"), allreduce, 1024_MiB), "ring/simple");
  EXPECT_EQ(choice(Job("dgx-h100", 2, 8), allreduce, 1024_MiB), "nvls-tree/simple");
  EXPECT_EQ(choice(Job("dgx-a100", 64, 8), allreduce, 1_KiB), "tree/ll");
  EXPECT_EQ(choice(Job("dgx-a100", 64, 1), allgather, 64_KiB), "pat/simple");
  EXPECT_EQ(choice(Job("dgx-a100", 64, 1, "nccl@2.21"), allgather, 64_KiB), "ring/ll");
}

TEST(Channels, SettingsNarrowTheChoice) {
  const auto with = [](const std::vector<std::string>& settings, Collective op = allreduce) {
    return choice(Job("dgx-h100", 1, 8, "nccl", settings), op, 1024_MiB);
  };
  EXPECT_EQ(with({"NCCL_NVLS_ENABLE=0"}), "ring/simple");
  EXPECT_EQ(with({"NCCL_ALGO=Tree", "NCCL_PROTO=LL"}), "tree/ll");
  EXPECT_EQ(with({"NCCL_PROTO=^simple"}), "ring/ll128");
  EXPECT_EQ(with({"NCCL_ALGO=ring;allreduce:tree"}, bcast), "ring/simple");
  EXPECT_THAT(error_of([&] { with({"NCCL_ALGO=Tree"}, bcast); }), HasSubstr("leave no algorithm"));
  EXPECT_THAT(error_of([&] { with({"NCCL_ALGO=Rnig"}); }), HasSubstr("NCCL_ALGO"));
  EXPECT_THAT(error_of([&] { with({"NCCL_P2P_LEVEL=far"}); }), HasSubstr("NCCL_P2P_LEVEL"));
  EXPECT_EQ(choice(Job("dgx-h100", 1, 8, "nccl@2.18", {"NCCL_ALGO=Tree"}), bcast, 1_KiB),
            "ring/ll");
}

TEST(Channels, PlanSaysWhy) {
  const Job job("dgx-h100", 1, 8);
  EXPECT_THAT(plan_channels(*Communicator(job).layout, allreduce, 1024_MiB, {})->candidates,
              testing::SizeIs(7));
  const Communicator all(job);
  EXPECT_THAT(plan_channels(*all.layout, allreduce, 1024_MiB, {})->why(),
              testing::AllOf(HasSubstr("nvls/simple on 16"), HasSubstr("for ring/simple")));
}

class ChannelTimes : public OnBothSolvers {
 protected:
  static Rate bus_rate(const Job& job, const Benchmark& benchmark) {
    const Result result = job.run(benchmark, false, GetParam());
    return benchmark.bytes / benchmark.reported_time(result) *
           benchmark.bus_factor(static_cast<int>(result.finish.size()));
  }
};
ON_BOTH_SOLVERS(ChannelTimes);

TEST_P(ChannelTimes, RingFillsTheNicsButForItsFlags) {
  const auto share = [](const std::string& protocol) {
    // The ranks inside a node hold enough bytes in flight to hide the latency between nodes.
    Job job("dgx-a100", 2, 8, "nccl", {"NCCL_PROTO=" + protocol, "NCCL_MIN_NCHANNELS=32"});
    const Rate nic = job.platform.costs[Cost::network].segments[0].rate = 2.0_GBps;
    return bus_rate(job, {allgather, 2048_MiB}) / (nic * 8);
  };
  EXPECT_NEAR(share("Simple"), 1, 0.02);
  EXPECT_NEAR(share("LL128"), 120.0 / 128, 0.02);
  EXPECT_NEAR(share("LL"), 0.5, 0.02);
}

TEST_P(ChannelTimes, WorseTransportsAreSlower) {
  const Benchmark large{allreduce, 64_MiB};
  const auto rate = [&](int nodes, const std::vector<std::string>& settings) {
    return bus_rate(Job("dgx-a100", nodes, 4, "nccl", settings), large);
  };
  EXPECT_LT(rate(1, {"NCCL_P2P_DISABLE=1"}), 32.0_GBps);
  EXPECT_LT(rate(1, {"NCCL_P2P_LEVEL=LOC"}), 32.0_GBps);
  EXPECT_LT(rate(1, {"NCCL_MAX_NCHANNELS=2"}), 41.0_GBps);
  EXPECT_GT(rate(1, {}), 150.0_GBps);
  EXPECT_LT(rate(2, {"NCCL_NET_GDR_LEVEL=LOC"}), rate(2, {}) * 0.8);
}

TEST_P(ChannelTimes, LaunchesOverlapEarlierKernels) {
  const Job job("dgx-h100", 1, 2);
  const Benchmark once{allreduce, 8_B};
  const Benchmark loop{allreduce, 8_B, Buffers::DD, Timing::loop};
  EXPECT_NEAR(in_microseconds(once.reported_time(job.run(once, false, GetParam())) -
                              loop.reported_time(job.run(loop, false, GetParam()))),
              4 * 19.0 / 20, 0.01);
}

TEST_P(ChannelTimes, PredictNamesWhatRanAndRefusesWhatCannot) {
  const std::string job = " -p dgx-a100 --stack nccl --sizes 1K" + solver_option();
  EXPECT_THAT(linkcast("predict allreduce" + job).out, HasSubstr("ring/ll"));
  EXPECT_THAT(linkcast("predict alltoall --nodes 2" + job).out, HasSubstr("send-recv"));
  EXPECT_THAT(linkcast("predict allreduce --algorithm tree/simple" + job).out,
              HasSubstr("tree/simple"));
  EXPECT_EQ(linkcast("predict allreduce --algorithm all" + job).status, 0);
  for (const char* wrong :
       {"allreduce --algorithm nvls", "allreduce --buffers HH", "scan", "allreduce --gpus 0,0"})
    EXPECT_EQ(linkcast("predict " + (wrong + job)).status, 1) << wrong;
}

}  // namespace
}  // namespace linkcast::test
