#pragma once

#include "replay/recorder/mpi/communicators.hpp"
#include "replay/recorder/mpi/log.hpp"

#include <exception>
#include <vector>

namespace linkcast::recorder {

/// The communication that a call's arguments ask for.
struct Activity {
  enum class Kind { nothing, unmodelled, send, receive, collective, neighbours };

  struct Block {
    Record::Kind kind;
    int peer;
    std::uint64_t bytes;
  };

  Kind kind = Kind::nothing;
  Details details{};
  std::vector<Block> blocks{};
  int first_peer = 0;  ///< As in `Communicator`.
};

/// One call of the application, from its construction to its destruction. The time that recording
/// takes falls inside it, so a replay does not take that for computation.
class Call {
 public:
  explicit Call(CallId id) : id_(id), start_(now()) {}
  Call(const Call&) = delete;
  ~Call();

  /// Runs `action` if `result` is success, so that it sees only arguments that the library has
  /// accepted. Returns `result`, whatever happens.
  int note(int result, const auto& action) noexcept {
    try {
      result == MPI_SUCCESS ? action() : mark_unmodelled();
    } catch (const std::exception& error) {
      abandon_recording(error.what());
    }
    return result;
  }

  void mark_unmodelled() { unmodelled_ = true; }
  /// Unless it records something, its time was spent waiting or recording, and a replay drops it.
  void mark_as_poll() { polls_ = true; }

  /// From start to end. A receive needs its `status`.
  void perform(const Activity& activity, const MPI_Status* status = nullptr);
  /// Numbers the activity's request.
  void start(Activity& activity);
  void complete(const Activity& activity, const MPI_Status* status);
  void cancel(const Activity& activity);

 private:
  Log& enter();
  void add(Record::Kind kind, const Details& details, std::uint64_t time);
  void add_blocks(const Activity& activity);

  CallId id_;
  std::uint64_t start_;
  Log* log_ = nullptr;
  bool unmodelled_ = false;
  bool polls_ = false;
};

}  // namespace linkcast::recorder
