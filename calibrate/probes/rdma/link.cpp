// One end drives each measurement alone. It checks what arrived by reading it back, so the other
// end only has to keep its memory registered.

#include "rdma/link.hpp"

#include <algorithm>
#include <array>

#include "core/errors.hpp"

namespace linkcast::probes {
namespace {

enum Memory { kHost, kPeerMemory, kDmaBuf, kMemoryKinds };
constexpr std::array kMemoryNames{"host", "peermem", "dmabuf"};

/// What one end tells the other.
struct Offer {
  QueueAddress queue;
  Bytes capacity;
  std::array<std::optional<RemoteMemory>, kMemoryKinds> memory;
};

/// A queue pair, and each kind of memory that could be registered with it.
class End {
 public:
  End(Probe& probe, const Port& port, const GpuMemory& gpu)
      : probe_(probe),
        scratch_(port, std::make_shared<HostBuffer>(probe.max_size())),
        queue_(port) {
    regions_[kHost].emplace(port, std::make_shared<HostBuffer>(probe.max_size()));
    for (const Memory kind : {kPeerMemory, kDmaBuf}) {
      try {
        const std::shared_ptr<Buffer> buffer = gpu.allocate(probe.max_size());
        if (kind == kDmaBuf) dmabuf_ = gpu.export_dmabuf(*buffer);
        regions_[kind].emplace(port, buffer, dmabuf_ ? std::optional(*dmabuf_) : std::nullopt);
      } catch (const Unavailable& error) {
        probe.skip(std::string("GDR through ") + kMemoryNames[kind], error.what());
      }
    }
  }

  Offer offer() const {
    Offer offer{queue_.address(), probe_.max_size(), {}};
    for (int kind = 0; kind < kMemoryKinds; ++kind) {
      if (regions_[kind]) offer.memory[kind] = regions_[kind]->remote();
    }
    return offer;
  }

  void connect(const Offer& peer) {
    if (peer.capacity != probe_.max_size()) throw UsageError("give both nodes one --max-size");
    queue_.connect(peer.queue);
  }

  void sweep(const Series& series, const Offer& peer) {
    sweep(series, *regions_[kHost], *peer.memory[kHost], "HH");
    for (const Memory kind : {kPeerMemory, kDmaBuf}) {
      if (!regions_[kind]) continue;
      const Series rows = series.with("registration", kMemoryNames[kind]);
      sweep(rows, *regions_[kind], *peer.memory[kHost], "DH");
      if (!peer.memory[kind]) {
        probe_.skip(std::string("GDR writes through ") + kMemoryNames[kind],
                    "the other end could not register GPU memory");
        continue;
      }
      sweep(rows, *regions_[kHost], *peer.memory[kind], "HD");
      sweep(rows, *regions_[kind], *peer.memory[kind], "DD");
    }
  }

 private:
  void sweep(const Series& series, const Region& from, RemoteMemory to, const char* buffers) {
    probe_.sweep(series.as("rdma_write", buffers), probe_.sizes(),
                 [&](Bytes size) { return measure_writes(from, to, size, 1); });
    probe_.sweep(series.as("rdma_bw", buffers), probe_.sizes(), [&](Bytes size) {
      return measure_writes(from, to, size, std::clamp<std::size_t>(16_MiB / size, 4, 512));
    });
  }

  Summary measure_writes(const Region& from, RemoteMemory to, Bytes size, std::size_t count) {
    const Pattern pattern = noise(size.count, size);
    from.buffer().fill(pattern, size);
    scratch_.buffer().clear(size);
    queue_.write(scratch_, to, size);
    const Summary summary = measure([&] { queue_.write(from, to, size, count); });
    queue_.read(to, scratch_, size);
    scratch_.buffer().expect(pattern, size);
    return summary.per(count);
  }

  Probe& probe_;
  std::shared_ptr<const int> dmabuf_;
  std::array<std::optional<Region>, kMemoryKinds> regions_;
  Region scratch_;
  QueuePair queue_;
};

}  // namespace

void sweep_loopback(Probe& probe, const Series& series, const Port& port, const GpuMemory& gpu) {
  End sender(probe, port, gpu);
  End receiver(probe, port, gpu);
  sender.connect(receiver.offer());
  receiver.connect(sender.offer());
  sender.sweep(series, receiver.offer());
}

void sweep_between_nodes(Probe& probe, const Series& series, const Port& port, const GpuMemory& gpu,
                         Rendezvous& rendezvous) {
  if (!rendezvous.first()) probe.silence();
  End end(probe, port, gpu);
  const Offer peer = rendezvous.exchange(end.offer());
  end.connect(peer);
  rendezvous.barrier();
  if (rendezvous.first()) {
    Series rows = series;
    rows.nodes = 2;
    end.sweep(rows, peer);
  }
  rendezvous.barrier();
}

}  // namespace linkcast::probes
