#include "model/switched_fabric.hpp"
#include "replay/traces/trace.hpp"
#include "replay/workloads/script.hpp"

#include <algorithm>

namespace linkcast {
namespace {

using Kind = WorkStep::Kind;
using Completion = Operation::Completion;

/// Exchanges number their messages from 0.
constexpr int pipeline_tag = 1 << 30;

/// One of the passes that a pipeline's stage makes.
struct Pass {
  bool is_forward = true;
  int microbatch = 0;
};

/// A stage fills the pipeline with forward passes, alternates, and drains it with backward ones.
Pass pass_of(const WorkStep& pipeline, int stage, int number) {
  const int filling = pipeline.alternates
                          ? std::min(pipeline.stages.size - 1 - stage, pipeline.count)
                          : pipeline.count;
  if (number < filling) return {true, number};
  if (number >= 2 * pipeline.count - filling) return {false, number - pipeline.count};
  const int pair = (number - filling) / 2;
  return (number - filling) % 2 == 0 ? Pass{true, filling + pair} : Pass{false, pair};
}

/// Walks a script for one rank.
class Walker {
 public:
  Walker(std::shared_ptr<const Script> script, Rank rank)
      : script_(std::move(script)), rank_(rank), open_(script_->labels) {
    frames_.push_back({nullptr, script_->steps});
  }

  bool operator()(MadeOperation& operation) {
    if (taken_ == ready_.size()) {
      ready_.clear();
      taken_ = 0;
      while (ready_.empty() && !frames_.empty()) advance();
      if (ready_.empty()) return false;
    }
    static_cast<Operation&>(operation) = ready_[taken_++];
    return true;
  }

 private:
  /// A list of steps that is under way.
  struct Frame {
    const WorkStep* loop;  ///< Null for the script itself.
    std::span<const WorkStep> left;
    int rounds = 0;  ///< Repeats or passes that have begun.
  };

  void advance() {
    Frame& frame = frames_.back();
    if (!frame.left.empty()) {
      const WorkStep& step = std::exchange(frame.left, frame.left.subspan(1)).front();
      if (std::ranges::all_of(step.only, [&](const auto& only) { return holds(only); })) take(step);
    } else if (frame.loop == nullptr) {
      for (std::vector<int>& handles : open_) wait(handles, {.name = script_->last_wait});
      frames_.pop_back();
    } else if (frame.loop->kind == Kind::pipeline) {
      turn(*frame.loop, frame);
    } else if (frame.rounds++ < frame.loop->count) {
      frame.left = frame.loop->steps;
    } else {
      frames_.pop_back();
    }
  }

  bool holds(const WorkStep::Only& only) const {
    using enum WorkStep::Only::Where;
    const int position = only.dimension ? only.dimension->coordinate(rank_) : microbatch_;
    const int size = only.dimension ? only.dimension->size : microbatches_;
    const int end = only.where == first || only.where == not_first ? 0 : size - 1;
    return (position == end) == (only.where == first || only.where == last);
  }

  void take(const WorkStep& step) {
    switch (step.kind) {
      case Kind::compute:
        ready_.push_back(step.operation);
        if (step.jitter > 0) ready_.back().time = step.operation.time * (1 + step.jitter * draw());
        return;
      case Kind::collective:
        ready_.push_back(step.operation);
        ready_.back().communicator = (*step.communicators)[rank_];
        return end_call(step.label);
      case Kind::exchange:
        return exchange(step);
      case Kind::wait:
        return wait(open_[step.label], step.operation);
      case Kind::repeat:
      case Kind::pipeline:
        frames_.push_back({&step, {}});
    }
  }

  /// Evenly from -1 to 1, and the same in every run.
  double draw() { return static_cast<double>(flow_hash(rank_, draws_++)) / 0x1p63 - 1; }

  /// Adds a message to or from a neighbour, if there is one that far along.
  void message(Operation operation, Operation::Kind kind, const Dimension& along, int distance,
               bool periodic) {
    const int here = along.coordinate(rank_);
    const int there =
        periodic ? (here + distance % along.size + along.size) % along.size : here + distance;
    if (there < 0 || there >= along.size || there == here) return;
    operation.kind = kind;
    operation.peer = rank_ + (there - here) * along.stride;
    ready_.push_back(operation);
  }

  void exchange(const WorkStep& step) {
    for (const Operation::Kind kind : {Operation::Kind::receive, Operation::Kind::send}) {
      Operation operation = step.operation;
      for (const auto& [along, distance, bytes] : step.shifts) {
        operation.bytes = bytes;
        message(operation, kind, along, kind == Operation::Kind::send ? distance : -distance,
                step.periodic);
        ++operation.tag;
      }
    }
    end_call(step.label);
  }

  /// Between two passes, one call hands on the result of the first and fetches the next one's
  /// input.
  void turn(const WorkStep& pipeline, Frame& frame) {
    const int stage = pipeline.stages.coordinate(rank_);
    const int next = frame.rounds++;
    const auto hand_over = [&](Operation::Kind kind, const Pass& pass) {
      Operation operation = pipeline.operation;
      operation.tag = pipeline_tag;
      message(operation, kind, pipeline.stages,
              pass.is_forward == (kind == Operation::Kind::send) ? 1 : -1, false);
    };
    if (next > 0) hand_over(Operation::Kind::send, pass_of(pipeline, stage, next - 1));
    if (next < 2 * pipeline.count) {
      const Pass pass = pass_of(pipeline, stage, next);
      hand_over(Operation::Kind::receive, pass);
      frame.left = pass.is_forward ? pipeline.steps : pipeline.backward;
      microbatch_ = pass.microbatch;
      microbatches_ = pipeline.count;
    } else {
      frames_.pop_back();
    }
    end_call(-1);
  }

  /// Makes the operations that are ready one blocking call, or leaves them open under a label.
  void end_call(int label) {
    for (Operation& operation : ready_) {
      if (label >= 0) {
        operation.completion = Completion::later;
        operation.handle = open_[label].emplace_back(handles_.take());
      } else if (&operation != &ready_.back()) {
        operation.completion = Completion::with_next;
      }
    }
  }

  void wait(std::vector<int>& handles, Operation operation) {
    operation.kind = Operation::Kind::wait;
    for (const int handle : handles) {
      operation.handle = handle;
      ready_.push_back(operation);
      handles_.give_back(handle);
    }
    handles.clear();
    end_call(-1);
  }

  std::shared_ptr<const Script> script_;
  Rank rank_;
  std::vector<Frame> frames_;
  std::vector<Operation> ready_;
  std::size_t taken_ = 0;
  std::vector<std::vector<int>> open_;  ///< The handles under each label.
  Handles handles_;
  int microbatch_ = 0;
  int microbatches_ = 0;
  std::uint32_t draws_ = 0;
};

}  // namespace

OperationStream operations_of(std::shared_ptr<const Script> script, Rank rank) {
  return Walker(std::move(script), rank);
}

}  // namespace linkcast
