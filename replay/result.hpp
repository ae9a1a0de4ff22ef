#pragma once

#include "model/collective.hpp"
#include "model/costs.hpp"
#include "replay/critical_path.hpp"

#include <string>
#include <vector>

namespace linkcast {

/// Time in one kind of call, summed over ranks.
struct CallTotals {
  std::string name;
  std::uint64_t count = 0;
  Bytes bytes;
  Seconds transfer;  ///< Software, copies, the wire and reductions.
  Seconds waiting;   ///< For a partner to reach its matching call.

  void serialize(auto& archive) { archive(name, count, bytes, transfer, waiting); }
};

/// The calls of one kind whose sizes lie between two powers of two, summed over ranks.
struct CallClass {
  std::string name;
  Bytes least;
  Bytes most;
  std::uint64_t count = 0;
  Seconds time;
  Seconds longest;
  Rank rank = 0;      ///< That made the longest.
  std::string place;  ///< Of the longest: "trace.txt:12".

  void serialize(auto& archive) { archive(name, least, most, count, time, longest, rank, place); }
};

enum class Activity : std::uint8_t { compute, delay, communication };
inline constexpr auto activities =
    vocabulary<Activity>("activity", "compute", "host", "communication");

/// What the operations of one name add to the chain that ends when the last rank does.
struct PathPart {
  std::string name;
  Activity activity{};
  std::uint64_t count = 0;
  Seconds time;

  void serialize(auto& archive) { archive(name, activity, count, time); }
};

/// One operation or call of a lane.
struct Span {
  Seconds begin;
  Seconds end;
  Seconds waiting;
  Bytes bytes;
  int lane = 0;
  int line = 0;
  std::uint16_t name = 0;  ///< In `Program::call_names`.
  Activity activity{};
  bool in_background = false;  ///< It is a request, which its lane did not stay for.
  bool critical = false;

  void serialize(auto& archive) {
    archive(begin, end, waiting, bytes, lane, line, name, activity, in_background, critical);
  }
};

/// How many instances of a collective ran with one algorithm.
struct AlgorithmUse {
  Collective op{};
  std::string algorithm;
  bool staged = false;  ///< It ran on host copies of GPU buffers.
  std::string why;      ///< It was chosen, the first time.
  std::uint64_t instances = 0;

  void serialize(auto& archive) { archive(op, algorithm, staged, why, instances); }
};

struct LinkLoad {
  std::string name;
  Bytes bytes;
  Rate capacity;

  void serialize(auto& archive) { archive(name, bytes, capacity); }
};

struct Result {
  Seconds time;                 ///< Until the last rank has finished.
  std::vector<Seconds> finish;  ///< Of each rank.
  // These three are summed over ranks. Time that lanes of one rank spend together counts once.
  Seconds compute;
  Seconds exposed;  ///< Communication, with its waiting, while the rank does not compute.
  Seconds hidden;   ///< Communication while it does.
  std::vector<CallTotals> calls;
  std::vector<CallClass> costliest_calls;  ///< The costliest first.
  std::vector<AlgorithmUse> algorithms;
  std::uint64_t p2p_messages = 0;  ///< The application's own sends.
  Bytes p2p_bytes;
  std::uint64_t messages = 0;            ///< Those inside collectives too.
  std::uint64_t collapsed_messages = 0;  ///< Those of them that a shortcut stood in for.
  Bytes bytes_sent;
  std::vector<PricedSizes> priced_sizes;
  std::vector<LinkLoad> busiest_links;  ///< By bytes over capacity, the busiest first.
  CriticalPath critical_path;           ///< Where the experiment asked for it.
  std::vector<PathPart> path;           ///< The longest first. They add up to `time`.
  std::vector<Span> timeline;

  void serialize(auto& archive) {
    archive(time, finish, compute, exposed, hidden, calls, costliest_calls, algorithms,
            p2p_messages, p2p_bytes, messages, collapsed_messages, bytes_sent, priced_sizes,
            busiest_links, critical_path, path, timeline);
  }
};

}  // namespace linkcast
