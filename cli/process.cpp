#include "cli/process.hpp"

#include "replay/memory.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <ctime>

namespace linkcast::cli {
namespace {

std::string last_words;

void check_memory(int /*signal*/) {
  const int interrupted = errno;
  if (resident_memory() > memory_ceiling()) {
    [[maybe_unused]] const ssize_t done =
        write(STDERR_FILENO, last_words.data(), last_words.size());
    _exit(2);
  }
  errno = interrupted;
}

/// Unlike a handler, SIG_IGN would pass to the programs that this one starts.
void carry_on(int /*signal*/) {}

void handle(int signal, void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  sigaction(signal, &action, nullptr);
}

/// A limit on address space would count what is only reserved, as sanitizers do by the terabyte,
/// and would pass to the programs that this one starts. A timer does neither.
void watch_memory() {
  last_words = fmt::format("linkcast: {}\n", past_the_ceiling("this command"));
  sigevent event{};
  event.sigev_notify = SIGEV_SIGNAL;
  event.sigev_signo = SIGRTMIN;
  handle(event.sigev_signo, check_memory);
  constexpr timespec period{0, 20'000'000};
  constexpr itimerspec schedule{period, period};
  if (timer_t timer{}; timer_create(CLOCK_PROCESS_CPUTIME_ID, &event, &timer) == 0)
    timer_settime(timer, 0, &schedule, nullptr);
}

/// Or the next file to be opened would take the stream's place.
void hold_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0)
      open("/dev/null", stream == STDERR_FILENO ? O_WRONLY : O_RDONLY);
  }
}

}  // namespace

void guard_process() {
  hold_closed_streams();
  handle(SIGXFSZ, carry_on);
  watch_memory();
}

}  // namespace linkcast::cli
