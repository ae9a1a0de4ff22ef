#include "model/algorithms/algorithm.hpp"

namespace linkcast {
namespace {

Rank if_present(const Team& team, int member) {
  return member >= 0 && member < team.size ? team[member] : nobody;
}

/// The running result passes from each rank to the next.
Steps linear_scan(const Call& call) {
  co_yield receive(if_present(call.team, call.team.me - 1), call.whole()).reducing();
  co_yield send(if_present(call.team, call.team.me + 1), call.whole());
}

/// After round k, a rank holds the result over the 2^k ranks that end with it.
Steps doubling_scan(const Call& call) {
  const Team& team = call.team;
  for (int distance = 1; distance < team.size; distance *= 2) {
    co_yield exchange(if_present(team, team.me + distance), call.whole(),
                      if_present(team, team.me - distance), call.whole())
        .reducing();
  }
}

/// As `linear_scan`, but a rank keeps what it received and adds its own only to what it passes on.
Steps linear_exscan(const Call& call) {
  const Team& team = call.team;
  const Chunk onward = call.whole().in(Buffer::scratch);
  co_yield copy(call.whole(), onward);
  if (team.me > 0) {
    co_yield receive(team[team.me - 1], call.whole());
    co_yield copy(call.whole(), onward).reducing();
  }
  co_yield send(if_present(team, team.me + 1), onward);
}

/// A scan, after which each result moves on by one rank.
Steps doubling_exscan(const Call& call) {
  co_yield doubling_scan(call);
  co_yield exchange(if_present(call.team, call.team.me + 1), call.whole(),
                    if_present(call.team, call.team.me - 1), call.whole());
}

constexpr Algorithm scans[] = {
    {"linear", linear_scan, "The running result passes from rank to rank"},
    {"recursive-doubling", doubling_scan, "Combine results from 1, 2, 4... ranks behind"},
};

constexpr Algorithm exscans[] = {
    {"linear", linear_exscan, "The running result passes from rank to rank"},
    {"recursive-doubling", doubling_exscan, "A scan, then a shift by one rank"},
};

}  // namespace

std::span<const Algorithm> scan_algorithms() { return scans; }
std::span<const Algorithm> exscan_algorithms() { return exscans; }

}  // namespace linkcast
