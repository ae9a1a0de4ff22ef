#pragma once

#include "replay/traces/otf2_archive.hpp"
#include "replay/traces/trace.hpp"

namespace linkcast {

/// What the threads of an archive share while they are read.
struct Otf2Context {
  /// A collective call, whose sizes are known only once every rank has been read.
  struct CollectiveCall {
    std::uint64_t ticks;
    std::size_t lane;
    std::size_t operation;
    Bytes sent{};
    Bytes received{};
  };

  const Otf2Archive& archive;
  Program& program;
  std::vector<CollectiveCall> collective_calls{};
  std::map<std::string, std::uint64_t> unsized_calls{};
  /// The program's number for a communicator of the archive; a communicator of one rank has one
  /// for each rank.
  std::map<std::pair<std::uint32_t, Rank>, int> communicators{};
};

/// Turns the events of one thread into the operations of a lane. Time outside the MPI calls that
/// are replayed becomes computation, from the end of MPI_Init to the start of MPI_Finalize.
class Otf2Thread {
 public:
  Otf2Thread(Otf2Context& context, std::size_t lane, int first_handle);

  void read(const Otf2Event& event);
  /// Call after the last event.
  void finish();

  std::optional<std::uint64_t> start;  ///< In ticks; empty for a thread without events.
  std::uint64_t end = 0;
  Handles handles;

 private:
  struct Open {
    std::size_t operation;
    std::optional<std::size_t> collective_call{};
    bool known = false;  ///< Whether it has its peer yet; a receive gets it when it completes.
  };

  std::vector<Operation>& operations() { return context_.program.lanes[lane_].operations; }
  void enter(const Otf2Event& event);
  void leave(const Otf2Event& event);
  void record(const Otf2Event& event);
  void compute_until(std::uint64_t ticks);
  Operation& add(Operation::Kind kind, const Otf2Event& event, std::string_view name);
  void address(Operation& operation, const Otf2Event& event, bool has_peer);
  void post(const Otf2Event& event, Open open);
  std::optional<Open> complete(const Otf2Event& event);
  void describe_collective(std::size_t call, const Otf2Event& event);
  std::size_t add_collective(const Otf2Event& event, std::string_view name);

  Otf2Context& context_;
  std::size_t lane_;
  std::uint64_t accounted_ = 0;  ///< Time up to here is in the lane already.
  bool finalized_ = false;
  int depth_ = 0;  ///< Of MPI calls.
  std::string call_;
  std::uint64_t call_start_ = 0;
  std::optional<std::size_t> first_of_call_;
  std::unordered_map<std::uint64_t, Open> open_;
};

}  // namespace linkcast
