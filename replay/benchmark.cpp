#include "replay/benchmark.hpp"

#include "model/limits.hpp"
#include "replay/simulate.hpp"

#include <numeric>

namespace linkcast {
namespace {

using Kind = Operation::Kind;
using Completion = Operation::Completion;

constexpr std::string_view last_call = "last call";

Operation message(Operation call, Kind kind, Rank peer,
                  Completion completion = Completion::blocking) {
  call.kind = kind;
  call.peer = peer;
  call.completion = completion;
  return call;
}

std::vector<Operation> pair_operations(Pattern pattern, int window, const Operation& call,
                                       Rank rank, int ranks) {
  const bool leads = rank < ranks / 2;
  const Rank peer = leads ? rank + ranks / 2 : rank - ranks / 2;
  const Operation out =
      message(call, leads ? Kind::send : Kind::receive, peer, Completion::with_next);
  Operation back = message(call, leads ? Kind::receive : Kind::send, peer, Completion::with_next);
  back.buffers = buffers_of(to_device(call.buffers), from_device(call.buffers));
  std::vector<Operation> operations;
  if (pattern == Pattern::bibw) {
    operations.assign(window, leads ? back : out);
    operations.insert(operations.end(), window, leads ? out : back);
  } else {
    operations.assign(pattern == Pattern::bw ? window : 1, out);
    operations.back().completion = Completion::blocking;
    if (pattern == Pattern::bw) back.bytes = 4_B;
    operations.push_back(back);
  }
  operations.back().completion = Completion::blocking;
  return operations;
}

}  // namespace

Benchmark::Op Benchmark::parse_op(std::string_view name) {
  if (const auto pattern = patterns.find(name)) return *pattern;
  if (const auto collective = collectives.find(name)) return *collective;
  std::vector<std::string_view> names(collectives.names.begin(), collectives.names.end());
  names.insert(names.end(), patterns.names.begin(), patterns.names.end());
  throw unknown_name("operation", name, names);
}

std::string_view Benchmark::op_name() const {
  const auto* pattern = std::get_if<Pattern>(&op);
  return pattern != nullptr ? patterns[*pattern] : collectives[std::get<Collective>(op)];
}

Collective Benchmark::collective(std::string_view option) const {
  if (const auto* collective = std::get_if<Collective>(&op)) return *collective;
  throw bad_input("{} is for collectives, and {} is not one", option, op_name());
}

Placement Benchmark::place(const Platform& platform, JobShape shape) const {
  shape.uses_gpus = buffers != Buffers::HH;
  if (is_pairwise() && !shape.ranks_per_node && shape.gpus.empty() && shape.node_of_rank.empty()) {
    if (!shape.nodes) shape.nodes = platform.simgrid_file() != nullptr ? 2 : 1;
    shape.ranks_per_node = shape.nodes == 1 ? 2 : 1;
  }
  if (is_pairwise() && !shape.nodes) shape.nodes = 1;
  if (const SimGridFile* file = platform.simgrid_file(); file != nullptr && !shape.nodes) {
    shape.nodes = static_cast<int>(hosts_of(*file).size());
  }
  return {platform, shape};
}

// Ranks drift apart in the first calls of a loop, and then keep their distances.
int Benchmark::calls_run(int ranks) const {
  constexpr int few_ranks = 4096;
  // The root leaves a call first, so the barrier that follows holds it longest, and the others
  // start the next call before it.
  const auto* collective = std::get_if<Collective>(&op);
  if (timing == Timing::mean) return collective != nullptr && is_rooted(*collective) ? 2 : 1;
  if (timing == Timing::max) return 1;
  if (runs_every_call) return loop_calls;
  // With a root, some ranks run whole calls ahead of others, and a loop is slow to settle.
  constexpr int calls_with_a_root = 20;
  if (collective != nullptr && is_rooted(*collective))
    return std::min(loop_calls, calls_with_a_root);
  // Beside such a size a launch does not count, so one call shows the pace of the rest.
  if (bytes >= 256_MiB && collective != nullptr) return 1;
  return std::min(loop_calls, ranks <= few_ranks && bytes < 8_MiB ? 3 : 2);
}

Program Benchmark::program(int ranks) const {
  if (is_pairwise() && ranks % 2 != 0)
    throw bad_input("{} needs pairs of ranks, but the job has {}", op_name(), ranks);
  if (root >= ranks) throw bad_input("the root is {}, but the ranks are 0 to {}", root, ranks - 1);
  const auto* collective = std::get_if<Collective>(&op);
  if (collective != nullptr && from_device(buffers) != to_device(buffers)) {
    throw bad_input("{} takes DD or HH buffers, not {}", op_name(), buffer_kinds[buffers]);
  }
  if (collective != nullptr) check_feasible(*collective, ranks);
  Program program(ranks);
  program.times_every_rank =
      timing == Timing::mean ||
      (timing == Timing::loop && collective != nullptr && is_rooted(*collective));
  Operation call{.buffers = buffers,
                 .name = program.name(op_name()),
                 .bytes = op == Op(Collective::barrier) ? 0_B : bytes};
  if (collective != nullptr) call.op = *collective;
  const int calls = calls_run(ranks);
  const std::array names{call.name, calls > 1 ? program.name(last_call) : call.name};
  const Operation barrier{.kind = Kind::collective, .name = program.name("barrier")};
  for (Lane& lane : program.lanes) {
    if (is_pairwise()) {
      lane.operations = pair_operations(std::get<Pattern>(op), window, call, lane.rank, ranks);
      continue;
    }
    for (int count = calls; count > 0; --count) {
      call.name = names[count == 1 ? 1 : 0];
      if (timing == Timing::mean && count < calls) lane.operations.push_back(barrier);
      if (collective != nullptr) {
        lane.operations.push_back(message(call, Kind::collective, root));
      } else {
        lane.operations.push_back(
            message(call, Kind::receive, (lane.rank + ranks - 1) % ranks, Completion::with_next));
        lane.operations.push_back(message(call, Kind::send, (lane.rank + 1) % ranks));
      }
    }
  }
  return program;
}

Seconds Benchmark::reported_time(const Result& result) const {
  const auto mean_of_first = [&](std::size_t count) {
    const auto first = std::span(result.finish).first(count);
    return std::accumulate(first.begin(), first.end(), Seconds{}) / static_cast<double>(count);
  };
  const std::size_t ranks = result.finish.size();
  const std::size_t pairs = ranks / 2;
  if (op == Op(Pattern::latency)) return mean_of_first(pairs) / 2.0;
  if (op == Op(Pattern::bw)) return result.time / static_cast<double>(window * pairs);
  if (op == Op(Pattern::bibw)) return result.time / static_cast<double>(window * ranks);
  std::uint64_t calls = 0;
  for (const CallTotals& each : result.calls) calls += each.count;
  calls /= ranks;
  if (timing == Timing::max) return result.time;
  // Where only one call has run, the slowest rank sets the pace of the others.
  if (timing == Timing::loop && calls == 1)
    return (mean_of_first(ranks) + result.time * (loop_calls - 1)) / loop_calls;
  const auto call = std::ranges::find(result.calls, last_call, &CallTotals::name);
  const Seconds last = call != result.calls.end()
                           ? (call->transfer + call->waiting) / static_cast<double>(ranks)
                           : mean_of_first(ranks);
  if (timing == Timing::mean) return last;
  return (mean_of_first(ranks) + last * (loop_calls - static_cast<int>(calls))) / loop_calls;
}

double Benchmark::bus_factor(int ranks) const {
  const auto* collective = std::get_if<Collective>(&op);
  if (collective == nullptr) return 1;
  const double others = (ranks - 1.0) / ranks;
  if (*collective == Collective::allreduce) return 2 * others;
  return has_blocks(*collective) ? others : 1;
}

}  // namespace linkcast
