#pragma once

#include "replay/runtime/lockstep.hpp"
#include "replay/runtime/made_operations.hpp"
#include "replay/runtime/recorded_calls.hpp"

namespace linkcast {

class Repeats;

/// What all the lanes of one simulation share.
struct Runtime {
  Runtime(const Experiment& experiment, Engine& engine)
      : machine(experiment, engine),
        turns(*experiment.platform, *experiment.stack, *experiment.placement),
        journal(experiment.finds_critical_path ? std::make_unique<Journal>() : nullptr),
        messages(machine, *experiment.stack, turns, journal.get()),
        communicators(experiment),
        made(*experiment.program, messages, communicators, journal != nullptr),
        recorded(*experiment.program, machine.solver()),
        call_overhead(machine.transports().overhead("call").at(0_B).latency),
        send_overhead(machine.transports().overhead("send").at(0_B).latency),
        sent_overhead(machine.transports().overhead("sent").at(0_B).latency),
        receive_overhead(machine.transports().overhead("receive").at(0_B).latency),
        fresh_memory_from(experiment.stack->fresh_memory_from),
        may_lock_steps(Lockstep::suits(experiment, machine)) {}

  Request& new_request(bool is_receive) {
    Request& request = requests.take();
    request.reset(is_receive);
    return request;
  }

  /// Sends at a lane's own time, which moves on by the overhead. A buffered send has no request.
  void send(Seconds& clock, Send send, Request* request) {
    // Where one message stands for several, this rank also receives as many.
    if (send.copies > 1) clock += (send_overhead + receive_overhead) * (send.copies - 1);
    send.posted = clock += send_overhead;
    if (request != nullptr) request->is_send = true;
    messages.send(send, request);
  }

  Request& receive(Seconds clock, const Envelope& envelope, const Operation* origin) {
    Request& request = new_request(true);
    request.envelope = envelope;
    request.posted = clock;
    request.origin = origin;
    messages.receive(request);
    return request;
  }

  /// Frees a finished request, and charges a lane for the end of a message.
  void retire(Seconds& clock, Request& request) {
    if (request.is_receive) clock += receive_overhead;
    if (request.is_send) clock += sent_overhead;
    requests.give_back(request);
  }

  Machine machine;
  GpuTurns turns;
  std::unique_ptr<Journal> journal;
  Messages messages;
  Communicators communicators;
  MadeOperations made;
  RecordedCalls recorded;
  Pool<Request> requests;
  Seconds call_overhead;
  Seconds send_overhead;
  Seconds sent_overhead;
  Seconds receive_overhead;
  Bytes fresh_memory_from;
  bool may_lock_steps;
  std::optional<Lockstep> lockstep;  ///< Made by the first call.
  Repeats* repeats = nullptr;
};

}  // namespace linkcast
