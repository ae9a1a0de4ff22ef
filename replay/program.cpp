#include "replay/program.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace linkcast {

std::vector<Bytes> offsets_of(std::span<const Bytes> sizes) {
  std::vector<Bytes> offsets(1);
  offsets.reserve(sizes.size() + 1);
  for (const Bytes size : sizes) {
    offsets.push_back(offsets.back() + size);
    if (offsets.back() > largest_size)
      throw bad_input("the blocks add up to more than {}", largest_size);
  }
  return offsets;
}

void Lane::change(const std::function<void(Operation&)>& edit) {
  for (Operation& operation : operations) edit(operation);
  if (!stream) return;
  stream = [start = std::move(stream), edit]() -> OperationStream {
    return [next = start(), edit](MadeOperation& operation) {
      const bool more = next(operation);
      if (more) edit(operation);
      return more;
    };
  };
}

void Lane::for_each(const std::function<void(const Operation&)>& visit) const {
  for (const Operation& operation : operations) visit(operation);
  if (!stream) return;
  const OperationStream next = stream();
  for (MadeOperation operation; next(operation); operation = {}) visit(operation);
}

Program::Program(int ranks)
    : ranks(ranks), lanes(ranks), communicators(1, std::vector<Rank>(ranks)) {
  std::iota(communicators[0].begin(), communicators[0].end(), 0);
  for (Rank rank = 0; rank < ranks; ++rank) lanes[rank].rank = rank;
}

std::uint16_t Program::name(std::string_view call) {
  const auto index = std::find(call_names.begin(), call_names.end(), call) - call_names.begin();
  if (index > UINT16_MAX) throw bad_input("more than {} kinds of call", UINT16_MAX);
  if (index == std::ssize(call_names)) call_names.emplace_back(call);
  return static_cast<std::uint16_t>(index);
}

int Program::add_blocks(const std::vector<Bytes>& sizes) {
  block_offsets.push_back(offsets_of(sizes));
  return static_cast<int>(block_offsets.size()) - 1;
}

std::span<const Bytes> Program::blocks_of(const Operation& operation, bool received) const {
  if (operation.made_by >= 0) {
    const auto& made = static_cast<const MadeOperation&>(operation);
    if (!made.block_offsets.empty()) return received ? made.result_offsets : made.block_offsets;
  }
  if (operation.offsets < 0) return {};
  return block_offsets[operation.offsets + (received ? 1 : 0)];
}

void Program::set_buffers(Buffers buffers) {
  for (Lane& lane : lanes) {
    lane.change([buffers](Operation& operation) { operation.buffers = buffers; });
    lane.stream_uses_gpus = lane.stream && buffers != Buffers::HH;
  }
}

bool Program::uses_gpus() const {
  return std::any_of(lanes.begin(), lanes.end(), [](const Lane& lane) {
    return lane.stream_uses_gpus ||
           std::any_of(lane.operations.begin(), lane.operations.end(),
                       [](const Operation& operation) { return operation.buffers != Buffers::HH; });
  });
}

std::string Program::describe(const Operation& operation) const {
  const auto holds = [&](const Lane& lane) {
    const Operation* first = lane.operations.data();
    return !std::less()(&operation, first) &&
           std::less()(&operation, first + lane.operations.size());
  };
  const auto lane = operation.made_by >= 0 ? lanes.begin() + operation.made_by
                                           : std::find_if(lanes.begin(), lanes.end(), holds);
  if (lane == lanes.end() || lane->source.empty()) return call_names[operation.name];
  return fmt::format("{} ({}{})", call_names[operation.name], lane->source, operation.line);
}

}  // namespace linkcast
