#pragma once

#include "model/placement.hpp"
#include "replay/program.hpp"
#include "replay/result.hpp"

#include <variant>

namespace linkcast {

/// Rank i of the first half is paired with rank i of the second, except in `sendrecv`.
enum class Pattern {
  latency,   ///< Half a ping-pong.
  bw,        ///< A window of sends closed by a reply; the time of one message, over all pairs.
  sendrecv,  ///< Every rank sends to the next and receives from the one before.
  bibw,      ///< A window of sends each way; the time of one message, over all ranks.
};
inline constexpr auto patterns =
    vocabulary<Pattern>("pattern", "latency", "bw", "sendrecv", "bibw");

/// How a benchmark times a collective.
enum class Timing {
  max,   ///< One call; the slowest rank.
  mean,  ///< Calls with a barrier between them; the mean over ranks, as OSU's benchmarks report.
  loop,  ///< Calls back to back; the total over their number, as nccl-tests report.
};
inline constexpr auto timings = vocabulary<Timing>("timing", "max", "mean", "loop");

/// What one row of a benchmark's output measures.
struct Benchmark {
  using Op = std::variant<Collective, Pattern>;

  Op op;
  Bytes bytes{};  ///< The largest buffer of one rank.
  Buffers buffers = Buffers::DD;
  Timing timing = Timing::max;
  Rank root = 0;
  int window = 64;      ///< Messages in flight in `bw` and `bibw`, as in osu_bw.
  int loop_calls = 20;  ///< With `Timing::loop`, as in nccl-tests.
  /// Otherwise the first few calls of a loop run, and the last of them stands for the rest.
  bool runs_every_call = false;

  static Op parse_op(std::string_view name);
  std::string_view op_name() const;
  /// Whether ranks work in pairs, so that `timing` has no meaning.
  bool is_pairwise() const {
    return std::holds_alternative<Pattern>(op) && op != Op(Pattern::sendrecv);
  }

  bool is_reduction() const {
    return std::holds_alternative<Collective>(op) &&
           linkcast::is_reduction(std::get<Collective>(op));
  }
  /// Throws, in the name of `option`, unless it is one.
  Collective collective(std::string_view option) const;

  /// By default one pair for a pairwise benchmark, and otherwise the whole platform.
  Placement place(const Platform& platform, JobShape shape) const;
  /// The program that the benchmark runs.
  Program program(int ranks) const;
  /// The time that it would print after this run of its program, whatever `bytes` that had.
  Seconds reported_time(const Result& result) const;
  /// Bus bandwidth over algorithm bandwidth, as nccl-tests define them.
  double bus_factor(int ranks) const;

 private:
  int calls_run(int ranks) const;
};

}  // namespace linkcast
