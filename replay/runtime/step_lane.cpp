#include "replay/runtime/step_lane.hpp"

#include "model/channels/plan.hpp"

namespace linkcast {

Request& StepLane::start(Runtime& runtime, Pool<StepLane>& pool, Rank rank,
                         const Operation& operation, Seconds time) {
  StepLane& lane = pool.take();
  lane.runtime_ = &runtime;
  lane.pool_ = &pool;
  lane.rank_ = rank;
  lane.first_ = &lane;
  lane.events_.clear();
  if (lane.own_part_ == nullptr) lane.own_part_ = std::make_unique<Participation>();
  lane.part_ = lane.own_part_.get();
  runtime.communicators.join(rank, operation, *lane.own_part_);
  const Participation& part = *lane.part_;
  lane.on_device_ = operation.buffers != Buffers::HH && operation.op != Collective::barrier &&
                    !part.decision.stages();
  lane.fresh_ =
      temporaries_of(part.decision, part.call, lane.on_device_) >= runtime.fresh_memory_from;
  const ChannelPlan* plan = part.decision.plan.get();
  lane.channels_ = plan != nullptr ? &plan->layout->model : part.decision.kernel;
  if (lane.channels_ != nullptr) {
    const auto latency = [&](std::string_view name) {
      return runtime.machine.transports().overhead(name).at(operation.bytes).latency;
    };
    lane.on_device_ = true;
    const Seconds launched = runtime.communicators.launched(rank, latency("launch"));
    time = std::max(time, launched + runtime.call_overhead) +
           latency(plan != nullptr ? plan->start
                                   : fmt::format("{}_start", protocols[part.call.tuning.protocol]));
    if (plan != nullptr && plan->scheme == Scheme::tree) time += latency("tree_start");
  }
  if (runtime.may_lock_steps && !runtime.lockstep && plan != nullptr && Lockstep::suits(*plan))
    runtime.lockstep.emplace(*plan, part.call, runtime.machine, runtime.journal.get());
  return lane.launch(
      runtime.lockstep ? runtime.lockstep->steps(part.call) : steps_of(part.decision, part.call),
      part.instance, time);
}

Request& StepLane::launch(Steps steps, std::uint64_t tag, Seconds time) {
  Request& request = runtime_->new_request(false);
  request_ = &request;
  origin_ = part_->origin;
  world_ranks_ = part_->world_ranks;
  context_ = 2 * origin_->communicator + 1;
  non_blocking_ = origin_->completion == Operation::Completion::later;
  steps_ = std::move(steps);
  tag_ = tag;
  clock = started_ = time;
  waiting_ = {};
  touched_ = copied_out_ = {};
  past_last_step_ = false;
  resume();
  return request;
}

void StepLane::resume() {
  Machine& machine = runtime_->machine;
  if (std::exchange(working_, false)) {
    clock = std::max(clock, machine.now());
    if (runtime_->journal != nullptr) runtime_->journal->end_work(this, clock);
  }
  if (non_blocking_) {
    const Seconds progress = runtime_->messages.next_progress(rank_, machine.now());
    working_ = progress > machine.now();
    if (working_) return machine.solver().wake(progress, *this);
  }
  while (!working_ && !is_waiting()) {
    if (must_retire_) {
      retire();
    } else if (!reductions_.empty()) {
      const Bytes bytes = reductions_.back();
      reductions_.pop_back();
      reduce(bytes);
    } else if (past_last_step_) {
      return finish();
    } else if (const Step* step = steps_.next()) {
      take(*step);
    } else {
      past_last_step_ = true;
      wait_leaving(0, 0);
    }
  }
}

void StepLane::take(const Step& step) {
  const Bytes bytes = step.in.size;
  switch (step.kind) {
    case Step::Kind::transfer:
      return transfer(step);
    case Step::Kind::local: {
      if (part_->decision.kernel != nullptr) return work_in_kernel(bytes);
      if (step.reduces) return reduce(bytes);
      const auto on_gpu = [&](const Chunk& chunk) {
        return on_device_ && chunk.buffer != Buffer::host_scratch;
      };
      if (step.in.buffer == Buffer::host_scratch && bytes > copied_out_)
        touch(bytes - std::exchange(copied_out_, bytes));
      // A kernel gathers scattered pieces, but to and from the host each is a copy of its own.
      const bool by_host = !on_gpu(step.out) || !on_gpu(step.in);
      const Bytes run = std::max(step.out.run, step.in.run);
      return copy(buffers_of(on_gpu(step.out), on_gpu(step.in)), false, bytes,
                  by_host && run > 0_B ? std::min(run, bytes) : bytes);
    }
    case Step::Kind::download:
    case Step::Kind::upload: {
      const bool down = step.kind == Step::Kind::download;
      const bool pinned = part_->decision.gpu->then.pinned;
      if (down && !pinned) touch(bytes);
      return copy(down ? Buffers::DH : Buffers::HD, pinned, bytes, bytes);
    }
    case Step::Kind::lanes:
      return split(step);
    case Step::Kind::signal:
      return signal(first_->events_[step.event]);
    case Step::Kind::await:
      return await(first_->events_[step.event], step.times);
    case Step::Kind::mark:
      working_ = runtime_->communicators.shortcuts().mark(
          runtime_->machine,
          {*this, rank_, part_->origin->communicator, tag_, part_->call.locality->most_per_node()},
          *step.loop, sample_);
      if (working_ && runtime_->journal != nullptr)
        runtime_->journal->begin_work(this, rank_, nullptr, 0_B, clock);
  }
}

void StepLane::split(const Step& step) {
  for (std::size_t index = 0; index < step.lanes->size(); ++index) {
    StepLane& lane = pool_->take();
    lane.runtime_ = runtime_;
    lane.pool_ = pool_;
    lane.rank_ = rank_;
    lane.part_ = part_;
    lane.first_ = first_;
    lane.on_device_ = on_device_;
    lane.fresh_ = fresh_;
    lane.channels_ = channels_;
    sends_.push(lane.launch(std::move((*step.lanes)[index]),
                            step.shares_tag ? tag_ : lane_tag(tag_, index), clock));
  }
  wait_leaving(0, Step::any);
}

void StepLane::signal(Event& event) {
  Machine& machine = runtime_->machine;
  event.signalled.push_back(clock);
  std::erase_if(event.waiters, [&](const auto& waiter) {
    if (waiter.second > std::ssize(event.signalled)) return false;
    machine.solver().wake(std::max(clock, machine.now()), *waiter.first);
    return true;
  });
}

void StepLane::await(Event& event, int times) {
  working_ = times > std::ssize(event.signalled);
  if (working_) {
    event.waiters.emplace_back(this, times);
  } else if (times > 0) {
    clock = std::max(clock, event.signalled[times - 1]);
  }
}

Via StepLane::in_kernel(Protocol protocol) const {
  return {.protocol = protocol, .channels = static_cast<std::uint8_t>(part_->call.tuning.channels)};
}

// The bytes carry no flags and need no fence: Simple's rate, and the latency of LL.
void StepLane::work_in_kernel(Bytes bytes) {
  Machine& machine = runtime_->machine;
  Stage stage =
      machine.path(rank_, rank_, Buffers::DD, bytes, in_kernel(Protocol::simple)).stages[0];
  stage.mover = Mover::kernel;
  stage.delay = machine.transports().overhead(protocols[Protocol::ll]).at(bytes).latency;
  begin(stage, bytes);
}

void StepLane::transfer(const Step& step) {
  const auto tag = static_cast<std::int64_t>(tag_);
  if (step.from != nobody) {
    Request& request =
        runtime_->receive(clock, {world_ranks_[step.from], rank_, context_, tag}, origin_);
    if (step.reduces && channels_ == nullptr && step.via.switching != Switching::in_fabric)
      request.to_reduce = step.in.size;
    receives_.push(request);
  }
  if (step.to != nobody) {
    Request& request = runtime_->new_request(false);
    sends_.push(request);
    Send send{.envelope = {rank_, world_ranks_[step.to], context_, tag},
              .bytes = step.out.size,
              .buffers = buffers_of(on_device_, on_device_),
              .via = step.via,
              .origin = origin_};
    if (channels_ != nullptr) {
      if (part_->decision.kernel != nullptr && send.via == Via{})
        send.via = in_kernel(part_->call.tuning.protocol);
      send.bytes = channels_->on_wire(send.bytes, send.via.protocol);
    }
    if (sample_ != nullptr) sample_->note(send);
    runtime_->send(clock, send, &request);
  }
  wait_leaving(step.open_sends, step.open_receives);
}

void StepLane::wait_leaving(int sends, int receives) {
  open_sends_ = sends;
  open_receives_ = receives;
  must_retire_ = true;
  for (Request* request : sends_.oldest(sends)) wait_for(*request);
  for (Request* request : receives_.oldest(receives)) wait_for(*request);
}

void StepLane::retire() {
  must_retire_ = false;
  waiting_ += end_wait();
  for (auto [queue, open] :
       {std::pair(&sends_, open_sends_), std::pair(&receives_, open_receives_)}) {
    const auto finished = queue->oldest(open);
    for (Request* request : finished) {
      if (request->to_reduce > 0_B) reductions_.push_back(request->to_reduce);
      runtime_->retire(clock, *request);
    }
    queue->drop(finished.size());
  }
}

void StepLane::copy(Buffers way, bool pinned, Bytes bytes, Bytes piece) {
  Stage stage = runtime_->machine.transports().copy_in_collective(seat(), way, pinned, piece);
  if (piece < bytes) stage.delay = stage.delay * static_cast<double>(bytes / piece);
  begin(stage, bytes);
}

void StepLane::reduce(Bytes bytes) {
  if (!on_device_ && bytes > touched_) touch(bytes - std::exchange(touched_, bytes));
  begin(runtime_->machine.transports().reduce(seat(), on_device_, bytes), bytes);
}

// It shares no resource, so it has ended, on the lane's own clock, when this returns.
void StepLane::touch(Bytes bytes) {
  if (fresh_) begin(runtime_->machine.transports().first_touch(seat(), bytes), bytes);
}

void StepLane::begin(const Stage& stage, Bytes bytes) {
  if (bytes == 0_B) return;
  Machine& machine = runtime_->machine;
  Journal* journal = runtime_->journal.get();

  Seconds start = clock;
  if (stage.source_gpu_works && runtime_->turns.in_force())
    start = runtime_->turns.take(rank_, start, stage, bytes);
  if (journal != nullptr) {
    journal->begin_work(this, rank_, &stage, bytes, clock);
    journal->stall(this, start - clock);
  }
  start = std::max(start + stage.delay, machine.now());
  const auto end = machine.start_flow(stage, nullptr, rank_, rank_, bytes, start, *this);
  working_ = !end;
  if (!end) return;
  clock = *end;
  if (journal != nullptr) journal->end_work(this, clock);
}

void StepLane::finish() {
  Request& request = *request_;
  const Seconds end = clock;
  request.partner_ready = started_ + waiting_;
  steps_ = {};
  pool_->give_back(*this);
  if (runtime_->lockstep && first_ == this) return runtime_->lockstep->finish(rank_, request, end);
  request.complete(end);
}

}  // namespace linkcast
