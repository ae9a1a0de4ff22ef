// Each property is tried on cases drawn from a seed. LINKCAST_SEED names the first of other ones.

#include "analysis/lower_bound.hpp"
#include "platforms/builtin.hpp"
#include "platforms/platform_file.hpp"
#include "platforms/stack_file.hpp"
#include "tests/replay/rig.hpp"
#include "tests/robustness/shell.hpp"

#include <random>

namespace linkcast::test {
namespace {

/// The same on every platform, which the standard's distributions are not.
class Dice {
 public:
  explicit Dice(int number) : engine_(number + std::atoi(std::getenv("LINKCAST_SEED") ?: "0")) {}

  int between(int least, int most) {
    return least + static_cast<int>(engine_() % (most - least + 1));
  }
  auto among(const auto& all) { return all[between(0, static_cast<int>(std::size(all)) - 1)]; }
  std::string word(std::initializer_list<const char*> all) { return among(std::span(all)); }
  Bytes size(int most_bits) {
    return Bytes(engine_() % (std::uint64_t{1} << between(0, most_bits)));
  }

 private:
  std::mt19937_64 engine_;
};

/// A platform, a stack and a job's shape.
struct Cluster {
  explicit Cluster(Dice& dice) {
    const std::string preset =
        dice.word({"dgx-h100", "dgx-a100", "dgx-1", "aws-p5", "gb200-nvl72", "gh200-slingshot",
                   "hgx-a100-4", "pcie-2socket", "lassen-v100"});
    const std::vector<std::string> changes{
        fmt::format("nics.rate={}Gbps", dice.between(1, 800)),
        dice.word(
            {"fabric={kind: switch}", "fabric={kind: dragonfly, nodes_per_switch: 2}",
             "fabric={kind: torus, size: [4, 3]}",
             "fabric={kind: fat-tree, nodes_per_leaf: 2, oversubscription: 2, routing: hashed}",
             "fabric={kind: fat-tree, nodes_per_leaf: 4, routing: adaptive}"})};
    platform = load_platform(preset, changes);
    stack = load_stack(dice.among(builtin_stacks()).name);
    shape.nodes = dice.between(1, 7);
    shape.ranks_per_node =
        dice.between(shape.nodes == 1 ? 2 : 1, platform.node.count(DeviceKind::gpu));
    shape.order = dice.among(rank_orders.values());
    options = fmt::format("-p {} --with '{}' --with '{}' --nodes {} --ranks-per-node {} --order {}",
                          preset, changes[0], changes[1], *shape.nodes, *shape.ranks_per_node,
                          rank_orders[shape.order]);
  }

  Platform platform;
  Stack stack;
  JobShape shape;
  std::string options;  ///< That give all but the stack on the command line.
};

/// The library's own choice, or a random algorithm in its place.
std::string force_any(Dice& dice, Collective op, Stack& stack) {
  const auto names = stack.algorithm_names(op);
  if (names.empty() || dice.between(0, 3) == 0) return "";
  const std::string name(dice.among(names));
  stack.force(op, name);
  return " --algorithm " + name;
}

/// Both outcomes. A stack may lack what a case asks of it, but no case is bad input or deadlocks.
std::vector<Outcome> with_shortcuts_and_exact(const Experiment& experiment) {
  std::array both{experiment, experiment};
  both[1].exact = true;
  std::vector<Outcome> outcomes = simulate_all(both);
  for (const Outcome& outcome : outcomes) {
    const auto* error = std::get_if<Error>(&outcome);
    if (error == nullptr) continue;
    EXPECT_EQ(error->kind(), Error::Kind::no_answer) << error->what();
    EXPECT_THAT(error->what(), testing::Not(HasSubstr("deadlock")));
  }
  return outcomes;
}

int cases(int most) { return OnBothSolvers::GetParam() == SolverKind::simgrid ? most / 5 : most; }

using Properties = OnBothSolvers;

TEST_P(Properties, NoResultBeatsTheLowerBound) {
  int compared = 0;
  for (int number = 0; number < cases(120); ++number) {
    Dice dice(number);
    Cluster cluster(dice);
    const Collective op = dice.among(collectives.values());
    const std::string forced = force_any(dice, op, cluster.stack);
    const Benchmark benchmark{op, dice.size(20) * 64 + 64_KiB,
                              dice.between(0, 3) == 0 ? Buffers::HH : Buffers::DD};
    const Placement placement = benchmark.place(cluster.platform, cluster.shape);
    const auto bound = lower_bound(cluster.platform, placement, benchmark);
    if (!bound) continue;
    SCOPED_TRACE(fmt::format("linkcast predict {} {} --stack {}{} --sizes {} --buffers {}",
                             collectives[op], cluster.options, cluster.stack.label(), forced,
                             benchmark.bytes.value, buffer_kinds[benchmark.buffers]));
    const Program program = benchmark.program(placement.ranks());
    for (const Outcome& outcome : with_shortcuts_and_exact(
             {&cluster.platform, &cluster.stack, &placement, &program, GetParam()})) {
      if (std::holds_alternative<Error>(outcome)) continue;
      EXPECT_GE(std::get<Result>(outcome).time.value, bound->time.value) << bound->reason;
      ++compared;
    }
  }
  EXPECT_GT(compared, cases(120));
}

/// Up to five nodes, so that a result lists every link: one from each NIC, and one to it.
class Conservation : public Rig {
 protected:
  struct Traffic {
    std::map<int, Bytes> out;
    std::map<int, Bytes> in;
  };

  static Traffic traffic_of(const Result& result) {
    Traffic traffic;
    for (const LinkLoad& link : result.busiest_links) {
      const std::size_t at = link.name.find("node");
      (at == 0 ? traffic.out : traffic.in)[link.name.at(at + 4) - '0'] += link.bytes;
    }
    return traffic;
  }

  static double sum(const std::map<int, Bytes>& by_node) {
    double total = 0;
    for (const auto& [node, bytes] : by_node) total += static_cast<double>(bytes.value);
    return total;
  }
};

TEST_P(Conservation, EachNodeReceivesWhatWasSentToIt) {
  for (int number = 0; number < 20; ++number) {
    Dice dice(number);
    SCOPED_TRACE(fmt::format("case {}", number));
    Program program(dice.between(2, 5));
    Traffic expected;
    for (int tag = dice.between(1, 100); tag > 0; --tag) {
      const Rank from = dice.between(0, program.ranks - 1);
      const Rank to = (from + dice.between(1, program.ranks - 1)) % program.ranks;
      const Bytes bytes = dice.size(33) + 1_B;
      expected.out[from] += bytes;
      expected.in[to] += bytes;
      program.lanes[from].operations.push_back(
          {.kind = Operation::Kind::send, .peer = to, .tag = tag, .bytes = bytes});
      program.lanes[to].operations.push_back({.kind = Operation::Kind::receive,
                                              .peer = dice.between(0, 1) == 0 ? from : any_source,
                                              .tag = tag});
    }
    const Result result = run(program);
    EXPECT_TRUE(traffic_of(result).out == expected.out);
    EXPECT_TRUE(traffic_of(result).in == expected.in);
    EXPECT_EQ(result.bytes_sent.value, sum(expected.in));
  }
}

TEST_P(Conservation, ACollectiveDeliversAllThatItSendsWithShortcutsOrWithout) {
  for (int number = 0; number < cases(100); ++number) {
    Dice dice(number);
    const Collective op = dice.among(collectives.values());
    stack = load_stack("ideal");
    const std::string forced = force_any(dice, op, stack);
    const Benchmark benchmark{op, dice.size(20) * 256, Buffers::HH};
    shape.nodes = dice.between(2, 5);
    SCOPED_TRACE(fmt::format("{}{} of {} B on {} nodes", collectives[op], forced,
                             benchmark.bytes.value, *shape.nodes));
    const Placement placement(platform, shape);
    const Program program = benchmark.program(placement.ranks());
    std::vector<double> sent;
    for (const Outcome& outcome :
         with_shortcuts_and_exact({&platform, &stack, &placement, &program, GetParam()})) {
      const auto* result = std::get_if<Result>(&outcome);
      if (result == nullptr) continue;
      const double total = sent.emplace_back(result->bytes_sent.value);
      const double delivered = sum(traffic_of(*result).in);
      EXPECT_NEAR(sum(traffic_of(*result).out), delivered, total * 1e-6);
      // What a switch reduces counts as sent, but crosses no link. A shortcut rounds its segments.
      if (!forced.ends_with("in-network")) {
        EXPECT_NEAR(delivered, total, total * 1e-6);
      }
      EXPECT_NEAR(total, sent[0], total * 1e-3);
    }
  }
}

ON_BOTH_SOLVERS(Conservation);
ON_BOTH_SOLVERS(Properties);

using Repeatability = Shell;

/// A second run has one core, another heap, and other addresses.
TEST_F(Repeatability, TheSameInputGivesTheSameBytes) {
  Dice dice(0);
  scratch.write("work.yaml",
                "grid: {x: auto}\nsteps: [{repeat: 5, steps: [{compute: 1 ms, jitter: 20%}, {halo: "
                "1 MiB, over: x}, alltoall: 4 MiB]}]");
  std::vector<std::string> commands{
      "fit $SEEDS/table.csv -p dgx-h100 -o file",
      "validate $SEEDS/table.csv -p dgx-h100 --report file.html",
      "tune allreduce -p dgx-a100 --nodes 2 --sizes 1K,4M -o file",
      "explain allreduce -p dgx-1 --sizes 1M",
      "show dgx-1",
      "replay $SEEDS/profile.json -p dgx-h100 --ranks 8 --timeline file"};
  for (int round = 0; round < 3; ++round) {
    std::string options = Cluster(dice).options;
    options += dice.word({" --stack nccl", " --stack openmpi-ucx"}) +
               (round == 0 ? " --solver simgrid" : "");
    commands.push_back(fmt::format("predict allreduce {} --sizes {},{} --report file.html", options,
                                   dice.size(12).value, dice.size(24).value));
    commands.push_back("replay work.yaml --timeline file " + options);
  }
  for (std::size_t number = 0; number < commands.size(); ++number) {
    const std::string script =
        fmt::format("linkcast {} --format {}; cat file* || :; rm -f file*", commands[number],
                    std::array{"table", "csv", "json"}[number % 3]);
    const std::string first = output_of(script);
    EXPECT_NE(first, "");
    EXPECT_TRUE(output_of("MALLOC_PERTURB_=85 taskset -c $(taskset -pc $$ | grep -o '[0-9]*$') " +
                          script) == first)
        << script;
  }
}

TEST_F(Repeatability, ASweepDoesNotDependOnItsWorkers) {
  scratch.write("work.yaml", "steps: [{compute: 1 ms, jitter: 20%}, allreduce: 4 MiB]");
  scratch.write("plan.yaml",
                "workloads: [work.yaml]\nbase: {platform: dgx-h100, nodes: 5}\naxes: {nics.count: "
                "[2, 8], routing: [static, hashed]}");
  const auto sweep = [&](int jobs) {
    return output_of(
        fmt::format("linkcast sweep plan.yaml -o out --fresh -j {} --format json --report "
                    "out/page.html; cat out/*.*",
                    jobs));
  };
  EXPECT_TRUE(sweep(1) == sweep(4));
}

}  // namespace
}  // namespace linkcast::test
