#include "calibrate/fit/local_model.hpp"

#include <algorithm>
#include <cmath>

namespace linkcast {

LocalModel::LocalModel(std::span<const Parameter> parameters, std::span<const double> centre,
                       std::span<const double> slopes, std::span<const double> floors, double error)
    : error_(error), slopes_(slopes.begin(), slopes.end()) {
  const auto is_rate = [&](std::size_t i) { return parameters[i].aspect == Aspect::rate; };
  double latency = 0;
  double transfer = 0;
  for (std::size_t i = 0; i < slopes.size(); ++i) (is_rate(i) ? transfer : latency) += slopes[i];
  // Costs that tie for the critical path each seem to account for all of it.
  const double latency_kept = std::min(latency, 1.0);
  const double transfer_kept = std::min(transfer, 1 - latency_kept);
  rest_ = 1 - latency_kept - transfer_kept;
  for (std::size_t i = 0; i < slopes.size(); ++i) {
    if (slopes[i] == 0 && floors[i] == 0) continue;
    if (slopes[i] > 0) slopes_[i] *= is_rate(i) ? transfer_kept / transfer : latency_kept / latency;
    const double factor = std::exp(centre[i]);
    const double floor = std::min(floors[i], 1.0);
    terms_.push_back({i, is_rate(i), is_rate(i) && floor + latency_kept < 1, slopes_[i] / factor,
                      floor / factor});
  }
}

double LocalModel::error(std::span<const double> factors, Gradient* gradient) const {
  double latency = 0;
  double transfer = rest_;
  double least_transfer = 0;
  double least_time = 0;
  for (const Term& term : terms_) {
    const double factor = factors[term.parameter];
    (term.is_rate ? transfer : latency) += term.slope * factor;
    double& least = term.follows_latency ? least_transfer : least_time;
    least = std::max(least, term.floor * factor);
  }
  const double time = std::max(least_time, latency + std::max(transfer, least_transfer));
  for (const Term& term : gradient != nullptr ? terms_ : std::span<const Term>()) {
    const double floor = term.floor * factors[term.parameter];
    double part = term.slope * factors[term.parameter];
    if (time == least_time) {
      part = floor == least_time ? floor : 0;
    } else if (term.is_rate && least_transfer > transfer) {
      part = floor == least_transfer ? floor : 0;
    }
    if (part > 0) gradient->emplace_back(term.parameter, part / time);
  }
  return error_ + std::log(time);
}

double LocalModel::limit(std::size_t parameter) const {
  const auto term = std::ranges::find(terms_, parameter, &Term::parameter);
  return -error_ - std::log(term != terms_.end() ? term->floor : 0);
}

}  // namespace linkcast
