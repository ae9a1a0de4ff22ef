#include "platforms/text_file.hpp"
#include "replay/traces/trace.hpp"
#include "tests/replay/command_rig.hpp"

#include <protozero/pbf_writer.hpp>

namespace linkcast::test {
namespace {

class Goal : public CommandRig {
 protected:
  std::string write(const std::string& first, const std::string& second) const {
    return scratch.write(
        "s.goal",
        fmt::format("num_ranks 2\nrank 0 {{\n{}\n}}\nrank 1 {{\n{}\n}}\n", first, second));
  }
};
ON_BOTH_SOLVERS(Goal);

TEST_P(Goal, RequiresWaitsForTheEndAndIrequiresForTheStart) {
  const auto after = [&](const char* verb) {
    return replay(write(fmt::format("b: calc 300000\nb {} a\na: send 1000000b to 1 tag 3", verb),
                        "recv 1000000b from -1 tag -1 // any"));
  };
  EXPECT_EQ(us(after("requires")["time_s"]), 1000 + 1 + 300);
  const json overlapped = after("irequires");
  EXPECT_EQ(us(overlapped["time_s"]), 1001);
  EXPECT_EQ(us(overlapped["hidden_s"]), 300 / 2);
}

TEST_P(Goal, CalcsOfOneCpuTakeTurnsInTheOrderInWhichTheyAreReady) {
  const std::string sender = "/* late\n */ a: calc 50000\nb: send 0b to 0\nb requires a";
  const std::string receiver = "r: recv 0b from 1\nx: calc 10000\nx requires r\ny: calc 80000";
  EXPECT_EQ(us(replay(write(receiver, sender))["time_s"]), 90);
  EXPECT_EQ(us(replay(write(receiver + " cpu 1", sender))["time_s"]), 80);
}

TEST_P(Goal, AWildcardLeavesTheMessagesOfCollectivesAlone) {
  EXPECT_EQ(
      replay(write(
          "a: recv 1b from -1 tag -1\nb: recv 1b from 1 tag 1000000\nb requires a",
          "a: send 1b to 0 tag 1000000\nb: send 1b to 0 tag 4\nb requires a"))["p2p_messages"],
      2);
}

TEST_P(Goal, ALongChainOfForksAndJoinsNeedsFewLanes) {
  std::string text;
  for (int i = 33'333; i > 0; --i) {
    text += fmt::format(
        "j{0}: calc 1\na{0}: calc 1\nb{0}: calc 1\nj{0} requires a{0}\nj{0} requires b{0}\n"
        "a{0} requires j{1}\nb{0} requires j{1}\n",
        i, i - 1);
  }
  const std::filesystem::path file = write(text + "j0: calc 1", "");
  const Program program = read_trace({&file, 1});
  EXPECT_EQ(program.lanes.size(), 2U);
  EXPECT_TRUE(is_us(run(program).time, 100));
}

TEST_P(Goal, FaultsAreNamed) {
  expect_refusal(write("a: calc 1\nb: calc 1\na requires b\nb requires a", ""),
                 "cycle: a needs b needs a");
  expect_refusal(write("a: calc 1\na requires z", ""), "no label 'z', which line 4 names");
  expect_refusal(write("a: send 1b to 2", ""), "s.goal:3: the peer");
  expect_refusal(write("a: put 1b to 1", ""), "Portals");
  expect_refusal(write("a: recv 1b from 1\nb: calc 1\nc: calc 1\nb requires a\nc requires a", ""),
                 "finish:\n  rank 0 waits for a message from rank 1", 1);
  expect_refusal(scratch.write("s.goal", "num_ranks 2\nrank 0 {\n}\n"), "rank 1 of 2 is missing");
  expect_refusal(scratch.write("s.goal", "num_ranks 1\nrank 0 {\na: calc 1"), "no closing brace");
  expect_refusal(write("", "") + " --ranks 4", "--ranks is for PyTorch and Chakra");
}

class Chakra : public CommandRig {
 protected:
  enum Type { compute = 4, send, receive, collective };

  struct Node {
    Type type;
    std::vector<std::uint64_t> needs;
    std::map<std::string, std::int64_t> attributes{};
    std::uint64_t microseconds = 0;
  };

  /// Nodes have their indices as ids. Returns the folder.
  std::string write(int rank, const std::vector<Node>& nodes, std::size_t cut = 0) const {
    std::string file(1, '\0');
    for (const Node& node : nodes) {
      std::string bytes;
      protozero::pbf_writer message(bytes);
      message.add_uint64(1, &node - nodes.data());
      message.add_enum(3, node.type);
      message.add_packed_uint64(5, node.needs.begin(), node.needs.end());
      message.add_uint64(7, node.microseconds);
      for (const auto& [name, value] : node.attributes) {
        protozero::pbf_writer attribute(message, 10);
        attribute.add_string(1, name);
        attribute.add_int64(9, value);
      }
      protozero::add_varint_to_buffer(&file, bytes.size());
      file += bytes;
    }
    scratch.write(fmt::format("t.{}.et", rank), file.substr(0, file.size() - cut));
    return scratch.path();
  }

  static Node alltoall(std::vector<std::uint64_t> needs, int group = 0) {
    return {collective,
            std::move(needs),
            {{"comm_type", 6}, {"comm_size", 2'000'000}, {"pg_name", group}}};
  }
};
ON_BOTH_SOLVERS(Chakra);

TEST_P(Chakra, GroupsAreTheRanksThatNameThem) {
  for (int rank = 0; rank < 4; ++rank)
    write(rank, {{compute, {}, {}, 100},
                 alltoall({0}, rank % 2),
                 {compute, {0}, {}, 300},
                 {compute, {1, 2}, {}, 50}});
  const json result = replay(scratch.path());
  EXPECT_EQ(result["collectives"]["alltoall"], 2);
  EXPECT_EQ(us(result["time_s"]), 100 + 1001 + 50);
  EXPECT_EQ(us(result["hidden_s"]), 300);
}

TEST_P(Chakra, RanksMaySendBeforeTheyReceive) {
  for (int rank = 0; rank < 2; ++rank) {
    write(rank, {{send, {}, {{"comm_size", 1'000'000}, {"comm_dst", 1 - rank}}},
                 {receive, {0}, {{"comm_size", 1'000'000}, {"comm_src", 1 - rank}}},
                 {compute, {0}, {}, 10}});
  }
  EXPECT_EQ(us(replay(scratch.path())["time_s"]), 1000 + 10);
}

TEST_P(Chakra, OneRankStandsForOthersAndOperationsNeedASpeed) {
  const std::string folder = write(0, {{compute, {}, {{"num_ops", 5'000'000}}}, alltoall({0})});
  expect_refusal(folder, "only rank 0 is here");
  expect_refusal(folder + " --ranks 2", "--flops");
  EXPECT_EQ(us(replay(folder + " --ranks 2 --flops 1Tflops")["time_s"]), 5 + 1001);
}

TEST_P(Chakra, FaultsAreNamed) {
  write(0, {alltoall({})});
  expect_refusal(write(2, {alltoall({})}), "rank 1 of 3 is missing");
  expect_refusal(write(1, {alltoall({})}, 3),
                 "t.1.et: the message at byte 1, after 0 nodes, is cut short");
  expect_refusal(write(1, {alltoall({7})}), "it needs node 7, which is not there");
  expect_refusal(write(1, {alltoall({0})}), "cycle");
  expect_refusal(write(1, {{collective, {}, {{"comm_type", 0}}}}), "it has no comm_size");
  EXPECT_THAT(linkcast(command(write(1, {{compute, {}, {}, 1}}))).err,
              HasSubstr("rank 1 has no collective"));
}

class RealGraphs : public OnBothSolvers {};
ON_BOTH_SOLVERS(RealGraphs);

TEST_P(RealGraphs, HaveTheExpectedCounts) {
  SKIP_WITHOUT_SHARED_DATA();
  for (const std::string format : {"goal", "chakra"}) {
    const std::string folder = shared("inputs/traces/" + format + "/");
    const json files = json::parse(read_text_file(folder + "expected.json"))["files"];
    for (const auto& [name, expected] : files.items()) {
      SCOPED_TRACE(name);
      const std::string command =
          fmt::format("replay {}{} -p dgx-h100{}", folder, name, solver_option());
      if (expected.value("note", "").starts_with("Portals")) {
        expect_failure(command, 2, "Portals dialect");
        continue;
      }
      const bool is_part = expected.value("rank_files", 0) == 1;
      const json result = json_of(is_part ? command + " --ranks 2" : command);
      const int ranks = result["ranks"];
      EXPECT_EQ(result["p2p_messages"], expected["p2p_messages"]);
      EXPECT_EQ(result["p2p_bytes"],
                expected[format == "goal" ? "p2p_bytes" : "p2p_comm_size_sum"]);
      if (format == "goal") {
        EXPECT_NEAR(result["compute_s"].get<double>() * ranks * 1e9,
                    expected["calc_sum"].get<double>(), 0.01);
        continue;
      }
      int instances = 0;
      for (const json& count : result["collectives"]) instances += count.get<int>();
      for (const auto& [op, calls] : expected["collectives"].items()) {
        if (op != "no comm_type")
          instances -= calls["rank_calls"].get<int>() / expected["rank_files"].get<int>();
      }
      EXPECT_EQ(instances, 0);
    }
  }
}

class ReplayResults : public CommandRig {
 protected:
  /// Rank 1 is late, and rank 0 computes for part of the transfer.
  const std::string trace =
      scratch.write("t.txt",
                    "0 irecv 1 0 1000000\n0 compute 500000\n0 waitall\n0 compute 7000\n"
                    "1 compute 200000\n1 send 0 0 1000000\n");
};
ON_BOTH_SOLVERS(ReplayResults);

TEST_P(ReplayResults, ARequestIsHiddenOnlyWhileItsBytesMove) {
  const json result = replay(trace);
  EXPECT_EQ(us(result["time_s"]), 200 + 1001 + 7);
  EXPECT_EQ(us(result["hidden_s"]), 300 / 2);
  EXPECT_EQ(us(result["exposed_s"]), (701 + 1001) / 2);
  EXPECT_EQ(result["idle_s"], 0);
  EXPECT_EQ(result["costliest_calls"][0]["place"], trace + ":6");
  const json& path = result["critical_path"];
  ASSERT_EQ(path.size(), 2U);
  EXPECT_EQ(us(path[0]["time_s"]), 1001);
  EXPECT_EQ(us(path[1]["time_s"]), 200 + 7);
}

TEST_P(ReplayResults, ALongRunKeepsItsTotalsAndFindsItsPathOnRequest) {
  std::string text = "0 irecv 1 9 1\n";
  for (int i = 0; i < 9000; ++i)
    text += "0 irecv 1 0 1000000\n0 compute 3000\n0 wait 1 0 0\n1 send 0 0 1000000\n";
  const std::string file = scratch.write("long.txt", text + "0 waitall\n1 send 0 9 1\n");
  const json result = replay(file);
  EXPECT_NEAR(us(result["hidden_s"]), 9000 * 3 / 2.0, 0.01);
  EXPECT_FALSE(result.contains("critical_path"));
  EXPECT_NEAR(us(replay(file + " --critical-path")["critical_path"][0]["time_s"]), 9000 * 1001, 2);
}

TEST_P(ReplayResults, ATimelineHasARowForRequests) {
  const std::string file = scratch.path("run.json");
  replay(trace + " --timeline " + file);
  std::map<std::string, json> of_rank_0;
  const json timeline = json::parse(read_text_file(file));
  for (const json& event : timeline["traceEvents"]) {
    if (event["ph"] == "X" && event["pid"] == 1 && event["dur"] > 100)
      of_rank_0[event["name"]] = event;
  }
  EXPECT_EQ(of_rank_0["irecv"]["ts"], 200);
  EXPECT_EQ(of_rank_0["irecv"]["dur"], 1001);
  EXPECT_NE(of_rank_0["irecv"]["tid"], of_rank_0["compute"]["tid"]);
  EXPECT_EQ(of_rank_0["waitall"]["tid"], of_rank_0["compute"]["tid"]);
  EXPECT_EQ(of_rank_0["compute"]["args"]["critical"], false);
  std::filesystem::remove(scratch.path("rig.yaml"));
  EXPECT_EQ(json_of("replay -p dgx-h100 " + scratch.path())["p2p_messages"], 1)
      << "beside its timeline";
  expect_refusal(trace + " --timeline " + scratch.path("none/run.json"), "cannot write");
}

TEST_P(ReplayResults, PlatformsStandSideBySide) {
  const std::string faster =
      scratch.write("fast.yaml", "extends: rig.yaml\nnode: {nics: {rate: 10GB/s}}\n");
  const json runs = replay(trace + " -p " + faster)["runs"];
  ASSERT_EQ(runs.size(), 2U);
  EXPECT_EQ(runs[0]["platform"], faster);
  EXPECT_EQ(us(runs[0]["time_s"]), 507);
  EXPECT_EQ(us(runs[1]["time_s"]), 1208);
  EXPECT_NEAR(runs[1]["speedup"].get<double>(), 507.0 / 1208, 1e-9);
}

TEST_P(ReplayResults, JobsSlowEachOtherOnlyWhereTheyShareLinks) {
  const std::string one = scratch.write("one.txt", "0 send 1 0 1000000\n1 recv 0 0 1000000\n");
  const std::string both = fmt::format(
      "{} --job {} --with fabric.nodes_per_leaf=2 --with fabric.oversubscription=2", one, one);
  const json apart = replay(both);
  EXPECT_EQ(apart["p2p_messages"], 2);
  EXPECT_EQ(us(apart["jobs"][1]["time_s"]), 1001);
  const json mixed = replay(both + " --job-order interleaved")["jobs"];
  EXPECT_EQ(us(mixed[1]["alone_s"]), 1002);
  EXPECT_EQ(us(mixed[1]["time_s"]), 2002);
}

TEST_P(ReplayResults, RanksUseTheLinksOfTheirOwnNodesInAnyOrder) {
  const auto time_of = [&](const std::string& order, const std::string& actions) {
    return us(json_of(
        fmt::format("replay {} -p dgx-h100 --nodes 2 --ranks-per-node 2 --buffers DD --order {}{}",
                    scratch.write("pairs.txt", actions), order, solver_option()))["time_s"]);
  };
  EXPECT_EQ(time_of("cyclic", "2 send 0 0 1e8\n0 recv 2 0 1e8\n3 send 1 0 1e8\n1 recv 3 0 1e8\n"),
            time_of("block", "1 send 0 0 1e8\n0 recv 1 0 1e8\n3 send 2 0 1e8\n2 recv 3 0 1e8\n"));
}

}  // namespace
}  // namespace linkcast::test
