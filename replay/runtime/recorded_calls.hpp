#pragma once

#include "replay/result.hpp"
#include "replay/runtime/pool.hpp"
#include "replay/runtime/request.hpp"

#include <map>

namespace linkcast {

/// Runs the calls that keep their recorded times. Only their waiting for each other is simulated.
class RecordedCalls {
 public:
  RecordedCalls(const Program& program, Solver& solver) : program_(program), solver_(solver) {}

  /// Starts `request`, for an operation that `rank` reaches at `time`.
  Request& join(Rank rank, const Operation& operation, Seconds time, Request& request);

  /// Adds the collectives and the messages.
  void report(Result& result) const;

 private:
  struct Ending final : Task {
    RecordedCalls* owner = nullptr;
    Request* request = nullptr;
    Seconds takes;

    void resume() override;
  };

  struct Meeting {
    std::size_t come = 0;
    Seconds latest;
    std::vector<Ending*> waiting;
  };

  /// The communicator, and for messages the sender and the receiver.
  using Channel = std::tuple<int, Rank, Rank>;

  void start(Ending& ending, Seconds time);

  const Program& program_;
  Solver& solver_;
  Pool<Ending> endings_;
  std::map<std::tuple<Channel, Rank, Operation::Kind>, std::uint64_t> calls_;
  std::map<std::pair<Channel, std::uint64_t>, Meeting> open_;
  std::map<Collective, std::uint64_t> instances_;
  std::uint64_t messages_ = 0;
  Bytes bytes_;
};

}  // namespace linkcast
