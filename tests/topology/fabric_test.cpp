#include "model/network.hpp"
#include "platforms/platform_file.hpp"
#include "platforms/stack_file.hpp"
#include "replay/benchmark.hpp"
#include "tests/replay/rig.hpp"

#include <random>

namespace linkcast::test {
namespace {

using Changes = std::vector<std::string>;
using Pairs = std::vector<std::pair<Rank, Rank>>;
using testing::ElementsAre;

constexpr Bytes megabyte{1'000'000};

/// Sends of a megabyte, all at once.
Program sends(int ranks, const Pairs& pairs, Buffers buffers = Buffers::HH) {
  Program program(ranks);
  for (const auto& [from, to] : pairs) {
    for (const bool sending : {true, false}) {
      auto& operations = program.lanes[sending ? from : to].operations;
      operations.push_back({.kind = sending ? Operation::Kind::send : Operation::Kind::receive,
                            .completion = Operation::Completion::later,
                            .buffers = buffers,
                            .peer = sending ? to : from,
                            .handle = static_cast<int>(operations.size()),
                            .bytes = megabyte});
    }
  }
  for (Lane& lane : program.lanes) lane.operations.push_back({.kind = Operation::Kind::wait_all});
  return program;
}

Program shift(int ranks, int distance) {
  Pairs pairs;
  for (Rank rank = 0; rank < ranks; ++rank) pairs.emplace_back(rank, (rank + distance) % ranks);
  return sends(ranks, pairs);
}

std::string cluster_xml(int hosts, std::string_view topology, std::string_view parameters) {
  return fmt::format(R"(<?xml version='1.0'?>
<!DOCTYPE platform SYSTEM "https://simgrid.org/simgrid.dtd">
<platform version="4.1"><cluster id="c" prefix="n" suffix="" radical="0-{}" speed="1Gf" bw="1GBps"
  lat="0us" topology="{}" topo_parameters="{}"/></platform>)",
                     hosts - 1, topology, parameters);
}

/// On the rig a megabyte takes a millisecond on a link of its own.
class Topology : public Rig {
 protected:
  void fabric(Changes changes) {
    changes.emplace_back("latency=0");
    change(changes);
  }
  double milliseconds(const Program& program) const { return run(program).time.value * 1e3; }
  double collective(Collective op, const char* algorithm, int ranks) {
    stack.force(op, algorithm);
    return milliseconds(Benchmark{op, megabyte * ranks, Buffers::HH}.program(ranks));
  }

  /// Random traffic ends at the same times here and on SimGrid's own zone of that shape.
  void expect_like_simgrid(int ranks, std::string_view topology, std::string_view parameters) {
    std::mt19937 random(1);
    Pairs pairs;
    for (Rank rank = 0; rank < ranks * 2; ++rank)
      pairs.emplace_back(rank / 2, (rank / 2 + 1 + random() % (ranks - 1)) % ranks);
    const Program program = sends(ranks, pairs);
    const Result ours = run(program);
    platform = load_platform(scratch.write("zone.xml", cluster_xml(ranks, topology, parameters)));
    const Result theirs = run(program);
    for (Rank rank = 0; rank < ranks; ++rank)
      EXPECT_NEAR(ours.finish[rank].value, theirs.finish[rank].value, 1e-8) << rank;
  }
};
ON_BOTH_SOLVERS(Topology);

TEST_P(Topology, AlltoallSlowsInStepWithOversubscriptionAndARingDoesNot) {
  fabric({"nodes_per_leaf=4"});
  const double ring = collective(Collective::allreduce, "ring", 16);
  EXPECT_NEAR(collective(Collective::alltoall, "linear", 16), 15, 0.01);
  for (const int ratio : {2, 4}) {
    fabric({"nodes_per_leaf=4", fmt::format("oversubscription={}:1", ratio)});
    // Each node has 12 peers under other leaves.
    EXPECT_NEAR(collective(Collective::alltoall, "linear", 16), 12 * ratio, 0.01);
    EXPECT_NEAR(collective(Collective::allreduce, "ring", 16), ring, 1e-6);
  }
}

TEST_P(Topology, HashingCollidesWhereSprayingDoesNot) {
  const auto with = [&](const char* routing, const Program& program) {
    fabric({"nodes_per_leaf=8", std::string("routing=") + routing});
    return milliseconds(program);
  };
  EXPECT_NEAR(with("static", shift(32, 8)), 1, 1e-4);
  EXPECT_GT(with("hashed", shift(32, 8)), 1.99);
  EXPECT_NEAR(with("adaptive", shift(32, 8)), 1, 1e-4);
  const Program same_spine = sends(32, {{0, 8}, {1, 16}, {2, 24}});
  EXPECT_NEAR(with("static", same_spine), 3, 1e-4);
  EXPECT_NEAR(with("adaptive", same_spine), 1, 1e-4);
}

TEST_P(Topology, TheCoreSlowsOnlyTrafficBetweenPods) {
  for (const char* routing : {"routing=static", "routing=adaptive"}) {
    fabric({"nodes_per_leaf=2", "nodes_per_pod=8", "core_oversubscription=2", routing});
    EXPECT_NEAR(milliseconds(shift(16, 8)), 2, 1e-4);
    EXPECT_NEAR(milliseconds(sends(16, {{0, 2}, {1, 3}, {2, 0}, {3, 1}})), 1, 1e-4);
  }
}

TEST_P(Topology, RailsCarryTrafficBetweenLikeNicsPastTheSpines) {
  shape.ranks_per_node = 2;
  fabric({"nics.count=2", "nodes_per_leaf=4", "rails=yes", "oversubscription=4"});
  EXPECT_NEAR(milliseconds(shift(8, 2)), 1, 1e-4);
  EXPECT_NEAR(milliseconds(shift(8, 3)), 4, 1e-4);
}

TEST_P(Topology, GpusBehindOnePcieSwitchShareItsUplink) {
  fabric({"node.switches={count: 2, link: 1GB/s}", "node.gpus={count: 8, link: 1GB/s}"});
  shape.uses_gpus = true;
  EXPECT_NEAR(milliseconds(sends(8, {{0, 1}, {2, 3}}, Buffers::DD)), 1, 1e-4);
  EXPECT_NEAR(milliseconds(sends(8, {{0, 4}}, Buffers::DD)), 1, 1e-4);
  EXPECT_NEAR(milliseconds(sends(8, {{0, 4}, {1, 5}, {2, 6}}, Buffers::DD)), 3, 1e-4);
}

TEST_P(Topology, AFailedCableIsRoutedRound) {
  fabric({"nodes_per_leaf=4", "failed=[leaf0 > spine1]"});
  const Result result = run(shift(8, 4));
  EXPECT_NEAR(result.time.value, 2e-3, 1e-7);
  for (const LinkLoad& load : result.busiest_links) EXPECT_NE(load.name, "leaf0 > spine1");
  fabric({"nodes_per_leaf=4", "failed=[leaf0 > spine1]", "routing=adaptive"});
  EXPECT_NEAR(milliseconds(shift(8, 4)), 4.0 / 3, 1e-4);
  fabric({"kind=torus", "size=[5]", "failed=[router0 > router1]"});
  EXPECT_NEAR(milliseconds(sends(5, {{0, 1}, {3, 2}})), 2, 1e-4);
}

TEST_P(Topology, APartitionIsReported) {
  for (const char* routing : {"routing=static", "routing=adaptive"}) {
    fabric({"nodes_per_leaf=2", "failed=['leaf1 > spine0', spine1]", routing});
    EXPECT_THAT(
        error_of([&] {
          run(sends(4, {{0, 3}}));
        }),
        HasSubstr("partitioned: its failures leave no route from node0 nic0 to node3 nic0"));
    EXPECT_NEAR(milliseconds(sends(4, {{2, 3}})), 1, 1e-4);
  }
  fabric({"failed=[node1 nic0]"});
  EXPECT_THAT(error_of([&] { run(shift(2, 1)); }), HasSubstr("partitioned"));
}

TEST_P(Topology, SlowedPartsSlowOnlyTheirOwnTraffic) {
  fabric({"nodes_per_leaf=2", "slowed={node1: 25%, leaf2 > spine0: 50%}"});
  EXPECT_NEAR(milliseconds(sends(6, {{0, 1}})), 4, 1e-4);
  EXPECT_NEAR(milliseconds(sends(6, {{0, 4}})), 2, 1e-4);
  EXPECT_NEAR(milliseconds(sends(6, {{0, 5}})), 1, 1e-4);
}

TEST_P(Topology, JobsLeaveFailedNodesOut) {
  change({"nodes_per_leaf=2", "nodes=4", "failed=[node1]"});
  const Result result = run(sends(2, {{0, 1}}));
  EXPECT_THAT(result.busiest_links,
              testing::Contains(testing::Field(&LinkLoad::name, "leaf1 > node2 nic0")));
  EXPECT_EQ(Placement(platform, shape).describe(platform.node),
            "3 ranks on 3 nodes, leaving out 1 that failed, 1 a node");
  EXPECT_THAT(error_of([&] { run(shift(4, 1)); }), HasSubstr("has 3 that work"));
}

TEST_P(Topology, NodesOfAnotherTypeHaveTheirOwnDevices) {
  fabric({"node.gpus={count: 1, link: unlimited}", "nodes=4",
          "node_types.old={nodes: 'node[1-2]', node: {gpus: {count: 2, link: 0.25GB/s}, nics: "
          "{rate: 0.4GB/s}}}"});
  shape.uses_gpus = true;
  const Placement placement(platform, shape);
  ASSERT_EQ(placement.ranks(), 6);
  EXPECT_EQ(placement.node_of(5), 3);
  EXPECT_NEAR(milliseconds(sends(6, {{0, 5}}, Buffers::DD)), 1, 1e-4);
  EXPECT_NEAR(milliseconds(sends(6, {{1, 5}, {2, 0}}, Buffers::DD)), 5, 1e-4);
  const Result result = run(sends(6, {{0, 4}}, Buffers::DD));
  EXPECT_NEAR(result.time.value, 4e-3, 1e-7);
  EXPECT_EQ(result.busiest_links[0].name, "node2 cpu0 > gpu1");
}

TEST_P(Topology, NvlinkCarriesGpuBuffersAcrossTheNodesOfADomain) {
  fabric({"node.gpus={count: 2, link: unlimited}", "costs.ipc_copy.rate=10GB/s",
          "node.nvlink={rate: 6GB/s, to_switch: 2, domain: 3}"});
  shape.uses_gpus = true;
  EXPECT_NEAR(milliseconds(sends(8, {{0, 2}, {1, 3}, {2, 5}}, Buffers::DD)), 0.1, 1e-4);
  EXPECT_NEAR(milliseconds(sends(8, {{0, 4}, {2, 4}}, Buffers::DD)), 0.2, 1e-4);
  EXPECT_NEAR(milliseconds(sends(8, {{0, 2}, {4, 6}}, Buffers::DD)), 1, 1e-4);
  EXPECT_NEAR(milliseconds(sends(8, {{0, 2}}, Buffers::HH)), 1, 1e-4);
}

TEST_P(Topology, NcclKeepsOffTheNicsInsideARack) {
  stack = load_stack("nccl");
  shape.uses_gpus = true;
  const Program allreduce = Benchmark{Collective::allreduce, 256_MiB}.program(16);
  platform = load_platform("gb200-nvl72");
  const Result inside = run(allreduce);
  for (const LinkLoad& load : inside.busiest_links)
    EXPECT_THAT(load.name, testing::Not(HasSubstr("nic")));
  platform = load_platform("gb200-nvl72", Changes{"domain=1"});
  EXPECT_GT(run(allreduce).time, inside.time * 1.5);
}

TEST_P(Topology, GpuNodesOnASimGridFabricKeepTheirOwnLinks) {
  const std::string file = scratch.write("star.xml", cluster_xml(2, "FLAT", ""));
  change({"node.gpus={count: 2, link: 10GB/s}", "kind=simgrid", "fabric.file=" + file});
  shape.uses_gpus = true;
  EXPECT_NEAR(milliseconds(sends(4, {{0, 1}}, Buffers::DD)), 0.1, 1e-4);
  EXPECT_NEAR(milliseconds(sends(4, {{0, 2}, {1, 3}}, Buffers::DD)), 2, 1e-4);
}

TEST_P(Topology, ATorusIsSimGrids) {
  fabric({"kind=torus", "size=[3, 5, 3]", "fabric.link=1GB/s", "nics.rate=1e6GB/s"});
  expect_like_simgrid(45, "TORUS", "3,5,3");
}

TEST_P(Topology, ADragonflyIsSimGrids) {
  fabric({"kind=dragonfly", "nodes_per_switch=2", "switches_per_group=4", "global_links=1"});
  expect_like_simgrid(24, "DRAGONFLY", "3,1;1,1;4,1;2");
}

TEST_P(Topology, ADragonflysGlobalCablesSetTheRateBetweenGroups) {
  fabric({"kind=dragonfly", "nodes_per_switch=2", "switches_per_group=4", "global_links=2",
          "routing=adaptive"});
  EXPECT_NEAR(milliseconds(shift(24, 8)), 4, 1e-4);
}

TEST_P(Topology, AGraphKeepsParallelCablesAndSharesAnAdapter) {
  fabric({"kind=graph", R"(fabric.switches=[{name: a, nodes: "x[0-3]", cables: [{to: b, count: 2}]},
                                            {name: b, nodes: "y[0-3]"}])"});
  EXPECT_NEAR(milliseconds(shift(8, 4)), 2, 1e-4);
  fabric({"kind=graph", "oversubscription=4", R"(fabric.switches=[{name: top, switches: "a,b"},
          {name: a, nodes: "x[0-3]"}, {name: b, nodes: "y[0-3]"}])"});
  EXPECT_NEAR(milliseconds(shift(8, 4)), 4, 1e-4);
  shape.ranks_per_node = 2;
  fabric({"nics.count=2", "kind=graph", "fabric.switches=[{name: a, adapters: [{nodes: 'x,y'}]}]"});
  EXPECT_NEAR(milliseconds(sends(4, {{0, 2}})), 1, 1e-4);
  EXPECT_NEAR(milliseconds(shift(4, 2)), 2, 1e-4);
}

/// The vertices that a route passes, having checked that its links join up and work.
std::vector<int> walk(SwitchedFabric& fabric, int source, int target) {
  const int nics = fabric.ports().per_node;
  Route route;
  fabric.find_route({source / nics, source % nics}, {target / nics, target % nics}, route);
  std::vector<int> vertices{source};
  for (const ResourceId link : route.links) {
    const Cable cable = fabric.cable(link / 2);
    EXPECT_EQ(link % 2 == 0 ? cable.a : cable.b, vertices.back()) << fabric.name(link);
    EXPECT_GT(cable.rate, Rate{});
    vertices.push_back(link % 2 == 0 ? cable.b : cable.a);
  }
  EXPECT_EQ(vertices.back(), target);
  return vertices;
}

TEST(Fabrics, EveryRouteIsAPathOverWorkingCables) {
  const std::vector<Changes> shapes{
      {"kind=switch", "slowed={leaf0: 50%}"},
      {"oversubscription=3", "failed=[spine1]"},
      {"rails=yes", "nodes_per_leaf=2", "nodes_per_pod=4", "failed=[core1, leaf3 > spine0]"},
      {"kind=dragonfly", "nodes_per_switch=1", "switches_per_group=4",
       "failed=[switch0 > switch1]"},
      {"kind=torus", "size=[2, 3, 4]", "failed=[router0 > router1]"}};
  for (Changes changes : shapes) {
    changes.insert(changes.begin(), "nics.count=2");
    for (const char* routing : {"routing=static", "routing=hashed", "routing=adaptive"}) {
      if (changes[1] == "kind=torus" && routing == std::string_view("routing=adaptive")) continue;
      changes.emplace_back(routing);
      SCOPED_TRACE(fmt::format("{}", fmt::join(changes, " ")));
      const auto fabric = make_fabric(load_platform("dgx-a100", changes), 14);
      for (int pair = 0; pair < 28 * 28; ++pair) walk(*fabric, pair / 28, pair % 28);
    }
  }
}

TEST(Fabrics, ReachAcross131072Gpus) {
  const auto hops = [](const Changes& changes) {
    return walk(*make_fabric(load_platform("dgx-h100", changes), 16384), 0, 131071).size() - 1;
  };
  EXPECT_EQ(hops({"nodes_per_pod=128"}), 6);
  EXPECT_EQ(hops({"nodes_per_pod=128", "routing=adaptive", "failed=[spine3]"}), 6);
  EXPECT_EQ(hops({"kind=dragonfly", "switches_per_group=32", "routing=adaptive"}), 5);
  EXPECT_EQ(hops({"kind=torus", "size=[32, 32, 16]"}), 5);
}

TEST(Fabrics, ThreeLevelsHaveTheTextbooksSwitches) {
  // The tree of switches with four ports: 4 pods, and 8, 8 and 4 switches.
  const FatTree tree({.nodes_per_leaf = 2, .link_latency = {}, .nodes_per_pod = 4}, 16, 1,
                     1.0_GBps);
  EXPECT_THAT((std::array{tree.leaves(), tree.spines(), tree.cores(), tree.cable_count()}),
              ElementsAre(8, 8, 4, 48));
}

}  // namespace
}  // namespace linkcast::test
