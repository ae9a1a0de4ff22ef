// The MPI side of a sweep. Its standard input is a socket to the linkcast that started it. It
// writes "RANK SIZE RANKS_ON_THIS_NODE" there, and then carries the lines of all other ranks to
// that of rank 0.

#include <mpi.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <iostream>
#include <string>

namespace {

/// An empty message ends them.
void send_lines() {
  for (std::string line; std::getline(std::cin, line);)
    MPI_Send(line.c_str(), static_cast<int>(line.size()) + 1, MPI_CHAR, 0, 0, MPI_COMM_WORLD);
  MPI_Send(nullptr, 0, MPI_CHAR, 0, 0, MPI_COMM_WORLD);
}

/// A blocking receive would spin on a core that a simulation could use.
void collect_lines(int senders) {
  constexpr int nap_microseconds = 20'000;
  while (senders > 0) {
    int has_come = 0;
    MPI_Status status;
    MPI_Iprobe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &has_come, &status);
    if (has_come == 0) {
      usleep(nap_microseconds);
      continue;
    }
    int size = 0;
    MPI_Get_count(&status, MPI_CHAR, &size);
    std::string line(size, '\0');
    MPI_Recv(line.data(), size, MPI_CHAR, status.MPI_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    if (size == 0) {
      --senders;
    } else {
      dprintf(STDIN_FILENO, "%s\n", line.c_str());
    }
  }
  shutdown(STDIN_FILENO, SHUT_WR);
}

}  // namespace

int main(int argc, char** argv) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  MPI_Init(&argc, &argv);
  int rank = 0;
  int size = 0;
  int on_this_node = 0;
  MPI_Comm node;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, rank, MPI_INFO_NULL, &node);
  MPI_Comm_size(node, &on_this_node);
  MPI_Comm_free(&node);
  dprintf(STDIN_FILENO, "%d %d %d\n", rank, size, on_this_node);
  rank == 0 ? collect_lines(size - 1) : send_lines();
  MPI_Finalize();
}
