// Prints the algorithm that a real Open MPI runs for each collective and size.
//
// The program defines functions with the names of Open MPI's algorithms, so the library's decision
// calls these in their place. They pass small calls on, to show where an algorithm hands over to
// another, and skip large ones, so that many ranks can run on few cores.
//
// With --as-called it prints the algorithm that the decision called, under its own name, and the
// segment size given to it.

#include <dlfcn.h>
#include <mpi.h>

#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

namespace {

std::string family;
std::string chosen;
bool passing_on = false;
bool as_called = false;
unsigned segment = 0;

using Word = void*;

template <class... Words>
int note(const std::string& op, const char* algorithm, const char* symbol, Words... words) {
  if (op == family && !(as_called && chosen != "unknown")) {
    chosen = algorithm;
    const Word all[] = {words...};
    segment = reinterpret_cast<std::uintptr_t>(all[op == "bcast" ? 6 : op == "reduce" ? 8 : 7]);
  }
  if (!passing_on) return MPI_SUCCESS;
  return reinterpret_cast<int (*)(Words...)>(dlsym(RTLD_NEXT, symbol))(words...);
}

void report(const std::string& op, long bytes, int rank, auto call) {
  family = op;
  chosen = "unknown";
  passing_on = bytes <= 4096;
  call();
  if (rank != 0) return;
  std::printf("%s %ld %s", op.c_str(), bytes, chosen.c_str());
  if (as_called) std::printf(" %u", segment);
  std::printf("\n");
}

}  // namespace

// No algorithm takes more than 12 arguments, and all are integers or pointers.
#define WATCH(op, function, algorithm)                                                            \
  extern "C" int ompi_coll_base_##op##_##function(Word a, Word b, Word c, Word d, Word e, Word f, \
                                                  Word g, Word h, Word i, Word j, Word k,         \
                                                  Word l) {                                       \
    return note(#op, algorithm, __func__, a, b, c, d, e, f, g, h, i, j, k, l);                    \
  }

// The fixed rules give a chain one branch and no segments, and two ranks need no algorithm of their
// own.
WATCH(allreduce, intra_basic_linear, "linear")
WATCH(allreduce, intra_nonoverlapping, "reduce-bcast")
WATCH(allreduce, intra_recursivedoubling, "recursive-doubling")
WATCH(allreduce, intra_ring, "ring")
WATCH(allreduce, intra_ring_segmented, as_called ? "segmented-ring" : "ring")
WATCH(allreduce, intra_redscat_allgather, "rabenseifner")
WATCH(reduce, intra_basic_linear, "linear")
WATCH(reduce, intra_chain, as_called ? "chain" : "pipeline")
WATCH(reduce, intra_pipeline, "pipeline")
WATCH(reduce, intra_binary, "binary")
WATCH(reduce, intra_binomial, "binomial")
WATCH(reduce, intra_in_order_binary, "in-order-binary")
WATCH(reduce, intra_redscat_gather, "rabenseifner")
WATCH(bcast, intra_basic_linear, "linear")
WATCH(bcast, intra_chain, as_called ? "chain" : "pipeline")
WATCH(bcast, intra_pipeline, "pipeline")
WATCH(bcast, intra_split_bintree, "split-binary")
WATCH(bcast, intra_bintree, "binary")
WATCH(bcast, intra_binomial, "binomial")
WATCH(bcast, intra_knomial, "knomial")
WATCH(bcast, intra_scatter_allgather, "scatter-allgather")
WATCH(bcast, intra_scatter_allgather_ring, "scatter-allgather-ring")
WATCH(allgather, intra_basic_linear, "gather-bcast")
WATCH(allgather, intra_bruck, "bruck")
WATCH(allgather, intra_recursivedoubling, "recursive-doubling")
WATCH(allgather, intra_ring, "ring")
WATCH(allgather, intra_neighborexchange, "neighbor")
WATCH(allgather, intra_two_procs, "ring")
WATCH(alltoall, intra_basic_linear, "linear")
WATCH(alltoall, intra_pairwise, "pairwise")
WATCH(alltoall, intra_bruck, "bruck")
WATCH(alltoall, intra_linear_sync, "linear-sync")
WATCH(alltoall, intra_two_procs, "pairwise")
WATCH(reduce_scatter, intra_nonoverlapping, "reduce-then-scatter")
WATCH(reduce_scatter, intra_basic_recursivehalving, "recursive-halving")
WATCH(reduce_scatter, intra_ring, "ring")
WATCH(reduce_scatter, intra_butterfly, "butterfly")
WATCH(gather, intra_basic_linear, "linear")
WATCH(gather, intra_binomial, "binomial")
WATCH(gather, intra_linear_sync, "linear-sync")
WATCH(scatter, intra_basic_linear, "linear")
WATCH(scatter, intra_binomial, "binomial")
WATCH(scatter, intra_linear_nb, "linear")

int main(int argc, char** argv) {
  as_called = argc > 1;
  passing_on = true;
  MPI_Init(&argc, &argv);
  MPI_Comm world = MPI_COMM_WORLD;
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(world, &rank);
  MPI_Comm_size(world, &ranks);
  std::vector<float> input(4096);
  std::vector<float> output(4096);
  float* in = input.data();
  float* out = output.data();
  for (int count = 1; count <= 1 << 21; count += count / 2 + 1) {
    const long bytes = 4L * count;
    const std::vector<int> counts(ranks, count);
    report("allreduce", bytes, rank,
           [&] { MPI_Allreduce(in, out, count, MPI_FLOAT, MPI_SUM, world); });
    report("reduce", bytes, rank,
           [&] { MPI_Reduce(in, out, count, MPI_FLOAT, MPI_SUM, 0, world); });
    report("bcast", bytes, rank, [&] { MPI_Bcast(in, count, MPI_FLOAT, 0, world); });
    const long all = bytes * ranks;
    report("allgather", all, rank,
           [&] { MPI_Allgather(in, count, MPI_FLOAT, out, count, MPI_FLOAT, world); });
    report("alltoall", all, rank,
           [&] { MPI_Alltoall(in, count, MPI_FLOAT, out, count, MPI_FLOAT, world); });
    report("gather", all, rank,
           [&] { MPI_Gather(in, count, MPI_FLOAT, out, count, MPI_FLOAT, 0, world); });
    report("scatter", all, rank,
           [&] { MPI_Scatter(in, count, MPI_FLOAT, out, count, MPI_FLOAT, 0, world); });
    report("reduce_scatter", all, rank,
           [&] { MPI_Reduce_scatter(in, out, counts.data(), MPI_FLOAT, MPI_SUM, world); });
  }
  passing_on = true;
  MPI_Finalize();
}
