#include "gpu/gpu.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "core/errors.hpp"

namespace linkcast::probes {
namespace {

std::string version_text(int version) {
  return std::to_string(version / 1000) + '.' + std::to_string(version % 1000 / 10);
}

void warm_up() {
  constexpr auto kWarmUp = std::chrono::milliseconds(200);
  const DeviceBuffer scratch(16_MiB);
  for (Duration spent{}; spent < kWarmUp;) {
    spent += time_of([&] {
      check(cudaMemset(scratch.data(), 1, scratch.size().count), "warming up the GPU");
      check(cudaDeviceSynchronize(), "warming up the GPU");
    });
  }
}

}  // namespace

void check(cudaError_t status, const char* what) {
  if (status == cudaSuccess) return;
  throw std::runtime_error(std::string(what) + ": " + cudaGetErrorString(status));
}

int count_gpus() {
  setenv("CUDA_DEVICE_ORDER", "PCI_BUS_ID", 0);
  int driver = 0;
  if (cudaDriverGetVersion(&driver) != cudaSuccess || driver == 0) {
    throw Unavailable("no NVIDIA driver is installed");
  }
  int count = 0;
  const cudaError_t status = cudaGetDeviceCount(&count);
  if (status != cudaSuccess) {
    throw Unavailable(std::string("no usable GPU: ") + cudaGetErrorString(status));
  }
  return count;
}

void use_gpu(int gpu) {
  const int count = count_gpus();
  if (gpu >= count) {
    throw UsageError("there is no GPU " + std::to_string(gpu) + "; the last is " +
                     std::to_string(count - 1));
  }
  const cudaError_t status = cudaSetDevice(gpu);
  if (status != cudaSuccess) {
    throw Unavailable("GPU " + std::to_string(gpu) + ": " + cudaGetErrorString(status));
  }
  warm_up();
}

void describe_gpu(Table& table, int gpu) {
  cudaDeviceProp properties{};
  check(cudaGetDeviceProperties(&properties, gpu), "reading the GPU's properties");
  int driver = 0;
  check(cudaDriverGetVersion(&driver), "reading the driver's version");
  table.describe("gpu", properties.name);
  table.describe("gpus", std::to_string(count_gpus()));
  table.describe("gpu-l2-bytes", std::to_string(properties.l2CacheSize));
  table.describe("gpu-copy-engines", std::to_string(properties.asyncEngineCount));
  const int node = locate_gpu(gpu).numa_node;
  if (node >= 0) table.describe("gpu-numa-node", std::to_string(node));
  table.describe("cuda-driver", version_text(driver));
  table.describe("cuda-runtime", version_text(CUDART_VERSION));
}

std::string pci_address(int gpu) {
  std::array<char, 32> text{};
  check(cudaDeviceGetPCIBusId(text.data(), text.size(), gpu), "reading the GPU's PCI address");
  std::transform(text.begin(), text.end(), text.begin(), [](char c) { return std::tolower(c); });
  return text.data();
}

PciLocation locate_gpu(int gpu) {
  return locate_pci_device("/sys/bus/pci/devices/" + pci_address(gpu));
}

bool uses_mps([[maybe_unused]] int gpu) {
#if CUDART_VERSION >= 12030
  int enabled = 0;
  if (cudaDeviceGetAttribute(&enabled, cudaDevAttrMpsEnabled, gpu) == cudaSuccess) return enabled;
  cudaGetLastError();  // An older driver cannot tell.
#endif
  return std::getenv("CUDA_MPS_PIPE_DIRECTORY") != nullptr;
}

Series with_mps_setting(const Series& series, int gpu) {
  return uses_mps(gpu) ? series.with("mps", "on") : series;
}

Stream::Stream() {
  cudaStream_t stream = nullptr;
  check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), "creating a stream");
  stream_.reset(stream, cudaStreamDestroy);
  cudaEvent_t event = nullptr;
  check(cudaEventCreateWithFlags(&event, cudaEventDisableTiming), "creating an event");
  event_.reset(event, cudaEventDestroy);
}

void Stream::queue_copy(std::byte* to, const std::byte* from, Bytes size,
                        cudaMemcpyKind kind) const {
  check(cudaMemcpyAsync(to, from, size.count, kind, get()), "starting a copy");
}

void Stream::queue_wait_for(const Stream& other) const {
  check(cudaEventRecord(other.event_.get(), other.get()), "recording an event");
  check(cudaStreamWaitEvent(get(), other.event_.get()), "waiting for an event");
}

void Stream::wait() const { check(cudaStreamSynchronize(get()), "waiting for a stream"); }

void Stream::copy(std::byte* to, const std::byte* from, Bytes size, cudaMemcpyKind kind) const {
  queue_copy(to, from, size, kind);
  wait();
}

}  // namespace linkcast::probes
