// Gives each rank a GPU.

#include <dlfcn.h>

#include <array>
#include <cstdlib>
#include <set>

#include "core/errors.hpp"
#include "gpu/gpu.hpp"
#include "mpi/job.hpp"

namespace linkcast::probes {
namespace {

/// A library that does not expect device pointers crashes on them, so ask first.
bool library_takes_device_memory() {
  for (const char* name : {"MV2_USE_CUDA", "MPICH_GPU_SUPPORT_ENABLED"}) {
    const char* value = std::getenv(name);
    if (value != nullptr) return std::string(value) == "1";
  }
  const auto query = reinterpret_cast<int (*)()>(dlsym(RTLD_DEFAULT, "MPIX_Query_cuda_support"));
  return query != nullptr && query() == 1;
}

int gpu_of(const Options& options, std::size_t local_rank) {
  if (options.gpus.empty()) return static_cast<int>(local_rank % count_gpus());
  return options.gpus[local_rank % options.gpus.size()];
}

/// The GPU of each rank of the first node. A launcher that shows each rank only its own GPU makes
/// them all number 0; they are then told apart by their PCI addresses.
std::vector<int> gather_gpus(const Job& job, int gpu) {
  struct Identity {
    int number;
    std::array<char, 32> address;
  };
  Identity mine{gpu, {}};
  pci_address(gpu).copy(mine.address.data(), mine.address.size() - 1);
  std::vector<Identity> all(job.ranks);
  MPI_Allgather(&mine, sizeof mine, MPI_BYTE, all.data(), sizeof mine, MPI_BYTE, MPI_COMM_WORLD);
  all.resize(job.ranks_per_node);

  std::set<int> numbers;
  std::set<std::string> addresses;
  for (const Identity& identity : all) {
    numbers.insert(identity.number);
    addresses.insert(identity.address.data());
  }
  std::vector<int> gpus;
  gpus.reserve(all.size());
  for (const Identity& identity : all) {
    const auto position = std::distance(addresses.begin(), addresses.find(identity.address.data()));
    gpus.push_back(numbers.size() == addresses.size() ? identity.number : position);
  }
  return gpus;
}

}  // namespace

void take_gpu_before_mpi_starts(const Options& options) {
  for (const char* name : {"OMPI_COMM_WORLD_LOCAL_RANK", "MV2_COMM_WORLD_LOCAL_RANK",
                           "MPI_LOCALRANKID", "PALS_LOCAL_RANKID", "SLURM_LOCALID"}) {
    const char* local_rank = std::getenv(name);
    if (local_rank == nullptr) continue;
    try {
      use_gpu(gpu_of(options, std::strtoul(local_rank, nullptr, 10)));
    } catch (const Unavailable&) {
      // allocate_on_gpus meets the same obstacle, when the ranks can agree on what to do.
    }
    return;
  }
}

Workspace allocate_on_gpus(Probe& probe, const Job& job, Series& series) {
  const Options& options = probe.options();
  if (!options.gpus.empty() && std::ssize(options.gpus) != job.ranks_per_node) {
    throw UsageError("--gpus needs one GPU for each of a node's " +
                     std::to_string(job.ranks_per_node) + " ranks");
  }
  int gpu = 0;
  std::string obstacle;
  try {
    gpu = gpu_of(options, job.rank % job.ranks_per_node);
    use_gpu(gpu);
    if (options.buffers.empty() && !library_takes_device_memory()) {
      obstacle = "the MPI library reports no CUDA support; --buffers DD tries anyway";
    }
  } catch (const Unavailable& error) {
    obstacle = error.what();
  }
  if (!on_all_ranks(obstacle.empty())) {
    throw Unavailable(obstacle.empty() ? "another rank cannot use its GPU" : obstacle);
  }
  describe_gpu(probe.table(), gpu);
  series = with_mps_setting(series, gpu);
  series.gpus = gather_gpus(job, gpu);
  return allocate<DeviceBuffer>(probe.max_size());
}

}  // namespace linkcast::probes
