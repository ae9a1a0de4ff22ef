#include "replay/traces/spool.hpp"

#include <climits>

namespace linkcast {
namespace {

constexpr std::size_t operations_in_memory = 16384;
constexpr std::size_t short_program = 262144;
constexpr std::size_t largest_page = 1024;
constexpr std::size_t offsets_in_memory = 16384;

}  // namespace

Spool::Spool(Program& program, std::size_t operations)
    : program_(program),
      page_size_(operations <= short_program ? short_program
                                             : std::clamp(operations_in_memory / program.ranks,
                                                          smallest_page, largest_page)) {}

SpilledVector<Operation>& Spool::lane(std::size_t index) {
  while (store_->lanes.size() <= index) store_->lanes.emplace_back(store_->file, page_size_);
  return store_->lanes[index];
}

void Spool::set_blocks(Operation& operation, std::span<const Bytes> sizes,
                       std::span<const Bytes> received) {
  std::vector<Bytes> offsets = offsets_of(sizes);
  std::vector<Bytes> result = received.empty() ? std::vector<Bytes>() : offsets_of(received);
  const std::size_t entry = program_.block_offsets.size() + store_->blocks.size();
  if (entry >= INT_MAX) throw bad_input("more than {} calls have blocks of their own", INT_MAX);
  operation.offsets = static_cast<int>(entry);
  operation.bytes = offsets.back();
  if (held_offsets_ < offsets_in_memory) {
    held_offsets_ += offsets.size() + result.size();
    program_.block_offsets.push_back(std::move(offsets));
    if (!result.empty()) program_.block_offsets.push_back(std::move(result));
    return;
  }
  const SpilledBlocks& blocks = store_->blocks.push_back(
      {store_->file.reserve((offsets.size() + result.size()) * sizeof(Bytes)),
       static_cast<std::uint32_t>(offsets.size()), static_cast<std::uint32_t>(result.size())});
  offsets.insert(offsets.end(), result.begin(), result.end());
  store_->file.write(blocks.at, std::as_bytes(std::span(offsets)));
}

void Spool::Store::load_blocks(MadeOperation& operation) const {
  const SpilledBlocks entry = blocks.get(std::exchange(operation.offsets, -1) - held_blocks);
  std::vector<Bytes>& both = operation.block_offsets;
  both.resize(entry.offsets + entry.result_offsets);
  file.read(entry.at, std::as_writable_bytes(std::span(both)));
  operation.result_offsets.assign(both.begin() + entry.offsets, both.end());
  both.resize(entry.offsets);
}

void Spool::finish(bool uses_gpus) {
  store_->held_blocks = static_cast<int>(program_.block_offsets.size());
  for (std::size_t index = 0; index < store_->lanes.size(); ++index) {
    SpilledVector<Operation>& operations = store_->lanes[index];
    Lane& lane = program_.lanes[index];
    if (operations.is_in_memory() && store_->blocks.size() == 0) {
      lane.operations = operations.take();
      continue;
    }
    operations.flush();
    lane.stream_uses_gpus = uses_gpus;
    lane.stream = [store = store_, &operations]() -> OperationStream {
      return [store, cursor = SpilledVector<Operation>::Cursor(operations)](
                 MadeOperation& operation) mutable {
        const Operation* next = cursor.next();
        if (next == nullptr) return false;
        static_cast<Operation&>(operation) = *next;
        if (operation.offsets >= store->held_blocks) store->load_blocks(operation);
        return true;
      };
    };
  }
}

}  // namespace linkcast
