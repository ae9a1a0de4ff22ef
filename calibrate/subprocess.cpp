#include "calibrate/subprocess.hpp"

#include "model/names.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>
#include <wordexp.h>

#include <csignal>
#include <cstring>

namespace linkcast {
namespace {

using Clock = std::chrono::steady_clock;

struct Pipe {
  int ends[2]{};

  Pipe() {
    if (pipe2(ends, O_CLOEXEC) != 0)
      throw bad_input("cannot make a pipe: {}", std::strerror(errno));
  }
  Pipe(const Pipe&) = delete;
  ~Pipe() {
    close(ends[0]);
    stop_writing();
  }
  void stop_writing() {
    if (ends[1] >= 0) close(std::exchange(ends[1], -1));
  }
};

pid_t start(std::vector<std::string>& arguments, Pipe& output, Pipe& messages) {
  std::vector<char*> argv;
  argv.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) argv.push_back(argument.data());
  argv.push_back(nullptr);
  Pipe failures;
  const pid_t parent = getpid();
  const pid_t pid = fork();
  if (pid == 0) {
    // A launcher passes this signal on, so nothing stays behind however this process ends.
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (getppid() != parent) _exit(1);
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(output.ends[1], STDOUT_FILENO);
    dup2(messages.ends[1], STDERR_FILENO);
    execvp(argv[0], argv.data());
    _exit(write(failures.ends[1], &errno, sizeof(int)) > 0 ? 1 : 2);
  }
  int failure = errno;
  failures.stop_writing();
  if (pid < 0 || read(failures.ends[0], &failure, sizeof failure) > 0) {
    if (pid > 0) waitpid(pid, nullptr, 0);
    throw bad_input("cannot start {}: {}", arguments[0], std::strerror(failure));
  }
  output.stop_writing();
  messages.stop_writing();
  return pid;
}

/// Reads until both streams end, or the deadline. Returns whether they ended.
bool drain(std::array<pollfd, 2>& streams, Clock::time_point deadline, Finished& finished) {
  constexpr int poll_milliseconds = 200;
  while (streams[0].fd >= 0 || streams[1].fd >= 0) {
    if (Clock::now() > deadline) return false;
    if (poll(streams.data(), streams.size(), poll_milliseconds) <= 0) continue;
    for (pollfd& stream : streams) {
      if (stream.revents == 0) continue;
      char block[1 << 14];
      const ssize_t size = read(stream.fd, block, sizeof block);
      if (size <= 0) {
        stream.fd = -1;
      } else if (&stream == streams.data()) {
        finished.output.append(block, size);
      } else {
        finished.messages.append(block, size);
        std::fwrite(block, 1, size, stderr);
      }
    }
  }
  return true;
}

}  // namespace

Finished run_program(std::vector<std::string> arguments, std::chrono::seconds limit) {
  constexpr std::chrono::seconds grace{5};
  Pipe output;
  Pipe messages;
  const pid_t pid = start(arguments, output, messages);
  std::array<pollfd, 2> streams{{{output.ends[0], POLLIN, 0}, {messages.ends[0], POLLIN, 0}}};
  Finished finished;
  finished.timed_out = !drain(streams, Clock::now() + limit, finished);
  if (finished.timed_out) {
    kill(pid, SIGTERM);
    drain(streams, Clock::now() + grace, finished);
    kill(pid, SIGKILL);
  }
  int status = 0;
  while (waitpid(pid, &status, 0) == -1 && errno == EINTR) continue;
  finished.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return finished;
}

std::vector<std::string> shell_words(const std::string& line) {
  wordexp_t words;
  if (wordexp(line.c_str(), &words, WRDE_NOCMD) != 0)
    throw bad_input("{} is not a simple command; check its quotes", in_quotes(line));
  std::vector<std::string> result(words.we_wordv, words.we_wordv + words.we_wordc);
  wordfree(&words);
  return result;
}

}  // namespace linkcast
