// Makes the MPI calls of the scene that its argument names, on four ranks.

#include <dlfcn.h>
#include <mpi.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#define WORLD MPI_COMM_WORLD
#define IGNORE MPI_STATUS_IGNORE

static int rank, left, right;
static char out[1 << 16], in[1 << 16];

static void expect(int condition) {
  if (!condition) MPI_Abort(WORLD, 9);
}

// Each rank sends 1, 2, 4, ... 16384 bytes to the right, each in another way, and 8 thrice more.
static void messages(void) {
  static char attached[4096];
  MPI_Request r[2];
  MPI_Status status;
  MPI_Message message;
  int done = 0, index, count;
  MPI_Buffer_attach(attached, sizeof attached);

  MPI_Irecv(in, 999, MPI_BYTE, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &r[0]);
  MPI_Send(out, 1, MPI_BYTE, right, 5, WORLD);
  MPI_Wait(&r[0], &status);
  expect(status.MPI_SOURCE == left && status.MPI_TAG == 5);
  MPI_Irecv(in, 2, MPI_BYTE, left, 0, WORLD, &r[0]);
  MPI_Ssend(out, 2, MPI_BYTE, right, 0, WORLD);
  while (!done) MPI_Test(&r[0], &done, IGNORE);
  MPI_Bsend(out, 1, MPI_INT, right, 0, WORLD);
  MPI_Probe(left, 0, WORLD, &status);
  MPI_Recv(in, 9, MPI_INT, left, MPI_ANY_TAG, WORLD, IGNORE);
  MPI_Sendrecv(out, 8, MPI_BYTE, right, 0, in, 8, MPI_BYTE, left, 0, WORLD, IGNORE);
  MPI_Sendrecv_replace(in, 16, MPI_BYTE, right, 0, left, 0, WORLD, IGNORE);

  MPI_Isend(out, 32, MPI_BYTE, right, 0, WORLD, &r[0]);
  MPI_Mprobe(left, 0, WORLD, &message, IGNORE);
  MPI_Mrecv(in, 32, MPI_BYTE, &message, IGNORE);
  MPI_Wait(&r[0], IGNORE);
  MPI_Issend(out, 64, MPI_BYTE, right, 0, WORLD, &r[0]);
  for (done = 0; !done;) MPI_Improbe(left, 0, WORLD, &done, &message, IGNORE);
  MPI_Imrecv(in, 64, MPI_BYTE, &message, &r[1]);
  for (done = 0; !done;) MPI_Testall(2, r, &done, MPI_STATUSES_IGNORE);

  for (int way = 0; way < 4; ++way) {
    int indices[2];
    MPI_Irecv(in, 9999, MPI_BYTE, left, 0, WORLD, &r[1]);
    MPI_Isend(out, 128 << way, MPI_BYTE, right, 0, WORLD, &r[0]);
    while (r[0] != MPI_REQUEST_NULL || r[1] != MPI_REQUEST_NULL) {
      if (way == 0) MPI_Waitany(2, r, &index, IGNORE);
      if (way == 1) MPI_Testany(2, r, &index, &done, IGNORE);
      if (way == 2) MPI_Waitsome(2, r, &count, indices, MPI_STATUSES_IGNORE);
      if (way == 3) MPI_Testsome(2, r, &count, indices, MPI_STATUSES_IGNORE);
    }
  }

  MPI_Datatype gappy;
  MPI_Type_vector(256, 1, 3, MPI_DOUBLE, &gappy);
  MPI_Type_commit(&gappy);
  MPI_Sendrecv(out, 1, gappy, right, 0, in, 256, MPI_DOUBLE, left, 0, WORLD, IGNORE);

  MPI_Isend(out, 4096, MPI_BYTE, right, 0, WORLD, &r[0]);
  MPI_Request_free(&r[0]);
  MPI_Recv(in, 4096, MPI_BYTE, left, 0, WORLD, IGNORE);
  MPI_Irecv(in, 8192, MPI_BYTE, left, 0, WORLD, &r[0]);
  MPI_Barrier(WORLD);
  MPI_Rsend(out, 8192, MPI_BYTE, right, 0, WORLD);
  MPI_Wait(&r[0], IGNORE);
  static char unwatched[16384];
  MPI_Irecv(unwatched, 16384, MPI_BYTE, left, 1, WORLD, &r[0]);
  MPI_Request_free(&r[0]);
  MPI_Ssend(out, 16384, MPI_BYTE, right, 1, WORLD);

  MPI_Recv_init(in, 8, MPI_BYTE, MPI_ANY_SOURCE, 2, WORLD, &r[0]);
  MPI_Ssend_init(out, 8, MPI_BYTE, right, 2, WORLD, &r[1]);
  for (int round = 0; round < 3; ++round) {
    round == 0 ? MPI_Start(&r[0]) + MPI_Start(&r[1]) : MPI_Startall(2, r);
    MPI_Waitall(2, r, MPI_STATUSES_IGNORE);
  }
  MPI_Waitall(2, r, MPI_STATUSES_IGNORE);
  MPI_Request_free(&r[0]);
  MPI_Request_free(&r[1]);

  // None of these moves anything.
  MPI_Sendrecv(out, 9, MPI_BYTE, MPI_PROC_NULL, 0, in, 9, MPI_BYTE, MPI_PROC_NULL, 0, WORLD,
               IGNORE);
  MPI_Irecv(in, 9, MPI_BYTE, MPI_ANY_SOURCE, 77, WORLD, &r[0]);
  MPI_Cancel(&r[0]);
  MPI_Wait(&r[0], IGNORE);
  MPI_Irecv(in, 9, MPI_BYTE, MPI_ANY_SOURCE, 78, WORLD, &r[0]);
}

// Once blocking and once not.
#define BOTH(Name, name, ...)         \
  MPI_##Name(__VA_ARGS__);            \
  MPI_I##name(__VA_ARGS__, &request); \
  MPI_Wait(&request, IGNORE)

static const int counts[] = {1, 2, 3, 4}, places[] = {0, 64, 128, 192};
static const MPI_Datatype types[] = {MPI_INT, MPI_INT, MPI_INT, MPI_INT};

static void collectives(void) {
  MPI_Request request;
  const int own = counts[rank], mine[] = {own, own, own, own}, root = 2;
  const int* at_root = rank == root ? counts : NULL;
  BOTH(Barrier, barrier, WORLD);
  BOTH(Bcast, bcast, in, 10, MPI_INT, root, WORLD);
  BOTH(Reduce, reduce, out, in, 10, MPI_INT, MPI_SUM, root, WORLD);
  BOTH(Allreduce, allreduce, MPI_IN_PLACE, in, 12, MPI_INT, MPI_SUM, WORLD);
  BOTH(Scan, scan, out, in, 10, MPI_INT, MPI_SUM, WORLD);
  BOTH(Exscan, exscan, out, in, 10, MPI_INT, MPI_SUM, WORLD);
  BOTH(Gather, gather, rank == root ? MPI_IN_PLACE : out, 10, MPI_INT, in, rank == root ? 10 : 0,
       MPI_INT, root, WORLD);
  BOTH(Scatter, scatter, out, rank == root ? 10 : 0, MPI_INT, in, 10, MPI_INT, root, WORLD);
  BOTH(Gatherv, gatherv, out, own, MPI_INT, in, at_root, places, MPI_INT, root, WORLD);
  BOTH(Scatterv, scatterv, out, at_root, places, MPI_INT, in, own, MPI_INT, root, WORLD);
  BOTH(Allgather, allgather, MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, in, 12, MPI_INT, WORLD);
  BOTH(Allgatherv, allgatherv, out, own, MPI_INT, in, counts, places, MPI_INT, WORLD);
  BOTH(Alltoall, alltoall, out, 10, MPI_INT, in, 10, MPI_INT, WORLD);
  BOTH(Alltoallv, alltoallv, out, counts, places, MPI_INT, in, mine, places, MPI_INT, WORLD);
  BOTH(Alltoallw, alltoallw, out, counts, places, types, in, mine, places, types, WORLD);
  BOTH(Reduce_scatter, reduce_scatter, out, in, counts, MPI_INT, MPI_SUM, WORLD);
  BOTH(Reduce_scatter_block, reduce_scatter_block, out, in, 10, MPI_INT, MPI_SUM, WORLD);
}

static void neighbours(void) {
  MPI_Request request;
  MPI_Comm line, ring;
  const int length = 4, periodic = 0, fives[] = {5, 5}, weight = 1;
  const MPI_Aint offsets[] = {0, 64};
  MPI_Cart_create(WORLD, 1, &length, &periodic, 0, &line);
  BOTH(Neighbor_allgather, neighbor_allgather, out, 5, MPI_INT, in, 5, MPI_INT, line);
  BOTH(Neighbor_alltoall, neighbor_alltoall, out, 5, MPI_INT, in, 5, MPI_INT, line);
  MPI_Dist_graph_create_adjacent(WORLD, 1, &left, &weight, 1, &right, &weight, MPI_INFO_NULL, 0,
                                 &ring);
  BOTH(Neighbor_allgatherv, neighbor_allgatherv, out, 5, MPI_INT, in, fives, places, MPI_INT, ring);
  BOTH(Neighbor_alltoallv, neighbor_alltoallv, out, fives, places, MPI_INT, in, fives, places,
       MPI_INT, ring);
  BOTH(Neighbor_alltoallw, neighbor_alltoallw, out, fives, offsets, types, in, fives, offsets,
       types, ring);
}

static void communicators(void) {
  MPI_Comm half, copy, between, merged;
  MPI_Request request;
  for (int round = 0; round < 2; ++round) {
    MPI_Comm_split(WORLD, round == 0 ? rank / 2 : rank % 2, -rank, &half);
    MPI_Allreduce(out, in, 1 + rank % 2 * round, MPI_INT, MPI_SUM, half);
    if (round == 0) MPI_Comm_free(&half);
  }
  MPI_Comm_idup(half, &copy, &request);
  MPI_Wait(&request, IGNORE);
  if (rank == 3) MPI_Send(out, 100, MPI_BYTE, 1, 0, copy);
  if (rank == 1) MPI_Recv(in, 100, MPI_BYTE, 0, 0, copy, IGNORE);
  MPI_Intercomm_create(half, 0, WORLD, rank % 2 == 0 ? 3 : 2, 0, &between);
  if (rank == 0) MPI_Send(out, 1000, MPI_BYTE, 0, 0, between);
  if (rank == 3) MPI_Recv(in, 1000, MPI_BYTE, MPI_ANY_SOURCE, 0, between, IGNORE);
  MPI_Barrier(between);
  MPI_Intercomm_merge(between, rank % 2, &merged);
  MPI_Bcast(in, 1, MPI_INT, 0, merged);
  MPI_Scan(out, in, 1, MPI_INT, MPI_SUM, MPI_COMM_SELF);
}

static void* pass_on(void* tag) {
  char own[16];
  MPI_Request r[2];
  for (int round = 0; round < 25; ++round) {
    MPI_Irecv(own, 10, MPI_BYTE, left, (int)(long)tag, WORLD, &r[0]);
    MPI_Isend(out, 10, MPI_BYTE, right, (int)(long)tag, WORLD, &r[1]);
    MPI_Waitall(2, r, MPI_STATUSES_IGNORE);
  }
  return NULL;
}

static void* wait_for(void* requests) {
  MPI_Waitall(3, requests, MPI_STATUSES_IGNORE);
  return NULL;
}

static void threads(void) {
  pthread_t all[2];
  MPI_Request r[3];
  for (long each = 0; each < 2; ++each) pthread_create(&all[each], NULL, pass_on, (void*)each);
  for (int each = 0; each < 2; ++each) pthread_join(all[each], NULL);
  MPI_Irecv(in, 5000, MPI_BYTE, MPI_ANY_SOURCE, 9, WORLD, &r[0]);
  MPI_Isend(out, 5000, MPI_BYTE, right, 9, WORLD, &r[1]);
  MPI_Ibarrier(WORLD, &r[2]);
  pthread_create(&all[0], NULL, wait_for, r);
  pthread_join(all[0], NULL);
}

static void one_sided(void) {
  MPI_Win window;
  char* base;
  MPI_Win_allocate(64, 1, MPI_INFO_NULL, WORLD, &base, &window);
  MPI_Win_fence(0, window);
  MPI_Put(out, 8, MPI_BYTE, right, 0, 8, MPI_BYTE, window);
  MPI_Win_fence(0, window);
  MPI_Win_free(&window);
  MPI_Barrier(WORLD);
}

// The driver is loaded late, as the CUDA runtime loads it.
static void gpu_buffers(void) {
  MPI_Barrier(WORLD);
  MPI_Bcast(in, 1, MPI_INT, 0, WORLD);
  void* driver = dlopen("libcuda.so.1", RTLD_NOW);
  char* device = dlsym(driver, "device_memory");
  char* managed = dlsym(driver, "managed_memory");
  MPI_Sendrecv(device, 1000, MPI_BYTE, right, 0, device + 1000, 1000, MPI_BYTE, left, 0, WORLD,
               IGNORE);
  MPI_Sendrecv(out, 200, MPI_BYTE, right, 0, managed, 200, MPI_BYTE, left, 0, WORLD, IGNORE);
  MPI_Allreduce(MPI_IN_PLACE, device, 10, MPI_INT, MPI_SUM, WORLD);
}

static void late_sender(void) {
  MPI_Request request;
  MPI_Barrier(WORLD);
  if (rank == 0) {
    usleep(200000);
    MPI_Send(out, 1, MPI_BYTE, 1, 0, WORLD);
  } else if (rank == 1) {
    MPI_Irecv(in, 1, MPI_BYTE, 0, 0, WORLD, &request);
    for (int done = 0; !done;) MPI_Test(&request, &done, IGNORE);
  }
}

static void newer_calls(void) {
#if MPI_VERSION >= 4
  MPI_Request request;
  MPI_Sendrecv_c(out, 8, MPI_BYTE, right, 0, in, 8, MPI_BYTE, left, 0, WORLD, IGNORE);
  MPI_Allreduce_init(out, in, 10, MPI_INT, MPI_SUM, WORLD, MPI_INFO_NULL, &request);
  for (int round = 0; round < 3; ++round) MPI_Start(&request), MPI_Wait(&request, IGNORE);
  MPI_Request_free(&request);
#endif
}

static void many_calls(long calls) {
  struct rusage usage;
  for (long call = 0; call < calls; ++call)
    MPI_Sendrecv(out, 8, MPI_BYTE, 0, 0, in, 8, MPI_BYTE, 0, 0, MPI_COMM_SELF, IGNORE);
  getrusage(RUSAGE_SELF, &usage);
  if (rank == 0) printf("%ld\n", usage.ru_maxrss);
}

int main(int argc, char** argv) {
#define SCENE(name) if (strcmp(argv[1], #name) == 0)
  int provided;
  MPI_Init_thread(&argc, &argv, strcmp(argv[1], "threads") == 0 ? MPI_THREAD_MULTIPLE : 0,
                  &provided);
  MPI_Comm_rank(WORLD, &rank);
  left = (rank + 3) % 4, right = (rank + 1) % 4;
  SCENE(messages) messages();
  SCENE(collectives) collectives();
  SCENE(neighbours) neighbours();
  SCENE(communicators) communicators();
  SCENE(threads) threads();
  SCENE(one_sided) one_sided();
  SCENE(gpu_buffers) gpu_buffers();
  SCENE(late_sender) late_sender();
  SCENE(newer_calls) newer_calls();
  SCENE(many_calls) many_calls(atol(argv[2]));
  SCENE(no_room) {
    const struct rlimit limit = {1 << 16, 1 << 16};
    if (rank == 2) setrlimit(RLIMIT_FSIZE, &limit);
    many_calls(20000);
    MPI_Barrier(WORLD);
  }
  SCENE(aborts) {
    MPI_Barrier(WORLD);
    expect(rank != 1);
    MPI_Barrier(WORLD);
  }
  MPI_Finalize();
  SCENE(no_room) if (rank == 2) puts("rank 2 finished");
  return 0;
}
