#pragma once

#include <cuda_runtime_api.h>

#include <memory>
#include <string>

#include "core/buffer.hpp"
#include "core/machine.hpp"
#include "core/table.hpp"

namespace linkcast::probes {

/// Throws unless the CUDA call described by `what` succeeded.
void check(cudaError_t status, const char* what);

/// Starts CUDA, numbering GPUs as nvidia-smi does. Throws Unavailable if there are none.
int count_gpus();
/// Makes a GPU current and keeps it busy until its clocks have risen.
void use_gpu(int gpu);
void describe_gpu(Table& table, int gpu);
std::string pci_address(int gpu);
PciLocation locate_gpu(int gpu);
/// `series` with `mps=on` if this process reaches the GPU through the Multi-Process Service.
Series with_mps_setting(const Series& series, int gpu);
bool uses_mps(int gpu);

/// Memory on the current GPU.
class DeviceBuffer : public Buffer {
 public:
  explicit DeviceBuffer(Bytes size);

 protected:
  using Buffer::Buffer;

 private:
  void copy(std::byte* to, const std::byte* from, std::size_t count) const override;
};

/// Memory on the current GPU that a NIC or the CPU may map: whole, aligned GPU pages, on which
/// CUDA's own copies are synchronous.
class MappableBuffer : public DeviceBuffer {
 public:
  explicit MappableBuffer(Bytes size);
  /// A dma-buf descriptor, closed with its last owner. Throws Unavailable.
  std::shared_ptr<const int> export_dmabuf() const;
};

/// Page-locked host memory.
class PinnedBuffer : public Buffer {
 public:
  explicit PinnedBuffer(Bytes size);
};

class Stream {
 public:
  Stream();
  cudaStream_t get() const { return stream_.get(); }

  void queue_copy(std::byte* to, const std::byte* from, Bytes size, cudaMemcpyKind kind) const;
  /// Holds back what is queued from now on until all that `other` holds now is done.
  void queue_wait_for(const Stream& other) const;
  void wait() const;
  /// One copy and its synchronisation.
  void copy(std::byte* to, const std::byte* from, Bytes size, cudaMemcpyKind kind) const;

 private:
  std::shared_ptr<CUstream_st> stream_;
  std::shared_ptr<CUevent_st> event_;
};

}  // namespace linkcast::probes
