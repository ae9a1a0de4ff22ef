#include "replay/runtime/program_lane.hpp"

#include "replay/library_tag.hpp"
#include "replay/runtime/repeats.hpp"

namespace linkcast {

using Kind = Operation::Kind;
using Completion = Operation::Completion;

void ProgramLane::resume() {
  if (call_ == nullptr) {
    clock = std::max(clock, runtime_.machine.now());
  } else {
    end_call();
  }
  do {
    current_ = next_operation();
  } while (current_ != nullptr && perform(*current_));
}

const Operation* ProgramLane::next_operation() {
  if (call_ == nullptr) {
    for (MadeOperation* operation : spent_) runtime_.made.release(*operation);
    spent_.clear();
  }
  if (next_ < lane_.operations.size()) return &lane_.operations[next_++];
  if (!lane_.stream) return nullptr;
  if (!stream_) stream_ = lane_.stream();
  MadeOperation* operation = runtime_.made.make(lane_, stream_);
  if (operation != nullptr) spent_.push_back(operation);
  return operation;
}

bool ProgramLane::perform(const Operation& operation) {
  if (operation.kind == Kind::compute || operation.kind == Kind::delay) return compute(operation);
  if (operation.kind == Kind::signal || operation.kind == Kind::await)
    return synchronise(operation);
  if (call_ == nullptr) {
    call_ = &operation;
    watch_.begin_call(call_start_ = clock);
  } else if (call_->bytes == 0_B && call_->name == operation.name) {
    call_ = &operation;
  }
  auto& requests = rank_.requests;
  if (operation.handle >= std::ssize(requests)) requests.resize(operation.handle + 1);
  if (operation.kind == Kind::wait_all) {
    for (RankState::Open& open : requests) close(open);
  } else if (operation.kind == Kind::wait) {
    close(requests[operation.handle]);
  } else if (operation.completion == Completion::later) {
    requests[operation.handle] = {start(operation)};
    if (operation.made_by >= 0) {
      requests[operation.handle].made = spent_.back();
      spent_.pop_back();
    }
  } else {
    hold(start(operation));
  }
  if (operation.completion == Completion::with_next) return true;
  for (Request* request : held_) wait_for(*request);
  if (is_waiting()) return false;
  end_call();
  return true;
}

bool ProgramLane::compute(const Operation& operation) {
  const Seconds time =
      operation.time + Seconds(operation.flops / runtime_.machine.speed(lane_.rank).value);
  if (time == Seconds{}) return true;
  const Seconds end = watch_.work(operation, time, clock, *this);
  if (rank_.lanes == 1) runtime_.messages.note_compute(lane_.rank, clock, end);
  clock = end;
  return false;
}

Request* ProgramLane::start(const Operation& operation) {
  if (operation.kind != Kind::receive) totals_.calls[call_->name].bytes += operation.bytes;
  const bool is_recorded = operation.mode == Operation::Mode::recorded ||
                           operation.mode == Operation::Mode::recorded_alone;
  Request* request = is_recorded ? &runtime_.recorded.join(lane_.rank, operation, clock,
                                                           runtime_.new_request(false))
                                 : simulate(operation);
  watch_.post(operation, request, clock);
  return request;
}

Request* ProgramLane::simulate(const Operation& operation) {
  if (Request* request = runtime_.repeats->start(lane_.rank, rank_, operation, clock))
    return request;
  if (operation.kind == Kind::collective) {
    clock += runtime_.call_overhead;
    return &StepLane::start(runtime_, step_lanes_, lane_.rank, operation, clock);
  }
  const Rank peer = operation.peer == any_source
                        ? any_source
                        : runtime_.communicators.world_rank(operation.communicator, operation.peer);
  const int context = 2 * operation.communicator;
  if (operation.kind == Kind::receive)
    return &runtime_.receive(clock, {peer, lane_.rank, context, operation.tag}, &operation);
  if (operation.tag != library_tag) {
    ++totals_.p2p_messages;
    totals_.p2p_bytes += operation.bytes;
  }
  Request* request =
      operation.mode == Operation::Mode::buffered ? nullptr : &runtime_.new_request(false);
  runtime_.send(clock,
                {.envelope = {lane_.rank, peer, context, operation.tag},
                 .bytes = operation.bytes,
                 .buffers = operation.buffers,
                 .synchronous = operation.mode == Operation::Mode::synchronous,
                 .always_eager = operation.mode == Operation::Mode::eager,
                 .origin = &operation},
                request);
  return request;
}

bool ProgramLane::synchronise(const Operation& operation) {
  RankState::Event& event = rank_.events[operation.handle];
  if (operation.kind == Kind::signal) {
    event.time = clock;
    event.progress = watch_.progress();
    for (ProgramLane* lane : std::exchange(event.waiters, {})) {
      lane->watch_.follow(event.progress);
      runtime_.machine.solver().wake(std::max(clock, runtime_.machine.now()), *lane);
    }
  } else if (event.time) {
    clock = std::max(clock, *event.time);
    watch_.follow(event.progress);
  } else {
    event.waiters.push_back(this);
  }
  return event.time.has_value();
}

void ProgramLane::hold(Request* request) {
  if (request != nullptr) held_.push_back(request);
}

void ProgramLane::close(RankState::Open& open) {
  hold(open.request);
  if (open.made != nullptr) spent_.push_back(open.made);
  open = {};
}

void ProgramLane::end_call() {
  Seconds busy = clock;
  const Seconds waiting = end_wait();
  // The thread handles each message as it arrives, while it waits for the rest.
  if (held_.size() > 1 && runtime_.receive_overhead > Seconds{})
    std::ranges::sort(held_, {}, &Request::finished);
  for (Request* request : held_) {
    busy = std::max(busy, request->finished);
    runtime_.retire(busy, *request);
  }
  clock = std::max(clock, busy);
  watch_.end_call(*call_, call_start_, clock, waiting, held_);
  held_.clear();
  CallTotals& totals = totals_.calls[std::exchange(call_, nullptr)->name];
  ++totals.count;
  totals.waiting += waiting;
  totals.transfer += clock - call_start_ - waiting;
}

}  // namespace linkcast
