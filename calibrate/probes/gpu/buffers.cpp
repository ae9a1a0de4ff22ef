#include <cuda.h>
#include <unistd.h>

#include "core/shared_library.hpp"
#include "gpu/gpu.hpp"

namespace linkcast::probes {
namespace {

constexpr Bytes kGpuPage = 64_KiB;
constexpr const char* kDriver = "libcuda.so.1";

std::shared_ptr<std::byte> allocate_on_device(Bytes size) {
  void* memory = nullptr;
  check(cudaMalloc(&memory, size.count), "allocating GPU memory (see --max-size)");
  return {static_cast<std::byte*>(memory), cudaFree};
}

std::shared_ptr<std::byte> allocate_gpu_pages(Bytes size) {
  auto memory = allocate_on_device(round_up(size, kGpuPage) + kGpuPage);
  const Bytes address{reinterpret_cast<std::uintptr_t>(memory.get())};
  return {memory, memory.get() + (round_up(address, kGpuPage) - address).count};
}

std::shared_ptr<std::byte> allocate_pinned(Bytes size) {
  void* memory = nullptr;
  check(cudaMallocHost(&memory, size.count), "allocating pinned memory (see --max-size)");
  return {static_cast<std::byte*>(memory), cudaFreeHost};
}

}  // namespace

DeviceBuffer::DeviceBuffer(Bytes size) : Buffer(allocate_on_device(size), size) {}

void DeviceBuffer::copy(std::byte* to, const std::byte* from, std::size_t count) const {
  check(cudaMemcpy(to, from, count, cudaMemcpyDefault), "copying test data");
  // A copy from pageable memory may return before its bytes have reached the GPU.
  check(cudaStreamSynchronize(nullptr), "copying test data");
}

MappableBuffer::MappableBuffer(Bytes size)
    : DeviceBuffer(allocate_gpu_pages(size), round_up(size, kGpuPage)) {
  const auto set = load_function<decltype(cuPointerSetAttribute)>(kDriver, "cuPointerSetAttribute");
  const unsigned on = 1;
  if (set(&on, CU_POINTER_ATTRIBUTE_SYNC_MEMOPS, reinterpret_cast<CUdeviceptr>(data())) != 0) {
    throw Unavailable("the driver cannot prepare GPU memory for access by other devices");
  }
}

std::shared_ptr<const int> MappableBuffer::export_dmabuf() const {
  const auto get_handle = load_function<decltype(cuMemGetHandleForAddressRange)>(
      kDriver, "cuMemGetHandleForAddressRange");
  int descriptor = -1;
  const CUresult status = get_handle(&descriptor, reinterpret_cast<CUdeviceptr>(data()),
                                     size().count, CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD, 0);
  if (status != CUDA_SUCCESS) {
    throw Unavailable("the driver exports no dma-buf, which needs its open kernel module: error " +
                      std::to_string(status));
  }
  return {new int(descriptor), [](const int* owned) {
            close(*owned);
            delete owned;
          }};
}

PinnedBuffer::PinnedBuffer(Bytes size) : Buffer(allocate_pinned(size), size) {}

}  // namespace linkcast::probes
