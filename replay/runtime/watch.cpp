#include "replay/runtime/watch.hpp"

#include <algorithm>
#include <bit>

namespace linkcast {

Watch::Watch(const Experiment& experiment, Solver& solver, Result& result)
    : program_(*experiment.program),
      pace_(experiment.pace),
      solver_(solver),
      result_(result),
      chronicle_(experiment),
      overlaps_(program_.ranks),
      classes_(program_.call_names.size()) {}

void Watch::count(const Span& call) {
  std::vector<Class>& by_size = classes_[call.name];
  const std::size_t digits = std::bit_width(call.bytes.value);
  if (digits >= by_size.size()) by_size.resize(digits + 1);
  Class& own = by_size[digits];
  const Seconds time = call.end - call.begin;
  if (own.count++ == 0 || time > own.longest.end - own.longest.begin) own.longest = call;
  own.least = std::min(own.least, call.bytes);
  own.most = std::max(own.most, call.bytes);
  own.time += time;
}

std::vector<CallClass> Watch::costliest_calls() const {
  constexpr std::size_t most = 10;
  std::vector<CallClass> all;
  for (const std::vector<Class>& by_size : classes_) {
    for (const Class& each : by_size) {
      if (each.time == Seconds{}) continue;
      const Span& call = each.longest;
      const Lane& lane = program_.lanes[call.lane];
      all.push_back({program_.call_names[call.name], each.least, each.most, each.count, each.time,
                     call.end - call.begin, lane.rank,
                     lane.source.empty() ? "" : lane.source + std::to_string(call.line)});
    }
  }
  std::ranges::stable_sort(all, std::greater(), &CallClass::time);
  all.resize(std::min(all.size(), most));
  return all;
}

void Watch::report() && {
  for (Overlap& overlap : overlaps_) overlap.settle(result_.time, result_);
  result_.costliest_calls = costliest_calls();
  std::move(chronicle_).report(result_);
}

Seconds LaneWatch::work(const Operation& operation, Seconds time, Seconds clock, Task& then) {
  const bool computes = operation.kind == Operation::Kind::compute;
  slice_ = time / (computes ? watch_.pace_.compute : watch_.pace_.host);
  span_ = {.begin = clock,
           .lane = lane_,
           .line = operation.line,
           .name = operation.name,
           .activity = computes ? Activity::compute : Activity::delay};
  then_ = &then;
  if (operation.tag > 0)
    processor_ = &watch_.processors_[{watch_.program_.lanes[lane_].rank, operation.tag}];
  if (processor_ != nullptr && std::exchange(processor_->busy, true)) {
    processor_->queue.push_back(this);
  } else {
    start(clock);
  }
  return clock + slice_;
}

void LaneWatch::start(Seconds time) {
  if (processor_ != nullptr) follow(processor_->last_span);
  span_.end = span_.begin = std::max(span_.begin, time);
  run_for(slice_);
}

void LaneWatch::run_for(Seconds time) {
  const Seconds from = span_.end;
  span_.end += slice_ = time;
  if (span_.activity == Activity::compute) {
    in_calls_ = overlap_.in_calls(from);
    overlap_.compute(from, span_.end);
    overlap_.tidy(watch_.solver_.now(), watch_.result_);
  }
  watch_.solver_.wake(std::max(span_.end, watch_.solver_.now()), *this);
}

void LaneWatch::resume() {
  if (watch_.pace_.overlap_slowdown > 1 && span_.activity == Activity::compute) {
    constexpr Seconds negligible{1e-13};
    const Seconds slowed = std::min(overlap_.in_calls(span_.end) - in_calls_, slice_);
    const Seconds lost = slowed * (1 - 1 / watch_.pace_.overlap_slowdown);
    if (lost > std::max(negligible, span_.end * 1e-14)) return run_for(lost);
  }
  if (watch_.chronicle_.is_kept()) last_span_ = watch_.chronicle_.add(span_, last_span_);
  if (Watch::Processor* processor = std::exchange(processor_, nullptr)) {
    processor->last_span = last_span_;
    processor->busy = !processor->queue.empty();
    if (processor->busy) {
      processor->queue.front()->start(span_.end);
      processor->queue.pop_front();
    }
  }
  then_->resume();
}

void LaneWatch::post(const Operation& operation, Request* request, Seconds clock) {
  Chronicle& chronicle = watch_.chronicle_;
  const int post = chronicle.is_kept()
                       ? chronicle.add(Chronicle::Post{operation, clock, lane_, last_span_})
                       : Chronicle::nothing;
  if (request == nullptr) return;
  request->post = post;
  request->posted = clock;
  request->in_background = operation.completion == Operation::Completion::later;
  if (request->in_background) overlap_.begin_request();
}

void LaneWatch::end_request(const Request& request) {
  const Seconds begin = std::min(std::max(request.posted, request.partner_ready), request.finished);
  if (request.in_background) overlap_.end_request(begin, request.finished);
  Chronicle& chronicle = watch_.chronicle_;
  if (!chronicle.is_kept()) return;
  Chronicle::Post& post = chronicle.post(request.post);
  post.partner_ready = request.partner_ready;
  if (!request.in_background || request.finished == begin) return;
  chronicle.add(Span{.begin = begin,
                     .end = request.finished,
                     .bytes = post.operation.bytes,
                     .lane = post.lane,
                     .line = post.operation.line,
                     .name = post.operation.name,
                     .activity = Activity::communication,
                     .in_background = true},
                Chronicle::nothing);
}

void LaneWatch::end_call(const Operation& call, Seconds begin, Seconds end, Seconds waiting,
                         std::span<Request* const> requests) {
  Seconds latest = begin;
  int held_by = Chronicle::nothing;
  for (const Request* request : requests) {
    end_request(*request);
    if (request->finished <= latest) continue;
    latest = request->finished;
    held_by = request->post;
  }
  overlap_.end_call(begin, end);
  overlap_.tidy(watch_.solver_.now(), watch_.result_);
  const Span span{begin, end,       waiting,   call.bytes,
                  lane_, call.line, call.name, Activity::communication};
  watch_.count(span);
  if (watch_.chronicle_.is_kept()) last_span_ = watch_.chronicle_.add(span, last_span_, held_by);
}

}  // namespace linkcast
