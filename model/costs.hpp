#pragma once

#include "model/names.hpp"
#include "model/units.hpp"

#include <array>
#include <bit>
#include <functional>
#include <map>
#include <vector>

namespace linkcast {

/// Where a figure comes from.
enum class Origin { assumed, data_sheet, measured, fitted };
inline constexpr auto origins =
    vocabulary<Origin>("origin", "assumed", "data-sheet", "measured", "fitted");

/// time = latency + size / rate, for sizes from `from` up to the next segment.
struct Segment {
  Bytes from;
  Seconds latency;
  Rate rate = unlimited;

  Seconds time(Bytes size) const { return latency + size / rate; }
};

/// The time of one primitive by size. The default curve costs nothing.
struct Curve {
  std::vector<Segment> segments{Segment{}};  ///< Ascending, and the first starts at 0.
  Origin origin = Origin::assumed;

  const Segment& at(Bytes size) const {
    std::size_t i = segments.size() - 1;
    while (segments[i].from > size) --i;
    return segments[i];
  }

  /// The most that the component behind this cost can carry. The rate of a segment that ends while
  /// its latency still dominates says nothing about that, so its throughput counts instead.
  Rate peak_rate() const {
    Rate peak = segments.back().rate;
    for (std::size_t i = 0; i + 1 < segments.size(); ++i) {
      const Segment& segment = segments[i];
      const Bytes end = segments[i + 1].from;
      peak = std::max(
          peak, end / segment.rate >= segment.latency ? segment.rate : end / segment.time(end));
    }
    return peak;
  }
};

/// Sizes fall into classes round the powers of two: class 11 holds 725 B to 1,448 B.
constexpr int size_class(Bytes size) {
  return static_cast<int>(std::bit_width(size.value * 181 / 128));
}

constexpr Bytes start_of_class(int size_class) {
  return Bytes(size_class == 0 ? 0 : ((std::uint64_t{64} << size_class) + 180) / 181);
}

/// The classes of size at which a simulation read a cost, or one of its stack's overheads.
struct PricedSizes {
  bool is_overhead = false;
  std::string name;
  std::uint64_t classes = 0;  ///< A bit for each.

  void serialize(auto& archive) { archive(is_overhead, name, classes); }
};

/// The hardware's primitives. A cost belongs to a kind of component, never to one instance.
enum class Cost {
  h2d,
  d2h,
  h2d_pageable,
  d2h_pageable,
  d2d,
  ipc_copy,
  kernel_reduce,
  host_copy,
  host_reduce,
  shared_memory,
  network,
  gdr_read,
  gdr_write,
  gdr_duplex,   ///< The rate of one NIC's reads and writes together, which a host bridge may limit.
  pcie_duplex,  ///< The same for all that enters and leaves one GPU by PCIe.
  gdrcopy_h2d,
  gdrcopy_d2h,
  first_touch,  ///< Of fresh host memory, on top of whatever writes it.
  gpu_switch,   ///< Between two processes on one GPU.
};
inline constexpr auto cost_names = vocabulary<Cost>(
    "cost", "h2d", "d2h", "h2d_pageable", "d2h_pageable", "d2d", "ipc_copy", "kernel_reduce",
    "host_copy", "host_reduce", "shared_memory", "network", "gdr_read", "gdr_write", "gdr_duplex",
    "pcie_duplex", "gdrcopy_h2d", "gdrcopy_d2h", "first_touch", "gpu_switch");

class Costs {
 public:
  Curve& operator[](Cost cost) { return curves_[static_cast<std::size_t>(cost)]; }
  const Curve& operator[](Cost cost) const { return curves_[static_cast<std::size_t>(cost)]; }

 private:
  std::array<Curve, cost_names.size> curves_;
};

/// A library's software costs, under the names that its stack file gives them.
using Overheads = std::map<std::string, Curve, std::less<>>;

}  // namespace linkcast
