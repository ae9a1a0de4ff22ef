#include "replay/traces/torch_reader.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <unordered_map>

namespace linkcast::torch {
namespace {

/// An annotation adds the name and the size that an old `record_param_comms` round it lacks.
void merge_annotations(std::vector<CommCall>& calls) {
  std::ranges::stable_sort(calls, {}, [](const CommCall& call) {
    return std::pair(call.start.value, call.is_annotation);
  });
  std::vector<CommCall> merged;
  std::unordered_map<std::int64_t, std::size_t> latest;
  for (CommCall& call : calls) {
    const auto found = latest.find(call.thread);
    if (!call.is_annotation || found == latest.end() || merged[found->second].end <= call.start) {
      if (!call.is_annotation) latest[call.thread] = merged.size();
      merged.push_back(std::move(call));
      continue;
    }
    CommCall& outer = merged[found->second];
    if (outer.name.empty()) {
      outer.name = call.name;
      outer.kind = call.kind;
      outer.op = call.op;
    }
    if (!outer.in) outer.in = call.in;
    if (outer.peer == none) outer.peer = call.peer;
  }
  calls = std::move(merged);
}

/// Sorts the operations by when they were issued, which on one stream is the order they ran in.
void order_by_launch(Profile& profile) {
  std::unordered_map<std::int64_t, int> launches;
  for (int index = 0; index < std::ssize(profile.host); ++index)
    launches.emplace(profile.host[index].correlation, index);
  launches.erase(none);
  std::ranges::stable_sort(profile.ops, std::less(), &GpuOp::start);
  std::vector<int> next_position(profile.streams.size(), INT_MAX);
  for (auto op = profile.ops.rbegin(); op != profile.ops.rend(); ++op) {
    if (const auto found = launches.find(op->correlation); found != launches.end()) {
      op->position = op->launch = found->second;
    } else {
      op->position = static_cast<int>(
          std::ranges::lower_bound(profile.host, op->start, std::less(), &HostCall::start) -
          profile.host.begin());
    }
    next_position[op->stream] = op->position = std::min(op->position, next_position[op->stream]);
  }
  std::ranges::stable_sort(profile.ops, {}, &GpuOp::position);
  // Kernels of one stream may overlap a little, which a lane cannot.
  std::vector<Seconds> free_from(profile.streams.size());
  for (GpuOp& op : profile.ops) {
    op.start = std::max(op.start, free_from[op.stream]);
    free_from[op.stream] = op.end = std::max(op.end, op.start);
  }
}

/// Goes through the host's calls in order, and knows which of PyTorch's calls each one lies in.
class Attacher {
 public:
  explicit Attacher(Profile& profile) : profile_(profile), kernels_(profile.calls.size()) {}

  void visit(HostCall& host, std::span<GpuOp* const> kernels) {
    for (; next_ < std::ssize(profile_.calls) && profile_.calls[next_].start <= host.start; ++next_)
      open(next_);
    Thread& thread = threads_[host.thread];
    close_before(thread, host.start + (host.end - host.start) / 2);
    if (host.kind == HostCall::Kind::stream_wait && !thread.open.empty()) {
      const std::string& name = profile_.calls[thread.open.back()].name;
      host.kind =
          name.empty() || name == "wait" ? HostCall::Kind::work_wait : HostCall::Kind::inner_wait;
    }
    for (GpuOp* kernel : kernels) attach(thread, *kernel);
  }

  void finish() {
    for (; next_ < std::ssize(profile_.calls); ++next_) open(next_);
    for (auto& [id, thread] : threads_) {
      close_before(thread, Seconds(HUGE_VAL));
      profile_.calls_without_kernel += thread.batch.size();
    }
  }

 private:
  struct Thread {
    std::vector<int> open;   ///< The innermost last.
    std::vector<int> batch;  ///< Calls that have returned without a kernel.
  };

  void open(int call) {
    Thread& thread = threads_[profile_.calls[call].thread];
    close_before(thread, profile_.calls[call].start);
    thread.open.push_back(call);
  }

  void close_before(Thread& thread, Seconds time) {
    while (!thread.open.empty() && profile_.calls[thread.open.back()].end < time) {
      const CommCall& call = profile_.calls[thread.open.back()];
      const bool needs_kernel = call.moves_data() && call.group_size != 1 &&
                                !(call.kind == Operation::Kind::collective && call.in == 0_B);
      if (needs_kernel && kernels_[thread.open.back()] == nullptr)
        thread.batch.push_back(thread.open.back());
      thread.open.pop_back();
    }
  }

  // A kernel that is launched in a call performs that call. Any other performs the batch before it.
  void attach(Thread& thread, GpuOp& kernel) {
    std::vector<int> calls = std::exchange(thread.batch, {});
    if (!thread.open.empty() && profile_.calls[thread.open.back()].moves_data()) {
      profile_.calls_without_kernel += std::exchange(calls, {thread.open.back()}).size();
      if (GpuOp* first = kernels_[calls[0]]; first != nullptr && first->stream == kernel.stream)
        return absorb(*first, kernel);
    }
    for (const int call : thread.open) kernels_[call] = &kernel;
    const bool kernel_knows_more =
        calls.size() == 1 && !kernel.calls.empty() && profile_.calls[calls[0]].group_size == 0;
    if (calls.empty() || kernel_knows_more) return;
    kernel.calls.clear();
    for (const int call : calls) kernel.calls.push_back(profile_.calls[call]);
  }

  /// Where one call takes several kernels, the first stands for them all.
  static void absorb(GpuOp& first, GpuOp& further) {
    first.end = further.start = further.end;
    further.is_nccl = false;
    further.calls.clear();
  }

  Profile& profile_;
  std::vector<GpuOp*> kernels_;  ///< Of each call.
  std::unordered_map<std::int64_t, Thread> threads_;
  int next_ = 0;
};

}  // namespace

void attach_calls(Profile& profile) {
  merge_annotations(profile.calls);
  order_by_launch(profile);
  std::unordered_map<int, std::vector<GpuOp*>> kernels;
  for (GpuOp& op : profile.ops) {
    if (op.is_nccl) kernels[op.launch].push_back(&op);
  }
  Attacher attacher(profile);
  for (int index = 0; index < std::ssize(profile.host); ++index) {
    const auto found = kernels.find(index);
    attacher.visit(profile.host[index],
                   found != kernels.end() ? std::span(found->second) : std::span<GpuOp*>());
  }
  attacher.finish();
  profile.calls = std::vector<CommCall>();
}

}  // namespace linkcast::torch
