#include "replay/runtime/made_operations.hpp"

namespace linkcast {

MadeOperation* MadeOperations::make(const Lane& lane, const OperationStream& stream) {
  MadeOperation& operation = pool_.take();
  operation = {};
  if (!stream(operation)) {
    pool_.give_back(operation);
    return nullptr;
  }
  operation.made_by = static_cast<int>(&lane - program_.lanes.data());
  return &operation;
}

void MadeOperations::release(MadeOperation& operation) {
  if (keeps_all_) return;
  if (operation.kind == Operation::Kind::compute || operation.kind == Operation::Kind::delay)
    return pool_.give_back(operation);
  operation.block_offsets = std::vector<Bytes>();
  operation.result_offsets = std::vector<Bytes>();
  released_.push_back(&operation);
  if (released_.size() >= sweep_at_) sweep();
}

// Counting references would cost every message something. A sweep costs in proportion to what is
// under way, so sweeps are that much rarer.
void MadeOperations::sweep() {
  std::vector<const Operation*> named = communicators_.first_calls();
  for (const Unmatched& entry : messages_.unmatched()) named.push_back(entry.origin);
  std::ranges::sort(named);
  std::erase_if(released_, [&](MadeOperation* operation) {
    if (std::ranges::binary_search(named, static_cast<const Operation*>(operation))) return false;
    pool_.give_back(*operation);
    return true;
  });
  sweep_at_ = least_sweep + 2 * (released_.size() + named.size()) + program_.lanes.size() +
              program_.communicators.size();
}

}  // namespace linkcast
