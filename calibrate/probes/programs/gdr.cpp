// GPUDirect RDMA: a NIC reading and writing GPU memory, with host memory as the baseline.

#include <cstdlib>
#include <map>

#include "core/errors.hpp"
#include "gpu/gpu.hpp"
#include "rdma/link.hpp"

namespace linkcast::probes {
namespace {

/// One port for each class of path to the GPU, nearest first.
std::map<PciPath, Port> choose_ports(const Options& options) {
  std::map<PciPath, Port> chosen;
  std::vector<std::string> names;
  for (const Port& port : open_active_ports()) {
    names.push_back(port.device);
    if (!options.nic.empty() && options.nic != port.device) continue;
    const PciLocation nic = locate_pci_device("/sys/class/infiniband/" + port.device + "/device");
    chosen.emplace(path_between(locate_gpu(options.gpu()), nic), port);
  }
  if (chosen.empty()) {
    throw UsageError("--nic " + options.nic + ": the active devices are " + join(names, ", "));
  }
  return chosen;
}

void measure_gdr(Probe& probe) {
  // Otherwise mlx5 has the CPU deliver small payloads, which it cannot do into GPU memory.
  setenv("MLX5_SCATTER_TO_CQE", "0", 1);
  std::optional<Rendezvous> rendezvous;
  if (!probe.options().rendezvous.empty()) rendezvous.emplace(probe.options().rendezvous);

  const int gpu = probe.options().gpu();
  use_gpu(gpu);
  describe_gpu(probe.table(), gpu);
  const NumaBinding beside_gpu(locate_gpu(gpu).numa_node);
  const GpuMemory memory{
      .allocate = [](Bytes size) { return std::make_shared<MappableBuffer>(size); },
      .export_dmabuf =
          [](const Buffer& buffer) {
            return dynamic_cast<const MappableBuffer&>(buffer).export_dmabuf();
          }};

  for (const auto& [path, port] : choose_ports(probe.options())) {
    probe.table().describe("nic", port.device + (port.gid ? " RoCE" : " InfiniBand"));
    const Series series = Series{.stack = "verbs", .gpus = {gpu}}
                              .with("nic", port.device)
                              .with("path", name_of(path));
    if (rendezvous) return sweep_between_nodes(probe, series, port, memory, *rendezvous);
    try {
      sweep_loopback(probe, series, port, memory);
    } catch (const Unavailable& error) {
      probe.skip("RDMA on " + port.device, error.what());
    }
  }
}

}  // namespace
}  // namespace linkcast::probes

int main(int argc, char** argv) {
  using namespace linkcast::probes;
  return run_probe({.name = "gdr",
                    .summary = "Times a NIC's access to GPU and host memory through libibverbs.",
                    .ops = {"rdma_write", "rdma_bw"},
                    .options = {"gpu", "nic", "rendezvous"},
                    .max_size = 16_MiB},
                   argc, argv, measure_gdr);
}
