#include "replay/recorder/mpi/buffers.hpp"
#include "replay/recorder/mpi/wrappers.hpp"

#include <mutex>
#include <unordered_map>

namespace linkcast::recorder {
namespace {

Activity message(Activity::Kind kind, const void* buffer, MPI_Count count, MPI_Datatype type,
                 int peer, int tag, const Communicator& communicator) {
  if (peer == MPI_PROC_NULL) return {};
  if (communicator.is_foreign) return {Activity::Kind::unmodelled};
  return {.kind = kind,
          .details = {.communicator = communicator.id,
                      .bytes = size_of(count, type),
                      .peer = peer == MPI_ANY_SOURCE ? -1 : peer + communicator.first_peer,
                      .tag = tag,
                      .buffer = place_of(buffer, count, type)},
          .first_peer = communicator.first_peer};
}

template <Activity::Kind kind, SendMode mode = SendMode::standard>
struct Transfer {
  Activity operator()(const void* buffer, MPI_Count count, MPI_Datatype type, int peer, int tag,
                      MPI_Comm communicator, auto...) const {
    Activity activity =
        message(kind, buffer, count, type, peer, tag, communicator_of(communicator));
    activity.details.mode = mode;
    return activity;
  }
};

constexpr Transfer<Activity::Kind::send> send;
constexpr Transfer<Activity::Kind::send, SendMode::synchronous> synchronous_send;
constexpr Transfer<Activity::Kind::send, SendMode::buffered> buffered_send;
constexpr Transfer<Activity::Kind::receive> receive;

/// The application's status, or one of ours if it wants none.
class Status {
 public:
  explicit Status(MPI_Status* given) : status_(given == MPI_STATUS_IGNORE ? &own_ : given) {}
  Status(const Status&) = delete;
  MPI_Status* get() const { return status_; }

 private:
  MPI_Status own_{};
  MPI_Status* status_;
};

constexpr auto receive_now = [](Call& call, auto real, void* buffer, auto count, MPI_Datatype type,
                                int peer, int tag, MPI_Comm communicator, MPI_Status* given) {
  const Status status(given);
  return call.note(real(buffer, count, type, peer, tag, communicator, status.get()), [&] {
    call.perform(receive(buffer, count, type, peer, tag, communicator), status.get());
  });
};

constexpr auto exchange = [](Call& call, auto real, const void* out, auto out_count,
                             MPI_Datatype out_type, int to, int out_tag, void* in, auto in_count,
                             MPI_Datatype in_type, int from, int in_tag, MPI_Comm communicator,
                             MPI_Status* given) {
  const Status status(given);
  const int result = real(out, out_count, out_type, to, out_tag, in, in_count, in_type, from,
                          in_tag, communicator, status.get());
  return call.note(result, [&] {
    call.perform(send(out, out_count, out_type, to, out_tag, communicator));
    call.perform(receive(in, in_count, in_type, from, in_tag, communicator), status.get());
  });
};

constexpr auto replace = [](Call& call, auto real, void* buffer, auto count, MPI_Datatype type,
                            int to, int out_tag, int from, int in_tag, MPI_Comm communicator,
                            MPI_Status* given) {
  const auto in_one_buffer = [&](auto... arguments) {
    return real(buffer, count, type, to, out_tag, from, in_tag, communicator, last(arguments...));
  };
  return exchange(call, in_one_buffer, buffer, count, type, to, out_tag, buffer, count, type, from,
                  in_tag, communicator, given);
};

constexpr auto look = [](Call& call, auto real, auto... arguments) {
  call.mark_as_poll();
  return real(arguments...);
};

/// The communicators of messages that a probe has matched and nothing has received yet.
class Matched {
 public:
  static Matched& all() {
    static auto* const one = new Matched;
    return *one;
  }

  void add(MPI_Message message, const Communicator& communicator) {
    const std::lock_guard lock(mutex_);
    if (message != MPI_MESSAGE_NO_PROC) communicators_[message] = communicator;
  }

  auto take(MPI_Message message) {
    const std::lock_guard lock(mutex_);
    return communicators_.extract(message);
  }

 private:
  std::mutex mutex_;
  std::unordered_map<MPI_Message, Communicator> communicators_;
};

/// A non-blocking probe has a flag before the message.
constexpr auto match = [](Call& call, auto real, int peer, int tag, MPI_Comm communicator,
                          auto... rest) {
  call.mark_as_poll();
  return call.note(real(peer, tag, communicator, rest...), [&] {
    const std::tuple results(rest...);
    if constexpr (sizeof...(rest) == 3) {
      if (*std::get<0>(results) == 0) return;
    }
    Matched::all().add(*std::get<sizeof...(rest) - 2>(results), communicator_of(communicator));
  });
};

constexpr auto receive_matched = []<class Result>(Call& call, auto real, void* buffer, auto count,
                                                  MPI_Datatype type, MPI_Message* matched,
                                                  Result* result) {
  const auto entry = Matched::all().take(matched != nullptr ? *matched : MPI_MESSAGE_NULL);
  const auto activity = [&] {
    return entry.empty() ? Activity{}
                         : message(Activity::Kind::receive, buffer, count, type, MPI_ANY_SOURCE,
                                   MPI_ANY_TAG, entry.mapped());
  };
  if constexpr (std::is_same_v<Result, MPI_Status>) {
    const Status status(result);
    return call.note(real(buffer, count, type, matched, status.get()),
                     [&] { call.perform(activity(), status.get()); });
  } else {
    return call.note(real(buffer, count, type, matched, result),
                     [&] { start_request(call, activity(), *result); });
  }
};

}  // namespace

#define LINKCAST_WRAP_TRANSFER(Name, name, now, describe)   \
  LINKCAST_WRAP_ANY_COUNT(Name, now);                       \
  LINKCAST_WRAP_ANY_COUNT(I##name, non_blocking(describe)); \
  LINKCAST_WRAP_ANY_COUNT(Name##_init, persistent(describe))

void wrap_point_to_point(Wrappers& wrappers) {
  LINKCAST_WRAP_TRANSFER(Send, send, blocking(send), send);
  LINKCAST_WRAP_TRANSFER(Rsend, rsend, blocking(send), send);
  LINKCAST_WRAP_TRANSFER(Ssend, ssend, blocking(synchronous_send), synchronous_send);
  LINKCAST_WRAP_TRANSFER(Bsend, bsend, blocking(buffered_send), buffered_send);
  LINKCAST_WRAP_TRANSFER(Recv, recv, receive_now, receive);
  LINKCAST_WRAP_ANY_COUNT(Sendrecv, exchange);
  LINKCAST_WRAP_ANY_COUNT(Sendrecv_replace, replace);
  LINKCAST_WRAP(Probe, look);
  LINKCAST_WRAP(Iprobe, look);
  LINKCAST_WRAP(Request_get_status, look);
  LINKCAST_WRAP(Mprobe, match);
  LINKCAST_WRAP(Improbe, match);
  LINKCAST_WRAP_ANY_COUNT(Mrecv, receive_matched);
  LINKCAST_WRAP_ANY_COUNT(Imrecv, receive_matched);
}

}  // namespace linkcast::recorder
