#include "model/algorithms/checker.hpp"
#include "model/algorithms/phases.hpp"
#include "model/algorithms/trees.hpp"
#include "tests/support/support.hpp"

#include <deque>

namespace linkcast::test {
namespace {

/// Every rank's view of one call, with what the views refer to.
struct Calls {
  Calls(Collective op, int ranks, int root, Bytes bytes, int ranks_per_node = 3,
        Tuning tuning = {}) {
    std::vector<int> nodes(ranks);
    for (Rank rank = 0; rank < ranks; ++rank) nodes[rank] = rank / ranks_per_node;
    locality = Locality(nodes);
    for (Rank rank = 0; rank < ranks; ++rank) {
      all.push_back({.op = op,
                     .team = Team(ranks, rank),
                     .root = root,
                     .bytes = bytes,
                     .locality = &locality,
                     .tuning = tuning});
    }
  }

  /// Gives blocks unequal sizes, some of them empty.
  void make_uneven() {
    const auto offsets_of = [&](auto size_of) -> const std::vector<Bytes>& {
      auto& list = offsets.emplace_back(1);
      for (Rank rank = 0; rank < std::ssize(all); ++rank)
        list.push_back(list.back() + Bytes(size_of(rank)));
      return list;
    };
    const auto size = [](Rank from, Rank to) { return (from * 5 + to * 3 + 1) % 4; };
    for (Call& call : all) {
      const Rank me = call.op == Collective::alltoallv ? call.team.me : 0;
      call.offsets = offsets_of([&](Rank other) { return size(me, other); });
      call.bytes = call.offsets.back();
      if (call.op == Collective::alltoallv)
        call.result_offsets = offsets_of([&](Rank other) { return size(other, me); });
    }
  }

  std::string fault(Steps (*algorithm)(const Call&)) const {
    return find_fault(all, algorithm).value_or("");
  }

  Locality locality;
  std::deque<std::vector<Bytes>> offsets;
  std::vector<Call> all;
};

class EveryAlgorithm : public testing::TestWithParam<Collective> {};

TEST_P(EveryAlgorithm, IsRightForAnyRankCountRootAndSize) {
  const Collective op = GetParam();
  const bool uneven = plain_form(op) != op ? op != Collective::reduce_scatter_block
                                           : op == Collective::reduce_scatter;
  const Tuning tunings[] = {
      {}, {.segment = 3_B, .radix = 3, .concurrent = true}, {.segment = 2_B, .radix = 2}};
  ASSERT_FALSE(algorithms_for(op).empty());
  for (const Algorithm* algorithm : algorithms_for(op)) {
    for (const int ranks : {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 16, 17, 30}) {
      std::vector<int> sizes{0, ranks, 2 * ranks};
      if (plain_form(op) != Collective::alltoall) sizes = {0, 1, 7, 2 * ranks + 1};
      if (op == Collective::barrier) sizes = {0};
      for (int root = 0; root < (is_rooted(op) ? ranks : 1); root += 1 + ranks / 8) {
        for (const Tuning& tuning : tunings) {
          const auto check = [&](const Calls& calls) {
            ASSERT_EQ(calls.fault(algorithm->steps), "")
                << algorithm->name << ", " << ranks << " ranks, root " << root << ", "
                << calls.all[0].bytes.value << " B";
          };
          for (const int size : sizes) check(Calls(op, ranks, root, Bytes(size), 3, tuning));
          Calls varied(op, ranks, root, Bytes(op == Collective::barrier ? 0 : ranks), 4, tuning);
          if (uneven) varied.make_uneven();
          check(varied);
        }
      }
    }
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
  EXPECT_EQ(Calls(Collective::allreduce, 2, 0, 2_B).fault(half_done),
            "byte 1 of rank 0 holds rank0[1], but should hold rank0[1] + rank1[1]");
}

TEST(Checker, FindsAContributionCountedTwice) {
  const auto twice = [](const Call& call) -> Steps {
    co_yield doubling_allreduce(call.team, call.whole());
    co_yield doubling_allreduce(call.team, call.whole());
  };
  EXPECT_THAT(Calls(Collective::allreduce, 2, 0, 1_B).fault(twice),
              HasSubstr("rank0[0] + rank0[0]"));
}

TEST(Checker, FindsAnAlgorithmThatNeedsBuffering) {
  const auto send_first = [](const Call& call) -> Steps {
    co_yield send(call.team[call.team.me + 1], call.whole());
    co_yield receive(call.team[call.team.me + 1], call.whole()).reducing();
  };
  EXPECT_EQ(Calls(Collective::allreduce, 2, 0, 1_B).fault(send_first),
            "deadlock: rank 0 waits to send to rank 1; rank 1 waits to send to rank 0");
}

TEST(Checker, FindsSizesThatDiffer) {
  const auto short_receive = [](const Call& call) -> Steps {
    co_yield call.team.me == 0 ? send(1, call.whole()) : receive(0, call.blocks()[0]);
  };
  EXPECT_THAT(Calls(Collective::bcast, 2, 0, 4_B).fault(short_receive),
              HasSubstr("sends 4 B to rank 1, which expects 2 B"));
}

TEST(Checker, FindsABarrierThatLetsARankLeaveEarly) {
  const auto one_way = [](const Call& call) {
    return tree_reduce(binomial_tree(call.team), {}, {});
  };
  EXPECT_EQ(Calls(Collective::barrier, 4, 0, 0_B).fault(one_way),
            "rank 1 can leave before every rank has arrived");
}

}  // namespace
}  // namespace linkcast::test
