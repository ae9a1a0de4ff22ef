#include "replay/workers.hpp"

#include "model/words.hpp"
#include "replay/memory.hpp"

#include <poll.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <list>
#include <numeric>
#include <optional>
#include <system_error>

namespace linkcast {
namespace {

template <class T>
T checked(T result, const char* call, T failure = -1) {
  if (result == failure) throw std::system_error(errno, std::generic_category(), call);
  return result;
}

void send(int pipe, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t done = write(pipe, bytes.data(), bytes.size());
    if (done < 0 && errno != EINTR) _exit(1);
    bytes.remove_prefix(std::max<ssize_t>(done, 0));
  }
}

/// What a worker writes when it takes a job, and again, followed by `size` bytes, when it ends.
struct Record {
  enum class State : std::uint64_t { started, done, bad_input, no_answer };

  std::size_t job;
  State state;
  std::size_t size;

  std::string_view bytes() const { return {reinterpret_cast<const char*>(this), sizeof *this}; }
};

struct Worker {
  Worker() = default;
  Worker(const Worker&) = delete;
  ~Worker() {
    close(messages);
    if (results >= 0) close(results);
    if (pid <= 0) return;
    kill(pid, SIGKILL);
    wait();
  }

  int wait() {
    int status = 0;
    while (waitpid(pid, &status, 0) == -1 && errno == EINTR) continue;
    pid = 0;
    return status;
  }

  /// Adds to `received`, and returns false once the process has ended and all is read.
  bool receive() {
    char block[1 << 16];
    const ssize_t size = read(results, block, sizeof block);
    if (size > 0) received.append(block, size);
    return size > 0 || (size < 0 && errno == EINTR);
  }

  int messages = checked(memfd_create("linkcast", MFD_CLOEXEC), "memfd_create");  ///< Its stderr.
  int results = -1;                                                               ///< A pipe.
  pid_t pid = 0;
  std::string received;
};

using Job = std::function<std::string(std::size_t)>;
using Ending = std::variant<std::string, Error>;

/// A number that forked processes share.
class Counter {
 public:
  Counter() = default;
  Counter(const Counter&) = delete;
  ~Counter() { munmap(value_, sizeof *value_); }

  std::atomic<std::size_t>& operator*() const { return *value_; }

 private:
  std::atomic<std::size_t>* value_ = new (checked(
      mmap(nullptr, sizeof *value_, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0),
      "mmap", MAP_FAILED)) std::atomic<std::size_t>(0);
};

std::string why_it_stopped(const Worker& worker, int status) {
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL)
    return "it was killed, perhaps for lack of memory";
  std::string messages(4096, 0);
  messages.resize(
      std::max<ssize_t>(pread(worker.messages, messages.data(), messages.size(), 0), 0));
  if (trim(messages).empty() && WIFSIGNALED(status)) return strsignal(WTERMSIG(status));
  return std::string(split(trim(messages), "\n")[0]);
}

class Crew {
 public:
  Crew(std::string_view subject, std::size_t count, const Job& job, int workers,
       std::size_t jobs_each, const OnOutcome& on_outcome)
      : subject_(subject),
        job_(job),
        jobs_each_(jobs_each),
        on_outcome_(on_outcome),
        most_workers_(std::max(workers, 1)),
        outcomes_(count, bad_input("{} was killed before it started", subject)),
        later_(count) {
    std::iota(later_.begin(), later_.end(), 0);
  }

  std::vector<Ending> run() && {
    std::fflush(nullptr);  // Or each worker could write what is buffered once more.
    while (!later_.empty()) {
      queue_ = std::exchange(later_, {});
      for (*next_ = 0; *next_ < queue_.size() || !running_.empty();) {
        const bool has_room = running_.size() < std::min(most_workers_, queue_.size());
        *next_ < queue_.size() && has_room ? start() : watch();
      }
    }
    return std::move(outcomes_);
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds between_checks{25};

  /// Where the system allows no more processes or files, those that run do the rest.
  void start() {
    const std::size_t others = running_.size();
    try {
      Worker& worker = running_.emplace_back();
      int ends[2];
      checked(pipe(ends), "pipe");
      worker.results = ends[0];
      const pid_t parent = getpid();
      worker.pid = fork();
      if (worker.pid == 0) work(ends[1], worker.messages, parent);
      close(ends[1]);
      checked(worker.pid, "fork");
    } catch (const std::system_error& error) {
      if (others == 0) throw bad_input("{} cannot start: {}", subject_, error.what());
      running_.resize(most_workers_ = others);
    }
  }

  [[noreturn]] void work(int results, int messages, pid_t parent) const noexcept {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) _exit(1);
    dup2(messages, STDERR_FILENO);
    for (std::size_t left = jobs_each_, turn = 0;
         left-- > 0 && (turn = (*next_)++) < queue_.size();) {
      Record record{queue_[turn], Record::State::started, 0};
      send(results, record.bytes());
      const std::string output = attempt(record);
      record.size = output.size();
      send(results, record.bytes());
      send(results, output);
    }
    _exit(0);
  }

  std::string attempt(Record& record) const {
    record.state = Record::State::bad_input;
    try {
      std::string output = job_(record.job);
      record.state = Record::State::done;
      return output;
    } catch (const Error& error) {
      if (error.kind() == Error::Kind::no_answer) record.state = Record::State::no_answer;
      return error.what();
    } catch (const std::bad_alloc&) {
      return out_of_memory(subject_);
    } catch (const std::exception& error) {
      return fmt::format("{} stopped: {}", subject_, error.what());
    }
  }

  void watch() {
    std::vector<pollfd> pipes;
    for (const Worker& worker : running_) pipes.push_back({worker.results, POLLIN, 0});
    poll(pipes.data(), pipes.size(), between_checks.count());
    auto pipe = pipes.begin();
    running_.remove_if([&](Worker& worker) {
      if ((pipe++)->revents == 0 || worker.receive()) return false;
      const int status = worker.wait();
      if (const auto unfinished = collect(worker))
        settle(*unfinished, bad_input("{} stopped: {}", subject_, why_it_stopped(worker, status)));
      return true;
    });
    if (Clock::now() < next_check_) return;
    while (!running_.empty() && exceeds(resident_memory) && exceeds(proportional_memory))
      stop_the_largest();
    next_check_ = Clock::now() + between_checks;
  }

  bool exceeds(Bytes (*memory_of)(pid_t)) const {
    Bytes total = memory_of(getpid());
    for (const Worker& worker : running_) total += memory_of(worker.pid);
    return total > memory_ceiling();
  }

  void stop_the_largest() {
    const auto largest = std::ranges::max_element(
        running_, {}, [](const Worker& worker) { return resident_memory(worker.pid); });
    kill(largest->pid, SIGKILL);
    largest->wait();
    const auto unfinished = collect(*largest);
    running_.erase(largest);
    most_workers_ = std::max<std::size_t>(running_.size(), 1);
    if (!unfinished) return;
    if (!running_.empty()) return later_.push_back(*unfinished);
    const Error error = bad_input("{}", past_the_ceiling(subject_));
    settle(*unfinished, error);
    if (!std::exchange(last_was_too_large_, true) || on_outcome_) return;
    for (; *next_ < queue_.size(); ++*next_) settle(queue_[*next_], error);
    for (const std::size_t job : std::exchange(later_, {})) settle(job, error);
  }

  /// Takes the results of a worker that has ended, and returns the job that it left unfinished.
  std::optional<std::size_t> collect(Worker& worker) {
    while (worker.receive()) continue;
    const std::string& bytes = worker.received;
    std::optional<std::size_t> unfinished;
    for (std::size_t at = 0; at + sizeof(Record) <= bytes.size();) {
      Record record{};
      std::memcpy(&record, &bytes[at], sizeof record);
      at += sizeof record;
      unfinished = record.job;
      if (record.state == Record::State::started) continue;
      if (at + record.size > bytes.size()) break;
      unfinished.reset();
      last_was_too_large_ = false;
      std::string output = bytes.substr(std::exchange(at, at + record.size), record.size);
      const auto kind = record.state == Record::State::no_answer ? Error::Kind::no_answer
                                                                 : Error::Kind::bad_input;
      settle(record.job,
             record.state == Record::State::done ? Ending(std::move(output)) : Error(kind, output));
    }
    return unfinished;
  }

  void settle(std::size_t job, Ending outcome) {
    outcomes_[job] = std::move(outcome);
    if (on_outcome_) on_outcome_(job, outcomes_[job]);
  }

  std::string_view subject_;
  const Job& job_;
  std::size_t jobs_each_;
  const OnOutcome& on_outcome_;
  std::size_t most_workers_;
  std::vector<Ending> outcomes_;
  std::vector<std::size_t> later_;  ///< The jobs of the next round.
  std::vector<std::size_t> queue_;
  Counter next_;  ///< In the queue.
  std::list<Worker> running_;
  Clock::time_point next_check_ = Clock::now() + between_checks;
  bool last_was_too_large_ = false;
};

}  // namespace

int usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

std::vector<Ending> run_in_workers(std::string_view subject, std::size_t count, const Job& job,
                                   int workers, std::size_t jobs_each,
                                   const OnOutcome& on_outcome) {
  return Crew(subject, count, job, workers, jobs_each, on_outcome).run();
}

}  // namespace linkcast
