#include "calibrate/fit/parameters.hpp"

#include "calibrate/curve_fit.hpp"

#include <algorithm>
#include <cmath>

namespace linkcast {
namespace {

constexpr Seconds least_latency{1e-9};
constexpr Seconds most_dormant_latency{0.1};
constexpr Rate most_rate{1e13};
constexpr Rate least_dormant_rate{1e7};
/// How far a fit may take a figure from the platform's, either way.
constexpr double widest_factor = 100;
constexpr double dormant_deviation = 5;

/// How far off, in log units, a figure may well be on another machine.
double prior_deviation(const CurveName& name, Origin origin, Aspect aspect) {
  if (origin != Origin::assumed) return 0.4;
  if (aspect == Aspect::rate) return 0.6;
  if (!name.stack.empty()) return 1.2;
  return name.is_cuda_call() ? 0.3 : 0.8;
}

void add_parameters(const CurveName& name, const Curve& curve, Interval<Rate> rates,
                    std::vector<Parameter>& parameters) {
  const double widest = std::log(widest_factor);
  const Rate peak = curve.peak_rate();
  const Rate limit = rates.high;
  const bool has_latency = std::ranges::any_of(
      curve.segments, [](const Segment& segment) { return segment.latency > Seconds{}; });
  if (has_latency) {
    parameters.push_back({{name, Aspect::latency},
                          {0, name.is_cuda_call() ? -std::log(2.0) : -widest, widest,
                           prior_deviation(name, curve.origin, Aspect::latency)}});
  } else if (peak == unlimited || !name.stack.empty()) {
    parameters.push_back({{name, Aspect::latency},
                          {0, 0, std::log(most_dormant_latency / least_latency), dormant_deviation},
                          true});
  }
  if (peak != unlimited) {
    const double lower = std::clamp(std::log(curve.segments.back().rate / limit), -widest, 0.0);
    parameters.push_back({{name, Aspect::rate},
                          {0, lower, widest, prior_deviation(name, curve.origin, Aspect::rate)}});
  } else if (const Rate ceiling = std::min(limit, most_rate); ceiling > rates.low) {
    parameters.push_back({{name, Aspect::rate},
                          {0, 0, std::log(ceiling / rates.low), dormant_deviation},
                          true,
                          ceiling});
  }
}

}  // namespace

Curve& CurveName::in(Platform& platform) const {
  return stack.empty() ? platform.costs[cost_names.parse(name)]
                       : platform.stack_overheads[stack][name];
}

const Curve& CurveName::in(const Platform& platform) const {
  return stack.empty() ? platform.costs[cost_names.parse(name)]
                       : platform.stack_overheads.at(stack).at(name);
}

void Parameter::apply(double value, Platform& platform) const {
  const double factor = std::exp(value);
  for (Segment& segment : curve.in(platform).segments) {
    if (aspect == Aspect::latency) {
      segment.latency = (dormant ? least_latency : segment.latency) * factor;
    } else {
      segment.rate = dormant ? std::min(segment.rate, ceiling / factor) : segment.rate / factor;
    }
  }
}

bool Parameter::may_affect(const Case& each) const {
  if (!curve.stack.empty()) return curve.stack == each.stack_name();
  return !each.primitive || curve.name == cost_names[each.primitive->cost] ||
         (each.primitive->plus && curve.name == cost_names[*each.primitive->plus]);
}

Platform with_overheads(Platform platform, std::span<const Case> cases) {
  for (const Case& each : cases) {
    if (!each.stack) continue;
    platform.stack_overheads[each.stack->name].insert(each.stack->overheads.begin(),
                                                      each.stack->overheads.end());
  }
  return platform;
}

std::vector<Parameter> parameters_of(const Platform& platform) {
  std::vector<Parameter> parameters;
  for (const Cost cost : cost_names.values()) {
    // Both ways together, a link carries no less than a copy does one way.
    const Rate least =
        cost == Cost::pcie_duplex ? platform.costs[Cost::d2h].peak_rate() : least_dormant_rate;
    add_parameters({"", std::string(cost_names[cost])}, platform.costs[cost],
                   {least, physical_limit(platform.node, cost)}, parameters);
  }
  for (const auto& [stack, overheads] : platform.stack_overheads) {
    for (const auto& [name, curve] : overheads)
      add_parameters({stack, name}, curve, {least_dormant_rate, unlimited}, parameters);
  }
  return parameters;
}

Platform with_values(Platform platform, std::span<const Parameter> parameters,
                     std::span<const double> values, bool all) {
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (values[i] != 0 || (all && parameters[i].aspect == Aspect::latency))
      parameters[i].apply(values[i], platform);
  }
  return platform;
}

std::vector<std::vector<double>> responses(const Platform& platform,
                                           std::span<const Parameter> parameters,
                                           std::span<const double> values,
                                           std::span<const double> steps,
                                           std::span<const Case> cases, const Simulation& how,
                                           const Wanted& wanted) {
  const std::size_t count = parameters.size();
  std::vector<Platform> platforms;
  for (std::size_t i = 0; i <= count; ++i) {
    std::vector<double> moved(values.begin(), values.end());
    if (i < count) moved[i] += steps[i];
    platforms.push_back(with_values(platform, parameters, moved, true));
  }
  const auto times = predict_cases(platforms, cases, how, [&](auto i, auto index) {
    return i == count || (parameters[i].may_affect(cases[index]) && wanted(i, index));
  });
  std::vector result(cases.size(), std::vector<double>(count));
  for (std::size_t index = 0; index < cases.size(); ++index) {
    const std::optional<Seconds>& before = times[count][index].time;
    for (std::size_t i = 0; i < count; ++i) {
      if (const std::optional<Seconds>& after = times[i][index].time; before && after)
        result[index][i] = std::max(0.0, *after / *before - 1) / std::expm1(steps[i]);
    }
  }
  return result;
}

}  // namespace linkcast
