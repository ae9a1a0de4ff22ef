// Requests, from their start to the wait or test that completes them.

#include "replay/recorder/mpi/wrappers.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>

namespace linkcast::recorder {
namespace {

struct Pending {
  Activity activity;
  bool is_persistent = false;
  bool is_active = false;
};

/// Libraries give one and the same handle to all requests that are complete at once.
using Table = std::multimap<MPI_Request, Pending>;

class Requests {
 public:
  void add(MPI_Request handle, Pending pending) {
    const std::lock_guard lock(mutex_);
    table_.emplace(handle, std::move(pending));
  }

  /// The oldest with this handle, if there is one.
  Table::node_type take(MPI_Request handle) {
    const std::lock_guard lock(mutex_);
    const auto found = table_.lower_bound(handle);
    return found != table_.end() && found->first == handle ? table_.extract(found)
                                                           : Table::node_type();
  }

  void put_back(Table::node_type entry) {
    if (entry.empty()) return;
    const std::lock_guard lock(mutex_);
    const auto place = table_.lower_bound(entry.key());
    table_.insert(place, std::move(entry));
  }

  Table take_all() {
    const std::lock_guard lock(mutex_);
    return std::move(table_);
  }

  std::atomic<bool> threads_overlap{false};
  /// Until then, statuses are not asked about it: libraries need not fill in those of sends.
  std::atomic<bool> any_cancelled{false};

 private:
  std::mutex mutex_;
  Table table_;
};

Requests& requests() {
  static auto* const all = new Requests;
  return *all;
}

void complete(Call& call, Pending& pending, const MPI_Status& status) {
  if (!std::exchange(pending.is_active, false)) return;
  const Activity::Kind kind = pending.activity.kind;
  int cancelled = 0;
  if (requests().any_cancelled && (kind == Activity::Kind::send || kind == Activity::Kind::receive))
    PMPI_Test_cancelled(&status, &cancelled);
  cancelled != 0 ? call.cancel(pending.activity) : call.complete(pending.activity, &status);
}

/// The application will never wait for it. A receive is known only if it has finished or has no
/// wildcards.
void let_go(Call& call, MPI_Request handle, Pending& pending, bool may_yet_arrive) {
  if (!pending.is_active) return;
  const Activity& activity = pending.activity;
  if (activity.kind != Activity::Kind::receive) return call.complete(activity, nullptr);
  int done = 0;
  MPI_Status status{};
  PMPI_Request_get_status(handle, &done, &status);
  if (done != 0) return complete(call, pending, status);
  if (may_yet_arrive && activity.details.peer >= 0 && activity.details.tag != MPI_ANY_TAG)
    return call.complete(activity, nullptr);
  if (may_yet_arrive) call.mark_unmodelled();
  call.cancel(activity);
}

/// The requests of one wait or test, which overwrites their handles.
class Watch {
 public:
  Watch(Call& call, int count, const MPI_Request* handles, MPI_Status* statuses, bool ignored,
        int status_count)
      : call_(call),
        handles_(handles, handles + (handles != nullptr ? std::max(count, 0) : 0)),
        own_statuses_(ignored ? std::max(status_count, 1) : 0),
        statuses_(ignored ? own_statuses_.data() : statuses) {
    // The library may hand a finished request's handle to another thread before this one returns.
    if (!requests().threads_overlap) return;
    for (MPI_Request handle : handles_) claimed_.push_back(requests().take(handle));
  }
  Watch(const Watch&) = delete;
  ~Watch() {
    for (; !claimed_.empty(); claimed_.pop_back()) requests().put_back(std::move(claimed_.back()));
  }

  MPI_Status* statuses() { return statuses_; }

  void done(int request, int status) {
    if (request < 0 || request >= std::ssize(handles_)) return;
    auto entry =
        claimed_.empty() ? requests().take(handles_[request]) : std::move(claimed_[request]);
    if (entry.empty()) return;
    complete(call_, entry.mapped(), statuses_[status]);
    if (entry.mapped().is_persistent) requests().put_back(std::move(entry));
  }

  void all_done() {
    for (int request = 0; request < std::ssize(handles_); ++request) done(request, request);
  }

 private:
  Call& call_;
  std::vector<MPI_Request> handles_;
  std::vector<MPI_Status> own_statuses_;
  MPI_Status* statuses_;
  std::vector<Table::node_type> claimed_;
};

/// With one status, or with one for each request.
Watch watch_any(Call& call, int count, const MPI_Request* handles, MPI_Status* status) {
  return {call, count, handles, status, status == MPI_STATUS_IGNORE, 1};
}
Watch watch_each(Call& call, int count, const MPI_Request* handles, MPI_Status* statuses) {
  return {call, count, handles, statuses, statuses == MPI_STATUSES_IGNORE, count};
}

constexpr auto wait = [](Call& call, auto real, MPI_Request* handle, MPI_Status* status) {
  Watch watch = watch_any(call, 1, handle, status);
  return call.note(real(handle, watch.statuses()), [&] { watch.all_done(); });
};

constexpr auto test = [](Call& call, auto real, MPI_Request* handle, int* done,
                         MPI_Status* status) {
  call.mark_as_poll();
  Watch watch = watch_any(call, 1, handle, status);
  return call.note(real(handle, done, watch.statuses()), [&] {
    if (*done != 0) watch.all_done();
  });
};

constexpr auto wait_all = [](Call& call, auto real, int count, MPI_Request* handles,
                             MPI_Status* statuses) {
  Watch watch = watch_each(call, count, handles, statuses);
  return call.note(real(count, handles, watch.statuses()), [&] { watch.all_done(); });
};

constexpr auto test_all = [](Call& call, auto real, int count, MPI_Request* handles, int* done,
                             MPI_Status* statuses) {
  call.mark_as_poll();
  Watch watch = watch_each(call, count, handles, statuses);
  return call.note(real(count, handles, done, watch.statuses()), [&] {
    if (*done != 0) watch.all_done();
  });
};

constexpr auto wait_any = [](Call& call, auto real, int count, MPI_Request* handles, int* index,
                             MPI_Status* status) {
  Watch watch = watch_any(call, count, handles, status);
  return call.note(real(count, handles, index, watch.statuses()), [&] { watch.done(*index, 0); });
};

constexpr auto test_any = [](Call& call, auto real, int count, MPI_Request* handles, int* index,
                             int* done, MPI_Status* status) {
  call.mark_as_poll();
  Watch watch = watch_any(call, count, handles, status);
  return call.note(real(count, handles, index, done, watch.statuses()), [&] {
    if (*done != 0) watch.done(*index, 0);
  });
};

constexpr auto some = [](Call& call, auto real, int count, MPI_Request* handles, int* finished,
                         int* indices, MPI_Status* statuses) {
  call.mark_as_poll();
  Watch watch = watch_each(call, count, handles, statuses);
  return call.note(real(count, handles, finished, indices, watch.statuses()), [&] {
    for (int each = 0; each < *finished; ++each) watch.done(indices[each], each);
  });
};

/// Open MPI may put a new request in the place of one that it restarts.
int restart(Call& call, int count, MPI_Request* handles, const auto& real) {
  std::vector<Table::node_type> entries;
  for (int each = 0; each < count && handles != nullptr; ++each)
    entries.push_back(requests().take(handles[each]));
  return call.note(real(), [&] {
    for (std::size_t each = 0; each < entries.size(); ++each) {
      Table::node_type& entry = entries[each];
      if (entry.empty()) {
        call.mark_unmodelled();
        continue;
      }
      call.start(entry.mapped().activity);
      entry.mapped().is_active = true;
      entry.key() = handles[each];
      requests().put_back(std::move(entry));
    }
  });
}

constexpr auto start = [](Call& call, auto real, MPI_Request* handle) {
  return restart(call, 1, handle, [&] { return real(handle); });
};

constexpr auto start_all = [](Call& call, auto real, int count, MPI_Request* handles) {
  return restart(call, count, handles, [&] { return real(count, handles); });
};

constexpr auto cancel = [](Call&, auto real, MPI_Request* handle) {
  requests().any_cancelled = true;
  return real(handle);
};

constexpr auto free_request = [](Call& call, auto real, MPI_Request* handle) {
  if (auto entry = requests().take(handle != nullptr ? *handle : MPI_REQUEST_NULL))
    call.note(MPI_SUCCESS, [&] { let_go(call, *handle, entry.mapped(), true); });
  return real(handle);
};

}  // namespace

void start_request(Call& call, Activity activity, MPI_Request request) {
  call.start(activity);
  requests().add(request, {std::move(activity), false, true});
}

void add_persistent_request(Activity activity, MPI_Request request) {
  requests().add(request, {std::move(activity), true, false});
}

void abandon_requests() {
  for (auto& entry : requests().take_all()) {
    if (!entry.second.is_active) continue;
    Call call(CallId::Request_free);
    call.note(MPI_SUCCESS, [&] { let_go(call, entry.first, entry.second, false); });
  }
}

void expect_threads() { requests().threads_overlap = true; }

void wrap_requests(Wrappers& wrappers) {
  LINKCAST_WRAP(Wait, wait);
  LINKCAST_WRAP(Waitall, wait_all);
  LINKCAST_WRAP(Waitany, wait_any);
  LINKCAST_WRAP(Waitsome, some);
  LINKCAST_WRAP(Test, test);
  LINKCAST_WRAP(Testall, test_all);
  LINKCAST_WRAP(Testany, test_any);
  LINKCAST_WRAP(Testsome, some);
  LINKCAST_WRAP(Start, start);
  LINKCAST_WRAP(Startall, start_all);
  LINKCAST_WRAP(Cancel, cancel);
  LINKCAST_WRAP(Request_free, free_request);
}

}  // namespace linkcast::recorder
