#include "core/process_pair.hpp"

#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstring>
#include <memory>

#include "core/errors.hpp"

namespace linkcast::probes {

struct ProcessPair::Shared {
  std::atomic<unsigned long> arrivals{0};
  std::array<std::array<char, kMailboxSize>, 2> mailboxes{};
  // How the second process ended; read only once it has.
  bool succeeded = false;
  bool unavailable = false;
  std::array<char, 1024> error{};
};

void ProcessPair::run(const std::function<void(ProcessPair&)>& body) {
  void* page =
      mmap(nullptr, sizeof(Shared), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  require(page != MAP_FAILED, "cannot map shared memory");
  const std::shared_ptr<Shared> shared(new (page) Shared,
                                       [](Shared* start) { munmap(start, sizeof(Shared)); });
  const pid_t child = fork();
  require(child >= 0, "cannot start a second process");
  ProcessPair pair(*shared, child);

  if (child == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    try {
      body(pair);
      shared->succeeded = true;
    } catch (const std::exception& error) {
      shared->unavailable = dynamic_cast<const Unavailable*>(&error) != nullptr;
      std::strncpy(shared->error.data(), error.what(), shared->error.size() - 1);
    }
    _exit(0);
  }

  const std::shared_ptr<void> reaper(nullptr, [child](void*) {
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
  });
  body(pair);
  if (!pair.second_has_ended(0) || !shared->succeeded) pair.throw_failure_of_second();
}

void ProcessPair::barrier() {
  constexpr unsigned kSpinsBetweenChecks = 1U << 16U;
  const unsigned long target = 2 * ++barriers_;
  ++shared_.arrivals;
  for (unsigned spins = 1; shared_.arrivals < target; ++spins) {
    if (spins % kSpinsBetweenChecks != 0) continue;
    if (rank_ == 0 && second_has_ended(WNOHANG) && shared_.arrivals < target) {
      throw_failure_of_second();
    }
    sched_yield();  // The two may have to share a core.
  }
}

void ProcessPair::exchange_bytes(void* value, std::size_t size) {
  std::memcpy(shared_.mailboxes.at(rank_).data(), value, size);
  barrier();
  std::memcpy(value, shared_.mailboxes.at(1 - rank_).data(), size);
  barrier();
}

// Leaves the process unreaped, so that its id stays ours until `run` ends.
bool ProcessPair::second_has_ended(int wait_flags) const {
  siginfo_t status{};
  require(waitid(P_PID, child_, &status, WEXITED | WNOWAIT | wait_flags) == 0,
          "cannot wait for the second process");
  return status.si_pid != 0;
}

void ProcessPair::throw_failure_of_second() const {
  const std::string error = shared_.error.data();
  if (shared_.unavailable) throw Unavailable(error);
  throw std::runtime_error(error.empty() ? "the second process ended early"
                                         : "in the second process: " + error);
}

}  // namespace linkcast::probes
