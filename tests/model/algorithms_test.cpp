#include "model/algorithms/phases.hpp"
#include "model/algorithms/proof.hpp"
#include "model/algorithms/trees.hpp"
#include "tests/support/support.hpp"

namespace linkcast::test {
namespace {

std::string fault_in(const Calls& calls, const MakeSteps& algorithm) {
  return find_fault(calls.all, algorithm).value_or("");
}

class EveryAlgorithm : public testing::TestWithParam<Collective> {};

TEST_P(EveryAlgorithm, IsRightForAnyRankCountRootAndSize) {
  const Collective op = GetParam();
  ASSERT_FALSE(algorithms_for(op).empty());
  for (const Algorithm* algorithm : algorithms_for(op)) {
    EXPECT_EQ(error_of([&] { prove_for_counts(op, algorithm->steps, usual_rank_counts()); }),
              "no error")
        << algorithm->name;
  }
}

INSTANTIATE_TEST_SUITE_P(, EveryAlgorithm, testing::ValuesIn(collectives.values()),
                         [](const auto& each) { return std::string(collectives[each.param]); });

TEST(DoubleBinaryTree, NoRankButOneForwardsInBothTrees) {
  for (int ranks = 2; ranks <= 40; ++ranks) {
    int in_both = 0;
    for (Rank rank = 0; rank < ranks; ++rank) {
      const auto forwards = [&](int which) {
        return !double_binary_tree(Team(ranks, rank), which).children.empty();
      };
      in_both += forwards(0) && forwards(1) ? 1 : 0;
    }
    EXPECT_LE(in_both, ranks % 2) << ranks << " ranks";
  }
}

TEST(Checker, FindsAMissingContribution) {
  const auto half_done = [](const Call& call) {
    return ring_reduce_scatter(call.team, call.blocks());
  };
  EXPECT_EQ(fault_in(Calls(Collective::allreduce, 2, 0, 2_B), half_done),
            "byte 1 of rank 0 holds rank0[1], but should hold rank0[1] + rank1[1]");
}

TEST(Checker, FindsAContributionCountedTwice) {
  const auto twice = [](const Call& call) -> Steps {
    co_yield doubling_allreduce(call.team, call.whole());
    co_yield doubling_allreduce(call.team, call.whole());
  };
  EXPECT_THAT(fault_in(Calls(Collective::allreduce, 2, 0, 1_B), twice),
              HasSubstr("rank0[0] + rank0[0]"));
}

TEST(Checker, FindsAnAlgorithmThatNeedsBuffering) {
  const auto send_first = [](const Call& call) -> Steps {
    co_yield send(call.team[call.team.me + 1], call.whole());
    co_yield receive(call.team[call.team.me + 1], call.whole()).reducing();
  };
  EXPECT_EQ(fault_in(Calls(Collective::allreduce, 2, 0, 1_B), send_first),
            "deadlock: rank 0 waits to send to rank 1; rank 1 waits to send to rank 0");
}

TEST(Checker, FindsSizesThatDiffer) {
  const auto short_receive = [](const Call& call) -> Steps {
    co_yield call.team.me == 0 ? send(1, call.whole()) : receive(0, call.blocks()[0]);
  };
  EXPECT_THAT(fault_in(Calls(Collective::bcast, 2, 0, 4_B), short_receive),
              HasSubstr("sends 4 B to rank 1, which expects 2 B"));
}

TEST(Checker, FindsABarrierThatLetsARankLeaveEarly) {
  const auto one_way = [](const Call& call) {
    return tree_reduce(binomial_tree(call.team), {}, {});
  };
  EXPECT_EQ(fault_in(Calls(Collective::barrier, 4, 0, 0_B), one_way),
            "rank 1 can leave before every rank has arrived");
}

TEST(Checker, FindsASumWithMemoryThatNothingWrote) {
  const auto careless = [](const Call& call) -> Steps {
    co_yield doubling_allreduce(call.team, call.whole());
    co_yield copy(call.whole().in(Buffer::scratch), call.whole()).reducing();
  };
  EXPECT_THAT(fault_in(Calls(Collective::allreduce, 2, 0, 1_B), careless),
              HasSubstr("holds unwritten memory + rank0[0]"));
}

TEST(Checker, ShowsOnlyTheRanksInACycle) {
  const auto stuck = [](const Call& call) -> Steps {
    const Rank me = call.team.me;
    co_yield receive(me == 1 ? 2 : 1, call.whole());
    if (me > 0) co_yield send(3 - me, call.whole());
    if (me == 1) co_yield send(0, call.whole());
  };
  EXPECT_EQ(fault_in(Calls(Collective::allreduce, 3, 0, 1_B), stuck),
            "deadlock: rank 1 waits for rank 2; rank 2 waits for rank 1");
}

Steps one_after_another(std::vector<Step> steps) {
  for (const Step& step : steps) co_yield step;
}

TEST(Checker, FindsARaceThatItsOwnOrderWouldHide) {
  const auto fault = [](bool ordered) {
    return fault_in(Calls(Collective::bcast, 1, 0, 1_B), [=](const Call& call) -> Steps {
      const Chunk spare = call.whole().in(Buffer::scratch);
      std::vector<Steps> lanes(2);
      const std::array first{copy(call.whole(), spare), signal_event(7)};
      const std::array second{await_event(7, ordered ? 1 : 0), copy(spare, call.whole())};
      lanes[0] = one_after_another({first.begin(), first.end()});
      lanes[1] = one_after_another({second.begin(), second.end()});
      co_yield concurrently(lanes);
    });
  };
  EXPECT_EQ(fault(true), "");
  EXPECT_THAT(fault(false), HasSubstr("race: two lanes use byte 0 of rank 0's scratch buffer"));
}

TEST(Checker, StopsAnAlgorithmThatNeverEnds) {
  const auto endless = [](const Call&) -> Steps {
    for (;;) co_yield wait_all();
  };
  EXPECT_EQ(find_fault(Calls(Collective::barrier, 2, 0, 0_B).all, endless, {.most_steps = 99}),
            "the ranks have not finished after 99 steps");
}

}  // namespace
}  // namespace linkcast::test
