#pragma once

#include "model/units.hpp"

#include <array>
#include <functional>

namespace linkcast {

/// A number whose unit is known only at run time.
struct Amount {
  using Powers = std::array<int, 3>;  ///< Of bytes, seconds and flops.

  double value = 0;
  Powers unit{};

  // Each throws if the amount is of another kind, or out of range.
  double number() const;
  int count(int least, int most) const;
  Bytes bytes() const;  ///< A plain number counts bytes.
  Seconds time() const;
};

/// Gives the value of a name, or throws.
using LookUp = std::function<Amount(std::string_view name)>;

/// The value of arithmetic such as "2 * layers * 16 MiB" or "1.5 Tflop / speed".
Amount evaluate(std::string_view text, const LookUp& look_up);

/// Whether an expression could refer to something by this name.
bool is_identifier(std::string_view name);

}  // namespace linkcast
