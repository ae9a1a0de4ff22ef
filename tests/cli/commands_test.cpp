#include "model/words.hpp"
#include "tests/support/json_output.hpp"

namespace linkcast::test {
namespace {

using testing::StartsWith;

std::string simgrid_xml(std::string_view body) {
  return fmt::format(
      "<?xml version='1.0'?>\n<!DOCTYPE platform SYSTEM \"https://simgrid.org/simgrid.dtd\">\n"
      "<platform version='4.1'>\n{}\n</platform>\n",
      body);
}

class Commands : public OnBothSolvers {
 protected:
  static json predict(const std::string& arguments) {
    return json_of("predict " + arguments + solver_option())["results"];
  }
  static double microseconds(const std::string& arguments) {
    return predict(arguments)[0]["time_us"];
  }

  std::string barrier_of(int ranks) const {
    std::string trace;
    for (Rank rank = 0; rank < ranks; ++rank) trace += fmt::format("{} barrier\n", rank);
    return "replay " + scratch.write("barrier.txt", trace) + solver_option();
  }

  Scratch scratch;
};
ON_BOTH_SOLVERS(Commands);

TEST_P(Commands, PredictWritesTheMeasurementTable) {
  const Output output = linkcast(
      "predict allreduce -p dgx-h100 --nodes 2 --sizes 1M:4M,1G --algorithm ring --format csv" +
      solver_option());
  const auto lines = split(trim(output.out), "\n");
  ASSERT_EQ(lines.size(), 5);
  EXPECT_THAT(lines[0], StartsWith("stack,op,nodes,ranks_per_node,gpus,buffers,algorithm,settings,"
                                   "variant,timing,bytes,time_us,"));
  EXPECT_THAT(lines[4], StartsWith("ideal,allreduce,2,8,,DD,ring,,,max,1073741824,"));
  const json row = predict("allreduce -p dgx-h100 --nodes 2 --sizes 1G")[0];
  EXPECT_NEAR(row["algbw_GBps"], 0x1p30 / row["time_us"].get<double>() / 1e3, 1e-6);
  EXPECT_NEAR(row["busbw_GBps"], row["algbw_GBps"].get<double>() * 2 * 15 / 16, 1e-6);
}

TEST_P(Commands, ALoopOfAnySizeIsCloseToAllItsCalls) {
  const std::string loop =
      "allgather --nodes 3 --stack nccl --timing loop --sizes 1M,64M,512M -p " +
      scratch.write("slow.yaml", "extends: hgx-a100-4\nslowed: {node1 nic0: 25%}\n");
  const json quick = predict(loop);
  const json exact = predict(loop + " --exact");
  for (const int row : {0, 1, 2}) {
    EXPECT_NEAR(quick[row]["time_us"].get<double>() / exact[row]["time_us"].get<double>(), 1, 0.01)
        << row;
  }
}

TEST_P(Commands, PredictComparesAlgorithms) {
  std::map<std::string, double> small;
  std::map<std::string, double> large;
  for (const json& row : predict("allreduce -p dgx-a100 --nodes 2 --sizes 8,64M --algorithm all")) {
    (row["bytes"] == 8 ? small : large)[row["algorithm"]] = row["time_us"];
  }
  EXPECT_LT(small.at("recursive-doubling"), small.at("ring"));
  EXPECT_LT(large.at("hierarchical"), large.at("ring"));
  EXPECT_LT(large.at("ring"), large.at("linear"));
}

TEST_P(Commands, StreamingNeverBeatsTheNicOrTheCore) {
  EXPECT_NEAR(
      predict(
          "bw -p dgx-h100 --nodes 2 --sizes 4M --with costs.network.rate=40GB/s")[0]["algbw_GBps"],
      40, 0.2);
  EXPECT_NEAR(
      predict("bw -p dgx-h100 --buffers HH --sizes 4M --with costs.shared_memory.rate=9GB/s")
          [0]["algbw_GBps"],
      9, 0.05);
}

TEST_P(Commands, TheMeanOverRanksOfARootedCollectiveIsBelowItsEnd) {
  const std::string reduce = "reduce -p dgx-a100 --sizes 1M --algorithm binomial --timing ";
  EXPECT_LT(microseconds(reduce + "mean"), 0.7 * microseconds(reduce + "max"));
}

TEST_P(Commands, OpenMpiReducesGpuBuffersOnTheHost) {
  const std::string allreduce = "allreduce -p dgx-a100 --sizes 64M --stack ";
  EXPECT_GT(microseconds(allreduce + "openmpi@4.1"),
            microseconds(allreduce + "openmpi@4.1 --buffers HH"));
  EXPECT_GT(microseconds(allreduce + "openmpi@4.1"), 10 * microseconds(allreduce + "ideal"));
  const std::string trace = scratch.write("t.txt", "0 iallreduce 8 0\n0 waitall\n");
  expect_failure(
      "replay " + trace + " -p dgx-a100 --stack openmpi@4.1 --buffers DD" + solver_option(), 1,
      "does not support non-blocking allreduce on GPU buffers");
}

TEST_P(Commands, ReplayReportsCountsAndFiguresWithUnits) {
  const std::string replay =
      "replay " +
      scratch.write(
          "t.txt",
          "0 sleep 0.001\n0 send 1 0 100\n0 barrier\n1 sleep 0.001\n1 recv 0 0 100\n1 barrier\n") +
      " -p dgx-h100 --algorithm barrier=linear" + solver_option();
  const json result = json_of(replay);
  EXPECT_EQ(result["ranks"], 2);
  EXPECT_EQ(result["p2p_messages"], 1);
  EXPECT_EQ(result["p2p_bytes"], 100);
  EXPECT_EQ(result["collectives"], json({{"barrier", 1}}));
  EXPECT_EQ(result["algorithms"][0]["algorithm"], "linear");
  double parts = 0;
  for (const char* part : {"compute_s", "transfer_s", "waiting_s", "finished_early_s"})
    parts += result[part].get<double>();
  EXPECT_NEAR(parts, result["time_s"], 1e-12);
  EXPECT_THAT(linkcast(replay).out, testing::ContainsRegex("compute +1 ms"));
}

TEST_P(Commands, TheJobMustFitThePlatform) {
  EXPECT_THAT(linkcast(barrier_of(8) + " -p dgx-h100 --with nodes=8").out,
              HasSubstr("8 ranks on 1 node"));
  EXPECT_THAT(linkcast(barrier_of(8) + " -p dgx-h100 --nodes 8").out,
              HasSubstr("8 ranks on 8 nodes, 1 a node"));
  expect_failure(barrier_of(9) + " -p dgx-h100 --nodes 1", 2,
                 "9 ranks a node do not fit on the 8 GPUs");
  expect_failure(barrier_of(9) + " -p dgx-h100 --with nodes=1", 2, "9 ranks need 2 nodes");
  expect_failure(barrier_of(9) + " -p dgx-h100 --ranks-per-node 9 --buffers DD", 2, "--gpus");
  EXPECT_THAT(linkcast(barrier_of(9) + " -p dgx-h100 --buffers DD --gpus 0,1,2,3,4,5,6,7,0").out,
              HasSubstr("on GPUs 0 1 2 3 4 5 6 7 0"));
}

TEST_P(Commands, ADeadlockExitsWithOneAndBadInputWithTwo) {
  const std::string options = " -p dgx-h100" + solver_option();
  expect_failure("replay " + scratch.write("t.txt", "0 recv 1 0 8\n1 recv 0 0 8\n") + options, 1,
                 "rank 1 waits for a message from rank 0");
  expect_failure("replay " + scratch.write("t.txt", "0 barrier\n0 recv\n") + options, 2,
                 "t.txt:2: ");
  expect_failure("replay " + scratch.path("absent") + options, 2, "no such file");
  expect_failure("predict allreduce --nodse 2" + options, 2, "did you mean '--nodes'?");
  expect_failure("predict allreduce --algorithm rign" + options, 2, "did you mean 'ring'?");
  expect_failure("predict allreduce --nodes 1000000" + options, 2, "past the limit");
  expect_failure("predict allreduce --sizes 1G:8" + options, 2, "--sizes: '1G:8' is not a range");
  expect_failure("predict allreduce --sizes 8" + options + " >/dev/full", 2, "No space left");
  expect_failure("predcit", 2, "did you mean 'predict'?");
}

TEST_P(Commands, SimGridSharingPoliciesAndLimitersHold) {
  const auto exchange = [&](std::string_view body) {
    return microseconds("sendrecv --sizes 1MB -p " + scratch.write("p.xml", simgrid_xml(body)));
  };
  const auto two_hosts = [&](std::string_view policy, std::string_view direction) {
    return exchange(fmt::format(
        "<zone id='z' routing='Full'><host id='b' speed='1Gf'/><host id='a' speed='1Gf'/>"
        "<link id='l' bandwidth='1GBps' latency='3us' sharing_policy='{}'/>"
        "<route src='a' dst='b'><link_ctn id='l' direction='{}'/></route></zone>",
        policy, direction));
  };
  EXPECT_NEAR(two_hosts("SHARED", "NONE"), 2003, 1e-3);
  EXPECT_NEAR(two_hosts("FATPIPE", "NONE"), 1003, 1e-3);
  EXPECT_NEAR(two_hosts("SPLITDUPLEX", "UP"), 1003, 1e-3);
  EXPECT_NEAR(exchange("<cluster id='c' prefix='n' suffix='' radical='0,7' speed='1Gf' bw='1GBps' "
                       "lat='1us' limiter_link='500MBps'/>"),
              4002, 1e-3);
  for (const char* shape : {"'FAT_TREE' topo_parameters='1;2;1;1'", "'TORUS' topo_parameters='2'",
                            "'DRAGONFLY' topo_parameters='1,1;1,1;1,1;2'"}) {
    const std::string cluster = fmt::format(
        "<cluster id='c' prefix='n' suffix='' radical='0-1' speed='1Gf' bw='1GBps' lat='1us' "
        "topology={}/>",
        shape);
    EXPECT_EQ(exchange("<config><prop id='network/crosstraffic' value='0'/></config>" + cluster),
              exchange("<zone id='z' routing='Full'>" + cluster + "</zone>"))
        << shape;
  }
}

TEST_P(Commands, SimGridFilesThatCannotBeUsedAreRefusedWithTheCause) {
  const auto with = [&](std::string_view body) {
    return barrier_of(2) + " -p " + scratch.write("p.xml", simgrid_xml(body));
  };
  const auto cluster = [](std::string_view more) {
    return fmt::format("<cluster id='c' prefix='n' suffix='' speed='1Gf' lat='1us' {}/>", more);
  };
  expect_failure(with("<zone id='z' routing='Full'>"), 2, "p.xml:5: this is not well-formed XML");
  expect_failure(
      with(
          "<zone id='z' routing='Full'><link id='l' bandwidth='1GBps' bandwidth_file='b'/></zone>"),
      2, "p.xml:4: capacities that change");
  expect_failure(with(cluster("radical='0-1' bw='1 furlong'")), 2, "p.xml:4");
  expect_failure(with(cluster("radical='0-1' bw='1 furlong' topology='TORUS' topo_parameters='2'")),
                 2, "p.xml:4");
  expect_failure(with(cluster("radical='0' bw='1GBps'")), 2, "needs 2 hosts");
  expect_failure(
      with(cluster("radical='0-1' bw='1GBps' topology='FAT_TREE' topo_parameters='1;4;1;1'")), 2,
      "p.xml");
  expect_failure(with("<zone id='z' routing='Full'><host id='a' speed='1Gf'/><host id='b' "
                      "speed='1Gf'/></zone>"),
                 2, "no route from a to b");
}

TEST(Show, GivesThePathClasses) {
  const json dgx = json_of("show dgx-h100 --nodes 4");
  EXPECT_EQ(dgx["nodes"], 4);
  EXPECT_EQ(dgx["gpus_per_node"], 8);
  EXPECT_EQ(dgx["nics_per_node"], 8);
  EXPECT_EQ(dgx["gpu_paths"][0][7], "NV18");
  EXPECT_EQ(json_of("show pcie-2socket")["gpu_paths"][1],
            json({"PIX", "X", "PIX", "PIX", "SYS", "SYS", "SYS", "SYS"}));
  EXPECT_EQ(
      json_of("show pcie-2socket --with switches.count=8 --with bridges.count=4")["gpu_paths"][0],
      json({"X", "PHB", "NODE", "NODE", "SYS", "SYS", "SYS", "SYS"}));
}

TEST(Show, DropsTheSummaryOfANodeThatHasChanged) {
  const Scratch scratch;
  const std::string ours =
      scratch.write("ours.yaml", "extends: dgx-h100\nnode: {nics: {count: 4}}");
  for (const std::string& changed : {ours, std::string("dgx-h100 --with nics.count=4")})
    EXPECT_EQ(json_of("show " + changed)["summary"], "");
  EXPECT_EQ(json_of("show dgx-h100 --with oversubscription=2")["summary"],
            json_of("show dgx-h100")["summary"]);
}

TEST(Show, KeepsUsersTextFromRunningInASpreadsheet) {
  EXPECT_THAT(linkcast("show dgx-h100 --with 'summary==1+cmd' --format csv").out,
              HasSubstr(",'=1+cmd,"));
}

TEST(List, NamesWhatIsBuiltIn) {
  EXPECT_THAT(linkcast("list platforms").out, HasSubstr("dgx-a100"));
  EXPECT_THAT(linkcast("list stacks").out, HasSubstr("openmpi@4.1"));
  EXPECT_THAT(linkcast("list algorithms --format csv").out, HasSubstr("\nalltoall,pairwise,"));
}

}  // namespace
}  // namespace linkcast::test
