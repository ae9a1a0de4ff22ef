// The field questions of docs/tutorials/slow-transfer.md, and the MPI stacks on a real GPU.

#include "calibrate/fit/statistics.hpp"
#include "platforms/text_file.hpp"
#include "tests/support/json_output.hpp"

namespace linkcast::test {
namespace {

using testing::Not;

class Cases : public OnBothSolvers {
 protected:
  static json first_row(const std::string& arguments) {
    return json_of("predict " + arguments + solver_option())["results"][0];
  }
  static double microseconds(const std::string& arguments) {
    return first_row(arguments)["time_us"];
  }
  static json explain(const std::string& arguments) {
    return json_of("explain " + arguments + solver_option());
  }

  static double speedup(const json& explanation, std::string_view options) {
    for (const json& advice : explanation["advice"]) {
      if (advice["options"].get<std::string>().starts_with(options)) return advice["speedup"];
    }
    ADD_FAILURE() << "no advice with " << options;
    return 0;
  }

  Scratch scratch;
};
ON_BOTH_SOLVERS(Cases);

/// The absolute errors of `validate`, by the value of one column and under "all".
std::map<std::string, std::vector<double>> errors_by(const std::string& column,
                                                     const std::string& arguments) {
  std::map<std::string, std::vector<double>> errors;
  const json result = json_of("validate " + arguments);
  for (const json& row : result["results"]) {
    for (const std::string& key : {row[column].get<std::string>(), std::string("all")})
      errors[key].push_back(std::abs(row["error"].get<double>()));
  }
  return errors;
}

TEST_P(Cases, ReducingOnTheHostTakesTheSameTimeWhereverTheGpusAre) {
  const std::string job = " -p k80-fdr --stack openmpi@1.8.5 --sizes 16M ";
  const std::array<std::string, 3> places{"--gpus 4,5", "--gpus 0,4", "--nodes 2 --gpus 4"};
  std::vector<double> reduce;
  std::vector<double> latency;
  for (const std::string& place : places) {
    reduce.push_back(microseconds(fmt::format("reduce{}{}", job, place)));
    latency.push_back(microseconds(fmt::format("latency{}{}", job, place)));
  }
  EXPECT_LT(std::ranges::max(reduce), 1.25 * std::ranges::min(reduce));
  EXPECT_GT(latency[1], 1.4 * latency[0]);
  EXPECT_GT(latency[2], 1.4 * latency[0]);

  const json apart = explain("reduce" + job + places[2]);
  EXPECT_GT(apart["causes"]["copies"], 0.4 * apart["time_s"].get<double>());
  EXPECT_GT(apart["causes"]["reduction"], 0);
  EXPECT_THAT(apart["path"].dump(),
              testing::AllOf(HasSubstr("copy to host"), HasSubstr("host reduction"),
                             Not(HasSubstr("RDMA"))));
  EXPECT_NEAR(speedup(apart, "--with node.gdr=yes"), 1, 1e-9);
  EXPECT_GT(speedup(explain("reduce" + job + places[0]), "--stack ideal"), 2);
}

TEST_P(Cases, MvapichNeedsItsCudaSetting) {
  const std::string job = "latency -p k80-fdr --stack mvapich2@2.1 --sizes 8";
  expect_failure("predict " + job + solver_option(), 1, "--set MV2_USE_CUDA=1 mends that");
  EXPECT_GT(microseconds(job + " --set MV2_USE_CUDA=1"), 10 * microseconds(job + " --buffers HH"));
}

TEST(Cases2, ThePastedTablesFitAndShowASharedGpu) {
  SKIP_WITHOUT_SHARED_DATA();
  const Scratch scratch;
  const std::string log = shared("cases/osu-latency-quoted-mail.txt") +
                          " --stack mvapich2@2.1 --set MV2_USE_CUDA=1 --nodes 1";
  const std::string fitted = scratch.path("fitted.yaml");
  ASSERT_EQ(linkcast("fit " + log + " --gpus 0,0 -p k80-fdr -o " + fitted).status, 0);
  EXPECT_LE(quantile(errors_by("buffers", log + " --gpus 0,0 -p " + fitted)["all"], 0.5), 0.05);
  const json step = json_of(
      "predict latency --stack mvapich2@2.1 --set MV2_USE_CUDA=1 --gpus 0,0 --sizes 1,8K,16K -p " +
      fitted)["results"];
  EXPECT_NEAR(step[0]["time_us"], 62, 2);
  EXPECT_NEAR(step[1]["time_us"], 62, 2);
  EXPECT_NEAR(step[2]["time_us"], 74, 2);

  const json diagnosis = json_of("explain --measured " + log + " -p k80-fdr");
  EXPECT_EQ(diagnosis["suspects"][0]["fault"], "ranks sharing a GPU");
  EXPECT_THAT(diagnosis["remark"], HasSubstr("two ranks sharing one GPU"));
}

TEST_P(Cases, APastedMatrixSaysWhichPairsUseIpc) {
  SKIP_WITHOUT_SHARED_DATA();
  const std::string box = scratch.path("box.yaml");
  ASSERT_EQ(linkcast("import " + shared("cases/topo-8x1080ti.txt") + " --gpu GTX-1080Ti -o " + box)
                .status,
            0);
  const json shown = json_of("show " + box);
  EXPECT_EQ(shown["nics_per_node"], 0);
  for (int peer = 1; peer < 8; ++peer) {
    const json row = first_row(
        fmt::format("latency -p {} --stack mvapich2-gdr --sizes 4M --gpus 0,{}", box, peer));
    EXPECT_EQ(row["path"], shown["gpu_paths"][0][peer] == "SYS" ? "staging pipeline" : "CUDA IPC")
        << peer;
  }
  const json compared = explain("allreduce -p " + box + " --stack mvapich2-gdr --sizes 16M");
  EXPECT_GT(speedup(compared, "--stack nccl"), 1.5);
  EXPECT_GT(speedup(compared, "--stack openmpi"), 0);
}

TEST_P(Cases, PlacementIsAnInput) {
  const std::string job =
      "allgather -p k80-fdr --nodes 3 --sizes 24M --set MV2_USE_CUDA=1 --stack mvapich2@";
  const double own_gpus = microseconds(job + "1.9 --gpus 0,4");
  EXPECT_GT(microseconds(job + "1.9 --gpus 0,0"), own_gpus);
  expect_failure("predict " + job + "1.9 --gpus 0+4" + solver_option(), 1,
                 "does not support a rank that uses several GPUs");
  EXPECT_EQ(microseconds(job + "2.1 --gpus 0+4"), own_gpus);
  const double by_hand = microseconds(job + "1.9 --gpus 0+4 --set staging=manual");
  EXPECT_NEAR(speedup(explain(job + "1.9 --gpus 0,4"), "--set staging=manual"), own_gpus / by_hand,
              1e-6);
}

TEST_P(Cases, ACallThatWouldCrashGetsNoTime) {
  const std::string job = " -p k80-fdr --sizes 1M --stack openmpi@";
  for (const char* command : {"predict", "explain"}) {
    expect_failure(command + (" reduce" + job) + "1.7.3" + solver_option(), 1,
                   "openmpi@1.7.3 does not support reduce on GPU buffers");
  }
  EXPECT_GT(microseconds("allgatherv" + job + "1.7.3"), 0);
  const json listed = json_of("list stacks");
  std::map<std::string, std::string> reduces;
  for (const json& stack : listed["stacks"]) reduces[stack["name"]] = stack["reduce"];
  EXPECT_EQ(reduces["openmpi@1.7.3"], "no");
  EXPECT_EQ(reduces["openmpi@1.8.5"], "via the host");
  EXPECT_EQ(reduces["nccl@2.27"], "on the GPU");

  const std::uint64_t least =
      explain("reduce --gpus 0,1" + job + "1.8.5")["kernel_break_even_bytes"];
  const auto kernel_wins = [&](std::uint64_t size) {
    const std::string reduce = fmt::format("reduce -p k80-fdr --gpus 0,1 --sizes {}", size);
    return microseconds(reduce) < microseconds(reduce + " --set staging=manual");
  };
  EXPECT_TRUE(kernel_wins(least));
  EXPECT_FALSE(kernel_wins(least / 2));
}

TEST(OneGpu, PrimitivesAndLatenciesPredictOpenMpisCollectives) {
  SKIP_WITHOUT_SHARED_DATA();
  const Scratch scratch;
  const std::string rows = shared("measurements/h100-one-gpu/points.csv");
  const std::string node = scratch.path("node.yaml");
  const std::string fitted = scratch.path("fitted.yaml");
  ASSERT_EQ(
      linkcast("import " + shared("measurements/h100-one-gpu/topo.txt") + " --gpu H100 -o " + node)
          .status,
      0);
  // The imported node starts with the first-touch curve of the bundled run.
  ASSERT_EQ(linkcast("fit " + rows + " --where 'op!=reduce,allreduce,bcast,allgather' -p " + node +
                     " -o " + fitted)
                .status,
            0);
  const std::string held_out =
      rows + " -p " + fitted +
      " --where settings=mps=on --where buffers=DD --where op=reduce,allreduce,bcast,allgather";
  const auto errors = errors_by("op", held_out);
  ASSERT_EQ(errors.at("all").size(), 288);
  for (const auto& [op, own] : errors)
    EXPECT_LE(quantile(own, 0.5), op == "all" ? 0.15 : 0.25) << op;
  EXPECT_LT(std::ranges::max(
                errors_by("op", held_out + " --where ranks=3 --where bytes=48M").at("allgather")),
            0.5);
}

}  // namespace
}  // namespace linkcast::test
