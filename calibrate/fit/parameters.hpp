#pragma once

#include "calibrate/fit/cases.hpp"
#include "calibrate/least_squares.hpp"

namespace linkcast {

/// A hardware cost, or one of a stack's overheads.
struct CurveName {
  std::string stack;  ///< Empty for hardware.
  std::string name;

  bool operator==(const CurveName&) const = default;
  /// "network", "openmpi send".
  std::string label() const { return stack.empty() ? name : stack + " " + name; }
  /// The driver sets the latency of a CUDA call, much the same on any machine.
  bool is_cuda_call() const {
    return stack.empty() && cost_names.parse(name) <= Cost::kernel_reduce;
  }
  Curve& in(Platform& platform) const;
  const Curve& in(const Platform& platform) const;
};

enum class Aspect { latency, rate };
inline constexpr auto aspects = vocabulary<Aspect>("aspect", "latency", "rate");

struct ParameterName {
  CurveName curve;
  Aspect aspect = Aspect::latency;

  bool operator==(const ParameterName&) const = default;
  std::string label() const { return fmt::format("{} {}", curve.label(), aspects[aspect]); }
};

/// The latencies or the rates of one curve, scaled together. Its value is the log of the factor by
/// which they cost more time, so 0 is the platform as given.
struct Parameter : ParameterName {
  Unknown range;
  /// The platform gives it no cost. It starts from a negligible one, and stays out of the result
  /// unless the measurements call for it.
  bool dormant = false;
  Rate ceiling = unlimited;  ///< What a dormant rate starts from.

  void apply(double value, Platform& platform) const;
  /// Whether the case can depend on it at all.
  bool may_affect(const Case& each) const;
};

/// `platform` with the overheads of the cases' stacks, where it has none of its own.
Platform with_overheads(Platform platform, std::span<const Case> cases);

/// Of every hardware cost, and every overhead that the platform holds.
std::vector<Parameter> parameters_of(const Platform& platform);

/// Dormant parameters at 0 are left as they are, unless `all`.
Platform with_values(Platform platform, std::span<const Parameter> parameters,
                     std::span<const double> values, bool all = false);

/// How much each case's time grows, as a share of it, per unit of growth in a parameter's cost:
/// by case and parameter, found by raising each value by its step. What is not `wanted` is 0.
std::vector<std::vector<double>> responses(const Platform& platform,
                                           std::span<const Parameter> parameters,
                                           std::span<const double> values,
                                           std::span<const double> steps,
                                           std::span<const Case> cases, const Simulation& how,
                                           const Wanted& wanted);

/// A step that stands clear of the roughness of contended traffic.
inline constexpr double small_step = 0.03;

}  // namespace linkcast
