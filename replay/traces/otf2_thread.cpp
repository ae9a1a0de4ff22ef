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

Otf2Thread::Otf2Thread(Otf2Context& context, std::size_t lane, int first_handle,
                       bool shares_requests)
    : handles(first_handle),
      context_(context),
      lane_(lane),
      rank_(context.program.lanes[lane].rank),
      operations_(context.spool.lane(lane)),
      shares_requests_(shares_requests) {
  operations_.push_back({});  // For its delay after the first thread's start.
}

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
  if (event.unmodelled) ++context_.unsized_calls[region->second];
  if (first_of_call_) {
    // Whatever a call waits for, it waits for at once.
    for (std::size_t index = *first_of_call_; index + 1 < operations_.size(); ++index) {
      Completion& completion = operations_[index].completion;
      if (completion == Completion::blocking) completion = Completion::with_next;
    }
  }
  for (; strangers_placed_ < strangers_.size(); ++strangers_placed_) {
    Stranger& stranger = strangers_[strangers_placed_];
    add(Kind::compute, stranger.event, "wait");
    stranger.operation = operations_.size() - 1;
    add(Kind::compute, stranger.event, "wait");
  }
  if (std::exchange(first_of_call_, std::nullopt)) {
    accounted_ = event.ticks;
  } else if (call_ == "init" || call_ == "init_thread") {
    start = accounted_ = event.ticks;
  } else if (context_.archive.is_recording ? event.idle : polls(call_)) {
    compute_until(call_start_);
    accounted_ = event.ticks;
  } else if (!context_.archive.is_recording && moves_data(call_)) {
    ++context_.unsized_calls[region->second];
  }
}

void Otf2Thread::compute_until(std::uint64_t ticks) {
  if (ticks <= accounted_) return;
  // One with a line keeps a place for something else.
  if (operations_.back().kind != Kind::compute || operations_.back().line != 0)
    operations_.push_back({});
  operations_.back().time +=
      Seconds(static_cast<double>(ticks - accounted_) / context_.archive.ticks_per_second);
  accounted_ = ticks;
}

Operation& Otf2Thread::add(Kind kind, const Otf2Event& event, std::string_view name) {
  if (!first_of_call_) {
    compute_until(call_start_);
    first_of_call_ = operations_.size();
  }
  return operations_.push_back(
      Operation{.kind = kind,
                .name = context_.program.name(call_.empty() ? name : call_),
                .line = static_cast<int>(std::min<std::uint64_t>(event.number, INT_MAX))});
}

}  // namespace linkcast
