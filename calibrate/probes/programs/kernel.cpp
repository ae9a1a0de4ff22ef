// Kernel launches, reductions and copies inside one GPU.

#include <cmath>

#include "core/reduction.hpp"
#include "gpu/gpu.hpp"
#include "gpu/kernels.hpp"

namespace linkcast::probes {
namespace {

void sweep_launches(Probe& probe, Series series, const Stream& stream) {
  const auto sweep = [&](std::size_t launches) {
    probe.sweep(series, {0_B}, [&](Bytes) {
      const auto launch_and_wait = [&] {
        for (std::size_t i = 0; i < launches; ++i) {
          check(launch_empty_kernel(stream.get()), "launching an empty kernel");
        }
        stream.wait();
      };
      return measure(launch_and_wait).per(launches);
    });
  };
  sweep(1);
  series.timing = "loop";
  sweep(100);
}

/// A reduction reads two buffers and writes one; a copy reads one and writes one.
void report_efficiency(Probe& probe, const Summary& reduction, const Summary& copy) {
  if (reduction.samples == 0 || copy.samples == 0) return;
  const double ratio = 1.5 * copy.median / reduction.median;
  const std::string text = std::to_string(std::lround(100 * ratio)) + "% of a copy's at " +
                           std::to_string(probe.sizes().back().count) + " bytes";
  probe.table().describe("kernel-memory-traffic", text);
  probe.report("the reduction's memory traffic is " + text);
}

void measure_kernels(Probe& probe) {
  const int gpu = probe.options().gpu();
  use_gpu(gpu);
  describe_gpu(probe.table(), gpu);
  const NumaBinding beside_gpu(locate_gpu(gpu).numa_node);
  const Series series = with_mps_setting({.gpus = {gpu}}, gpu);
  DeviceBuffer from(probe.max_size());
  DeviceBuffer to(probe.max_size());
  const Stream stream;

  sweep_launches(probe, series.as("kernel_launch", "DD"), stream);
  const Summary copy = probe.sweep(series.as("d2d", "DD"), probe.sizes(), [&](Bytes size) {
    return measure_copy(from, to, size, [&] {
      stream.copy(to.data(), from.data(), size, cudaMemcpyDeviceToDevice);
    });
  });
  const Summary reduction = sweep_reductions(
      probe, series.as("kernel_reduce", "DD"),
      {Element::kFloat32, Element::kFloat64, Element::kInt32, Element::kInt64, Element::kFloat16,
       Element::kBfloat16},
      to, from, [&](Reduction kind, Bytes size) {
        check(launch_reduction(kind, to.data(), from.data(), size.count, stream.get()),
              "launching a reduction");
        stream.wait();
      });
  report_efficiency(probe, reduction, copy);
}

}  // namespace
}  // namespace linkcast::probes

int main(int argc, char** argv) {
  using namespace linkcast::probes;
  return run_probe({.name = "kernel",
                    .summary = "Times kernel launches, reductions and copies inside one GPU.",
                    .ops = {"kernel_launch", "d2d", "kernel_reduce"},
                    .options = {"gpu"}},
                   argc, argv, measure_kernels);
}
