#include "model/algorithms/proof.hpp"

#include <set>

namespace linkcast {
namespace {

/// What one check varies besides the ranks and the root.
struct Case {
  int size;
  int ranks_per_node;
  bool cyclic = false;
  bool uneven = false;
};

std::vector<Case> cases_for(Collective op, int ranks) {
  const auto size = [&](int bytes) {
    if (op == Collective::barrier) return 0;
    return plain_form(op) == Collective::alltoall ? (bytes + ranks - 1) / ranks * ranks : bytes;
  };
  const bool uneven = plain_form(op) != op ? op != Collective::reduce_scatter_block
                                           : op == Collective::reduce_scatter;
  return {{0, 3},
          {size(1), 1},
          {size(7), ranks},
          {size(ranks), 8},
          {size(2 * ranks), 2, true},
          {size(2 * ranks + 1), 3},
          {size(ranks), 4, false, uneven}};
}

std::string describe(const Calls& calls, const Case& each) {
  const Call& call = calls.all[0];
  std::string text =
      fmt::format("{} in {}{}, {}{}", counted(calls.all.size(), "rank"),
                  counted(calls.locality.nodes(), "node"), each.cyclic ? " in cyclic order" : "",
                  call.bytes, each.uneven ? " in unequal blocks" : "");
  if (is_rooted(call.op)) text += fmt::format(", root {}", call.root);
  if (call.tuning.segment) text += fmt::format(", segments of {}", *call.tuning.segment);
  return text;
}

}  // namespace

Calls::Calls(Collective op, int ranks, int root, Bytes bytes, int ranks_per_node, Tuning tuning,
             bool cyclic) {
  const int count = (ranks + ranks_per_node - 1) / ranks_per_node;
  std::vector<int> nodes(ranks);
  for (Rank rank = 0; rank < ranks; ++rank)
    nodes[rank] = cyclic ? rank % count : rank / ranks_per_node;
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

void Calls::make_uneven() {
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

std::span<const int> usual_rank_counts() {
  static constexpr std::array counts{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 16, 17, 30};
  return counts;
}

std::string prove_for_counts(Collective op, const MakeSteps& algorithm, std::span<const int> counts,
                             const std::function<bool(const Call&)>& fits) {
  const Tuning tunings[] = {
      {}, {.segment = 3_B, .radix = 3, .concurrent = true}, {.segment = 2_B, .radix = 2}};
  std::set<int> covered;
  std::uint64_t checked = 0;
  for (const int ranks : counts) {
    for (int root = 0; root < (is_rooted(op) ? ranks : 1); root += 1 + ranks / 8) {
      for (const Tuning& tuning : tunings) {
        for (const Case& each : cases_for(op, ranks)) {
          Calls calls(op, ranks, root, Bytes(each.size), each.ranks_per_node, tuning, each.cyclic);
          if (each.uneven) calls.make_uneven();
          if (fits && !fits(calls.all[0])) continue;
          if (const auto fault = find_fault(calls.all, algorithm))
            throw no_answer("with {}: {}", describe(calls, each), *fault);
          covered.insert(ranks);
          ++checked;
        }
      }
    }
  }
  if (checked == 0) {
    throw no_answer("it fits none of the calls tried, on {} ranks", fmt::join(counts, ", "));
  }
  return fmt::format("{} on {} ranks", counted(checked, "call"), fmt::join(covered, ", "));
}

}  // namespace linkcast
