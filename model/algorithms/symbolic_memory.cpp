#include "model/algorithms/symbolic_memory.hpp"

namespace linkcast {
namespace {

/// `target` must end up as `source` of the ranks from `first` up to `end`, combined.
struct Goal {
  Chunk target;
  Chunk source;
  Rank first;
  Rank end;
};

std::vector<Goal> goals_of(std::span<const Call> calls, Rank me) {
  const Call& call = calls[me];
  const int ranks = call.team.size;
  const Chunk whole = call.whole();
  const Chunk own = call.blocks()[me];
  const auto one_from_each = [&](const Blocks& targets, auto source_block) {
    std::vector<Goal> goals;
    goals.reserve(ranks);
    for (Rank rank = 0; rank < ranks; ++rank) {
      goals.push_back({targets[rank], calls[rank].blocks()[source_block(rank)], rank, rank + 1});
    }
    return goals;
  };
  const Collective op = plain_form(call.op);
  if ((op == Collective::reduce || op == Collective::gather) && me != call.root) return {};
  switch (op) {
    case Collective::allreduce:
    case Collective::reduce:
      return {{whole, whole, 0, ranks}};
    case Collective::reduce_scatter:
      return {{own, own, 0, ranks}};
    case Collective::scan:
      return {{whole, whole, 0, me + 1}};
    case Collective::exscan:
      return me == 0 ? std::vector<Goal>{} : std::vector<Goal>{{whole, whole, 0, me}};
    case Collective::bcast:
      return {{whole, whole, call.root, call.root + 1}};
    case Collective::scatter:
      return {{own, calls[call.root].blocks()[me], call.root, call.root + 1}};
    case Collective::allgather:
    case Collective::gather:
      return one_from_each(call.blocks(), [](Rank rank) { return rank; });
    case Collective::alltoall:
      return one_from_each(call.result_blocks(), [&](Rank) { return me; });
    default:
      return {};
  }
}

std::string describe(const Symbol& symbol) {
  std::vector<std::string> parts;
  for (const auto& [rank, position] : symbol)
    parts.push_back(fmt::format("rank{}[{}]", rank, position));
  return parts.empty() ? "nothing" : fmt::format("{}", fmt::join(parts, " + "));
}

}  // namespace

SymbolicMemory::SymbolicMemory(const Call& call) {
  for (std::uint64_t position = 0; position < call.bytes.value; ++position) {
    at(call.whole(), Bytes(position)) = {{call.team.me, position}};
  }
}

Symbol& SymbolicMemory::at(const Chunk& chunk, Bytes index) {
  auto& buffer = buffers_[static_cast<std::size_t>(chunk.buffer)];
  const std::uint64_t position = chunk.position(index).value;
  if (position >= buffer.size()) buffer.resize(position + 1);
  return buffer[position];
}

std::vector<Symbol> SymbolicMemory::read(const Chunk& chunk) {
  std::vector<Symbol> symbols;
  for (Bytes index; index < chunk.size; index += 1_B) symbols.push_back(at(chunk, index));
  return symbols;
}

void SymbolicMemory::write(const Chunk& chunk, const std::vector<Symbol>& symbols, bool reduces) {
  for (std::size_t index = 0; index < symbols.size(); ++index) {
    Symbol& target = at(chunk, Bytes(index));
    if (!reduces) target.clear();
    const auto added = target.insert(target.end(), symbols[index].begin(), symbols[index].end());
    std::inplace_merge(target.begin(), added, target.end());
  }
}

std::optional<std::string> SymbolicMemory::find_wrong_byte(std::span<const Call> calls, Rank rank) {
  for (const Goal& goal : goals_of(calls, rank)) {
    for (Bytes index; index < goal.target.size; index += 1_B) {
      Symbol expected;
      for (Rank from = goal.first; from < goal.end; ++from) {
        expected.push_back({from, goal.source.position(index).value});
      }
      if (const Symbol& found = at(goal.target, index); found != expected) {
        return fmt::format("byte {} of rank {} holds {}, but should hold {}",
                           goal.target.position(index).value, rank, describe(found),
                           describe(expected));
      }
    }
  }
  return std::nullopt;
}

}  // namespace linkcast
