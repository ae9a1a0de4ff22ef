#pragma once

#include "calibrate/fit/local_model.hpp"

namespace linkcast {

/// Finds the best parameter values on local models of the cases, without simulating.
class Search {
 public:
  /// `series` numbers each model's series. Within one, models must be in order of size.
  Search(std::span<const Parameter> parameters, std::vector<LocalModel> models,
         std::vector<int> series, std::vector<double> values);

  /// Moves to the best values that it finds; `widely`, also by starting each large one afresh.
  void improve(bool widely);
  const std::vector<double>& values() const { return values_; }
  const std::vector<LocalModel>& models() const { return models_; }

  /// What the search minimises, for errors that may come from anywhere. A gain of 1 is slight.
  double cost(const std::vector<double>& values, const std::vector<double>& errors) const;
  std::vector<std::vector<double>> covariance() const;
  /// For each model, fitted without its series: the square of its error, less the square of the
  /// 90% interval that the parameters' uncertainty gives it.
  std::vector<double> cross_validate() const;

 private:
  std::vector<double> errors(const std::vector<double>& values) const;
  std::vector<Unknown> unknowns() const;
  LeastSquaresSolution solve(const std::vector<Unknown>& unknowns, int iterations) const;
  void estimate_noise();
  void settle(const std::vector<double>& highest, int jumps);
  void try_without(std::size_t parameter, const std::vector<double>& highest);
  bool jump(const std::vector<double>& highest);

  std::span<const Parameter> parameters_;
  std::vector<LocalModel> models_;
  std::vector<int> series_;
  std::vector<double> values_;
  double noise_ = 0;
  /// How many rows tell as much as one independent row, since the model errs alike on neighbours.
  double redundancy_ = 1;
};

}  // namespace linkcast
