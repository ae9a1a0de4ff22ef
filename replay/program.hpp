#pragma once

#include "model/collective.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace linkcast {

inline constexpr Rank any_source = -1;
inline constexpr int any_tag = -1;

/// One thing that an application does. Ranks in it are ranks in its communicator.
struct Operation {
  enum class Kind : std::uint8_t {
    /// For `time`, and then for `flops`. A rank's operations with one `tag` above 0 take turns.
    compute,
    delay,  ///< The same, but it hides no communication: a host's time between launches.
    send,
    receive,
    collective,
    wait,      ///< For the request `handle`, if there is one.
    wait_all,  ///< For every request of the rank.
    signal,    ///< Marks the rank's event `handle` as having happened.
    await,     ///< Waits for that event, which is how one lane depends on another.
  };

  enum class Completion : std::uint8_t {
    blocking,
    /// The next blocking operation waits for this one too: sendrecv, or a wait on several requests.
    with_next,
    /// It becomes the request `handle`.
    later,
  };

  enum class Mode : std::uint8_t {
    standard,
    synchronous,
    buffered,
    eager,           ///< It leaves without waiting for its receive, whatever its size.
    recorded,        ///< Not simulated: it ends `time` after the last of its partners has come.
    recorded_alone,  ///< The same, but it ends `time` after its own start.
    /// A blocking collective that no rank can end before all have called it, and that all make
    /// alike many times. Its communicator's ranks are in ascending order.
    repeated,
  };

  Kind kind = Kind::compute;
  Completion completion = Completion::blocking;
  Mode mode = Mode::standard;
  Collective op = Collective::barrier;
  Buffers buffers = Buffers::HH;
  std::uint16_t name = 0;  ///< Of the call, in `Program::call_names`.
  int line = 0;            ///< Or event number, in the lane's source.
  int communicator = 0;
  Rank peer = 0;  ///< Or root.
  int tag = 0;
  int handle = 0;  ///< A small number, free for reuse once waited for.
  /// Where blocks differ in size: the entry of `Program::block_offsets`. What alltoallv receives is
  /// in the entry after it.
  int offsets = -1;
  Bytes bytes{};  ///< As in `Call`.
  Seconds time{};
  double flops = 0;
  int made_by = -1;  ///< In a `MadeOperation` that is being replayed: the number of its lane.
};

/// An operation that is made when its lane reaches it. A replay keeps it only while it is needed.
struct MadeOperation : Operation {
  /// If not empty, they stand for the two entries that `offsets` names.
  std::vector<Bytes> block_offsets;
  std::vector<Bytes> result_offsets;
};

/// Fills in the next operation, which comes blank, or returns false after the last.
using OperationStream = std::function<bool(MadeOperation&)>;

/// Where each block starts, and where the last one ends.
std::vector<Bytes> offsets_of(std::span<const Bytes> sizes);

/// Operations that run in order: a process, a thread or a stream.
struct Lane {
  Rank rank = 0;
  std::string source;  ///< Followed by an operation's `line`, it names a place: "trace.txt:".
  std::vector<Operation> operations;
  /// If set, it starts the operations that follow those above, afresh for each replay. The names
  /// and communicators that they use must be in the program already.
  std::function<OperationStream()> stream{};
  bool stream_uses_gpus = false;

  /// Applies `edit` to each operation: to those of the stream, as they are made.
  void change(const std::function<void(Operation&)>& edit);
  /// Visits each operation, those of the stream too.
  void for_each(const std::function<void(const Operation&)>& visit) const;
};

/// What every rank of a job does.
struct Program {
  int ranks = 0;
  std::vector<Lane> lanes;
  /// The world ranks in each communicator. Entry 0 is the world.
  std::vector<std::vector<Rank>> communicators;
  std::vector<std::vector<Bytes>> block_offsets;
  std::vector<std::string> call_names{"compute"};
  std::optional<Seconds> recorded_time;
  bool times_every_rank = false;        ///< Its result is when each rank ends, not only the last.
  std::string library;                  ///< The stack that it was recorded under, if that is known.
  std::vector<std::string> lane_names;  ///< Of the first lanes, for a timeline: "stream 7".
  std::vector<std::string> warnings;    ///< What the source left out, or the reader had to assume.

  /// A world of `ranks`, with one empty lane each.
  explicit Program(int ranks);

  /// The number of a call's name, added if it is new.
  std::uint16_t name(std::string_view call);
  /// Stores the offsets of blocks with these sizes, and returns the entry.
  int add_blocks(const std::vector<Bytes>& sizes);
  /// The offsets of an operation's blocks, or of those that an alltoallv receives.
  std::span<const Bytes> blocks_of(const Operation& operation, bool received = false) const;

  /// Puts every message in this kind of memory.
  void set_buffers(Buffers buffers);
  bool uses_gpus() const;

  /// "recv (trace.txt:12)", for an operation of one of the lanes.
  std::string describe(const Operation& operation) const;
};

}  // namespace linkcast
