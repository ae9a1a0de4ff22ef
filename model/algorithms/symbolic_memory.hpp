#pragma once

#include "model/algorithms/algorithm.hpp"

#include <array>
#include <string>

namespace linkcast {

/// One byte of one rank's input.
struct Contribution {
  Rank rank;
  std::uint64_t position;

  // NOLINTNEXTLINE(modernize-use-nullptr): the 0 is in the comparison that the compiler writes.
  friend auto operator<=>(const Contribution&, const Contribution&) = default;
};

/// What one byte holds: the contributions combined in it, in order, repeats included.
using Symbol = std::vector<Contribution>;

/// A rank's buffers, holding symbols in place of data.
class SymbolicMemory {
 public:
  /// As they are when `call` starts.
  explicit SymbolicMemory(const Call& call);

  std::vector<Symbol> read(const Chunk& chunk);
  void write(const Chunk& chunk, const std::vector<Symbol>& symbols, bool reduces);

  /// The first byte that does not hold what the collective should leave in it at `rank`.
  std::optional<std::string> find_wrong_byte(std::span<const Call> calls, Rank rank);

 private:
  Symbol& at(const Chunk& chunk, Bytes index);

  std::array<std::vector<Symbol>, 4> buffers_;
};

}  // namespace linkcast
