#pragma once

#include "replay/traces/otf2_buffers.hpp"
#include "replay/traces/otf2_sizes.hpp"
#include "replay/traces/trace.hpp"

namespace linkcast {

/// What the threads of an archive share while they are read.
struct Otf2Context {
  const Otf2Archive& archive;
  Program& program;
  Spool spool{program};
  Otf2Totals totals{program, spool};
  Otf2Buffers buffers{archive};
  std::map<std::string, std::uint64_t> unsized_calls{};
  /// The program's number for a communicator of the archive; a communicator of one rank has one
  /// for each rank.
  std::map<std::pair<std::uint32_t, Rank>, int> communicators{};
};

/// Turns the events of one thread into the operations of a lane. Time outside the MPI calls that
/// are replayed becomes computation, from the end of MPI_Init to the start of MPI_Finalize.
class Otf2Thread {
 public:
  /// `shares_requests` is whether other threads may complete this one's requests.
  Otf2Thread(Otf2Context& context, std::size_t lane, int first_handle, bool shares_requests);

  void read(const Otf2Event& event);
  /// After the last event of a rank's threads: waits for the requests that `other` started.
  void complete_requests_of(Otf2Thread& other);
  /// After that.
  void finish();

  std::size_t lane() const { return lane_; }

  std::optional<std::uint64_t> start;  ///< In ticks; empty for a thread without events.
  std::uint64_t end = 0;
  Handles handles;

 private:
  struct Open {
    std::size_t operation;
    bool known = false;      ///< Whether it has its peer yet; a receive gets it when it completes.
    std::size_t totals = 0;  ///< Of a collective: its entry in `Otf2Totals`,
    std::vector<Otf2Event> blocks{};  ///< or else its exact blocks.
  };

  /// The completion of a request that this thread did not start.
  struct Stranger {
    Otf2Event event;
    std::size_t operation = 0;  ///< The first of two that are kept free for it.
  };

  void enter(const Otf2Event& event);
  void leave(const Otf2Event& event);
  void record(const Otf2Event& event);
  void compute_until(std::uint64_t ticks);
  Operation& add(Operation::Kind kind, const Otf2Event& event, std::string_view name);
  void address(Operation& operation, const Otf2Event& event, bool has_peer);
  void add_message(Operation::Kind kind, const Otf2Event& event, bool blocking);
  Open add_collective(const Otf2Event& event, std::string_view name);
  void describe_collective(const Open& call, const Otf2Event& event);
  void post(const Otf2Event& event, Open open);
  void complete(const Otf2Event& event);
  void describe(const Open& open, const Otf2Event& completion);
  [[noreturn]] void refuse(const Open& open);

  Otf2Context& context_;
  std::size_t lane_;
  Rank rank_;
  SpilledVector<Operation>& operations_;
  bool shares_requests_;
  std::uint64_t accounted_ = 0;  ///< Time up to here is in the lane already.
  bool finalized_ = false;
  int depth_ = 0;  ///< Of MPI calls.
  std::string call_;
  std::uint64_t call_start_ = 0;
  std::optional<std::size_t> first_of_call_;
  std::vector<Otf2Event> blocks_;  ///< Of the collective that comes next.
  std::unordered_map<std::uint64_t, Open> open_;
  std::vector<Stranger> strangers_;
  std::size_t strangers_placed_ = 0;
};

}  // namespace linkcast
