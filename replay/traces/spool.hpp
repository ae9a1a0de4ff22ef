#pragma once

#include "replay/program.hpp"
#include "replay/traces/spill.hpp"

#include <deque>
#include <memory>

namespace linkcast {

/// Collects a program's operations while its trace is read, in memory that does not grow with their
/// number. A long lane goes to a temporary file, from which each replay streams it.
///
/// Reading the trace itself during the replay would need a buffer and a file open for every rank,
/// and could not look ahead: a receive's peer is known only when it completes.
class Spool {
 public:
  /// A reader that knows about how many `operations` will come lets a short program stay in memory.
  explicit Spool(Program& program, std::size_t operations = SIZE_MAX);

  SpilledVector<Operation>& lane(std::size_t index);
  /// Takes back the last lane.
  void drop_lane() { store_->lanes.pop_back(); }
  /// A list of the reader's own, in the same file.
  template <class T>
  SpilledVector<T> make_list() {
    return {store_->file, smallest_page};
  }

  /// Sets an operation's `offsets` and `bytes`. Only an alltoallv has `received` sizes.
  void set_blocks(Operation& operation, std::span<const Bytes> sizes,
                  std::span<const Bytes> received = {});

  /// Hands everything to the program. `uses_gpus` is whether any operation has a buffer on one.
  void finish(bool uses_gpus = false);

 private:
  static constexpr std::size_t smallest_page = 32;

  struct SpilledBlocks {
    std::uint64_t at;
    std::uint32_t offsets;
    std::uint32_t result_offsets;
  };

  struct Store {
    SpillFile file;
    std::deque<SpilledVector<Operation>> lanes;
    int held_blocks = 0;  ///< The entries from this one on are in the file.
    SpilledVector<SpilledBlocks> blocks{file, smallest_page};

    void load_blocks(MadeOperation& operation) const;
  };

  Program& program_;
  std::shared_ptr<Store> store_ = std::make_shared<Store>();
  std::size_t page_size_;
  std::size_t held_offsets_ = 0;
};

}  // namespace linkcast
