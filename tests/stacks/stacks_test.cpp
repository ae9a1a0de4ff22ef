#include "analysis/diagnosis.hpp"
#include "calibrate/subprocess.hpp"
#include "model/words.hpp"
#include "platforms/job_settings.hpp"
#include "platforms/platform_file.hpp"
#include "platforms/stack_file.hpp"
#include "platforms/text_file.hpp"
#include "tests/support/json_output.hpp"

#include <random>

namespace linkcast::test {
namespace {

using testing::ElementsAre;

TEST(OpenMpi, ChoosesAsTheRealLibraryDoes) {
#ifdef LINKCAST_OPENMPI_CHOICES
  const std::chrono::seconds limit(120);
  const std::string version = run_program({LINKCAST_MPIEXEC, "--version"}, limit).output;
  if (version.find(") 4.1.") == std::string::npos) GTEST_SKIP() << "this is not Open MPI 4.1";
  const Stack stack = load_stack("openmpi@4.1");
  // The real calls above 4 KiB are skipped, so no algorithm hands over to another there.
  Stack first_choice = stack;
  for (CollectiveRules& rules : first_choice.algorithms) rules.substitutes.clear();
  for (const int ranks : {2, 3, 4, 7, 8, 16, 33}) {
    const Finished real = run_program(
        {LINKCAST_MPIEXEC, "--allow-run-as-root", "--oversubscribe", "--mca", "pml", "ob1", "--mca",
         "btl", "self,vader", "-n", std::to_string(ranks), LINKCAST_OPENMPI_CHOICES},
        limit);
    const auto words = words_of(real.output);
    ASSERT_GT(words.size(), 600) << real.messages;
    const Locality locality(std::vector(ranks, 0));
    for (std::size_t i = 0; i + 2 < words.size(); i += 3) {
      const Call call{.op = collectives.parse(words[i]),
                      .team = Team(ranks, 0),
                      .bytes = parse_bytes(words[i + 1]),
                      .locality = &locality};
      const Decision ours =
          decide(call.bytes <= 4_KiB ? stack : first_choice, call, Buffers::HH, true);
      EXPECT_EQ(ours.algorithm->then.algorithm->name, words[i + 2])
          << words[i] << " " << words[i + 1] << " B, " << ranks << " ranks";
    }
  }
#else
  GTEST_SKIP() << "there is no MPI library";
#endif
}

TEST(JobSettings, ComeFromAScriptWithTheRestListed) {
  const Scratch scratch;
  const std::string script =
      scratch.write("job.sh",
                    "#!/bin/bash\r\n#SBATCH -N 2\r\nexport OMPI_MCA_coll_han_priority=\"90\"  # "
                    "hierarchical\r\n# export UCX_RNDV_THRESH=1\r\n"
                    "export PATH=/opt/bin UCX_TLS=rc,cuda_copy UCX_RNDV_FRAG_SIZE=$SIZE\r\n"
                    "srun --export=ALL,UCX_RNDV_THRESH=16k,LANG=C true\r\nmpirun --mca pml ucx "
                    "\\\r\n  --mca coll_ucc_enable 1 -x UCX_IB_GPU_DIRECT_RDMA=no ./app\r\n");
  const JobSettings found = read_job_settings(script, load_stack("openmpi-ucx"));
  EXPECT_THAT(found.modelled, ElementsAre("coll_han_priority=90", "UCX_RNDV_THRESH=16k",
                                          "coll_ucc_enable=1", "UCX_IB_GPU_DIRECT_RDMA=no"));
  EXPECT_THAT(found.ignored, ElementsAre("UCX_TLS (not modelled)",
                                         HasSubstr("UCX_RNDV_FRAG_SIZE (its value, '$SIZE'"),
                                         "pml (not modelled)"));
  const Output output = linkcast(
      "predict latency -p dgx-h100 --nodes 2 --sizes 4M --stack openmpi-ucx --settings-from " +
      script);
  EXPECT_THAT(output.out, HasSubstr("staging pipeline"));
  EXPECT_THAT(output.err, HasSubstr("UCX_TLS"));
}

TEST(Placement, FollowsTheOrderOrARankFile) {
  const Platform platform = load_platform("dgx-a100");
  const auto nodes_of = [&](const JobShape& shape) {
    const Placement placement(platform, shape);
    std::vector<int> nodes(placement.ranks());
    for (Rank rank = 0; rank < placement.ranks(); ++rank) nodes[rank] = placement.node_of(rank);
    return nodes;
  };
  EXPECT_THAT(nodes_of({.nodes = 2, .ranks_per_node = 2, .order = RankOrder::cyclic}),
              ElementsAre(0, 1, 0, 1));
  EXPECT_THAT(nodes_of({.node_of_rank = {1, 1, 0, 1}}), ElementsAre(1, 1, 0, 1));
  const Scratch scratch;
  const std::string command = "predict allreduce -p dgx-a100 --sizes 8 --rank-file ";
  EXPECT_EQ(
      json_of(command +
              scratch.write(
                  "r", "rank 2=n10 slot=0\nrank 0=n9 slot=0:1\nrank 1=n9 slot=1\n"))["placement"],
      "3 ranks on 2 nodes, by the rank file, 2 a node, on GPUs 0 1");
  expect_failure(command + scratch.write("r", "rank 0=a\nrank 0=b\n"), 2,
                 "r:2: rank 0 is placed twice");
}

class Stacks : public OnBothSolvers {
 protected:
  static json row(const std::string& arguments) {
    return json_of("predict " + arguments + solver_option())["results"][0];
  }
  static double microseconds(const std::string& arguments) { return row(arguments)["time_us"]; }
};
ON_BOTH_SOLVERS(Stacks);

TEST_P(Stacks, OpenMpisComponentsChangeTheAlgorithmAndWhereItReduces) {
  const std::string job = "allreduce -p dgx-a100 --nodes 2 --sizes 2M --stack openmpi-ucx@";
  EXPECT_EQ(row(job + "4.1")["algorithm"], "rabenseifner");
  EXPECT_EQ(row(job + "4.0")["algorithm"], "ring");
  EXPECT_EQ(row(job + "5.0")["algorithm"], "two-level-tree");
  EXPECT_EQ(row(job + "4.1 --set coll_tuned_allreduce_algorithm=4")["algorithm"], "rabenseifner");
  EXPECT_EQ(row(job + "4.1 --set coll_tuned_allreduce_algorithm=4 --set "
                      "OMPI_MCA_coll_tuned_use_dynamic_rules=1")["algorithm"],
            "ring");
  EXPECT_EQ(row(job + "4.1 --set coll_hcoll_enable=1 --set HCOLL_ENABLE_SHARP=3")["algorithm"],
            "in-network");
  EXPECT_EQ(row(job + "4.1 --set coll_ucc_enable=1")["path"], "through the host");
  EXPECT_EQ(row(job + "4.1 --set coll_ucc_enable=1 --set coll_ucc_priority=100")["path"], "");
  expect_failure("predict " + job + "4.1 --set coll_tuned_allreduce_algorithm=9", 2,
                 "takes 0, 1, 2");
}

TEST_P(Stacks, SwitchesThatReduceHalveALargeAllreduce) {
  const std::string job =
      "allreduce -p dgx-a100 --nodes 16 --ranks-per-node 1 --sizes 1G --algorithm ";
  EXPECT_NEAR(microseconds(job + "in-network") / microseconds(job + "ring"), 0.52, 0.03);
}

TEST_P(Stacks, RanksOnOneGpuPayForEachSwitchUnlessUnderMps) {
  const std::string job =
      "latency -p dgx-h100 --stack openmpi --gpus 0,0 --sizes 8 --with "
      "costs.gpu_switch.latency=100us";
  EXPECT_NEAR(microseconds(job) - microseconds(job + " --set mps=on"), 100, 1e-3);
  EXPECT_EQ(microseconds(job + " --buffers HD"), microseconds(job + " --buffers HD --set mps=on"));
}

TEST_P(Stacks, OnlySomeUseNvLinkBetweenNodes) {
  const std::string job = "latency -p gb200-nvl72 --nodes 2 --sizes 64M --stack ";
  EXPECT_EQ(row(job + "openmpi-ucx")["path"], "CUDA IPC");
  EXPECT_EQ(row(job + "openmpi")["path"], "staging pipeline");
}

TEST_P(Stacks, AChosenNicIsUsed) {
  const std::string job = "bw -p dgx-h100 --nodes 2 --ranks-per-node 2 --sizes 4M";
  EXPECT_NEAR(microseconds(job + " --nics 0") / microseconds(job), 2, 0.05);
}

TEST_P(Stacks, AnExplanationAddsUpFitsAScreenAndRespectsTheLowerBound) {
  for (const char* job :
       {"allreduce --stack nccl", "alltoall --stack openmpi-ucx --with nics.count=1",
        "bcast --stack mpich", "latency --stack cray-mpich",
        "allreduce --stack openmpi@4.1 --gpus 0,0"}) {
    SCOPED_TRACE(job);
    const std::string command =
        fmt::format("explain {} -p hgx-a100-4 --nodes 2 --sizes 2M{}", job, solver_option());
    const json explanation = json_of(command);
    const double time = explanation["time_s"];
    double sum = 0;
    for (const json& part : explanation["causes"]) sum += part.get<double>();
    EXPECT_NEAR(sum / time, 1, 1e-6);
    EXPECT_LT(explanation["causes"]["software"], 0.3 * time);
    for (const json& advice : explanation["advice"])
      EXPECT_GE(advice["time_s"], explanation["lower_bound_s"].get<double>() / 2);
    EXPECT_GE(time, explanation["lower_bound_s"]);
    EXPECT_LE(std::ranges::count(linkcast(command).out, '\n'), 32);
  }
}

/// Logs with 10% noise from the simulator itself, on platforms that have not been fitted.
TEST(Diagnosis, RanksEachFaultFirstWhereItMatters) {
  struct Job {
    const char* platform;
    const char* stack;
    const char* op;
    int nodes;
    int ranks_per_node;
  };
  const Job jobs[] = {
      {"dgx-a100", "nccl", "allreduce", 2, 8},       {"dgx-h100", "nccl", "allreduce", 2, 1},
      {"dgx-h100", "openmpi-ucx", "latency", 2, 1},  {"dgx-a100", "openmpi-ucx", "latency", 1, 2},
      {"dgx-a100", "cray-mpich", "allreduce", 1, 4}, {"pcie-2socket", "nccl", "allgather", 1, 4},
      {"dgx-h100", "openmpi-ucx", "bw", 2, 8},       {"hgx-a100-4", "mpich", "allreduce", 2, 4}};
  std::mt19937 random(1);
  std::normal_distribution<double> noise(0, 0.1);
  struct Score {
    int logs = 0;
    int first = 0;
    int joint_first = 0;
  };
  std::map<Ailment, Score> scores;
  for (const Job& job : jobs) {
    std::vector<Measurement> rows;
    for (Bytes size = 64_B; size <= 64_MiB; size = size * 2) {
      Measurement& row = rows.emplace_back();
      static_cast<Series&>(row) = {.stack = job.stack,
                                   .op = job.op,
                                   .nodes = job.nodes,
                                   .ranks_per_node = job.ranks_per_node};
      row.bytes = size;
    }
    const std::vector<Symptom> symptoms = symptoms_of(load_platform(job.platform), rows, {});
    for (const Symptom& truth : symptoms) {
      double cost = 0;
      for (std::size_t i = 0; i < rows.size(); ++i)
        cost = std::max(cost, truth.times[i].time.value_or(Seconds{}) / *symptoms[0].times[i].time);
      for (int trial = 0; trial < 20 && (cost >= 1.3 || truth.fault == Ailment::none); ++trial) {
        for (std::size_t i = 0; i < rows.size(); ++i)
          rows[i].time = *truth.times[i].time * std::exp(noise(random));
        const std::vector<Suspect> suspects = diagnose(rows, symptoms, std::nullopt).suspects;
        const auto own = std::ranges::find(suspects, truth.fault, &Suspect::fault);
        Score& score = scores[truth.fault];
        ++score.logs;
        score.first += own == suspects.begin() ? 1 : 0;
        // NCCL turns GDR off for a NIC on the other socket, so two faults give one curve.
        score.joint_first +=
            own != suspects.end() && own->probability > 0.99 * suspects[0].probability ? 1 : 0;
      }
    }
  }
  for (const Ailment fault : ailments.values()) {
    const auto [all, first, joint_first] = scores[fault];
    fmt::print("{}: first in {} and joint first in {} of {}\n", ailments[fault], first, joint_first,
               all);
    EXPECT_GT(all, 0);
    EXPECT_GE(joint_first, 0.8 * all) << ailments[fault];
  }
}

TEST(Diagnosis, FindsGdrOffInRealLogs) {
  SKIP_WITHOUT_SHARED_DATA();
  const Scratch scratch;
  const std::string folder = shared("measurements/a100-pcie-gdr-on-off/");
  const std::string node = scratch.write("node.yaml", R"(
node:
  cpus: {count: 2, link: 72GB/s, memory: 205GB/s}
  gpus: {count: 2, model: A100-PCIe}
  nics: {count: 1, rate: 200Gbps, link: pcie4-x16}
fabric: {kind: switch, latency: 200ns}
estimate_costs: yes
)");
  int found = 0;
  int alarms = 0;
  for (const auto& [op, file] : {std::pair("allreduce", "all_reduce"),
                                 {"allgather", "all_gather"},
                                 {"alltoall", "alltoall"},
                                 {"bcast", "broadcast"},
                                 {"reduce", "reduce"},
                                 {"reduce_scatter", "reduce_scatter"},
                                 {"sendrecv", "sendrecv"}}) {
    const std::string fitted = scratch.path("fitted.yaml");
    ASSERT_EQ(
        linkcast(
            fmt::format(
                "fit {}points.csv --where variant= --where nodes=2 --where 'op!={}' -p {} -o {}",
                folder, op, node, fitted))
            .status,
        0);
    const auto first_suspect = [&, file = file](const char* state, const char* sizes) {
      std::string log;
      for_each_line(
          "", read_text_file(fmt::format("{}raw/gdr_{}_{}_{}.txt", folder, state, file, sizes)),
          [&](std::string_view line, int) {
            if (line.find("INFO") == std::string_view::npos) log.append(line).push_back('\n');
          });
      const json result = json_of(fmt::format(
          "explain --measured {} -p {} --stack nccl@2.16 --set NCCL_NET_GDR_LEVEL=SYS --nodes 2",
          scratch.write("log", log), fitted));
      return result["verdict"] == "faulty" ? result["suspects"][0]["fault"] : result["verdict"];
    };
    found += first_suspect("off", "small") == "GDR off" ? 1 : 0;
    for (const char* sizes : {"small", "medium"})
      alarms += first_suspect("on", sizes) != "healthy" ? 1 : 0;
  }
  fmt::print("GDR off first in {} of 7, alarms on {} of 14\n", found, alarms);
  EXPECT_GE(found, 6);
  EXPECT_LE(alarms, 1);
}

}  // namespace
}  // namespace linkcast::test
