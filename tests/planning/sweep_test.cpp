#include "analysis/sweep/standings.hpp"
#include "platforms/text_file.hpp"
#include "replay/traces/trace.hpp"
#include "tests/support/json_output.hpp"

namespace linkcast::test {
namespace {

using namespace sweep;
using testing::Not;

/// One-node designs by price, and a time under each routing. Half of each time is communication, so
/// the error is a tenth of it.
struct Offers {
  explicit Offers(const std::vector<std::array<double, 3>>& rows) {
    plan.works.emplace_back();
    plan.target = Seconds(10);
    plan.assumptions.axes = {{"routing", {{"static"}, {"hashed"}}}};
    Axis& axis = plan.designs.axes.emplace_back(Axis{"offer"});
    for (const auto& [price, expected, hashed] : rows) {
      axis.choices.push_back({.prices = {price}});
      for (const Seconds time : {Seconds(expected), Seconds(hashed)})
        findings.push_back(
            {.counts = {1}, .time = time, .compute = time / 2.0, .transfer = time / 2.0});
    }
  }

  Plan plan;
  std::vector<Finding> findings;
};

TEST(Standings, PickTheCheapestAndSayHowSureThatIs) {
  const Offers offers(
      {{100, 20, 20}, {200, 9.9, 9.9}, {300, 8, 14}, {400, 12, 12}, {500, 7.5, 7.5}});
  const Standings standings(offers.plan, offers.findings);
  const std::vector<Design>& designs = standings.designs();
  std::vector<std::string> verdicts;
  std::vector<bool> frontier;
  for (const Design& design : designs) {
    verdicts.push_back(design.meets_target.text());
    frontier.push_back(design.on_frontier);
  }
  EXPECT_THAT(verdicts,
              testing::ElementsAre("no", "too close to call", "depends on routing", "no", "yes"));
  EXPECT_THAT(frontier, testing::ElementsAre(true, true, true, false, true));
  EXPECT_EQ(standings.cheapest_on_target()->number, 1);
  EXPECT_EQ(standings.cheapest_safe()->number, 4);
  EXPECT_EQ(standings.is_faster(designs[1], designs[0]).text(), "yes");
  EXPECT_EQ(standings.is_faster(designs[2], designs[1]).text(), "depends on routing");
  EXPECT_EQ(standings.is_faster(designs[3], designs[3]).text(), "too close to call");
}

class Sweeps : public OnBothSolvers {
 protected:
  void SetUp() override {
    scratch.write("job.yaml", "parameters: {size: 8M}\nsteps: [compute: 1 ms, alltoall: size]");
  }

  std::string command(const std::string& rest, const std::string& folder = "out") const {
    const std::string plan = scratch.write("plan.yaml",
                                           "workloads: [job.yaml]\nbase: {platform: dgx-a100, "
                                           "nodes: 4, ranks_per_node: 2, nodes_per_leaf: 2}\n" +
                                               rest);
    return fmt::format("sweep {} -o {}{}", plan, scratch.path(folder), solver_option());
  }
  std::string runs_in(const std::string& folder) const {
    return read_text_file(scratch.path(folder + "/runs.csv"));
  }

  const std::string six = "axes: {nics.count: [1, 4], param.size: [1M, 2M, 4M]}\n";
  Scratch scratch;
};
ON_BOTH_SOLVERS(Sweeps);

TEST_P(Sweeps, ARowIsAReplayWithItsPrice) {
  const json result = json_of(command(R"(
prices: {node: 1000, nic: 100, switch_port: 10, cable: 1}
axes:
  network: {plain: {nics.count: 1}, dear: {nics: {count: 2}, price.nic: 200}}
  algorithm.alltoall: [pairwise, bruck]
)"));
  const json& row = result["runs"][3];
  const json replay = json_of("replay " + scratch.path("job.yaml") + solver_option() +
                              " -p dgx-a100 --nodes 4 --ranks-per-node 2 --with nics.count=2"
                              " --with nodes_per_leaf=2 --algorithm alltoall=bruck");
  EXPECT_EQ(row["network"], "dear");
  EXPECT_EQ(row["time_s"], replay["time_s"]);
  EXPECT_NEAR(row["transfer_s"], replay["transfer_s"], 1e-9);
  // 8 NICs, and as many cables again between two leaves and their spines.
  EXPECT_EQ(row["cost"], 4 * 1000 + 8 * 200 + 24 * 10 + 16);
}

TEST_P(Sweeps, ResumeFromWhatAKillLeaves) {
  ASSERT_EQ(linkcast(command(six)).status, 0);
  const std::string whole = runs_in("out");
  const std::string lines = read_text_file(files_in(scratch.path("out/finished")).at(0));
  const std::size_t two_lines = lines.find('\n', lines.find('\n') + 1);
  scratch.write("cut/finished/part", lines.substr(0, lines.find('\n', two_lines + 1) - 3));
  EXPECT_THAT(linkcast(command(six, "cut") + " -j 1").err, HasSubstr("resuming with 2 of 6"));
  EXPECT_EQ(runs_in("cut"), whole);
}

TEST_P(Sweeps, SimulateAgainOnlyWhatChanged) {
  linkcast(command(six));
  const std::string before = runs_in("out");
  EXPECT_THAT(linkcast(command(six + "prices: {gpu: 5}")).err, HasSubstr("resuming with 6 of 6"));
  EXPECT_THAT(linkcast(command(six) + " --fresh").err, Not(HasSubstr("resuming")));
  scratch.write("job.yaml", "parameters: {size: 8M}\nsteps: [compute: 2 ms, alltoall: size]");
  EXPECT_THAT(linkcast(command(six)).err, Not(HasSubstr("resuming")));
  EXPECT_NE(runs_in("out"), before);

  const std::string on_file = "axes: {platform: [ours.yaml]}";
  scratch.write("ours.yaml", "extends: theirs.yaml");
  scratch.write("theirs.yaml", "extends: dgx-a100");
  const json slow = json_of(command(on_file))["runs"][0];
  scratch.write("theirs.yaml", "extends: dgx-h100");
  EXPECT_LT(json_of(command(on_file))["runs"][0]["time_s"], slow["time_s"]);
}

#ifdef LINKCAST_MPIEXEC
TEST_P(Sweeps, GiveTheSameRowsUnderMpi) {
  linkcast(command(six));
  const std::string line = fmt::format(
      "OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 "
      "OMPI_MCA_rmaps_base_oversubscribe=1 "
      "'{}' -n 2 '{}' {} --format csv >{}",
      LINKCAST_MPIEXEC, LINKCAST_PROGRAM, command(six, "spread"), scratch.path("printed"));
  ASSERT_EQ(std::system(line.c_str()), 0);
  EXPECT_EQ(runs_in("spread"), runs_in("out"));
  EXPECT_EQ(read_text_file(scratch.path("printed")), runs_in("out"));
  EXPECT_EQ(files_in(scratch.path("spread/finished")).size(), 2);
}
#endif

TEST_P(Sweeps, ADesignThatCannotRunKeepsItsRow) {
  const json result = json_of(command("axes: {stack: [nccl, openmpi], buffers: [HH, DD]}"));
  EXPECT_TRUE(result["runs"][0]["time_s"].is_null());
  EXPECT_THAT(result["runs"][0]["note"].get<std::string>(), HasSubstr("nccl"));
  EXPECT_EQ(result["leaders"].size(), 3);
  const std::string good = runs_in("out");
  expect_failure(command("axes: {stack: [nccl], buffers: [HH]}"), 1, "no design");
  EXPECT_EQ(runs_in("out"), good);
}

TEST_P(Sweeps, FaultsInThePlanNameTheirLine) {
  for (const auto& [rest, cause] : std::map<std::string, std::string>{
           {"axes:\n  nics.count: [1, 2]\n  stack: [nccl, ncl]", "plan.yaml:5: stack"},
           {"axes:\n  nics.count: [1, 2]\n  oversubscripton: [1]", "plan.yaml:5: oversubscripton"},
           {"axes: {param.sise: [1]}", "no workload has the parameter 'sise'"},
           {"axes: {stack: []}", "at least one value"},
           {"axes: {stack: [nccl, nccl]}", "given twice"},
           {"axes: {cost: {low: {nodes: 2}}}", "rename the axis"},
           {"axes: {routing: [static]}\nassumptions: {routing: [hashed]}", "sets routing too"},
           {"prices: {nics: 5}", "plan.yaml:3: nics: unknown part"},
           {"axes: {kit: {a: {price.nic: 5}, b: {nodes: 2}}}", "b: other choices have a price.nic"},
           {"target: 5", "plan.yaml:3: target: 5 is not a time"}}) {
    expect_failure(command(rest), 2, cause);
  }
  expect_failure(command(six) + " --report /no/such/folder/page.html", 2, "cannot write");
}

TEST_P(Sweeps, NamesStayText) {
  const std::string page = scratch.path("page.html");
  ASSERT_EQ(linkcast(command("summary: <i>\naxes: {'</script>': {'=1+<b>': {nodes: 2}}}") +
                     " --report " + page)
                .status,
            0);
  EXPECT_THAT(runs_in("out"), HasSubstr("'=1+<b>"));
  const std::string html = read_text_file(page);
  EXPECT_NE(html.find("=1+&#60;b&#62;"), std::string::npos);
  for (const char* markup : {"=1+<b>", "<h1><i>", "\"</script>"})
    EXPECT_EQ(html.find(markup), std::string::npos) << markup;
}

}  // namespace
}  // namespace linkcast::test
