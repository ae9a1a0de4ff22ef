#include "analysis/sweep/peers.hpp"

#include "model/error.hpp"
#include "replay/memory.hpp"
#include "replay/workers.hpp"

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <thread>

namespace linkcast::sweep {
namespace {

/// How many processes a launcher says that it started. A batch script is not one of them.
int launched_processes() {
  for (const char* name : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"}) {
    if (const char* value = std::getenv(name)) return std::atoi(value);
  }
  return 1;
}

}  // namespace

Peers::Peers() {
  const int launched = launched_processes();
  if (launched <= 1) return;
  std::string program =
      std::filesystem::read_symlink("/proc/self/exe").replace_filename("linkcast-relay");
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
    throw bad_input("cannot make a socket: {}", std::strerror(errno));
  socket_ = ends[0];
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
  char* arguments[] = {program.data(), nullptr};
  const int failure = posix_spawn(&relay_, program.c_str(), &actions, nullptr, arguments, environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  if (failure != 0) {
    throw bad_input("cannot start {}: {}; it is built where CMake finds MPI", program,
                    std::strerror(failure));
  }
  std::string greeting;
  for (char c = 0; read(socket_, &c, 1) == 1 && c != '\n';) greeting += c;
  if (std::sscanf(greeting.c_str(), "%d %d %d", &rank_, &size_, &on_this_node_) != 3)
    throw bad_input("{} could not start MPI", program);
  if (size_ != launched) {
    throw bad_input(
        "{} processes were launched, but MPI sees {}; use the mpirun of the MPI that linkcast was "
        "built with, or srun --mpi=pmix",
        launched, size_);
  }
  share_memory_among(on_this_node_);
}

Peers::~Peers() {
  if (socket_ >= 0) close(socket_);
  if (relay_ <= 0) return;
  kill(relay_, SIGKILL);
  waitpid(relay_, nullptr, 0);
}

int Peers::cores() const {
  if (on_this_node_ == 1) return usable_cores();
  const int share = static_cast<int>(std::thread::hardware_concurrency()) / on_this_node_;
  return std::clamp(share, 1, usable_cores());
}

void Peers::send(const std::string& line) const {
  const std::string text = line + '\n';
  if (::send(socket_, text.data(), text.size(), MSG_NOSIGNAL) != std::ssize(text))
    throw bad_input("cannot reach the sweep's first process: {}", std::strerror(errno));
}

std::vector<std::string> Peers::receive(bool waits) {
  std::vector<std::string> lines;
  char block[1 << 14];
  for (ssize_t size = 0;
       socket_ >= 0 && (size = recv(socket_, block, sizeof block,
                                    waits && lines.empty() ? 0 : MSG_DONTWAIT)) > 0;) {
    unread_.append(block, size);
    for (std::size_t end = 0; (end = unread_.find('\n')) != std::string::npos;) {
      lines.push_back(unread_.substr(0, end));
      unread_.erase(0, end + 1);
    }
  }
  return lines;
}

void Peers::finish() {
  if (relay_ <= 0) return;
  shutdown(socket_, SHUT_WR);
  waitpid(std::exchange(relay_, 0), nullptr, 0);
}

}  // namespace linkcast::sweep
