#pragma once

#include "calibrate/fit/parameters.hpp"

namespace linkcast {

/// A simulated time near one set of parameter values.
///
/// While the critical path stays the same, a time is a sum of latencies and inverse rates, each
/// times a constant. It also never falls below what any one of them takes alone. Those two facts
/// hold over wide ranges, so that a search needs few simulations, and they show at what value a
/// rate that limits nothing now would begin to.
class LocalModel {
 public:
  /// By parameter, as shares of the time at `centre`: `slopes` is what each contributes, and
  /// `floors` what it would take alone. `error` is the log of that time over the measured one.
  LocalModel(std::span<const Parameter> parameters, std::span<const double> centre,
             std::span<const double> slopes, std::span<const double> floors, double error);

  /// The error where each parameter's cost is `factors` times the platform's, and its gradient by
  /// their logarithms.
  double error(std::span<const double> factors, Gradient* gradient = nullptr) const;
  bool depends_on(std::size_t parameter) const {
    return std::ranges::count(terms_, parameter, &Term::parameter) > 0;
  }
  /// What each parameter contributes at the centre.
  const std::vector<double>& slopes() const { return slopes_; }
  /// The value at which a parameter alone would take the measured time; infinite for none.
  double limit(std::size_t parameter) const;

 private:
  struct Term {
    std::size_t parameter;
    bool is_rate;
    bool follows_latency;  ///< Its floor comes on top of the latencies, not beside them.
    double slope;          ///< At a factor of 1, like the floor.
    double floor;
  };

  double error_;
  double rest_ = 0;  ///< The share that no parameter explains, such as a link's.
  std::vector<double> slopes_;
  std::vector<Term> terms_;
};

}  // namespace linkcast
