#pragma once

#include "replay/runtime/communicators.hpp"
#include "replay/runtime/messages.hpp"

namespace linkcast {

/// Holds the operations that streams make. One lasts until its call has ended and its request has
/// been waited for, and then for as long as an unmatched message or an open collective names it.
class MadeOperations {
 public:
  /// `keeps_all` is for an observer that looks at operations after that. Memory then grows with the
  /// program's length.
  MadeOperations(const Program& program, const Messages& messages,
                 const Communicators& communicators, bool keeps_all)
      : program_(program),
        messages_(messages),
        communicators_(communicators),
        keeps_all_(keeps_all) {}

  /// The next operation of a lane's stream; null after the last.
  MadeOperation* make(const Lane& lane, const OperationStream& stream);
  /// No lane needs it any more.
  void release(MadeOperation& operation);

 private:
  static constexpr std::size_t least_sweep = 1024;

  void sweep();

  const Program& program_;
  const Messages& messages_;
  const Communicators& communicators_;
  bool keeps_all_;
  Pool<MadeOperation> pool_;
  std::vector<MadeOperation*> released_;
  std::size_t sweep_at_ = least_sweep;
};

}  // namespace linkcast
