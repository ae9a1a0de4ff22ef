#pragma once

// A stand-in for libibverbs, linked in its place. It has one device, whose first port is down, and
// holds callers to the rules of the library's manual pages. Its timings mean nothing.

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace linkcast::probes {

struct FakeFabric {
  bool has_device = true;
  bool port_active = true;
  bool ethernet = false;
  bool peer_memory_module = true;
  bool dmabuf_support = true;
  /// Faults: every transfer fails, or writes from the GPU lose their last byte without a sign.
  bool cable_cut = false;
  bool truncate_gpu_reads = false;

  /// The start of each buffer that stands for GPU memory, by its dma-buf descriptor.
  std::map<int, const std::byte*> gpu_buffers{};

  /// The rules that callers broke, and the objects that they have not released.
  std::vector<std::string> violations{};
  int live_objects = 0;
  std::size_t most_in_flight = 0;
  /// The number of RDMA writes, by the kinds of memory at each end, such as "DH".
  std::map<std::string, int> writes{};
};

inline FakeFabric& fake_fabric() {
  static FakeFabric fabric;
  return fabric;
}

}  // namespace linkcast::probes
