#include "calibrate/subprocess.hpp"
#include "model/words.hpp"
#include "platforms/rules_file.hpp"
#include "platforms/stack_file.hpp"
#include "platforms/text_file.hpp"
#include "tests/support/json_output.hpp"

#include <set>

namespace linkcast::test {
namespace {

std::vector<std::string> with_rules(const std::string& path) {
  return {"coll_tuned_use_dynamic_rules=1", "coll_tuned_dynamic_rules_filename=" + path};
}

const AlgorithmChoice& choice(const Stack& stack, Collective op, int ranks, Bytes bytes) {
  const Locality locality(std::vector(ranks, 0));
  return decide(stack, {.op = op, .team = Team(ranks, 0), .bytes = bytes, .locality = &locality},
                Buffers::HH, true)
      .algorithm->then;
}

TEST(OpenMpiRules, ApplyFromEachSizeAndScaleOn) {
  const Scratch scratch;
  const std::string path = scratch.write(
      "rules",
      "1\r\n7 # bcast\r\n2\r\n4 3\r\n0 1 0 0\r\n100 2 3 4096\r\n9000 0 0 0\r\n\r\n16 1\r\n0 9 0 0");
  const Stack stack = load_stack("openmpi@4.1", with_rules(path));
  const auto name = [&](int ranks, Bytes bytes) {
    return choice(stack, Collective::bcast, ranks, bytes).algorithm->name;
  };
  EXPECT_EQ(name(2, 99_B), "linear");
  EXPECT_EQ(name(15, 100_B), "chain");
  EXPECT_EQ(name(15, 9000_B), "binary");
  EXPECT_EQ(name(16, 100_B), "scatter-allgather-ring");
  EXPECT_EQ(choice(stack, Collective::bcast, 8, 100_B).tuning.segment, 4_KiB);
  EXPECT_EQ(choice(stack, Collective::bcast, 8, 100_B).tuning.radix, 3);

  std::vector<std::string> settings = with_rules(path);
  settings.emplace_back("coll_tuned_bcast_algorithm=6");
  EXPECT_EQ(choice(load_stack("openmpi@4.1", settings), Collective::bcast, 4, 8_B).algorithm->name,
            "linear");
  EXPECT_EQ(choice(load_stack("openmpi@5.0", settings), Collective::bcast, 4, 8_B).algorithm->name,
            "binomial");
  EXPECT_THAT(error_of([&] { load_stack("openmpi", std::span(settings).subspan(1)); }),
              HasSubstr("would ignore"));
}

TEST(RulesFiles, AreRefusedWhereTheLibraryWouldMisreadThem) {
  const Scratch scratch;
  for (const auto& [rules, cause] : std::initializer_list<std::pair<std::string, std::string>>{
           {"", "ends before the number of collectives"},
           {"1\n2\n1\n4\n1\n8 1 0 0\n", "r:6: the first rule must be for size 0"},
           {"1\n2\n1\n4\n1\n0 9 0 0\n", "r:6: allreduce has no algorithm 9"},
           {"1\n2\n1\n4\n1\n0 1 0 0\n64 2 0 0\n", "r:7: this is past all"},
           {"1\n2\n1\n4\n2\n0 1 0 0\n64K 2 0 0\n", "r:7: a size: '64K'"},
           {"1\n22\n", "r:2: the number of a collective"}}) {
    const auto settings = with_rules(scratch.write("r", rules));
    EXPECT_THAT(error_of([&] { load_stack("openmpi", settings); }), HasSubstr(cause));
  }
  for (const auto& [row, cause] : std::initializer_list<std::pair<std::string, std::string>>{
           {"AllGather,0,9,ring,ll,1,1,8", "r:2: the plug-in would misread 'AllGather'"},
           {"allgather;0;9;ring;ll;1;1;8", "r:2: a row has 8 to 10 fields"},
           {"allgather,0,1E+09,ring,ll,1,1,8", "r:2: '1E+09' is not a plain"}}) {
    const std::array settings{"NCCL_TUNER_CONFIG_FILE=" + scratch.write("r", "# rows\n" + row)};
    EXPECT_THAT(error_of([&] { load_stack("nccl", settings); }), HasSubstr(cause));
  }
}

TEST(RulesFiles, ThatArePublishedLoad) {
  SKIP_WITHOUT_SHARED_DATA();
  const std::string folder = shared("inputs/algorithms/");
  const json files = json::parse(read_text_file(folder + "expected.json"))["files"];
  for (const std::string name : {"ompi-rules/docs-classic-v2.txt", "ompi-rules/pico-rules.txt"}) {
    const std::vector<TunedScale> scales = read_openmpi_rules(folder + name);
    const json& table = files[name]["table"];
    ASSERT_EQ(scales.size(), table.size());
    const json& rows = table["3"].front();
    const TunedScale& alltoall = *std::ranges::find(scales, Collective::alltoall, &TunedScale::op);
    ASSERT_EQ(alltoall.bands.size(), rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
      EXPECT_EQ(alltoall.bands[i].from.value, rows[i][0]);
      EXPECT_EQ(alltoall.bands[i].number, rows[i][1]);
    }
  }
  const auto load = [&](const std::string& name) {
    return load_stack("openmpi", with_rules(folder + "ompi-rules/" + name));
  };
  EXPECT_EQ(choice(load("docs-classic-v2.txt"), Collective::alltoall, 64, 16_MiB).tuning.radix, 16);
  EXPECT_EQ(choice(load("pico-rules.txt"), Collective::barrier, 4, 0_B).algorithm->name,
            "recursive-doubling");
  EXPECT_THAT(error_of([&] { load("docs-v3.json"); }), HasSubstr("docs-v3.json:1: "));
  EXPECT_THAT(error_of([&] { load("collectives-tuning-decision.txt"); }),
              HasSubstr("decision.txt:16: line 5 announces 11 rules"));
  EXPECT_THAT(linkcast("explain allgather -p dgx-a100 --nodes 2 --sizes 4K --stack nccl --set "
                       "NCCL_TUNER_CONFIG_FILE=" +
                       folder + "nccl-tuner/nccl_tuner.conf")
                  .out,
              HasSubstr("ring/simple (the tuner's rule"));
}

class Tune : public OnBothSolvers {};

TEST_P(Tune, NcclFollowsTheFirstRowThatItAllows) {
  const Scratch scratch;
  const std::string job =
      "predict allreduce -p dgx-a100 --stack nccl --sizes 1K,16M,32M" + solver_option();
  const json rows =
      json_of(job + " --set NCCL_TUNER_CONFIG_FILE=" +
              scratch.write("t.conf",
                            "allreduce,0,16777216,nvls,simple,-1,-1,-1\n"
                            "allreduce,0,16777216,ring,ll,-1,2,-1\n"
                            "allreduce,0,16777216,ring,ll,-1,-1,-1,-1,1\n"
                            "allreduce, 1025, 16777216, tree, ll128, 2, 1, 8\r\n"))["results"];
  const json usual = json_of(job)["results"];
  EXPECT_EQ(rows[0]["time_us"], usual[0]["time_us"]);
  EXPECT_EQ(rows[1]["algorithm"], "tree/ll128");
  EXPECT_LT(rows[1]["algbw_GBps"], 2 * 20);
  EXPECT_EQ(rows[2]["time_us"], usual[2]["time_us"]);
}

TEST_P(Tune, ItsFileGivesTheTimesThatItPromises) {
  const Scratch scratch;
  const std::string path = scratch.path("rules");
  for (const auto& [library, settings] : std::initializer_list<std::pair<std::string, std::string>>{
           {"nccl", "NCCL_TUNER_CONFIG_FILE="},
           {"openmpi-ucx",
            "coll_han_priority=0 --set coll_tuned_use_dynamic_rules=1 --set "
            "coll_tuned_dynamic_rules_filename="}}) {
    const std::string job =
        "reduce -p dgx-a100 --nodes 2 --ranks-per-node 4 --sizes 16,4K:4M --stack " + library +
        solver_option();
    const json promised = json_of(fmt::format("tune {} --margin 1 -o {}", job, path));
    const json before = json_of("predict " + job)["results"];
    const json after =
        json_of(fmt::format("predict {} --set {}{}", job, settings, path))["results"];
    EXPECT_FALSE(promised["changes"].empty()) << library;
    ASSERT_EQ(promised["results"].size(), after.size());
    for (std::size_t i = 0; i < after.size(); ++i) {
      EXPECT_EQ(promised["results"][i]["default_us"], before[i]["time_us"]) << library;
      EXPECT_EQ(promised["results"][i]["time_us"], after[i]["time_us"]) << library;
    }
  }
}

ON_BOTH_SOLVERS(Tune);

TEST(TunedRules, LeaveOtherSizesAndScalesToTheLibrary) {
  const Scratch scratch;
  const Output output =
      linkcast("tune reduce -p dgx-a100 --buffers HH --stack openmpi@4.1 --nodes 1 --sizes 16M");
  const Stack tuned = load_stack("openmpi@4.1", with_rules(scratch.write("r", output.out)));
  const Stack usual = load_stack("openmpi@4.1");
  const auto differs = [&](int ranks, Bytes bytes) {
    const AlgorithmChoice& a = choice(tuned, Collective::reduce, ranks, bytes);
    const AlgorithmChoice& b = choice(usual, Collective::reduce, ranks, bytes);
    return a.algorithm != b.algorithm || a.tuning.segment != b.tuning.segment;
  };
  EXPECT_TRUE(differs(8, 16_MiB) && differs(15, 31_MiB));
  EXPECT_FALSE(differs(7, 16_MiB) || differs(16, 16_MiB) || differs(8, 15_MiB) ||
               differs(8, 32_MiB));
}

TEST(TunedRules, ReplaceNoFileWhenTuningFails) {
  const Scratch scratch;
  const std::string job = " -p dgx-a100 --nodes 1 -o " + scratch.write("r", "old");
  expect_failure("tune --stack mpich" + job, 1, "reads no rules file");
  expect_failure("tune alltoall --stack nccl" + job, 1, "cannot choose for alltoall");
  expect_failure("tune --stack nccl --buffers HH" + job, 1, "needs GPU buffers");
  expect_failure("tune --ranks-per-node 1" + job, 2, "nothing to tune");
  EXPECT_EQ(read_text_file(scratch.path("r")), "old");
}

TEST(TunedRules, AreFollowedByARealOpenMpi) {
#ifdef LINKCAST_OPENMPI_CHOICES
  const std::chrono::seconds limit(120);
  const std::string version = run_program({LINKCAST_MPIEXEC, "--version"}, limit).output;
  if (version.find(") 4.1.") == std::string::npos) GTEST_SKIP() << "this is not Open MPI 4.1";
  const Scratch scratch;
  const std::string path = scratch.path("rules");
  json_of(
      "tune allreduce,reduce,bcast,allgather,reduce_scatter,alltoall,gather,scatter -p dgx-a100 "
      "--stack openmpi@4.1 --buffers HH --ranks-per-node 4 --nodes 1,2 --sizes 8:8M -o " +
      path);
  Stack tuned = load_stack("openmpi@4.1", with_rules(path));
  for (CollectiveRules& rules : tuned.algorithms) rules.substitutes.clear();
  const Stack usual = load_stack("openmpi@4.1");
  int compared = 0;
  std::set<Collective> changed;
  for (const int ranks : {4, 6, 8}) {
    const Finished real =
        run_program({LINKCAST_MPIEXEC, "--allow-run-as-root", "--oversubscribe", "--mca", "pml",
                     "ob1", "--mca", "btl", "self,vader", "--mca", "coll_tuned_use_dynamic_rules",
                     "1", "--mca", "coll_tuned_dynamic_rules_filename", path, "-n",
                     std::to_string(ranks), LINKCAST_OPENMPI_CHOICES, "--as-called"},
                    limit);
    const auto words = words_of(real.output);
    ASSERT_GT(words.size(), 800) << real.messages;
    for (std::size_t i = 0; i + 3 < words.size(); i += 4) {
      const Collective op = collectives.parse(words[i]);
      const Bytes bytes = parse_bytes(words[i + 1]);
      const AlgorithmChoice& ours = choice(tuned, op, ranks, bytes);
      const bool is_changed = ours.algorithm != choice(usual, op, ranks, bytes).algorithm;
      const Bytes segment = ours.tuning.segment.value_or(0_B);
      if (!is_changed && segment == 0_B) continue;
      const std::string call = fmt::format("{} of {} B on {} ranks", words[i], bytes.value, ranks);
      EXPECT_EQ(words[i + 2], ours.algorithm->name) << call;
      if (segment > 0_B) {
        EXPECT_EQ(parse_bytes(words[i + 3]), segment) << call;
      }
      changed.insert(op);
      ++compared;
    }
  }
  EXPECT_GE(changed.size(), 3);
  RecordProperty("calls", compared);
#else
  GTEST_SKIP() << "there is no MPI library";
#endif
}

}  // namespace
}  // namespace linkcast::test
