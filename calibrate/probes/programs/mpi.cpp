// Latency, bandwidth and collectives through the user's MPI library.

#include <algorithm>
#include <array>

#include "core/errors.hpp"
#include "mpi/job.hpp"
#include "mpi/stack_name.hpp"

namespace linkcast::probes {
namespace {

Job discover_job() {
  Job job;
  MPI_Comm_rank(MPI_COMM_WORLD, &job.rank);
  MPI_Comm_size(MPI_COMM_WORLD, &job.ranks);
  if (job.ranks < 2) throw Unavailable("it needs two ranks or more; start it with mpirun or srun");
  MPI_Comm node = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, job.rank, MPI_INFO_NULL, &node);
  int local_ranks = 0;
  int first = job.rank;
  MPI_Comm_size(node, &local_ranks);
  MPI_Bcast(&first, 1, MPI_INT, 0, node);
  MPI_Comm_free(&node);
  job.ranks_per_node = local_ranks;
  MPI_Bcast(&job.ranks_per_node, 1, MPI_INT, 0, MPI_COMM_WORLD);
  if (!on_all_ranks(local_ranks == job.ranks_per_node &&
                    first == job.rank - job.rank % local_ranks)) {
    throw UsageError("place the same number of ranks on each node, filling one after the other");
  }
  return job;
}

/// Open MPI withdraws the variables of the messaging layers that it did not select.
bool open_mpi_uses_ucx() {
  int threading = 0;
  int index = 0;
  if (MPI_T_init_thread(MPI_THREAD_SINGLE, &threading) != MPI_SUCCESS) return false;
  const bool selected = MPI_T_cvar_get_index("pml_ucx_priority", &index) == MPI_SUCCESS;
  MPI_T_finalize();
  return selected;
}

std::string identify_library(Probe& probe) {
  std::array<char, MPI_MAX_LIBRARY_VERSION_STRING> text{};
  int length = 0;
  MPI_Get_library_version(text.data(), &length);
  const std::string version = text.data();
  probe.table().describe("mpi", version.substr(0, version.find_first_of(",\n")));
  if (!probe.options().stack.empty()) return probe.options().stack;
  return stack_name(version, version.starts_with("Open MPI") && open_mpi_uses_ucx());
}

bool needs_gpu(const std::string& buffers) { return buffers != "HH"; }

bool wants_gpus(const Options& options) {
  const auto& kinds = options.buffers;
  return kinds.empty() || std::any_of(kinds.begin(), kinds.end(), needs_gpu);
}

void measure_job(Probe& probe) {
  const Job job = discover_job();
  if (job.rank != 0) probe.silence();
  Series series{
      .stack = identify_library(probe), .nodes = job.nodes(), .ranks_per_node = job.ranks_per_node};
  std::vector<std::string> kinds = probe.options().buffers;
  if (kinds.empty()) kinds = {"HH", "HD", "DD"};

  const Workspace host = allocate<HostBuffer>(probe.max_size());
  Workspace device;
  try {
    if (wants_gpus(probe.options())) {
#ifdef LINKCAST_PROBES_WITH_CUDA
      device = allocate_on_gpus(probe, job, series);
#else
      throw Unavailable("this probe was built without CUDA");
#endif
    }
  } catch (const Unavailable& error) {
    std::erase_if(kinds, needs_gpu);
    if (kinds.empty()) throw;
    probe.skip("MPI with GPU buffers", error.what());
  }

  for (const std::string& kind : kinds) {
    series.buffers = kind;
    const Workspace& memory = kind[job.rank == 0 ? 0 : 1] == 'D' ? device : host;
    sweep_pairs(probe, job, series, memory);
    if (kind[0] == kind[1]) sweep_collectives(probe, job, series, memory);
  }
}

void measure_mpi(Probe& probe) {
#ifdef LINKCAST_PROBES_WITH_CUDA
  if (wants_gpus(probe.options())) take_gpu_before_mpi_starts(probe.options());
#endif
  MPI_Init(nullptr, nullptr);
  // Any other error may concern one rank alone. It leaves without finalising, which ends the job.
  try {
    measure_job(probe);
  } catch (const Unavailable&) {
    MPI_Finalize();
    throw;
  }
  MPI_Finalize();
}

}  // namespace
}  // namespace linkcast::probes

int main(int argc, char** argv) {
  using namespace linkcast::probes;
  return run_probe({.name = "mpi",
                    .summary = "Times MPI calls on host and GPU buffers. Start it with mpirun.",
                    .ops = {"latency", "bw", "allreduce", "reduce", "bcast", "allgather",
                            "alltoall", "reduce_scatter", "sendrecv"},
                    .options = {"gpus", "buffers", "stack"},
                    .max_size = 16_MiB},
                   argc, argv, measure_mpi);
}
