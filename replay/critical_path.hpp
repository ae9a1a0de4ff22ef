#pragma once

#include "model/names.hpp"
#include "model/units.hpp"

#include <array>
#include <string>
#include <vector>

namespace linkcast {

enum class Cause {
  software,  ///< Calls, launches, protocols and their handshakes.
  copies,    ///< Between GPU and host, and inside one memory.
  wire,      ///< Between ranks, as if nothing else were moving.
  reduction,
  contention,  ///< What other traffic adds.
  waiting,     ///< For a turn on a shared GPU, or for a rank to call the library.
};
inline constexpr auto causes =
    vocabulary<Cause>("cause", "software", "copies", "wire", "reduction", "contention", "waiting");

/// All the stages of one kind on the critical path.
struct Hop {
  std::string what;
  std::uint64_t count = 0;
  Bytes bytes;
  Seconds time;  ///< Without contention.
  // Of the longest of them:
  Seconds longest;
  std::string route;
  std::string rule;     ///< The condition under which the stack chose this path.
  Rate rate;            ///< With nothing else moving.
  std::string limiter;  ///< What sets that rate; empty where latency takes most of the time.

  void serialize(auto& archive) {
    archive(what, count, bytes, time, longest, route, rule, rate, limiter);
  }
};

/// The chain of messages, copies and reductions that ends when the last rank does.
struct CriticalPath {
  std::array<Seconds, causes.size> by_cause{};  ///< They add up to the run's time.
  std::vector<Hop> hops;                        ///< In the order in which they first occur.

  Seconds& operator[](Cause cause) { return by_cause[static_cast<std::size_t>(cause)]; }
  Seconds operator[](Cause cause) const { return by_cause[static_cast<std::size_t>(cause)]; }

  void serialize(auto& archive) { archive(by_cause, hops); }
};

}  // namespace linkcast
