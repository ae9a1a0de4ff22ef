// CUDA IPC between two processes, on one GPU and on one pair of GPUs of each class.

#include <set>

#include "core/probe.hpp"
#include "core/process_pair.hpp"
#include "gpu/gpu.hpp"

namespace linkcast::probes {
namespace {

/// The other process's memory, mapped into this one.
std::shared_ptr<std::byte> open_handle(const cudaIpcMemHandle_t& handle) {
  void* memory = nullptr;
  check(cudaIpcOpenMemHandle(&memory, handle, cudaIpcMemLazyEnablePeerAccess),
        "opening the other process's memory");
  return {static_cast<std::byte*>(memory), cudaIpcCloseMemHandle};
}

cudaIpcMemHandle_t trade_handles(ProcessPair& pair, const Buffer& mine) {
  cudaIpcMemHandle_t handle{};
  check(cudaIpcGetMemHandle(&handle, mine.data()), "exporting GPU memory");
  return pair.exchange(handle);
}

/// Libraries keep what they have opened, so each sample opens an allocation for the first time.
Summary measure_open(ProcessPair& pair, Bytes size) {
  return sample([&] {
    const DeviceBuffer mine(size);
    const cudaIpcMemHandle_t theirs = trade_handles(pair, mine);
    Duration time{};
    if (pair.rank() == 0) {
      std::shared_ptr<std::byte> mapping;  // Closed outside the timed part.
      time = time_of([&] { mapping = open_handle(theirs); });
    }
    return pair.first(time);
  });
}

/// Each process offers one buffer, and pulls from the other's into a second.
class Link {
 public:
  Link(ProcessPair& pair, Bytes capacity)
      : pair_(pair),
        offered_(capacity),
        received_(capacity),
        theirs_(open_handle(trade_handles(pair, offered_))) {}

  /// Memory may be freed only once the other process has closed it.
  void close() {
    theirs_.reset();
    pair_.barrier();
  }

  /// The first process pulls while the second stays off the GPU.
  Summary measure_pull(Bytes size) {
    return checked(size, pair_.rank() == 0, [&] {
      return pair_.first(pair_.rank() == 0 ? measure([&] { pull(size); }) : Summary{});
    });
  }

  Summary measure_ping_pong(Bytes size) {
    constexpr std::size_t kRounds = 2;
    const auto round = [&] { take_turns([&] { pull(size); }); };
    return checked(size, true, [&] {
      return sample([&] { return pair_.first(time_of(round, kRounds) / 2); });
    });
  }

  /// How much longer a copy takes when the other process was the last to use the GPU.
  Summary measure_switch(Bytes size) {
    const auto trial = [&] {
      Duration extra{};
      take_turns([&] {
        const Duration after_other = time_of([&] { pull(size); });
        extra = after_other - time_of([&] { pull(size); });
      });
      return pair_.first(extra);
    };
    return checked(size, true, [&] { return sample(trial); });
  }

 private:
  void pull(Bytes size) {
    stream_.copy(received_.data(), theirs_.get(), size, cudaMemcpyDeviceToDevice);
  }

  void take_turns(const std::function<void()>& action) {
    for (const int turn : {0, 1}) {
      if (pair_.rank() == turn) action();
      pair_.barrier();
    }
  }

  Summary checked(Bytes size, bool receives, const std::function<Summary()>& measurement) {
    const auto pattern_of = [&](int rank) { return noise(size.count + rank, size); };
    take_turns([&] {
      offered_.fill(pattern_of(pair_.rank()), size);
      received_.clear(size);
    });
    const Summary summary = measurement();
    take_turns([&] {
      if (receives) received_.expect(pattern_of(1 - pair_.rank()), size);
    });
    return summary;
  }

  ProcessPair& pair_;
  DeviceBuffer offered_;
  DeviceBuffer received_;
  std::shared_ptr<std::byte> theirs_;
  Stream stream_;
};

void sweep_pair(Probe& probe, ProcessPair& pair, Series series, int gpu) {
  const NumaBinding beside_gpu(locate_gpu(gpu).numa_node);
  series = with_mps_setting(series, gpu);
  probe.sweep(series.as("ipc_open", "DD"), coarse_sizes(4_MiB, probe.max_size()),
              [&](Bytes size) { return measure_open(pair, size); });

  Link link(pair, probe.max_size());
  probe.sweep(series.as("ipc_copy", "DD"), probe.sizes(),
              [&](Bytes size) { return link.measure_pull(size); });
  probe.sweep(series.as("ipc_latency", "DD"), probe.sizes(),
              [&](Bytes size) { return link.measure_ping_pong(size); });
  if (series.gpus.front() == series.gpus.back() && !uses_mps(gpu)) {
    probe.sweep(series.as("gpu_switch", "DD"), {16_B},
                [&](Bytes size) { return link.measure_switch(size); });
  }
  link.close();
}

void measure_pair(Probe& probe, ProcessPair& pair, const Series& series) {
  const int gpu = series.gpus.at(pair.rank());
  use_gpu(gpu);
  sweep_pair(probe, pair, series, gpu);
  // Ends this process's context, since the other process may need the GPU to itself next.
  check(cudaDeviceReset(), "releasing the GPU");
  pair.barrier();
}

int peer_attribute(cudaDeviceP2PAttr attribute, int a, int b) {
  int value = 0;
  check(cudaDeviceGetP2PAttribute(&value, attribute, a, b), "asking about a pair of GPUs");
  return value;
}

bool is_exclusive(int gpu) {
  int mode = 0;
  check(cudaDeviceGetAttribute(&mode, cudaDevAttrComputeMode, gpu), "reading the compute mode");
  return mode != cudaComputeModeDefault;
}

/// Both processes run this, and so come to the same pairs in the same order.
void measure_classes(Probe& probe, ProcessPair& pair) {
  if (pair.rank() != 0) probe.silence();
  const int count = count_gpus();
  describe_gpu(probe.table(), 0);
  if (is_exclusive(0) && !uses_mps(0)) {
    probe.skip("two processes on one GPU", "its compute mode allows only one");
  } else {
    measure_pair(probe, pair, {.ranks_per_node = 2, .gpus = {0, 0}});
  }
  if (count < 2) probe.skip("IPC between two GPUs", "there is only one");

  std::set<std::pair<std::string, int>> seen;
  for (int a = 0; a < count; ++a) {
    for (int b = a + 1; b < count; ++b) {
      // Of the links between GPUs, only NVLink carries atomic operations natively.
      const bool nvlink = peer_attribute(cudaDevP2PAttrNativeAtomicSupported, a, b) != 0;
      const std::string path = nvlink ? "NV" : name_of(path_between(locate_gpu(a), locate_gpu(b)));
      if (!seen.emplace(path, peer_attribute(cudaDevP2PAttrPerformanceRank, a, b)).second) continue;
      if (peer_attribute(cudaDevP2PAttrAccessSupported, a, b) == 0) {
        probe.skip("IPC over path " + path, "the GPUs have no peer access");
        continue;
      }
      measure_pair(probe, pair, Series{.ranks_per_node = 2, .gpus = {a, b}}.with("path", path));
    }
  }
}

void measure_ipc(Probe& probe) {
  ProcessPair::run([&](ProcessPair& pair) { measure_classes(probe, pair); });
}

}  // namespace
}  // namespace linkcast::probes

int main(int argc, char** argv) {
  using namespace linkcast::probes;
  return run_probe({.name = "ipc",
                    .summary = "Times CUDA IPC between two processes.",
                    .ops = {"ipc_open", "ipc_copy", "ipc_latency", "gpu_switch"}},
                   argc, argv, measure_ipc);
}
