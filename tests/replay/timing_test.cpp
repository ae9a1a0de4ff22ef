#include "platforms/platform_file.hpp"
#include "platforms/stack_file.hpp"
#include "replay/benchmark.hpp"
#include "replay/workers.hpp"
#include "tests/replay/rig.hpp"

#include <random>

namespace linkcast::test {
namespace {

class Times : public Rig {
 protected:
  Seconds time_of(Collective op, std::string_view algorithm, int ranks, Bytes bytes) {
    stack.force(op, algorithm);
    return run(Benchmark{op, bytes, Buffers::HH}.program(ranks)).time;
  }
};
ON_BOTH_SOLVERS(Times);

// Thakur, Rabenseifner and Gropp (2005), with a = 1 us a message, b = 1 ns a byte sent and
// g = 0.25 ns a byte reduced.
TEST_P(Times, AThreadPaysForEachEndOfAMessageAsItComes) {
  for (const auto& [name, time] :
       {std::pair("send", 2.0_us), {"sent", 3.0_us}, {"receive", 5.0_us}})
    stack.overheads[name].segments[0].latency = time;
  EXPECT_TRUE(is_us(run("0 send 1 0 0\n1 recv 0 0 0\n").time, 2 + 1 + 5));
  EXPECT_TRUE(is_us(run("0 sendrecv 0 1 0 1\n1 sendrecv 0 0 0 0\n").time, 2 + 3 + 5));
  const Result window =
      run("0 isend 1 0 0\n0 isend 1 0 0\n0 isend 1 0 0\n0 waitall\n"
          "1 irecv 0 0 0\n1 irecv 0 0 0\n1 irecv 0 0 0\n1 waitall\n");
  EXPECT_TRUE(is_us(window.finish[0], 3 * (2 + 3)));
  EXPECT_TRUE(is_us(window.finish[1], 2 + 1 + 3 * 5));
}

TEST_P(Times, UncontendedCollectivesEqualTheirFormulas) {
  using enum Collective;
  change({"costs.host_reduce.rate=4GB/s"});
  const double p = 8;
  const double log = 3;
  const double a = 1;
  const double nb = 8000;
  const double ng = nb / 4;
  const double part = (p - 1) / p;
  const std::tuple<Collective, const char*, double> cases[] = {
      {allreduce, "ring", 2 * (p - 1) * a + part * (2 * nb + ng)},
      {allreduce, "recursive-doubling", log * (a + nb + ng)},
      {allreduce, "rabenseifner", 2 * log * a + part * (2 * nb + ng)},
      {allreduce, "reduce-bcast", log * (2 * a + 2 * nb + ng)},
      {bcast, "linear", (p - 1) * (a + nb)},
      {bcast, "binomial", log * (a + nb)},
      {bcast, "pipeline segment=500kB", (16 + p - 2) * (a + nb / 16)},
      {bcast, "scatter-allgather", 2 * log * a + 2 * part * nb},
      {bcast, "scatter-allgather-ring", (log + p - 1) * a + 2 * part * nb},
      {reduce, "linear", (p - 1) * (a + nb + ng)},
      {reduce, "binomial", log * (a + nb + ng)},
      {reduce, "rabenseifner", 2 * log * a + part * (2 * nb + ng)},
      {allgather, "ring", (p - 1) * a + part * nb},
      {allgather, "recursive-doubling", log * a + part * nb},
      {allgather, "bruck", log * a + part * nb},
      {allgather, "neighbor", p / 2 * a + part * nb},
      {reduce_scatter, "ring", (p - 1) * a + part * (nb + ng)},
      {reduce_scatter, "recursive-halving", log * a + part * (nb + ng)},
      {alltoall, "pairwise", (p - 1) * a + part * nb},
      {alltoall, "linear", a + part * nb},
      {alltoall, "bruck", log * (a + nb / 2)},
      {gather, "binomial", log * a + part * nb},
      {scatter, "binomial", log * a + part * nb},
      {scan, "linear", (p - 1) * (a + nb + ng)},
      {barrier, "bruck", log * a},
  };
  for (const auto& [op, algorithm, expected] : cases) {
    EXPECT_TRUE(is_us(time_of(op, algorithm, 8, 8'000'000_B), expected))
        << collectives[op] << " " << algorithm;
  }
}

TEST_P(Times, SendersToOneRankShareItsLink) {
  // Three flows share 1 GB/s until the first ends, then two, then one.
  const Result result =
      run("0 irecv 1 0 1e6\n0 irecv 2 0 2e6\n0 irecv 3 0 4e6\n0 waitall\n"
          "1 send 0 0 1e6\n2 send 0 0 2e6\n3 send 0 0 4e6\n");
  EXPECT_TRUE(is_us(result.finish[1], 1 + 3000));
  EXPECT_TRUE(is_us(result.finish[2], 1 + 3000 + 2000));
  EXPECT_TRUE(is_us(result.finish[3], 1 + 3000 + 2000 + 2000));
}

TEST_P(Times, AFlowGetsWhatOthersCannotUse) {
  // Three flows into rank 1 get a third each. Rank 0's other flow takes the two thirds left on its
  // link.
  const Result result =
      run("0 isend 1 0 1e6\n0 isend 4 0 1e6\n0 waitall\n2 send 1 0 1e6\n3 send 1 0 1e6\n"
          "1 irecv 0 0 1e6\n1 irecv 2 0 1e6\n1 irecv 3 0 1e6\n1 waitall\n4 recv 0 0 1e6\n");
  EXPECT_TRUE(is_us(result.finish[4], 1 + 1500));
  EXPECT_TRUE(is_us(result.finish[1], 1 + 3000));
}

TEST_P(Times, OversubscriptionSlowsTrafficBetweenLeavesOnly) {
  change({"nodes_per_leaf=4", "oversubscription=2"});
  // The last of three rounds crosses the spine, where two flows share each uplink.
  EXPECT_TRUE(
      is_us(time_of(Collective::allreduce, "recursive-doubling", 8, 1'000'000_B), 2 * 1001 + 2002));
}

TEST_P(Times, StagingAddsItsHopsAndAPipelineOverlapsThem) {
  change({"node.gpus={count: 1, link: 4GB/s}", "node.gdr=no",
          "costs.d2h={latency: 5us, rate: 2GB/s}", "costs.h2d.latency=7us"});
  shape.uses_gpus = true;
  const auto latency = [&](const std::string& block) {
    stack = load_stack("ideal", {&block, 1});
    const Benchmark benchmark{Pattern::latency, 1'000'000_B};
    return benchmark.reported_time(run(benchmark.program(2)));
  };
  EXPECT_TRUE(is_us(latency("staging_block=0"), (5 + 500) + (1 + 1000) + (7 + 250)));
  // The first block makes all three hops, and nine more follow at the pace of the wire.
  EXPECT_TRUE(is_us(latency("staging_block=100kB"), (5 + 50) + (1 + 100) + (7 + 25) + 9 * 100));
}

TEST_P(Times, AResultDoesNotDependOnWhatRanBefore) {
  const Program small = Benchmark{Collective::alltoall, 3_MiB, Buffers::HH}.program(6);
  const Program large = Benchmark{Collective::allreduce, 900'000_MiB, Buffers::HH}.program(6);
  const Placement placement(platform, {.ranks = 6, .uses_gpus = false});
  std::vector<Experiment> experiments;
  experiments.reserve(9);
  for (int i = 0; i < 9; ++i)
    experiments.push_back(
        {&platform, &stack, &placement, i % 2 == 0 ? &small : &large, GetParam()});
  const auto outcomes = simulate_all(experiments);
  for (int i = 2; i < 9; ++i)
    EXPECT_EQ(value_of(outcomes[i]).finish, value_of(outcomes[i % 2]).finish);
}

Program random_traffic(std::mt19937& random, int ranks) {
  const auto up_to = [&](int most) { return static_cast<int>(random() % most); };
  Program program(ranks);
  for (int round = 0; round < 3; ++round) {
    std::vector<int> handles(ranks);
    for (Lane& lane : program.lanes) lane.operations.push_back({.time = 0.01_us * up_to(5000)});
    for (int message = 0; message < 3 * ranks; ++message) {
      const Rank from = up_to(ranks);
      const Rank to = (from + 1 + up_to(ranks - 1)) % ranks;
      Operation operation{.completion = Operation::Completion::later,
                          .buffers = static_cast<Buffers>(up_to(4)),
                          .tag = message,
                          .bytes = Bytes(up_to(1 << (8 + up_to(16))))};
      for (const auto& [kind, rank, peer] :
           {std::tuple(Operation::Kind::send, from, to), {Operation::Kind::receive, to, from}}) {
        operation.kind = kind;
        operation.peer = peer;
        operation.handle = handles[rank]++;
        program.lanes[rank].operations.push_back(operation);
      }
    }
    const Operation collective{.kind = Operation::Kind::collective,
                               .op = round == 1 ? Collective::alltoall : Collective::allreduce,
                               .buffers = Buffers::DD,
                               .bytes = Bytes(up_to(1 << 22))};
    for (Lane& lane : program.lanes)
      lane.operations.insert(lane.operations.end(),
                             {{.kind = Operation::Kind::wait_all}, collective});
  }
  return program;
}

TEST(Solvers, AgreeOnRandomPlatformsAndTraffic) {
  double worst = 0;
  for (unsigned seed = 1; seed <= 40; ++seed) {
    std::mt19937 random(seed);
    const auto from = [&](int least, int most) {
      return least + static_cast<int>(random() % (most - least + 1));
    };
    const std::vector<std::string> changes{fmt::format("nics.count={}", from(1, 4)),
                                           fmt::format("nics.rate={}Gbps", from(25, 400)),
                                           fmt::format("switches.link={}GB/s", from(8, 64)),
                                           fmt::format("cpus.memory={}GB/s", from(20, 200)),
                                           fmt::format("costs.gdr_read.rate={}GB/s", from(2, 30)),
                                           fmt::format("costs.d2h.rate={}GB/s", from(5, 30)),
                                           fmt::format("nodes_per_leaf={}", from(1, 3)),
                                           fmt::format("oversubscription={}", from(1, 4)),
                                           fmt::format("node.gdr={}", from(0, 1))};
    const Platform platform = load_platform(seed % 3 == 0 ? "dgx-a100" : "pcie-2socket", changes);
    const Stack stack = load_stack(seed % 2 == 0 ? "ideal" : "openmpi@4.1");
    const Placement placement(platform, {.nodes = from(2, 5), .ranks_per_node = from(1, 8)});
    const Program program = random_traffic(random, placement.ranks());
    const Result ours =
        simulate({&platform, &stack, &placement, &program, SolverKind::incremental});
    const Result stock = simulate({&platform, &stack, &placement, &program, SolverKind::simgrid});
    for (Rank rank = 0; rank < program.ranks; ++rank) {
      const double difference = std::abs(ours.finish[rank] / stock.finish[rank] - 1);
      ASSERT_LT(difference, 1e-3) << "seed " << seed << ", rank " << rank;
      worst = std::max(worst, difference);
    }
  }
  RecordProperty("largest_difference", fmt::format("{:g}", worst));
}

/// Every route, with links numbered in the order in which they are first met.
std::string all_routes(Fabric& fabric, int nodes) {
  std::map<ResourceId, std::size_t> numbers;
  std::string text;
  Route route;
  for (int pair = 0; pair < nodes * nodes; ++pair) {
    if (pair / nodes == pair % nodes) continue;
    fabric.find_route({pair / nodes}, {pair % nodes}, route);
    for (const ResourceId link : route.links) {
      text += fmt::format("{}@{} ", numbers.emplace(link, numbers.size()).first->second,
                          fabric.capacity(link));
    }
    text += fmt::format("{}\n", route.latency);
  }
  return text;
}

std::string routes_in_file(std::string_view shape, int hosts, SolverKind solver) {
  const Scratch scratch;
  const SimGridFile file{scratch.write("tree.xml", fmt::format(R"(<?xml version="1.0"?>
<!DOCTYPE platform SYSTEM "https://simgrid.org/simgrid.dtd">
<platform version="4.1"><cluster id="c" prefix="n" suffix="" radical="0-{}" speed="1Gf" bw="25GBps"
  lat="1us" topology="FAT_TREE" topo_parameters="{}"/></platform>)",
                                                               hosts - 1, shape))};
  const auto job = [&](std::size_t) {
    const auto fabric = Engine(&file, solver).fabric();
    EXPECT_EQ(fabric->name(0).starts_with("n0 > "), solver == SolverKind::incremental);
    return testing::Test::HasFailure() ? "the wrong kind of fabric" : all_routes(*fabric, hosts);
  };
  return std::get<std::string>(run_in_workers("routing", 1, job, 1, 1)[0]);
}

TEST(FatTrees, RouteAsSimGridsZoneDoes) {
  const std::pair<const char*, int> shapes[] = {
      {"2;4,6;1,2;1,1", 24}, {"1;5;1;1", 5}, {"2;3,4;2,3;1,1", 12}, {"3;2,3,4;1,2,3;1,1,1", 24}};
  for (const auto& [shape, hosts] : shapes) {
    const std::string simgrids = routes_in_file(shape, hosts, SolverKind::simgrid);
    EXPECT_THAT(simgrids, HasSubstr("@25 GB/s"));
    EXPECT_EQ(routes_in_file(shape, hosts, SolverKind::incremental), simgrids) << shape;
  }
  FatTree ours({.nodes_per_leaf = 4, .oversubscription = 2, .link_latency = 1.0_us}, 24, 1,
               25.0_GBps);
  EXPECT_EQ(all_routes(ours, 24), routes_in_file(shapes[0].first, 24, SolverKind::simgrid));
}

}  // namespace
}  // namespace linkcast::test
