#pragma once

#include "model/algorithms/algorithm.hpp"
#include "model/algorithms/lane_clock.hpp"

#include <array>
#include <string>

namespace linkcast {

/// One byte of one rank's input. That of `nobody` is whatever lay in memory that nothing wrote.
struct Contribution {
  Rank rank;
  std::uint32_t position;

  // NOLINTNEXTLINE(modernize-use-nullptr): the 0 is in the comparison that the compiler writes.
  friend auto operator<=>(const Contribution&, const Contribution&) = default;
};

/// What one byte holds: the contributions combined in it, in order; a repeated one stands twice.
using Symbol = std::vector<Contribution>;

/// Who reads or writes.
struct Access {
  const LaneClock& clock;
  int line;
};

/// A rank's buffers, holding symbols in place of data. It throws on a race between lanes.
class SymbolicMemory {
 public:
  /// As they are when `call` starts. `unit` is what messages call one position.
  SymbolicMemory(const Call& call, std::string_view unit);

  std::vector<Symbol> read(const Chunk& chunk, const Access& access);
  void write(const Chunk& chunk, const std::vector<Symbol>& symbols, bool reduces,
             const Access& access);

  /// Throws for the first byte that does not hold what the collective should leave in it.
  void check_result(std::span<const Call> calls, std::optional<Buffer> result_in);

 private:
  struct Use {
    Moment moment;
    int line = 0;
  };
  struct Cell {
    Symbol symbol;
    Use written;
    std::vector<Use> reads;  ///< The latest of each lane since then.
  };

  Cell& at(const Chunk& chunk, Bytes index);
  void check_order(const Use& earlier, const Access& access, const Chunk& chunk, Bytes index) const;

  Rank rank_;
  Bytes bytes_;
  std::string_view unit_;
  std::array<std::vector<Cell>, 4> buffers_;
};

}  // namespace linkcast
