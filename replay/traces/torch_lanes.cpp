#include "replay/traces/torch_reader.hpp"

#include <algorithm>
#include <set>

namespace linkcast::torch {
namespace {

using Kind = Operation::Kind;

class LaneBuilder {
 public:
  LaneBuilder(const Profile& profile, CallNames& names)
      : profile_(profile),
        ops_(profile.ops),
        host_name_(names.of("host")),
        pause_name_(names.of("GPU idle")),
        late_name_(names.of("profile not started")),
        is_needed_(ops_.size()),
        lanes_(profile.streams.size() + 1) {
    for (const GpuOp& op : ops_) {
      for (const int need : op.needs) is_needed_[need] = true;
      if (!op.calls.empty()) kernels_.push_back(&op);
    }
    std::ranges::sort(kernels_, std::less(), &GpuOp::end);
    for (const HostCall& call : profile.host) {
      for (const int need : call.needs) is_needed_[need] = true;
    }
  }

  std::vector<std::vector<Operation>> build() && {
    add_streams();
    add_host();
    return std::move(lanes_);
  }

 private:
  /// A point in the host's time at which it lets an operation go, or has waited for some.
  struct Moment {
    Seconds time;
    int op = none;
    const HostCall* call = nullptr;
  };

  static int launched(int op) { return 2 * op; }
  static int ended(int op) { return 2 * op + 1; }

  static void add_delay(std::vector<Operation>& lane, std::uint16_t name, int event, Seconds time) {
    if (time > Seconds{})
      lane.push_back({.kind = Kind::delay, .name = name, .line = event, .time = time});
  }

  /// What is kept of a pause that no dependency explains. Up to the end of any communication that
  /// was issued by `position`, it may be a wait for the recorded network, and is dropped.
  Seconds pause(Seconds from, Seconds to, int position) const {
    Seconds since = from;
    for (auto kernel = std::ranges::upper_bound(kernels_, from, std::less(), &GpuOp::end);
         kernel != kernels_.end() && (*kernel)->end <= to; ++kernel) {
      if ((*kernel)->position <= position) since = (*kernel)->end;
    }
    return std::max(to - since, std::min(to - from, reaction_time));
  }

  /// Returns when the last of `needs` ended, or `ready` if that is later.
  Seconds add_awaits(std::vector<Operation>& lane, std::span<const int> needs, std::uint16_t name,
                     int event, Seconds ready) const {
    for (const int need : needs) {
      lane.push_back({.kind = Kind::await, .name = name, .line = event, .handle = ended(need)});
      ready = std::max(ready, ops_[need].end);
    }
    return ready;
  }

  // The launch's latency is the host's, so a stream that lags in the replay does not pay it. No
  // launch may come after the start of a call that could wait for it.
  Seconds launch_time(const GpuOp& op, Seconds stream_ready, int& next_blocking) const {
    const std::vector<HostCall>& host = profile_.host;
    next_blocking = std::max(next_blocking, op.position);
    while (next_blocking < std::ssize(host) && !host[next_blocking].blocks) ++next_blocking;
    const Seconds returned = host[op.launch].end;
    const Seconds time = std::min(
        op.start, stream_ready < returned + reaction_time ? returned + reaction_time : returned);
    return next_blocking < std::ssize(host) ? std::min(time, host[next_blocking].start) : time;
  }

  void add_streams() {
    std::vector<Seconds> free_from(profile_.streams.size());
    int next_blocking = 0;
    for (int number = 0; number < std::ssize(ops_); ++number) {
      const GpuOp& op = ops_[number];
      std::vector<Operation>& lane = lanes_[op.stream + 1];
      if (lane.empty() && op.launch == none) add_delay(lane, late_name_, op.event, profile_.offset);
      Seconds ready = add_awaits(lane, op.needs, op.name, op.event,
                                 std::exchange(free_from[op.stream], op.end));
      if (op.launch != none) {
        moments_.push_back({launch_time(op, ready, next_blocking), number});
        ready = std::max(ready, moments_.back().time);
        lane.push_back(
            {.kind = Kind::await, .name = op.name, .line = op.event, .handle = launched(number)});
      }
      add_delay(lane, pause_name_, op.event, pause(ready, op.start, op.position));
      for (const CommCall& call : op.calls) {
        lane.push_back(call.operation);
        if (&call != &op.calls.back()) lane.back().completion = Operation::Completion::with_next;
      }
      if (op.calls.empty()) {
        lane.push_back({.kind = op.is_nccl ? Kind::delay : Kind::compute,
                        .name = op.name,
                        .line = op.event,
                        .time = op.end - op.start});
      }
      if (is_needed_[number]) lane.push_back({.kind = Kind::signal, .handle = ended(number)});
    }
  }

  // The threads of a process share one lane, since they mostly take turns: forward, then backward.
  // One that launches nothing holds nothing up by waiting.
  void add_host() {
    std::set<std::int64_t> launching;
    for (const GpuOp& op : ops_) {
      if (op.launch != none) launching.insert(profile_.host[op.launch].thread);
    }
    for (const HostCall& call : profile_.host) {
      if (call.blocks && launching.contains(call.thread))
        moments_.push_back({call.end, none, &call});
    }
    std::ranges::stable_sort(moments_, std::less(), &Moment::time);
    std::vector<Operation>& lane = lanes_[0];
    add_delay(lane, late_name_, 0, profile_.offset);
    Seconds now;
    for (const auto& [time, op, call] : moments_) {
      if (call == nullptr) {
        add_delay(lane, host_name_, ops_[op].event, time - now);
        lane.push_back({.kind = Kind::signal, .handle = launched(op)});
      } else {
        add_delay(lane, host_name_, call->event, call->start - now);
        const Seconds ready =
            add_awaits(lane, call->needs, host_name_, call->event, std::max(now, call->start));
        const auto position = static_cast<int>(call - profile_.host.data());
        add_delay(lane, host_name_, call->event, pause(ready, time, position));
      }
      now = time;
    }
    add_delay(lane, host_name_, 0, profile_.host_end - now);
  }

  const Profile& profile_;
  const std::vector<GpuOp>& ops_;
  std::vector<const GpuOp*> kernels_;  ///< That communicate, by their ends.
  std::uint16_t host_name_;
  std::uint16_t pause_name_;
  std::uint16_t late_name_;
  std::vector<bool> is_needed_;
  std::vector<Moment> moments_;
  std::vector<std::vector<Operation>> lanes_;  ///< The host's, then the streams'.
};

}  // namespace

void add_lanes(const Profile& profile, Program& program, CallNames& names) {
  auto lanes = LaneBuilder(profile, names).build();
  for (std::size_t index = 0; index < lanes.size(); ++index) {
    if (lanes[index].empty()) continue;
    program.lanes.push_back({profile.rank, profile.file + ": event ", std::move(lanes[index])});
    program.lane_names.push_back(index == 0 ? "host" : profile.streams[index - 1]);
  }
}

}  // namespace linkcast::torch
