#include "replay/program.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace linkcast {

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
  auto& offsets = block_offsets.emplace_back(1);
  offsets.reserve(sizes.size() + 1);
  for (const Bytes size : sizes) {
    offsets.push_back(offsets.back() + size);
    if (offsets.back() > largest_size)
      throw bad_input("the blocks add up to more than {}", largest_size);
  }
  return static_cast<int>(block_offsets.size()) - 1;
}

void Program::set_buffers(Buffers buffers) {
  for (Lane& lane : lanes) {
    for (Operation& operation : lane.operations) operation.buffers = buffers;
  }
}

bool Program::uses_gpus() const {
  return std::any_of(lanes.begin(), lanes.end(), [](const Lane& lane) {
    return std::any_of(lane.operations.begin(), lane.operations.end(),
                       [](const Operation& operation) { return operation.buffers != Buffers::HH; });
  });
}

std::string Program::describe(const Operation& operation) const {
  for (const Lane& lane : lanes) {
    const Operation* first = lane.operations.data();
    if (lane.source.empty() || std::less()(&operation, first) ||
        !std::less()(&operation, first + lane.operations.size())) {
      continue;
    }
    return fmt::format("{} ({}{})", call_names[operation.name], lane.source, operation.line);
  }
  return call_names[operation.name];
}

}  // namespace linkcast
