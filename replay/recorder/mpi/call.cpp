#include "replay/recorder/mpi/call.hpp"

namespace linkcast::recorder {
namespace {

using Kind = Record::Kind;

std::atomic<std::uint64_t> requests_started{0};

/// What really arrived, in place of wildcards and the buffer's capacity.
Details received(const Activity& activity, const MPI_Status* status) {
  Details details = activity.details;
  if (status != nullptr) {
    MPI_Count bytes = 0;
    PMPI_Get_elements_x(status, MPI_BYTE, &bytes);
    if (bytes >= 0) details.bytes = bytes;
    details.peer = status->MPI_SOURCE + activity.first_peer;
    details.tag = status->MPI_TAG;
  }
  return details;
}

}  // namespace

Call::~Call() {
  if (!recording) return;
  note(MPI_SUCCESS, [&] {
    if (polls_ && log_ == nullptr && !unmodelled_) return Log::own().add_poll(id_, start_, now());
    Log& log = enter();
    log.add({.kind = unmodelled_ ? Kind::leave_unmodelled : Kind::leave,
             .call = id_,
             .count = 1,
             .time = now()});
  });
}

Log& Call::enter() {
  if (log_ == nullptr) {
    log_ = &Log::own();
    log_->add({.kind = Kind::enter, .call = id_, .time = start_});
  }
  return *log_;
}

void Call::add(Kind kind, const Details& details, std::uint64_t time) {
  enter().add({.kind = kind, .time = time});
  log_->append(details);
}

void Call::add_blocks(const Activity& activity) {
  std::uint64_t request = activity.details.request;
  for (const Activity::Block& block : activity.blocks) {
    Details details{.communicator = activity.details.communicator,
                    .request = request,
                    .bytes = block.bytes,
                    .peer = block.peer};
    if (block.kind == Kind::neighbour_to) details.buffer = activity.details.buffer;
    if (block.kind == Kind::neighbour_from) details.buffer = activity.details.result;
    add(block.kind, details, start_);
    if (request != 0 && activity.kind == Activity::Kind::neighbours) ++request;
  }
}

void Call::perform(const Activity& activity, const MPI_Status* status) {
  add_blocks(activity);
  switch (activity.kind) {
    case Activity::Kind::nothing:
      return mark_as_poll();
    case Activity::Kind::unmodelled:
      return mark_unmodelled();
    case Activity::Kind::send:
      return add(Kind::send, activity.details, start_);
    case Activity::Kind::receive:
      return add(Kind::receive, received(activity, status), now());
    case Activity::Kind::collective:
      return add(Kind::collective, activity.details, now());
    default:
      return;
  }
}

void Call::start(Activity& activity) {
  // Each message of a neighbourhood collective gets a number.
  activity.details.request =
      1 + requests_started.fetch_add(
              activity.kind == Activity::Kind::neighbours ? activity.blocks.size() : 1);
  add_blocks(activity);
  switch (activity.kind) {
    case Activity::Kind::nothing:
      return mark_as_poll();
    case Activity::Kind::unmodelled:
      return mark_unmodelled();
    case Activity::Kind::send:
      return add(Kind::send_start, activity.details, start_);
    case Activity::Kind::receive:
      return add(Kind::receive_start, activity.details, start_);
    case Activity::Kind::collective:
      return add(Kind::collective_start, activity.details, start_);
    default:
      return;
  }
}

void Call::complete(const Activity& activity, const MPI_Status* status) {
  switch (activity.kind) {
    case Activity::Kind::send:
      return add(Kind::send_end, activity.details, now());
    case Activity::Kind::receive:
      return add(Kind::receive_end, received(activity, status), now());
    case Activity::Kind::collective:
      return add(Kind::collective_end, activity.details, now());
    case Activity::Kind::neighbours:
      for (std::uint64_t each = 0, time = now(); each < activity.blocks.size(); ++each)
        add(Kind::neighbour_end, {.request = activity.details.request + each}, time);
      return;
    default:
      return;
  }
}

void Call::cancel(const Activity& activity) { add(Kind::cancelled, activity.details, now()); }

}  // namespace linkcast::recorder
