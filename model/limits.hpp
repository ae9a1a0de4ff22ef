#pragma once

#include "model/collective.hpp"
#include "model/units.hpp"

namespace linkcast {

/// The longest time that a file or an option may state: 31 years.
inline constexpr Seconds longest_time{1e9};

/// A fit divides by measured times and takes their logarithms.
inline Seconds checked_as_measured(Seconds time) {
  if (time >= Seconds(1e-15) && time <= longest_time) return time;
  throw bad_input("{:.3g} s is not a time that a benchmark measures", time.value);
}

/// Refuses a collective that is known to take days to simulate, as a mistyped size makes it.
inline void check_feasible(Collective op, int ranks) {
  constexpr int most_in_alltoall = 1 << 18;
  if (plain_form(op) != Collective::alltoall || ranks <= most_in_alltoall) return;
  throw bad_input(
      "an alltoall among {} ranks exchanges {:.1e} blocks, too many to simulate; the limit is {} "
      "ranks, so check --nodes",
      ranks, static_cast<double>(ranks) * ranks, most_in_alltoall);
}

}  // namespace linkcast
