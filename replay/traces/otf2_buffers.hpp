#pragma once

#include "replay/traces/otf2_archive.hpp"
#include "replay/traces/spool.hpp"

#include <set>

namespace linkcast {

/// Uses what `linkcast record` says about buffers.
class Otf2Buffers {
 public:
  explicit Otf2Buffers(const Otf2Archive& archive) : archive_(archive) {}

  /// Takes both ends of a message to be in the memory of this one.
  void place(Operation& operation, Rank rank, const Otf2Event& event);
  /// Once all lanes are read: gives each send the memory of its receive.
  void pair_messages(const Program& program, Spool& spool) const;

  bool uses_gpus() const { return uses_gpus_; }
  void add_warnings(Program& program) const;

 private:
  /// The GPU of each rank of the first node, as --gpus would give it; empty if one has none.
  std::vector<int> first_node_gpus() const;

  const Otf2Archive& archive_;
  bool uses_gpus_ = false;
  std::array<bool, 2> has_messages_{};  ///< In host memory, and on a GPU.
  std::uint64_t managed_ = 0;
  std::uint64_t strided_ = 0;
  std::map<Rank, Otf2Event::Buffer> gpus_;  ///< Each rank's first buffer on one.
  std::set<Rank> with_several_gpus_;
};

}  // namespace linkcast
