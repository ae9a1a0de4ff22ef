#include "replay/recorder/mpi/log.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <deque>
#include <mutex>
#include <utility>
#include <vector>

namespace linkcast::recorder {
namespace {

struct Process {
  int rank = 0;
  std::string folder;
  LogHeader header;
  std::mutex mutex;
  std::deque<Log> logs;
  std::vector<Log*> unused;
};

// It is never destroyed, because applications call MPI from destructors and exit handlers.
Process& process() {
  static auto* const one = new Process;
  return *one;
}

thread_local Log* own_log = nullptr;

struct Lease {
  ~Lease() {
    const std::lock_guard lock(process().mutex);
    process().unused.push_back(std::exchange(own_log, nullptr));
  }
};

Log& new_log() {
  Process& all = process();
  Log& log = all.logs.emplace_back(all.folder + "/" + std::to_string(all.rank) + "." +
                                   std::to_string(all.logs.size()) + ".log");
  log.create(all.header);
  return log;
}

/// Returns an errno. The file is open only meanwhile, so the application cannot close it for us.
int append_to_file(const std::string& path, std::uint64_t size, std::span<const std::byte> bytes) {
  // Going past this limit would raise a signal that kills the process.
  rlimit limit{};
  if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && size + bytes.size() > limit.rlim_cur) return EFBIG;
  const int file = open(path.c_str(),
                        O_WRONLY | O_APPEND | O_CLOEXEC | (size == 0 ? O_CREAT | O_EXCL : 0), 0666);
  if (file < 0) return errno;
  int failure = 0;
  while (!bytes.empty() && failure == 0) {
    const ssize_t done = write(file, bytes.data(), bytes.size());
    if (done > 0) {
      bytes = bytes.subspan(done);
    } else if (done == 0 || errno != EINTR) {
      failure = done == 0 ? EIO : errno;
    }
  }
  return close(file) != 0 && failure == 0 ? errno : failure;
}

}  // namespace

std::uint64_t now() {
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void start_recording(int rank, int ranks, const std::string& stack) {
  Process& all = process();
  const char* folder = std::getenv(folder_variable);
  if (folder == nullptr) return;
  all.rank = rank;
  all.folder = folder;
  all.header.ranks = ranks;
  all.header.started = now();
  gethostname(all.header.host.data(), all.header.host.size() - 1);
  stack.copy(all.header.stack.data(), all.header.stack.size() - 1);
  recording = true;
  own_log = &new_log();
}

void finish_recording() {
  Process& all = process();
  const std::lock_guard lock(all.mutex);
  for (Log& log : all.logs) {
    log.add({.kind = Record::Kind::end, .count = static_cast<std::uint32_t>(all.logs.size())});
    log.flush();
  }
  recording = false;
}

void abandon_recording(const char* cause) {
  if (!recording.exchange(false)) return;
  std::fprintf(stderr, "linkcast: rank %d goes on without being recorded: %s\n", process().rank,
               cause);
}

Log& Log::own() {
  if (own_log != nullptr) return *own_log;
  Process& all = process();
  const std::lock_guard lock(all.mutex);
  if (all.unused.empty()) all.unused.push_back(&new_log());
  own_log = all.unused.back();
  all.unused.pop_back();
  thread_local const Lease lease;
  return *own_log;
}

void Log::create(const LogHeader& header) {
  append(header);
  flush();
}

void Log::add(const Record& record) {
  if (const Polls polls = std::exchange(polls_, {}); polls.count > 0) {
    append(Record{.kind = Record::Kind::enter, .call = polls.call, .time = polls.start});
    append(Record{.kind = Record::Kind::leave_idle,
                  .call = polls.call,
                  .count = polls.count,
                  .time = polls.start + polls.duration});
  }
  append(record);
}

void Log::append(std::span<const std::byte> bytes) {
  while (!bytes.empty()) {
    if (used_ == buffer_.size()) flush();
    const std::size_t size = std::min(bytes.size(), buffer_.size() - used_);
    std::memcpy(buffer_.data() + used_, bytes.data(), size);
    used_ += size;
    bytes = bytes.subspan(size);
  }
}

void Log::add_poll(CallId call, std::uint64_t start, std::uint64_t end) {
  // A gap this short is the loop that polls. As computation it would keep the recorded wait.
  constexpr std::uint64_t spinning = 500;
  if (polls_.count == 0) polls_ = {.call = call, .start = start, .end = start};
  polls_.duration += end - (start - polls_.end < spinning ? polls_.end : start);
  polls_.end = end;
  if (polls_.count < UINT32_MAX) ++polls_.count;
}

void Log::flush() {
  const std::size_t size = std::exchange(used_, 0);
  if (!recording) return;
  const int earlier = errno;
  const int failure = append_to_file(path_, written_, std::span(buffer_).first(size));
  written_ += size;
  if (failure == EEXIST) {
    abandon_recording("the command has run an MPI job already, and only the first is recorded");
  } else if (failure != 0) {
    std::array<char, 1024> cause{};
    std::snprintf(cause.data(), cause.size(), "cannot write %s: %s", path_.c_str(),
                  std::strerror(failure));
    abandon_recording(cause.data());
  }
  errno = earlier;
}

}  // namespace linkcast::recorder
