#pragma once

// Owners for the libibverbs objects that one-sided transfers need.

#include <infiniband/verbs.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/buffer.hpp"

namespace linkcast::probes {

/// An active port of an open device, with a protection domain.
struct Port {
  std::string device;
  std::uint8_t number = 0;
  ibv_port_attr attributes{};
  /// Set where packets need a global route: on Ethernet.
  std::optional<ibv_gid_entry> gid;
  std::shared_ptr<ibv_context> context;
  std::shared_ptr<ibv_pd> domain;
};

/// The first active port of each InfiniBand or RoCE device. Throws Unavailable if there is none.
std::vector<Port> open_active_ports();

/// What a peer needs to reach registered memory.
struct RemoteMemory {
  std::uint64_t address = 0;
  std::uint32_t key = 0;
};

/// A buffer that the NIC may read and write.
class Region {
 public:
  /// Registers by address, or through a dma-buf that covers the buffer. Throws Unavailable.
  Region(const Port& port, std::shared_ptr<Buffer> buffer, std::optional<int> dmabuf = {});

  Buffer& buffer() const { return *buffer_; }
  ibv_sge first_bytes(Bytes size) const;
  RemoteMemory remote() const;

 private:
  Port port_;
  std::shared_ptr<Buffer> buffer_;
  std::shared_ptr<ibv_mr> registration_;
};

/// What a peer needs to connect to a queue pair.
struct QueueAddress {
  std::uint32_t number = 0;
  std::uint16_t lid = 0;
  ibv_gid gid{};
  ibv_mtu mtu{};
};

/// A reliable connection with its completion queue.
class QueuePair {
 public:
  explicit QueuePair(const Port& port);

  QueueAddress address() const;
  void connect(const QueueAddress& peer);

  /// Writes the first `size` bytes `count` times, with many in flight, and waits for them all.
  void write(const Region& from, RemoteMemory to, Bytes size, std::size_t count = 1);
  void read(RemoteMemory from, const Region& to, Bytes size);

 private:
  void modify(ibv_qp_attr attributes, int mask);
  void transfer(ibv_wr_opcode opcode, ibv_sge local, RemoteMemory remote, std::size_t count);
  std::size_t collect_completions();

  Port port_;
  std::shared_ptr<ibv_cq> completions_;
  std::shared_ptr<ibv_qp> queue_;
};

}  // namespace linkcast::probes
