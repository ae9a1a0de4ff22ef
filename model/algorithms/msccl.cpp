// MSCCL's kernel cuts every chunk into slices that fit a slot of the buffer between two thread
// blocks, and runs the whole program once for each slice. Here a thread block is a lane, a channel
// is the tag that its lanes share, and a step that others depend on is an event.

#include "model/algorithms/msccl.hpp"

#include "model/algorithms/loop.hpp"
#include "model/algorithms/proof.hpp"

namespace linkcast {
namespace {

using Area = MscclProgram::Area;
using Type = MscclProgram::Type;
using Block = MscclProgram::Block;
using Instruction = MscclProgram::Instruction;

/// How one rank runs the program in one call.
struct Run {
  const MscclProgram& program;
  const Call& call;
  bool in_place;
  Bytes chunk;
  Bytes slice;      ///< 0 for whole chunks.
  int per_message;  ///< The most chunks of a step that travel together.
  int lanes;        ///< Of all ranks.

  const MscclProgram::Gpu& gpu() const { return program.gpus[call.team.me]; }

  /// Positions are those of the whole vector, so the buffers coincide in a call in place.
  Chunk at(MscclProgram::Place place, int first, Bytes size) const {
    const int own = program.chunks / static_cast<int>(program.gpus.size()) * call.team.me;
    const Buffer buffer = place.area == Area::scratch               ? Buffer::scratch
                          : place.area == Area::output && !in_place ? Buffer::result
                                                                    : Buffer::data;
    return {buffer, chunk * (place.offset + first + (program.is_one_block(place.area) ? own : 0)),
            size};
  }

  /// A kernel passes on the start of a message before the end has come: each half of a Simple slot,
  /// and what its threads move at once where flags are among the data. A NIC's proxy sends those
  /// whole.
  int pieces(Rank peer, Bytes size) const {
    constexpr Bytes at_once = 4_KiB;
    constexpr std::uint64_t most = 8;
    if (call.tuning.protocol == Protocol::none) return 1;
    if (call.tuning.protocol == Protocol::simple) return size * 2 > slice ? 2 : 1;
    if (call.locality->node_index(peer) != call.locality->node_index(call.team.me)) return 1;
    return static_cast<int>(std::clamp<std::uint64_t>(size / at_once, 1, most));
  }

  int event(int block, int step) const {
    return step * static_cast<int>(gpu().blocks.size()) + block;
  }

  /// A thread block publishes how far it has come, but only after the steps that say so.
  int awaited(const Instruction& step) const {
    const std::vector<Instruction>& others = gpu().blocks[step.needed_block].steps;
    int first = step.needed_step;
    while (first < std::ssize(others) && !others[first].signals) ++first;
    return event(step.needed_block, first);
  }
};

/// A message's worth of one instruction. `held` stands for the thread block's registers.
Steps perform(const Run& run, const Block& block, const Instruction& instruction, int first,
              Chunk held) {
  const Chunk source = run.at(instruction.source, first, held.size);
  const Chunk target = instruction.writes() ? run.at(instruction.target, first, held.size) : held;
  const auto located = [&](Step step) { return step.line = instruction.line, step; };
  if (instruction.type == Type::re) co_yield located(copy(source, target).reducing());
  if (instruction.type == Type::cpy &&
      (source.buffer != target.buffer || source.offset != target.offset))
    co_yield located(copy(source, target));

  // In a kernel a thread block is busy until its message has left, and that never waits for the
  // receiver. Other stacks may wait for it, so their sends only start.
  const bool sends_wait = run.call.tuning.protocol != Protocol::none;
  const int in = instruction.receives() ? run.pieces(block.from, held.size) : 0;
  const int out = instruction.sends() ? run.pieces(block.to, held.size) : 0;
  // A step takes nothing in until there is room for what it passes on.
  if (out > 0) co_yield located(wait_leaving(slots_of(run.program.protocol) - 1, Step::any));
  for (int received = 0, sent = 0; received < in || sent < out;) {
    if (sent < out && received * out >= (sent + 1) * in) {
      const Chunk piece = Blocks(in > 0 ? target : source, out)[sent++];
      co_yield located(send(block.to, piece).posted(!sends_wait));
    } else {
      const Chunk piece = Blocks(target, in)[received];
      Step step = receive(block.from, piece);
      if (instruction.reads())
        step = receive(block.from, piece).reducing(Blocks(source, in)[received]);
      ++received;
      co_yield located(step);
    }
  }
}

Steps only(Step step) { co_yield step; }

/// An empty message that says a round is done, in a lane of its own so that it matches no data.
Steps credit(Step step) {
  step.via = {.protocol = Protocol::ll, .channels = 1};
  std::vector<Steps> lane;
  lane.push_back(only(step));
  co_yield concurrently(lane);
}

Steps thread_block(const Run& run, int id, Bytes registers) {
  const Block& block = run.gpu().blocks[id];
  const Blocks slices = Blocks::segments({.size = run.chunk}, run.slice);
  const auto moves_out = [](const Instruction& each) { return each.sends() && each.count > 0; };
  const auto moves_in = [](const Instruction& each) { return each.receives() && each.count > 0; };
  // A kernel's sends do not wait for their receives, so credits hold it to what its buffers take.
  const bool in_kernel = run.call.tuning.protocol != Protocol::none;
  const bool needs_credit = in_kernel && std::ranges::any_of(block.steps, moves_out);
  const bool gives_credit = in_kernel && std::ranges::any_of(block.steps, moves_in);
  const int lead = slots_of(run.call.tuning.protocol) + 1;
  Loop loop = Loop::pipeline(slices.count(), run.lanes, 0);
  co_yield loop.mark();
  for (int round = 0; round < loop.rounds; ++round) {
    if (round == loop.watched) co_yield loop.mark();
    if (needs_credit && round >= lead) co_yield credit(receive(block.to, {}));
    for (const Instruction& instruction : block.steps) {
      if (instruction.needed_block >= 0) {
        Step step = await_event(run.awaited(instruction), round + 1);
        step.line = instruction.line;
        co_yield step;
      }
      for (int first = 0; first < instruction.count; first += run.per_message) {
        const Bytes size =
            slices[round].size * std::min(run.per_message, instruction.count - first);
        co_yield perform(run, block, instruction, first, {Buffer::scratch, registers, size});
      }
      if (instruction.signals) co_yield signal_event(run.event(id, instruction.number));
    }
    if (gives_credit && round + lead < loop.rounds) co_yield credit(send(block.from, {}));
  }
}

Steps channel(std::vector<Steps> blocks) { co_yield alongside(blocks); }

Steps all_channels(Run run) {
  std::vector<std::vector<Steps>> by_channel(run.program.channels);
  Bytes registers = run.chunk * run.gpu().scratch_chunks;
  for (int id = 0; id < std::ssize(run.gpu().blocks); ++id) {
    const Block& block = run.gpu().blocks[id];
    by_channel[block.channel].push_back(thread_block(run, id, registers));
    int held = 0;
    for (const Instruction& step : block.steps)
      held = std::max(held, step.type == Type::rrs ? step.count : 0);
    registers += run.chunk * held;
  }
  std::vector<Steps> channels;
  channels.reserve(by_channel.size());
  for (std::vector<Steps>& blocks : by_channel) channels.push_back(channel(std::move(blocks)));
  co_yield concurrently(channels);
}

std::string describe(const MscclProgram& program) {
  std::string text =
      fmt::format("{}: {}, {}, {}, {}", in_quotes(program.name),
                  counted(program.gpus.size(), "GPU"), counted(program.chunks, "chunk"),
                  counted(program.channels, "channel"), protocols[program.protocol]);
  if (program.most_bytes < largest_size)
    text += fmt::format("; meant for {} to {}", program.least_bytes, program.most_bytes);
  return text;
}

class Msccl final : public CustomAlgorithm {
 public:
  Msccl(MscclProgram program, std::string name, Bytes slot)
      : CustomAlgorithm(program.op, std::move(name), describe(program)),
        program_(std::move(program)),
        slot_(slot) {
    protocol = program_.protocol;
    in_place = program_.in_place;
    for (const MscclProgram::Gpu& gpu : program_.gpus) {
      lanes_ += static_cast<int>(gpu.blocks.size());
      for (const Block& block : gpu.blocks) {
        for (const Instruction& step : block.steps) longest_ = std::max(longest_, step.count);
      }
    }
  }

  std::string obstacle(const Call& call) const override {
    if (call.team.size != ranks()) return fmt::format("is for {}", counted(ranks(), "rank"));
    if (call.root != 0) return "is for root 0";
    for (std::size_t i = 1; i < call.offsets.size(); ++i) {
      if (call.offsets[i] != call.offsets[1] * i) return "is for blocks of one size";
    }
    return has_private_sizes(call.op) ? "is for blocks of one size" : "";
  }

  Steps steps(const Call& call) const override {
    const Bytes chunk = chunk_of(call.bytes);
    const Bytes slice = call.tuning.segment.value_or(0_B);
    return all_channels(
        {program_, call, in_place, chunk, slice, per_message(chunk, slice), lanes_});
  }

  // Messages that match when whole match when split, and the more there are, the fuller the
  // buffers. So the smallest and the largest size stand for all.
  std::string prove(std::span<const int> /*counts*/) const override {
    check_structure(program_);
    std::vector<std::string_view> ways;
    for (const bool aliased : {true, false}) {
      if (!(aliased ? program_.in_place : program_.out_of_place)) continue;
      const std::string_view way = ways.emplace_back(aliased ? "in place" : "out of place");
      if (const auto fault = fault_with(aliased, longest_)) {
        throw no_answer("{}{}",
                        program_.in_place && program_.out_of_place ? fmt::format("{}: ", way) : "",
                        *fault);
      }
      const int fewest = per_message(chunk_of(program_.most_bytes), slot_);
      if (fewest == longest_) continue;
      if (const auto fault = fault_with(aliased, fewest)) {
        throw no_answer("at large sizes, where a message holds {} and a connection {}: {}",
                        counted(fewest, "chunk"), counted(slots_of(protocol), "message"), *fault);
      }
    }
    return fmt::format("{}, {}, at every size{}", counted(ranks(), "rank"),
                       fmt::join(ways, " and "),
                       program_.most_bytes < largest_size ? " that it is meant for" : "");
  }

 private:
  int ranks() const { return static_cast<int>(program_.gpus.size()); }
  Bytes chunk_of(Bytes bytes) const {
    return (bytes + Bytes(program_.chunks - 1)) / program_.chunks;
  }

  int per_message(Bytes chunk, Bytes slice) const {
    if (slice == 0_B || chunk == 0_B) return longest_;
    return static_cast<int>(std::clamp<std::uint64_t>(slice / chunk, 1, longest_));
  }

  std::optional<std::string> fault_with(bool aliased, int per_message) const {
    const auto steps = [&](const Call& call) {
      return all_channels({program_, call, aliased, 1_B, 0_B, per_message, lanes_});
    };
    return find_fault(Calls(op, ranks(), 0, Bytes(program_.chunks)).all, steps,
                      {.unit = "chunk",
                       .result_in = aliased ? Buffer::data : Buffer::result,
                       .most_steps = std::numeric_limits<std::uint64_t>::max()});
  }

  MscclProgram program_;
  Bytes slot_;
  int lanes_ = 0;
  int longest_ = 1;  ///< The most chunks in one step.
};

}  // namespace

std::shared_ptr<const CustomAlgorithm> msccl_algorithm(MscclProgram program, std::string name,
                                                       Bytes slot) {
  return std::make_shared<Msccl>(std::move(program), std::move(name), slot);
}

}  // namespace linkcast
