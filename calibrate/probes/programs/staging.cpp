// Copies between a GPU and host memory.

#include <algorithm>

#include "core/probe.hpp"
#include "gpu/gpu.hpp"

namespace linkcast::probes {
namespace {

void sweep_each_way(Probe& probe, const Series& series, const std::vector<Bytes>& sizes,
                    Buffer& host) {
  DeviceBuffer device(host.size());
  const Stream stream;
  const auto sweep = [&](const Series& rows, Buffer& from, Buffer& to, cudaMemcpyKind kind) {
    probe.sweep(rows, sizes, [&](Bytes size) {
      return measure_copy(from, to, size, [&] { stream.copy(to.data(), from.data(), size, kind); });
    });
  };
  sweep(series.as("h2d", "HD"), host, device, cudaMemcpyHostToDevice);
  sweep(series.as("d2h", "DH"), device, host, cudaMemcpyDeviceToHost);
}

void sweep_both_ways_at_once(Probe& probe, const Series& series, Buffer& host_source) {
  PinnedBuffer host_target(probe.max_size());
  DeviceBuffer device_source(probe.max_size());
  DeviceBuffer device_target(probe.max_size());
  const Stream up;
  const Stream down;
  probe.sweep(series.as("h2d_d2h", "HD"), probe.sizes(), [&](Bytes size) {
    const Pattern downward = noise(0, size);
    device_source.fill(downward, size);
    host_target.clear(size);
    const Summary summary = measure_copy(host_source, device_target, size, [&] {
      up.queue_copy(device_target.data(), host_source.data(), size, cudaMemcpyHostToDevice);
      down.queue_copy(host_target.data(), device_source.data(), size, cudaMemcpyDeviceToHost);
      up.wait();
      down.wait();
    });
    host_target.expect(downward, size);
    return summary;
  });
}

/// Device to host to device in blocks: each block goes up as soon as it has come down.
void sweep_pipelines(Probe& probe, const Series& series, Buffer& host) {
  DeviceBuffer from(probe.max_size());
  DeviceBuffer to(probe.max_size());
  const Stream up;
  const Stream down;
  const auto stage = [&](Bytes size, Bytes block) {
    for (std::size_t at = 0; at < size.count; at += block.count) {
      const Bytes length = std::min(block, size - Bytes{at});
      down.queue_copy(host.data() + at, from.data() + at, length, cudaMemcpyDeviceToHost);
      up.queue_wait_for(down);
      up.queue_copy(to.data() + at, host.data() + at, length, cudaMemcpyHostToDevice);
    }
    up.wait();
  };
  for (const Bytes block : {32_KiB, 128_KiB, 256_KiB, 512_KiB, 1_MiB, 4_MiB}) {
    probe.sweep(series.as("staged_copy", "DD").with("block", std::to_string(block.count)),
                fine_sizes(block * 2, std::min(block * 64, probe.max_size())), [&](Bytes size) {
                  host.clear(size);
                  return measure_copy(from, to, size, [&] { stage(size, block); });
                });
  }
}

void measure_staging(Probe& probe) {
  const int gpu = probe.options().gpu();
  use_gpu(gpu);
  describe_gpu(probe.table(), gpu);
  const Series series = with_mps_setting({.gpus = {gpu}}, gpu);
  {
    const NumaBinding beside_gpu(locate_gpu(gpu).numa_node);
    PinnedBuffer pinned(probe.max_size());
    HostBuffer pageable(probe.max_size());
    sweep_each_way(probe, series, probe.sizes(), pinned);
    sweep_each_way(probe, series.with("memory", "pageable"), probe.sizes(), pageable);
    sweep_both_ways_at_once(probe, series, pinned);
    sweep_pipelines(probe, series, pinned);
  }

  const std::vector<int> nodes = usable_numa_nodes();
  if (nodes.size() < 2) return probe.skip("copies by NUMA node", "this process may use only one");
  for (const int node : nodes) {
    const NumaBinding binding(node);
    PinnedBuffer pinned(probe.max_size());
    sweep_each_way(probe, series.with("numa", std::to_string(node)),
                   coarse_sizes(16_B, probe.max_size()), pinned);
  }
}

}  // namespace
}  // namespace linkcast::probes

int main(int argc, char** argv) {
  using namespace linkcast::probes;
  return run_probe({.name = "staging",
                    .summary = "Times copies between a GPU and host memory.",
                    .ops = {"h2d", "d2h", "h2d_d2h", "staged_copy"},
                    .options = {"gpu"}},
                   argc, argv, measure_staging);
}
