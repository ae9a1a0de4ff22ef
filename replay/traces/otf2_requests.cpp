// The records that communicate, and the requests that tie their starts to their ends.

#include "replay/library_tag.hpp"
#include "replay/traces/otf2_thread.hpp"

namespace linkcast {

using Event = Otf2Event::Kind;
using Kind = Operation::Kind;

namespace {

/// Past any position where the rank is not in it.
std::size_t position_in(const Otf2Archive::Communicator& communicator, Rank rank) {
  const auto found = communicator.positions.find(rank);
  return found != communicator.positions.end() ? found->second : SIZE_MAX;
}

}  // namespace

void Otf2Thread::address(Operation& operation, const Otf2Event& event, bool has_peer) {
  const auto found = context_.archive.communicators.find(event.communicator);
  if (found == context_.archive.communicators.end()) {
    throw bad_input(
        "communicator {} is not defined, or is an inter-communicator, which is not modelled",
        event.communicator);
  }
  auto& all = context_.program.communicators;
  const bool is_self = found->second.members.empty();
  const auto [entry, is_new] =
      context_.communicators.try_emplace({event.communicator, is_self ? rank_ : 0}, all.size());
  if (is_new) all.push_back(is_self ? std::vector{rank_} : found->second.members);
  operation.communicator = entry->second;
  if (std::max({event.sent, event.received, event.bytes}) > largest_size)
    throw bad_input("the size is past the limit of {}", largest_size);
  context_.buffers.place(operation, rank_, event);
  if (!has_peer) return;
  const std::vector<Rank>& members = all[entry->second];
  const std::size_t peer = found->second.uses_world_ranks
                               ? position_in(found->second, static_cast<Rank>(event.peer))
                               : event.peer;
  if (peer >= members.size())
    throw bad_input("rank {} is not in a communicator of {}", event.peer,
                    counted(members.size(), "rank"));
  operation.peer = static_cast<Rank>(peer);
  operation.tag = static_cast<int>(event.tag);
  operation.bytes = event.sent;
}

void Otf2Thread::add_message(Kind kind, const Otf2Event& event, bool blocking) {
  const bool sends = kind == Kind::send;
  Operation& message = add(kind, event, !sends ? "recv" : blocking ? "send" : "isend");
  address(message, event, true);
  if (event.kind == Event::neighbour_to || event.kind == Event::neighbour_from)
    message.tag = library_tag;
  message.mode = event.mode;
  if (call_ == "ssend" || call_ == "issend") message.mode = Operation::Mode::synchronous;
  if (call_ == "bsend" || call_ == "ibsend") message.mode = Operation::Mode::buffered;
  if (!blocking) post(event, {.operation = operations_.size() - 1, .known = true});
}

Otf2Thread::Open Otf2Thread::add_collective(const Otf2Event& event, std::string_view name) {
  add(Kind::collective, event, name);
  Open call{.operation = operations_.size() - 1, .blocks = std::exchange(blocks_, {})};
  if (!context_.archive.is_recording)
    call.totals = context_.totals.add(lane_, call.operation, event.ticks);
  return call;
}

void Otf2Thread::describe_collective(const Open& call, const Otf2Event& event) {
  Operation& operation = operations_[call.operation];
  if (!event.op) {
    operation = {};
    return;
  }
  operation.op = *event.op;
  address(operation, event, is_rooted(*event.op));
  if (!context_.archive.is_recording)
    return context_.totals.set(lane_, call.totals, operation.communicator, event);
  operation.bytes = event.bytes;
  if (!has_private_sizes(operation.op) && operation.op != Collective::allgatherv &&
      operation.op != Collective::reduce_scatter)
    return;
  const std::size_t ranks = context_.program.communicators[operation.communicator].size();
  std::vector<Bytes> sizes(ranks);
  std::vector<Bytes> received(operation.op == Collective::alltoallv ? ranks : 0);
  for (const Otf2Event& block : call.blocks) {
    if (block.peer >= ranks || block.sent > largest_size)
      throw bad_input("the block of event {} does not fit this call", block.number);
    (block.kind == Event::block_from && !received.empty() ? received : sizes)[block.peer] =
        block.sent;
  }
  context_.spool.set_blocks(operation, sizes, received);
}

void Otf2Thread::post(const Otf2Event& event, Open open) {
  Operation& operation = operations_.back();
  operation.completion = Operation::Completion::later;
  operation.handle = handles.take();
  const auto earlier = open_.find(event.request);
  if (earlier != open_.end() && !earlier->second.known) refuse(earlier->second);
  open_[event.request] = std::move(open);
  // Room for a signal, which computation must not be added to.
  if (shares_requests_) operations_.push_back({.line = -1});
}

void Otf2Thread::complete(const Otf2Event& event) {
  const auto entry = open_.extract(event.request);
  if (entry.empty()) {
    if (shares_requests_) return strangers_.push_back({event});
    // One that was posted before the recording began is received here.
    if (event.kind == Event::irecv_complete) add_message(Kind::receive, event, true);
    return;
  }
  const int handle = operations_[entry.mapped().operation].handle;
  describe(entry.mapped(), event);
  if (call_ == "request_free") {
    // Nothing waits for it. A receive keeps its handle; a send needs none.
    Operation& operation = operations_[entry.mapped().operation];
    if (operation.kind == Kind::send) {
      operation.mode = Operation::Mode::buffered;
      operation.completion = Operation::Completion::blocking;
    } else if (operation.kind != Kind::compute) {
      return;
    }
  } else {
    add(Kind::wait, event, "wait").handle = handle;
  }
  handles.give_back(handle);
}

void Otf2Thread::describe(const Open& open, const Otf2Event& completion) {
  if (completion.kind == Event::cancelled) operations_[open.operation] = {};
  if (completion.kind == Event::irecv_complete)
    address(operations_[open.operation], completion, true);
  if (completion.kind == Event::icollective_complete &&
      operations_[open.operation].kind == Kind::collective)
    describe_collective(open, completion);
}

// Such a request keeps its handle for good, so that can also name the event of its start.
void Otf2Thread::complete_requests_of(Otf2Thread& other) {
  for (const Stranger& stranger : std::span(strangers_).first(strangers_placed_)) {
    const auto entry = other.open_.extract(stranger.event.request);
    if (entry.empty()) continue;
    const Open& open = entry.mapped();
    const int handle = other.operations_[open.operation].handle;
    other.describe(open, stranger.event);
    other.operations_[open.operation + 1] = {.kind = Kind::signal, .handle = handle};
    Operation wait = operations_[stranger.operation];
    wait.handle = handle;
    wait.kind = Kind::await;
    operations_[stranger.operation] = wait;
    wait.kind = Kind::wait;
    operations_[stranger.operation + 1] = wait;
  }
}

void Otf2Thread::record(const Otf2Event& event) {
  switch (event.kind) {
    case Event::send:
    case Event::isend:
      return add_message(Kind::send, event, event.kind == Event::send);
    case Event::receive:
      return add_message(Kind::receive, event, true);
    case Event::neighbour_to:
      return add_message(Kind::send, event, event.request == 0);
    case Event::neighbour_from:
      return add_message(Kind::receive, event, event.request == 0);
    case Event::irecv_request:
      add(Kind::receive, event, "irecv");
      return post(event, {operations_.size() - 1});
    case Event::block_to:
    case Event::block_from:
      return blocks_.push_back(event);
    case Event::collective_end:
      if (event.op) describe_collective(add_collective(event, collectives[*event.op]), event);
      return;
    case Event::icollective_request:
      return post(event, add_collective(event, "non-blocking collective"));
    case Event::isend_complete:
    case Event::irecv_complete:
    case Event::icollective_complete:
    case Event::neighbour_end:
    case Event::cancelled:
      return complete(event);
    default:
      return;
  }
}

void Otf2Thread::refuse(const Open& open) {
  const Operation& operation = operations_[open.operation];
  throw bad_input(
      "the {} at event {} is never recorded as complete, so its peer and size are unknown; "
      "record with a tool that writes them, such as linkcast record or Score-P",
      context_.program.call_names[operation.name], operation.line);
}

void Otf2Thread::finish() {
  const Open* first = nullptr;
  for (const auto& [request, open] : open_) {
    if (!open.known && (first == nullptr || open.operation < first->operation)) first = &open;
  }
  if (first != nullptr) refuse(*first);
  compute_until(end);
  operations_.flush();
}

}  // namespace linkcast
