#include "replay/runtime/messages.hpp"

namespace linkcast {

Messages::Messages(Machine& machine, const Stack& stack, GpuTurns& turns, Journal* journal)
    : machine_(machine),
      turns_(turns),
      journal_(journal),
      background_progress_(stack.background_progress),
      spares_(machine.placement().ranks()),
      computing_(machine.placement().ranks()),
      thread_free_(machine.placement().ranks()) {}

Seconds Messages::next_progress(Rank rank, Seconds time) const {
  if (background_progress_) return time;
  const Interval& busy = computing_[rank];
  return time > busy.start && time < busy.end ? busy.end : time;
}

const Path& Messages::path_of(const Send& message) {
  return machine_.path(message.envelope.from, message.envelope.to, message.buffers, message.bytes,
                       message.via);
}

void Messages::send(const Send& send, Request* request) {
  machine_.count(send.envelope.from, send.via, 1, send.bytes);
  Message* spare = std::exchange(spares_[send.envelope.from], nullptr);
  Message& message = spare != nullptr ? *spare : pool_.take();
  static_cast<Send&>(message) = send;
  message.owner = this;
  message.sender = request;
  message.receiver = nullptr;
  message.flight = {};
  message.stage = 0;
  const Path& path = path_of(send);
  message.stages = static_cast<std::uint8_t>(path.stages.size());
  message.eager = (path.rule->then.eager || send.always_eager) && !send.synchronous;
  if (message.eager) {
    if (journal_ != nullptr)
      journal_->launch(&message, send, send.envelope.from, send.posted,
                       send.posted + path.software);
    start_stage(message, path, send.posted + path.software);
  }

  if (Request* receive = matcher_.offer(message)) match(message, *receive, path);
}

void Messages::receive(Request& request) {
  if (Message* message = matcher_.post(request)) match(*message, request, path_of(*message));
}

void Messages::match(Message& message, Request& receive, const Path& path) {
  message.receiver = &receive;
  receive.partner_ready = message.posted;
  if (!message.eager) return announce(message, path);
  if (message.phase == Message::Phase::arrived) deliver(message);
}

Seconds Messages::control_latency(const Message& message, const Path& path) {
  const bool remote = std::any_of(path.stages.begin(), path.stages.end(),
                                  [](const Stage& s) { return s.crosses_fabric; });
  return path.control_latency +
         (remote ? machine_.route(message.envelope.from, message.envelope.to, path).latency
                 : Seconds{});
}

// In a rendezvous the first handshake tells the receiver about the message. The others follow once
// the receive is posted and the library runs on that rank.
void Messages::announce(Message& message, const Path& path) {
  const Seconds told =
      message.posted +
      (path.rule->then.handshakes > 0 ? control_latency(message, path) : Seconds{});
  const Seconds time = std::max(told, message.receiver->posted);
  if (message.sender != nullptr) message.sender->partner_ready = message.receiver->posted;
  const auto is_in_call = [](const Operation* origin) {
    return origin->completion != Operation::Completion::later;
  };
  if (background_progress_ || (is_in_call(message.receiver->origin) && message.sender != nullptr &&
                               is_in_call(message.origin))) {
    return answer(message, path, time);
  }
  message.phase = Message::Phase::announcing;
  machine_.solver().wake(std::max(time, machine_.now()), message);
}

void Messages::answer(Message& message, const Path& path, Seconds time) {
  if (const int further = path.rule->then.handshakes - 1; further > 0)
    time += control_latency(message, path) * further;
  if (journal_ != nullptr) {
    const Seconds ready = std::max(message.posted, message.receiver->posted);
    journal_->launch(&message, message,
                     ready == message.posted ? message.envelope.from : message.envelope.to, ready,
                     time + path.software);
  }
  start_stage(message, path, time + path.software);
}

Seconds Messages::wait_for_gpus(const Message& message, const Stage& stage, Seconds time) {
  const Seconds wanted = time;
  if (stage.source_gpu_works) time = turns_.take(message.envelope.from, time, stage, message.bytes);
  if (stage.target_gpu_works) time = turns_.take(message.envelope.to, time, stage, message.bytes);
  if (journal_ != nullptr) journal_->stall(&message, time - wanted);
  return time;
}

Seconds Messages::wait_for_thread(const Message& message, const Stage& stage, Seconds time) {
  const auto [thread, busy] =
      machine_.occupation(stage, message.envelope.from, message.envelope.to);
  Seconds& free = thread_free_[thread];
  const Seconds start = std::max(time, free);
  free = start + busy * message.copies;
  if (journal_ != nullptr) journal_->stall(&message, start - time);
  return start;
}

// Copies of a message follow each other, so together they are no faster than one after another,
// counting from when the first was posted, or than the thread that drives them.
void Messages::start_copies(Message& message, Stage stage, const Route* route, Seconds time) {
  const Bytes bytes = message.bytes * message.copies;
  const Path& path = path_of(message);
  Seconds each = path.software + path.control_latency * path.rule->then.handshakes +
                 (route != nullptr ? route->latency : Seconds{});
  for (const Stage& other : path.stages) each += other.delay + message.bytes / other.cap;
  Seconds least = stage.occupies * (message.copies - 1);
  if (message.stage + 1 == message.stages)
    least = std::max(least, message.posted + each * (message.copies - 1) - time);
  if (least > Seconds{}) stage.cap = std::min(stage.cap, bytes / least);
  if (const auto end = machine_.start_flow(stage, route, message.envelope.from, message.envelope.to,
                                           bytes, time, message)) {
    machine_.solver().wake(std::max(*end, time + least), message);
  }
}

void Messages::cut_through(Message& message, const Stage& stage, Seconds time) {
  Tail& tail = tails_.take();
  tail.owner = this;
  tail.sender = std::exchange(message.sender, nullptr);
  if (const auto end = machine_.start_flow(stage, nullptr, message.envelope.from,
                                           message.envelope.to, message.bytes, time, tail)) {
    machine_.solver().wake(*end, tail);
  }
  message.phase = Message::Phase::landing;
  machine_.solver().wake(time + std::exchange(message.flight, {}), message);
}

void Messages::Tail::resume() {
  owner->tails_.give_back(*this);
  if (sender != nullptr) sender->complete(owner->machine_.now());
}

void Messages::start_stage(Message& message, const Path& path, Seconds time) {
  const Stage& stage = path.stages[message.stage];
  const auto [from, to, context, tag] = message.envelope;
  const Route* route = stage.crosses_fabric ? &machine_.route(from, to, path) : nullptr;
  const Seconds delay = stage.delay + (route != nullptr ? route->latency : Seconds{});
  time += std::exchange(message.flight, {});
  if (turns_.in_force()) time = wait_for_gpus(message, stage, time);
  if (stage.occupies > Seconds{}) time = wait_for_thread(message, stage, time);
  (message.eager && stage.is_flight() ? message.flight : time) += delay;
  message.phase = Message::Phase::moving;
  time = std::max(time, machine_.now());
  if (message.copies > 1) return start_copies(message, stage, route, time);
  if (message.via.switching == Switching::cut_through) return cut_through(message, stage, time);
  if (const auto end = machine_.start_flow(stage, route, from, to, message.bytes, time, message)) {
    machine_.solver().wake(*end, message);
  }
}

void Messages::advance(Message& message) {
  const Seconds now = machine_.now();
  if (message.phase == Message::Phase::announcing) {
    const Path& path = path_of(message);
    // The receiver pulls a direct message by itself, but staging needs the sender too.
    Seconds time = next_progress(message.envelope.to, now);
    if (path.rule->then.transport == Transport::staged)
      time = next_progress(message.envelope.from, time);
    if (journal_ != nullptr) journal_->stall(&message, time - now);
    return answer(message, path, time);
  }
  const bool last = message.phase == Message::Phase::landing || ++message.stage == message.stages;
  Request* sender = message.eager || last ? std::exchange(message.sender, nullptr) : nullptr;
  if (journal_ != nullptr && sender != nullptr) journal_->release_sender(&message, now);
  if (!last) {
    start_stage(message, path_of(message), now);
  } else if (message.flight > Seconds{}) {
    message.phase = Message::Phase::landing;
    machine_.solver().wake(now + std::exchange(message.flight, {}), message);
  } else {
    message.phase = Message::Phase::arrived;
    if (journal_ != nullptr) journal_->arrive(&message, now);
    if (message.receiver != nullptr) deliver(message);
  }
  if (sender != nullptr) sender->complete(now);
}

void Messages::deliver(Message& message) {
  Request& receiver = *message.receiver;
  if (Message* other = std::exchange(spares_[message.envelope.from], &message))
    pool_.give_back(*other);
  receiver.complete(machine_.now());
}

std::vector<Unmatched> Messages::unmatched() const {
  std::vector<Unmatched> all;
  matcher_.receives().for_each([&](const Request& receive) {
    all.push_back({receive.envelope, true, receive.waiter != nullptr, receive.origin});
  });
  matcher_.messages().for_each([&](const Message& message) {
    all.push_back({message.envelope, false,
                   message.sender != nullptr && message.sender->waiter != nullptr, message.origin});
  });
  return all;
}

}  // namespace linkcast
