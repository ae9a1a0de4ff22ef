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

constexpr auto buffer_names =
    vocabulary<Buffer>("buffer", "data", "result", "scratch", "host scratch");

std::string describe(const Symbol& symbol) {
  constexpr std::size_t most_shown = 8;
  std::vector<std::string> parts;
  for (const auto& [rank, position] : std::span(symbol).first(std::min(symbol.size(), most_shown)))
    parts.push_back(rank == nobody ? "unwritten memory"
                                   : fmt::format("rank{}[{}]", rank, position));
  if (symbol.size() > most_shown)
    parts.push_back(fmt::format("{} more", symbol.size() - most_shown));
  return parts.empty() ? "nothing" : fmt::format("{}", fmt::join(parts, " + "));
}

/// Long sums are told by how they differ.
std::string describe_difference(const Symbol& found, const Symbol& expected) {
  if (expected.size() <= 4 || found.empty())
    return fmt::format("holds {}, but should hold {}", describe(found), describe(expected));
  Symbol lacking;
  Symbol extra;
  std::ranges::set_difference(expected, found, std::back_inserter(lacking));
  std::ranges::set_difference(found, expected, std::back_inserter(extra));
  std::vector<std::string> parts;
  if (!lacking.empty()) parts.push_back("lacks " + describe(lacking));
  if (!extra.empty()) parts.push_back(fmt::format("has {} too many", describe(extra)));
  return fmt::format("{}", fmt::join(parts, " and "));
}

void combine(Symbol& target, const Symbol& other) {
  const bool unwritten = target.empty() || other.empty();
  const auto added = target.insert(target.end(), other.begin(), other.end());
  std::inplace_merge(target.begin(), added, target.end());
  if (unwritten) target.insert(target.begin(), {nobody, 0});
  // Twice is as wrong as more often, and a sum added to itself would double in length each time.
  std::size_t kept = 0;
  for (const Contribution each : target) {
    if (kept < 2 || each != target[kept - 2]) target[kept++] = each;
  }
  target.resize(kept);
}

}  // namespace

SymbolicMemory::SymbolicMemory(const Call& call, std::string_view unit)
    : rank_(call.team.me), bytes_(call.bytes), unit_(unit) {
  const Chunk input = call.input().value_or(Chunk{});
  for (Bytes index; index < input.size; index += 1_B)
    at(input, index).symbol = {{rank_, static_cast<std::uint32_t>(input.position(index).value)}};
}

SymbolicMemory::Cell& SymbolicMemory::at(const Chunk& chunk, Bytes index) {
  constexpr Bytes most_scratch = 1_MiB;
  auto& buffer = buffers_[static_cast<std::size_t>(chunk.buffer)];
  const Bytes position = chunk.position(index);
  if (position >= (chunk.buffer == Buffer::data ? bytes_ : bytes_ + most_scratch)) {
    throw no_answer("rank {} uses {} {} of its {} buffer, in a call on {}", rank_, unit_,
                    position.value, buffer_names[chunk.buffer], counted(bytes_.value, unit_));
  }
  if (position.value >= buffer.size()) buffer.resize(position.value + 1);
  return buffer[position.value];
}

void SymbolicMemory::check_order(const Use& earlier, const Access& access, const Chunk& chunk,
                                 Bytes index) const {
  if (access.clock.follows(earlier.moment)) return;
  throw no_answer(
      "race: {} use {} {} of rank {}'s {} buffer, one of them to write, and nothing orders them",
      access.line > 0 ? fmt::format("lines {} and {}", earlier.line, access.line) : "two lanes",
      unit_, chunk.position(index).value, rank_, buffer_names[chunk.buffer]);
}

std::vector<Symbol> SymbolicMemory::read(const Chunk& chunk, const Access& access) {
  const Use use{access.clock.now(), access.line};
  std::vector<Symbol> symbols;
  for (Bytes index; index < chunk.size; index += 1_B) {
    Cell& cell = at(chunk, index);
    check_order(cell.written, access, chunk, index);
    std::erase_if(cell.reads, [&](const Use& old) { return old.moment.lane == use.moment.lane; });
    cell.reads.push_back(use);
    symbols.push_back(cell.symbol);
  }
  return symbols;
}

void SymbolicMemory::write(const Chunk& chunk, const std::vector<Symbol>& symbols, bool reduces,
                           const Access& access) {
  if (symbols.size() != chunk.size.value) {
    throw no_answer("rank {} copies or combines {} into {}", rank_, counted(symbols.size(), unit_),
                    counted(chunk.size.value, unit_));
  }
  for (Bytes index; index < chunk.size; index += 1_B) {
    Cell& cell = at(chunk, index);
    const Symbol& symbol = symbols[index.value];
    check_order(cell.written, access, chunk, index);
    // Nothing in place of nothing, as in steps that only stand for a cost, disturbs no reader.
    if (!reduces && symbol.empty() && cell.symbol.empty()) {
      cell.reads.push_back({access.clock.now(), access.line});
      continue;
    }
    for (const Use& use : cell.reads) check_order(use, access, chunk, index);
    cell.reads.clear();
    cell.written = {access.clock.now(), access.line};
    if (reduces) {
      combine(cell.symbol, symbol);
    } else {
      cell.symbol = symbol;
    }
  }
}

void SymbolicMemory::check_result(std::span<const Call> calls, std::optional<Buffer> result_in) {
  for (const Goal& goal : goals_of(calls, rank_)) {
    const Chunk target = goal.target.in(result_in.value_or(goal.target.buffer));
    for (Bytes index; index < target.size; index += 1_B) {
      Symbol expected;
      for (Rank from = goal.first; from < goal.end; ++from)
        expected.push_back({from, static_cast<std::uint32_t>(goal.source.position(index).value)});
      const Cell& cell = at(target, index);
      if (cell.symbol == expected) continue;
      throw no_answer(
          "{} {} of rank {} {}{}", unit_, target.position(index).value, rank_,
          describe_difference(cell.symbol, expected),
          cell.written.line > 0 ? fmt::format("; line {} writes it last", cell.written.line) : "");
    }
  }
}

}  // namespace linkcast
