#include "replay/traces/stand_ins.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <set>

namespace linkcast {
namespace {

/// A group as one of many alike: `size` ranks, `stride` apart.
struct Tile {
  int stride = 1;
  int size = 1;
  int ordinal = 0;  ///< Among a rank's groups with the same members.

  int span() const { return stride * size; }
  Rank first_with(Rank rank) const { return rank - rank / stride % size * stride; }
  bool operator==(const Tile&) const = default;
  bool operator<(const Tile& other) const {
    return std::tie(stride, size, ordinal) < std::tie(other.stride, other.size, other.ordinal);
  }
};

using CallCounts = std::map<std::tuple<Tile, Collective, std::uint64_t>, int>;

/// What a recorded rank lends to those that it stands for.
struct Original {
  Rank rank = 0;
  std::vector<std::size_t> lanes;
  std::map<int, Tile> tiles;  ///< By communicator.
  CallCounts calls;
};

Tile tile_of(const std::vector<Rank>& members, int world) {
  const Tile tile{members.size() > 1 ? members[1] - members[0] : 1,
                  static_cast<int>(members.size())};
  bool regular = tile.stride > 0 && world % (std::int64_t{tile.stride} * tile.size) == 0 &&
                 tile.first_with(members[0]) == members[0];
  for (int index = 0; regular && index < tile.size; ++index)
    regular = members[index] == members[0] + index * tile.stride;
  if (regular) return tile;
  throw bad_input(
      "the group of ranks {}{} is not one of a regular pattern, so the groups of the "
      "other ranks are not known",
      fmt::join(std::span(members).first(std::min(tile.size, 8)), ", "),
      tile.size > 8 ? ", ..." : "");
}

void survey(const Program& program, int ranks, Original& original) {
  std::vector<const Operation*> calls;
  for (const std::size_t lane : original.lanes) {
    for (const Operation& operation : program.lanes[lane].operations) {
      if (operation.kind == Operation::Kind::send || operation.kind == Operation::Kind::receive) {
        throw bad_input("rank {} calls {}, and the peers that other ranks would have are not known",
                        original.rank, program.describe(operation));
      }
      if (operation.kind != Operation::Kind::collective) continue;
      calls.push_back(&operation);
      original.tiles[operation.communicator];
    }
  }
  std::map<Tile, int> alike;
  for (auto& [communicator, tile] : original.tiles) {
    tile = tile_of(program.communicators[communicator], program.ranks);
    tile.ordinal = alike[tile]++;
    if (const int unit = tile.span() == program.ranks ? tile.stride : tile.span();
        ranks % unit != 0)
      throw bad_input("the job's groups repeat every {} ranks, so use a multiple of that", unit);
  }
  for (const Operation* call : calls) {
    const Tile tile = original.tiles[call->communicator];
    if (ranks > program.ranks && tile.span() == program.ranks &&
        plain_form(call->op) == Collective::alltoall) {
      throw bad_input(
          "rank {} calls {} across the job, so it is not data-parallel: each rank's "
          "work would change with their number",
          original.rank, program.describe(*call));
    }
    ++original.calls[{tile, call->op, call->bytes.value}];
  }
}

void check_alike(const Original& first, const Original& other) {
  const auto [mine, theirs] = std::ranges::mismatch(first.calls, other.calls);
  if (mine == first.calls.end() && theirs == other.calls.end()) return;
  const auto call =
      (theirs == other.calls.end() || (mine != first.calls.end() && *mine < *theirs) ? mine
                                                                                     : theirs)
          ->first;
  const auto count = [&](const CallCounts& calls) {
    return calls.contains(call) ? calls.at(call) : 0;
  };
  throw bad_input(
      "the recorded ranks differ, so neither can stand for the others: rank {} has {} "
      "to {} of {} B among {} ranks, and rank {} has {}",
      first.rank, counted(count(first.calls), "call"), collectives[std::get<1>(call)],
      std::get<2>(call), std::get<0>(call).size, other.rank, count(other.calls));
}

using Operations = std::shared_ptr<const std::vector<Operation>>;
using Renumbering = std::shared_ptr<const std::map<int, int>>;

/// Ranks share their original's operations, so memory does not grow with their number.
std::function<OperationStream()> replay_of(const Operations& operations,
                                           const Renumbering& communicators) {
  return [operations, communicators] {
    return [operations, communicators, next = operations->begin()](MadeOperation& made) mutable {
      if (next == operations->end()) return false;
      static_cast<Operation&>(made) = *next++;
      if (made.kind == Operation::Kind::collective)
        made.communicator = communicators->at(made.communicator);
      return true;
    };
  };
}

/// The communicators of a program that is being filled with stand-ins.
class Tiling {
 public:
  Tiling(Program& program, int recorded_world) : program_(program), world_(recorded_world) {}

  Renumbering of(Rank rank, const Original& original) {
    auto numbers = std::make_shared<std::map<int, int>>();
    for (auto [communicator, tile] : original.tiles) {
      if (tile.span() == world_) tile.size = program_.ranks / tile.stride;
      (*numbers)[communicator] = number_of(tile, tile.first_with(rank));
    }
    return numbers;
  }

 private:
  int number_of(Tile tile, Rank first) {
    if (tile == Tile{1, program_.ranks, 0}) return 0;
    const auto [entry, is_new] = numbers_.try_emplace({tile, first}, program_.communicators.size());
    if (!is_new) return entry->second;
    std::vector<Rank>& members = program_.communicators.emplace_back(tile.size);
    for (int index = 0; index < tile.size; ++index) members[index] = first + index * tile.stride;
    return entry->second;
  }

  Program& program_;
  int world_;
  std::map<std::pair<Tile, Rank>, int> numbers_;
};

std::string assumptions(const std::vector<Original>& originals, int world, int ranks) {
  std::string text =
      fmt::format("{} of {} stand{} for all {}", counted(originals.size(), "recorded rank"), world,
                  originals.size() == 1 ? "s" : "", ranks);
  if (ranks > world) text += "; each keeps its compute, and each collective its whole size";
  std::set<std::string> groups;
  for (const auto& [communicator, tile] : originals[0].tiles) {
    if (tile.size == world) continue;
    const bool grows = tile.span() == world && ranks > world;
    groups.insert(fmt::format("; groups of {} with stride {} {}", tile.size, tile.stride,
                              grows ? fmt::format("grow to {}", ranks / tile.stride) : "repeat"));
  }
  return fmt::format("{}{}", text, fmt::join(groups, ""));
}

std::vector<Original> originals_of(const Program& program, std::span<const Rank> recorded,
                                   int ranks) {
  if (ranks < program.ranks)
    throw bad_input("the recorded job has {} ranks, and cannot be narrowed", program.ranks);
  std::vector<Original> originals(recorded.size());
  for (std::size_t lane = 0; lane < program.lanes.size(); ++lane) {
    originals[std::ranges::lower_bound(recorded, program.lanes[lane].rank) - recorded.begin()]
        .lanes.push_back(lane);
  }
  for (std::size_t index = 0; index < recorded.size(); ++index) {
    originals[index].rank = recorded[index];
    survey(program, ranks, originals[index]);
    if (std::ssize(recorded) < program.ranks) check_alike(originals[0], originals[index]);
  }
  return originals;
}

}  // namespace

void check_missing_ranks(std::span<const Rank> recorded, int world, std::optional<int> ranks) {
  if (ranks || std::ssize(recorded) == world) return;
  Rank absent = 0;
  while (absent < std::ssize(recorded) && recorded[absent] == absent) ++absent;
  const std::size_t others = world - recorded.size() - 1;
  throw bad_input(
      "rank {} of {} is missing{}; add the files, or let the recorded ranks stand for "
      "the rest with --ranks {}",
      absent, world, others > 0 ? fmt::format(", like {} more", others) : "", world);
}

Program with_stand_ins(Program program, std::span<const Rank> recorded, int ranks) {
  const int world = program.ranks;
  if (ranks == world && std::ssize(recorded) == world) return program;
  const std::vector<Original> originals = at_place(
      fmt::format("--ranks {}", ranks), [&] { return originals_of(program, recorded, ranks); });

  const bool uses_gpus = program.uses_gpus();
  std::vector<Lane> lanes = std::exchange(program.lanes, {});
  const std::vector<std::string> names = std::exchange(program.lane_names, {});
  std::vector<Operations> operations;
  operations.reserve(lanes.size());
  for (Lane& lane : lanes)
    operations.push_back(
        std::make_shared<const std::vector<Operation>>(std::move(lane.operations)));
  program.ranks = ranks;
  program.communicators = Program(ranks).communicators;
  Tiling tiling(program, world);
  for (Rank rank = 0; rank < ranks; ++rank) {
    const auto own = std::ranges::lower_bound(recorded, rank);
    const Original& original =
        originals[own != recorded.end() && *own == rank ? own - recorded.begin()
                                                        : rank % std::ssize(recorded)];
    const Renumbering communicators = tiling.of(rank, original);
    for (const std::size_t lane : original.lanes) {
      program.lanes.push_back({.rank = rank,
                               .source = lanes[lane].source,
                               .stream = replay_of(operations[lane], communicators),
                               .stream_uses_gpus = uses_gpus});
      if (!names.empty()) program.lane_names.push_back(names[lane]);
    }
  }
  program.warnings.push_back(assumptions(originals, world, ranks));
  return program;
}

}  // namespace linkcast
