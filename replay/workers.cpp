#include "replay/workers.hpp"

#include "model/words.hpp"

#include <poll.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <list>
#include <memory>
#include <system_error>

namespace linkcast {
namespace {

template <class T>
T checked(T result, const char* call, T failure = -1) {
  if (result == failure) throw std::system_error(errno, std::generic_category(), call);
  return result;
}

/// A file in memory, which a worker writes and its parent reads afterwards.
class Channel {
 public:
  Channel() : fd_(checked(memfd_create("linkcast", MFD_CLOEXEC), "memfd_create")) {}
  Channel(const Channel&) = delete;
  ~Channel() { close(fd_); }

  int fd() const { return fd_; }

  void append(const void* data, std::size_t size) const {
    for (std::size_t done = 0; done < size;) {
      done += checked(write(fd_, static_cast<const char*>(data) + done, size - done), "write");
    }
  }

  std::string contents() const {
    std::string bytes(checked(lseek(fd_, 0, SEEK_END), "lseek"), '\0');
    for (std::size_t done = 0; done < bytes.size();) {
      done +=
          checked(pread(fd_, &bytes[done], bytes.size() - done, static_cast<off_t>(done)), "pread");
    }
    return bytes;
  }

 private:
  int fd_;
};

/// What a worker writes when it takes a job, and again, followed by `size` bytes, when it ends.
struct Record {
  enum class State : std::uint64_t { started, done, bad_input, no_answer };

  std::size_t job;
  State state;
  std::size_t size;
};

struct Worker {
  Channel results;
  Channel messages;
  pid_t pid = 0;
  int lifeline = -1;  ///< A pipe that closes when the process ends.
};

using Job = std::function<std::string(std::size_t)>;
using Outcomes = std::vector<std::variant<std::string, Error>>;

[[noreturn]] void work(const Worker& worker, std::atomic<std::size_t>& next, std::size_t count,
                       const Job& job, std::size_t jobs_each) noexcept {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  dup2(worker.messages.fd(), STDERR_FILENO);
  for (std::size_t index = 0; jobs_each-- > 0 && (index = next++) < count;) {
    Record record{index, Record::State::started, 0};
    worker.results.append(&record, sizeof record);
    std::string output;
    try {
      output = job(index);
      record.state = Record::State::done;
    } catch (const Error& error) {
      output = error.what();
      record.state = error.kind() == Error::Kind::bad_input ? Record::State::bad_input
                                                            : Record::State::no_answer;
    } catch (const std::bad_alloc&) {
      output = "the simulation ran out of memory";
      record.state = Record::State::bad_input;
    }
    record.size = output.size();
    worker.results.append(&record, sizeof record);
    worker.results.append(output.data(), output.size());
  }
  _exit(0);
}

void collect(std::string_view subject, const Worker& worker, Outcomes& outcomes,
             const OnOutcome& on_outcome) {
  int status = 0;
  while (waitpid(worker.pid, &status, 0) == -1 && errno == EINTR) continue;
  close(worker.lifeline);
  const std::string bytes = worker.results.contents();
  std::size_t unfinished = outcomes.size();
  for (std::size_t at = 0; at + sizeof(Record) <= bytes.size();) {
    Record record{};
    std::memcpy(&record, &bytes[at], sizeof record);
    at += sizeof record;
    unfinished = record.job;
    if (record.state == Record::State::started || at + record.size > bytes.size()) continue;
    unfinished = outcomes.size();
    std::string output = bytes.substr(std::exchange(at, at + record.size), record.size);
    if (record.state == Record::State::done) {
      outcomes[record.job] = std::move(output);
    } else {
      outcomes[record.job] =
          Error(record.state == Record::State::bad_input ? Error::Kind::bad_input
                                                         : Error::Kind::no_answer,
                output);
    }
    if (on_outcome) on_outcome(record.job, outcomes[record.job]);
  }
  if (unfinished == outcomes.size()) return;
  const std::string messages = worker.messages.contents();
  const bool killed = WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
  outcomes[unfinished] = bad_input(
      "{} stopped: {}", subject,
      killed ? "it was killed, perhaps for lack of memory" : split(trim(messages), "\n")[0]);
  if (on_outcome) on_outcome(unfinished, outcomes[unfinished]);
}

}  // namespace

int usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

Outcomes run_in_workers(std::string_view subject, std::size_t count, const Job& job, int workers,
                        std::size_t jobs_each, const OnOutcome& on_outcome) {
  using Counter = std::atomic<std::size_t>;
  void* shared = checked(
      mmap(nullptr, sizeof(Counter), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0),
      "mmap", MAP_FAILED);
  const std::unique_ptr<Counter, void (*)(Counter*)> next(new (shared) Counter(0),
                                                          [](Counter* c) { munmap(c, sizeof *c); });

  std::fflush(nullptr);  // Or each worker could write what is buffered once more.
  Outcomes outcomes(count, bad_input("{} was killed before it started", subject));
  std::list<Worker> running;
  while (*next < count || !running.empty()) {
    if (*next < count && running.size() < std::min<std::size_t>(workers, count)) {
      Worker& worker = running.emplace_back();
      int ends[2];
      checked(pipe(ends), "pipe");
      worker.pid = checked(fork(), "fork");
      if (worker.pid == 0) work(worker, *next, count, job, jobs_each);
      close(ends[1]);
      worker.lifeline = ends[0];
      continue;
    }
    std::vector<pollfd> lifelines;
    for (const Worker& worker : running) lifelines.push_back({worker.lifeline, POLLIN, 0});
    poll(lifelines.data(), lifelines.size(), -1);
    auto lifeline = lifelines.begin();
    running.remove_if([&](const Worker& worker) {
      const bool ended = (lifeline++)->revents != 0;
      if (ended) collect(subject, worker, outcomes, on_outcome);
      return ended;
    });
  }
  return outcomes;
}

}  // namespace linkcast
