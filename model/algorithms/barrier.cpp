#include "model/algorithms/phases.hpp"
#include "model/algorithms/trees.hpp"

namespace linkcast {
namespace {

constexpr Chunk token{};

/// After round k, a rank has heard from the 2^k ranks behind it.
Steps bruck(const Call& call) {
  const Team& team = call.team;
  for (int distance = 1; distance < team.size; distance *= 2) {
    co_yield exchange(team[team.me + distance], token, team[team.me - distance], token);
  }
}

Steps recursive_doubling(const Call& call) { return doubling_allreduce(call.team, token); }

template <Tree (*shape)(const Team&)>
Steps up_and_down(const Call& call) {
  co_yield tree_reduce(shape(call.team), token, call.tuning);
  co_yield tree_bcast(shape(call.team), token, call.tuning);
}

/// A token goes round once to collect everyone, and once more to release them.
Steps double_ring(const Call& call) {
  const Team& team = call.team;
  for (int lap = 0; lap < 2 && team.size > 1; ++lap) {
    if (team.me > 0) co_yield receive(team[team.me - 1], token);
    co_yield send(team[team.me + 1], token);
    if (team.me == 0) co_yield receive(team[-1], token);
  }
}

constexpr Algorithm all[] = {
    {"bruck", bruck, "Signal the ranks 1, 2, 4... ahead (dissemination)"},
    {"recursive-doubling", recursive_doubling, "Swap signals with partners 1, 2, 4... away"},
    {"tree", up_and_down<binomial_tree>, "Up and down a binomial tree"},
    {"linear", up_and_down<flat_tree>, "Everyone reports to rank 0, which releases them"},
    {"double-ring", double_ring, "A token goes twice round a ring"},
};

}  // namespace

std::span<const Algorithm> barrier_algorithms() { return all; }

}  // namespace linkcast
