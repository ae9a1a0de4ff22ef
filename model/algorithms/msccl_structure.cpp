#include "model/algorithms/msccl.hpp"

#include <set>

namespace linkcast {
namespace {

using Area = MscclProgram::Area;
using Block = MscclProgram::Block;
using Gpu = MscclProgram::Gpu;
using Instruction = MscclProgram::Instruction;

void check_place(const MscclProgram& program, const Gpu& gpu, MscclProgram::Place place,
                 int count) {
  constexpr auto names = vocabulary<Area>("buffer", "input", "output", "scratch buffer");
  const int ranks = static_cast<int>(program.gpus.size());
  const int chunks = place.area == Area::scratch
                         ? gpu.scratch_chunks
                         : program.chunks / (program.is_one_block(place.area) ? ranks : 1);
  if (place.offset >= 0 && place.offset + count <= chunks) return;
  throw no_answer("it uses chunk {} of the {}, which has {}",
                  place.offset < 0 ? place.offset : place.offset + count - 1, names[place.area],
                  counted(chunks, "chunk"));
}

void check_step(const MscclProgram& program, const Gpu& gpu, const Block& block, int position) {
  const Instruction& step = block.steps[position];
  // MSCCL finds the steps that others depend on by counting.
  if (step.number != position) {
    throw no_answer("step {} stands where step {} should, so one is missing or repeated",
                    step.number, position);
  }
  if (step.sends() && block.to == nobody)
    throw no_answer("it sends, but its thread block has no peer to send to");
  if (step.receives() && block.from == nobody)
    throw no_answer("it receives, but its thread block has no peer to receive from");
  if (step.reads()) check_place(program, gpu, step.source, step.count);
  if (step.writes()) check_place(program, gpu, step.target, step.count);
  if (step.type == MscclProgram::Type::cpy && position > 0) {
    const Instruction& before = block.steps[position - 1];
    if (before.type == step.type && before.source == step.source && before.target == step.target &&
        before.count == step.count)
      throw no_answer("it repeats the copy of the step before");
  }
  if (step.needed_block < 0) return;
  if (step.needed_block >= std::ssize(gpu.blocks) || step.needed_step < 0 ||
      step.needed_step >= std::ssize(gpu.blocks[step.needed_block].steps)) {
    throw no_answer("it depends on step {} of thread block {}, and there is no such step",
                    step.needed_step, step.needed_block);
  }
}

}  // namespace

bool MscclProgram::is_one_block(Area area) const {
  if (area == Area::input) return op == Collective::allgather || op == Collective::gather;
  return area == Area::output && (op == Collective::reduce_scatter || op == Collective::scatter);
}

void check_structure(const MscclProgram& program) {
  const int ranks = static_cast<int>(program.gpus.size());
  if (has_blocks(program.op) && program.chunks % ranks != 0)
    throw no_answer("{} do not divide among {}", counted(program.chunks, "chunk"),
                    counted(ranks, "GPU"));
  for (Rank rank = 0; rank < ranks; ++rank) {
    const Gpu& gpu = program.gpus[rank];
    std::set<std::tuple<std::string_view, Rank, int>> connections;
    for (const Block& block : gpu.blocks) {
      const auto connect = [&](std::string_view verb, Rank peer) {
        if (peer == nobody) return;
        if (peer == rank || peer >= ranks)
          throw no_answer("line {}: GPU {} of {} {} GPU {}", block.line, rank, ranks, verb, peer);
        if (!connections.emplace(verb, peer, block.channel).second) {
          throw no_answer("line {}: another thread block of GPU {} {} GPU {} on channel {}",
                          block.line, rank, verb, peer, block.channel);
        }
      };
      connect("sends to", block.to);
      connect("receives from", block.from);
      for (int position = 0; position < std::ssize(block.steps); ++position) {
        at_place(fmt::format("line {}", block.steps[position].line),
                 [&] { check_step(program, gpu, block, position); });
      }
    }
  }
}

}  // namespace linkcast
