// Preloaded, it prints when a rank left MPI_Init and called MPI_Finalize: the span that a replay
// predicts. It touches no other call.

#include <mpi.h>
#include <stdio.h>
#include <time.h>

static double started;

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec + 1e-9 * time.tv_nsec;
}

int MPI_Init(int* argc, char*** argv) {
  const int result = PMPI_Init(argc, argv);
  started = now();
  return result;
}

int MPI_Init_thread(int* argc, char*** argv, int wanted, int* provided) {
  const int result = PMPI_Init_thread(argc, argv, wanted, provided);
  started = now();
  return result;
}

int MPI_Finalize(void) {
  printf("\nspan %.6f %.6f\n", started, now());
  fflush(stdout);
  return PMPI_Finalize();
}
