// Copies, reductions and page faults in host memory.

#include <unistd.h>

#include <barrier>
#include <cstring>
#include <thread>

#include "core/machine.hpp"
#include "core/reduction.hpp"

namespace linkcast::probes {
namespace {

/// What a library pays for a temporary buffer that the allocator takes from the kernel.
void map_touch_and_release(Bytes size) {
  static const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  const HostBuffer fresh(size);
  volatile std::byte* const bytes = fresh.data();
  for (std::size_t offset = 0; offset < size.count; offset += page) bytes[offset] = std::byte{1};
}

/// Several cores copy `size` bytes each at once, which shows what the memory bus can carry.
Summary measure_concurrent_copies(std::size_t threads, Bytes size) {
  HostBuffer from(size * threads);
  HostBuffer to(size * threads);
  std::barrier meeting(static_cast<std::ptrdiff_t>(threads));
  bool finished = false;
  const auto copy_share = [&](std::size_t thread) {
    meeting.arrive_and_wait();
    if (finished) return false;
    std::memcpy(to.data() + size.count * thread, from.data() + size.count * thread, size.count);
    meeting.arrive_and_wait();
    return true;
  };
  std::vector<std::jthread> others;
  for (std::size_t thread = 1; thread < threads; ++thread) {
    others.emplace_back([&, thread] {
      while (copy_share(thread)) continue;
    });
  }
  const std::shared_ptr<void> dismiss_others(nullptr, [&](void*) {
    finished = true;
    meeting.arrive_and_wait();
  });
  return measure_copy(from, to, from.size(), [&] { copy_share(0); });
}

void measure_host(Probe& probe) {
  const std::vector<int> nodes = usable_numa_nodes();
  const NumaBinding binding(nodes.empty() ? -1 : nodes.front());
  const Series copies{.op = "host_copy", .buffers = "HH"};
  HostBuffer from(probe.max_size());
  HostBuffer to(probe.max_size());

  probe.sweep(copies, probe.sizes(), [&](Bytes size) {
    return measure_copy(from, to, size, [&] { std::memcpy(to.data(), from.data(), size.count); });
  });
  sweep_reductions(probe, copies.as("host_reduce", "HH"),
                   {Element::kFloat32, Element::kFloat64, Element::kInt32, Element::kInt64}, to,
                   from, [&](Reduction reduction, Bytes size) {
                     reduce_on_host(reduction, to.data(), from.data(), size);
                   });
  probe.sweep(copies.as("first_touch", "HH"), fine_sizes(16_KiB, probe.max_size()),
              [](Bytes size) { return measure([&] { map_touch_and_release(size); }); });

  constexpr std::size_t kMostThreads = 16;
  constexpr Bytes kBeyondCaches = 64_MiB;
  const std::size_t cpus = usable_cpus().size();
  for (std::size_t threads = 2; threads <= cpus && threads <= kMostThreads; threads *= 2) {
    Series concurrent = copies.as("host_copy_concurrent", "HH");
    concurrent.ranks_per_node = static_cast<int>(threads);
    probe.sweep(concurrent, coarse_sizes(kBeyondCaches, std::min(kBeyondCaches, probe.max_size())),
                [&](Bytes size) { return measure_concurrent_copies(threads, size); });
  }
}

}  // namespace
}  // namespace linkcast::probes

int main(int argc, char** argv) {
  using namespace linkcast::probes;
  return run_probe({.name = "host",
                    .summary = "Times copies, reductions and page faults in host memory.",
                    .ops = {"host_copy", "host_reduce", "first_touch", "host_copy_concurrent"}},
                   argc, argv, measure_host);
}
