#include "replay/runtime/recorded_calls.hpp"

namespace linkcast {

void RecordedCalls::Ending::resume() {
  owner->endings_.give_back(*this);
  request->complete(request->partner_ready + takes);
}

void RecordedCalls::start(Ending& ending, Seconds time) {
  ending.request->partner_ready = time;
  solver_.wake(std::max(time + ending.takes, solver_.now()), ending);
}

Request& RecordedCalls::join(Rank rank, const Operation& operation, Seconds time,
                             Request& request) {
  const std::vector<Rank>& members = program_.communicators[operation.communicator];
  const bool is_collective = operation.kind == Operation::Kind::collective;
  Channel channel{operation.communicator, any_source, any_source};
  if (operation.kind == Operation::Kind::send) {
    channel = {operation.communicator, rank, members[operation.peer]};
    ++messages_;
    bytes_ += operation.bytes;
  } else if (!is_collective) {
    channel = {operation.communicator, members[operation.peer], rank};
  }
  const auto entry = open_.try_emplace({channel, calls_[{channel, rank, operation.kind}]++}).first;
  Meeting& meeting = entry->second;
  meeting.latest = std::max(meeting.latest, time);

  Ending& ending = endings_.take();
  ending.owner = this;
  ending.request = &request;
  ending.takes = operation.time;
  if (operation.mode == Operation::Mode::recorded_alone) {
    start(ending, time);
  } else {
    meeting.waiting.push_back(&ending);
  }
  if (++meeting.come == (is_collective ? members.size() : 2)) {
    if (is_collective) ++instances_[operation.op];
    for (Ending* each : meeting.waiting) start(*each, meeting.latest);
    open_.erase(entry);
  }
  return request;
}

void RecordedCalls::report(Result& result) const {
  for (const auto& [op, count] : instances_)
    result.algorithms.push_back({op, "as recorded", false, "", count});
  result.p2p_messages += messages_;
  result.messages += messages_;
  result.p2p_bytes += bytes_;
  result.bytes_sent += bytes_;
}

}  // namespace linkcast
