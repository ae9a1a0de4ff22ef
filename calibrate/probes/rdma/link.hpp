#pragma once

#include <functional>

#include "core/probe.hpp"
#include "rdma/rendezvous.hpp"
#include "rdma/verbs.hpp"

namespace linkcast::probes {

/// Where a link gets its GPU memory. Both functions may throw Unavailable.
struct GpuMemory {
  std::function<std::shared_ptr<Buffer>(Bytes)> allocate;
  /// A dma-buf descriptor for a buffer from `allocate`.
  std::function<std::shared_ptr<const int>(const Buffer&)> export_dmabuf;
};

/// Times RDMA writes between two queue pairs of one port: host to host, then to and from the GPU
/// for each way of registering its memory.
void sweep_loopback(Probe& probe, const Series& series, const Port& port, const GpuMemory& gpu);

/// The same between two nodes, each of which calls this. The first to arrive sends and records.
void sweep_between_nodes(Probe& probe, const Series& series, const Port& port, const GpuMemory& gpu,
                         Rendezvous& rendezvous);

}  // namespace linkcast::probes
