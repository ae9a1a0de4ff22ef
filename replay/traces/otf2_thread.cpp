#include "replay/traces/otf2_thread.hpp"

#include <algorithm>
#include <climits>

namespace linkcast {
namespace {

using Event = Otf2Event::Kind;
using Kind = Operation::Kind;
using Completion = Operation::Completion;

/// "isend" for MPI_Isend; empty for a region that is not an MPI call.
std::string call_name(std::string_view region) {
  if (!same_name(region.substr(0, 4), "MPI_")) return "";
  std::string name(region.substr(4, region.find('(') - 4));
  for (char& c : name) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return name;
}

/// Calls that only look, so their recorded time is waiting and not work.
bool polls(std::string_view call) { return call.starts_with("test") || call.ends_with("probe"); }

bool moves_data(std::string_view call) {
  const auto is = [&](std::string_view name) {
    return collectives.find(name) || name == "alltoallw" || name.starts_with("neighbor_") ||
           name.ends_with("send") || name.ends_with("recv") || name == "sendrecv_replace" ||
           name == "put" || name == "get" || name.ends_with("accumulate");
  };
  return is(call) || ((call[0] == 'i' || call[0] == 'r') && is(call.substr(1)));
}

}  // namespace

Otf2Thread::Otf2Thread(Otf2Context& context, std::size_t lane, int first_handle)
    : handles(first_handle), context_(context), lane_(lane) {}

void Otf2Thread::read(const Otf2Event& event) {
  if (finalized_) return;
  if (!start) start = accounted_ = event.ticks;
  end = event.ticks;
  if (event.kind == Event::enter) return enter(event);
  if (event.kind == Event::leave) return leave(event);
  if (depth_ > 0) return record(event);
  // Where calls are not recorded as regions, each record is a call of its own.
  if (call_start_ <= accounted_ || event.kind != Event::collective_end) call_start_ = event.ticks;
  call_.clear();
  record(event);
  if (std::exchange(first_of_call_, std::nullopt)) accounted_ = event.ticks;
}

void Otf2Thread::enter(const Otf2Event& event) {
  const auto region = context_.archive.regions.find(event.region);
  if (region == context_.archive.regions.end())
    throw bad_input("region {} is not defined", event.region);
  std::string name = call_name(region->second);
  if (name.empty() || depth_++ > 0) return;
  call_ = std::move(name);
  call_start_ = event.ticks;
  finalized_ = call_ == "finalize";
}

void Otf2Thread::leave(const Otf2Event& event) {
  const auto region = context_.archive.regions.find(event.region);
  if (depth_ == 0 || region == context_.archive.regions.end() ||
      call_name(region->second).empty() || --depth_ > 0)
    return;
  if (const auto first = std::exchange(first_of_call_, std::nullopt)) {
    // Whatever a call waits for, it waits for at once.
    for (std::size_t index = *first; index + 1 < operations().size(); ++index) {
      Completion& completion = operations()[index].completion;
      if (completion == Completion::blocking) completion = Completion::with_next;
    }
    accounted_ = event.ticks;
  } else if (call_ == "init" || call_ == "init_thread") {
    start = accounted_ = event.ticks;
  } else if (polls(call_)) {
    compute_until(call_start_);
    accounted_ = event.ticks;
  } else if (moves_data(call_)) {
    ++context_.unsized_calls[region->second];
  }
}

void Otf2Thread::compute_until(std::uint64_t ticks) {
  if (ticks <= accounted_) return;
  if (operations().empty() || operations().back().kind != Kind::compute)
    operations().emplace_back();
  operations().back().time +=
      Seconds(static_cast<double>(ticks - accounted_) / context_.archive.ticks_per_second);
  accounted_ = ticks;
}

Operation& Otf2Thread::add(Kind kind, const Otf2Event& event, std::string_view name) {
  if (!first_of_call_) {
    compute_until(call_start_);
    first_of_call_ = operations().size();
  }
  return operations().emplace_back(
      Operation{.kind = kind,
                .name = context_.program.name(call_.empty() ? name : call_),
                .line = static_cast<int>(std::min<std::uint64_t>(event.number, INT_MAX))});
}

void Otf2Thread::address(Operation& operation, const Otf2Event& event, bool has_peer) {
  const auto found = context_.archive.communicators.find(event.communicator);
  if (found == context_.archive.communicators.end()) {
    throw bad_input(
        "communicator {} is not defined, or is an inter-communicator, which is not modelled",
        event.communicator);
  }
  auto& all = context_.program.communicators;
  const Rank me = context_.program.lanes[lane_].rank;
  const bool is_self = found->second.members.empty();
  const auto [entry, is_new] =
      context_.communicators.try_emplace({event.communicator, is_self ? me : 0}, all.size());
  if (is_new) all.push_back(is_self ? std::vector{me} : found->second.members);
  operation.communicator = entry->second;
  if (std::max(event.sent, event.received) > largest_size)
    throw bad_input("the size is past the limit of {}", largest_size);
  if (!has_peer) return;
  const std::vector<Rank>& members = all[entry->second];
  const std::size_t peer =
      found->second.uses_world_ranks
          ? std::find(members.begin(), members.end(), static_cast<Rank>(event.peer)) -
                members.begin()
          : event.peer;
  if (peer >= members.size())
    throw bad_input("rank {} is not in a communicator of {}", event.peer,
                    counted(members.size(), "rank"));
  operation.peer = static_cast<Rank>(peer);
  operation.tag = static_cast<int>(event.tag);
  operation.bytes = event.sent;
}

void Otf2Thread::post(const Otf2Event& event, Open open) {
  Operation& operation = operations()[open.operation];
  operation.completion = Completion::later;
  operation.handle = handles.take();
  if (const auto earlier = open_.find(event.request);
      earlier != open_.end() && !earlier->second.known)
    finish();
  open_[event.request] = open;
}

std::optional<Otf2Thread::Open> Otf2Thread::complete(const Otf2Event& event) {
  const auto entry = open_.extract(event.request);
  if (entry.empty()) return std::nullopt;
  const int handle = operations()[entry.mapped().operation].handle;
  add(Kind::wait, event, "wait").handle = handle;
  handles.give_back(handle);
  return entry.mapped();
}

std::size_t Otf2Thread::add_collective(const Otf2Event& event, std::string_view name) {
  add(Kind::collective, event, name);
  context_.collective_calls.push_back({event.ticks, lane_, operations().size() - 1});
  return context_.collective_calls.size() - 1;
}

void Otf2Thread::describe_collective(std::size_t call, const Otf2Event& event) {
  auto& recorded = context_.collective_calls[call];
  Operation& operation = operations()[recorded.operation];
  if (!event.op) {
    operation = {};
    return;
  }
  operation.op = *event.op;
  address(operation, event, is_rooted(*event.op));
  recorded.sent = event.sent;
  recorded.received = event.received;
}

void Otf2Thread::record(const Otf2Event& event) {
  switch (event.kind) {
    case Event::send:
    case Event::isend: {
      Operation& send = add(Kind::send, event, event.kind == Event::send ? "send" : "isend");
      address(send, event, true);
      if (call_ == "ssend" || call_ == "issend") send.mode = Operation::Mode::synchronous;
      if (call_ == "bsend" || call_ == "ibsend") send.mode = Operation::Mode::buffered;
      if (event.kind == Event::isend)
        post(event, {.operation = operations().size() - 1, .known = true});
      return;
    }
    case Event::receive:
      return address(add(Kind::receive, event, "recv"), event, true);
    case Event::irecv_request:
      add(Kind::receive, event, "irecv");
      return post(event, {operations().size() - 1});
    case Event::isend_complete:
      complete(event);
      return;
    case Event::irecv_complete: {
      // One that was posted before the recording began is received here.
      const auto open = complete(event);
      return address(open ? operations()[open->operation] : add(Kind::receive, event, "recv"),
                     event, true);
    }
    case Event::cancelled:
      if (const auto open = complete(event)) operations()[open->operation] = {};
      return;
    case Event::collective_end:
      if (event.op) describe_collective(add_collective(event, collectives[*event.op]), event);
      return;
    case Event::icollective_request: {
      const std::size_t call = add_collective(event, "non-blocking collective");
      return post(event, {operations().size() - 1, call});
    }
    case Event::icollective_complete:
      if (const auto open = complete(event); open && open->collective_call)
        describe_collective(*open->collective_call, event);
      return;
    default:
      return;
  }
}

void Otf2Thread::finish() {
  const Operation* first = nullptr;
  for (const auto& [request, open] : open_) {
    if (!open.known && (first == nullptr || &operations()[open.operation] < first))
      first = &operations()[open.operation];
  }
  if (first != nullptr) {
    throw bad_input(
        "the {} at event {} is never recorded as complete, so its peer and size are unknown; "
        "record with a tool that writes them, such as Score-P",
        context_.program.call_names[first->name], first->line);
  }
  compute_until(end);
}

}  // namespace linkcast
