#pragma once

#include "calibrate/curve_fit.hpp"
#include "calibrate/fit/parameters.hpp"
#include "platforms/field.hpp"

namespace linkcast {

/// What a fit's rows covered of one operation under one stack, or of one primitive.
struct Coverage {
  std::string stack;  ///< Empty for a primitive.
  std::string op;
  Buffers buffers = Buffers::HH;
  int nodes = 1;  ///< The most, like the ranks.
  int ranks = 1;
  Interval<Bytes> bytes;
  /// Half the 90% interval of log time that the parameters' uncertainty does not explain.
  double scatter = 0;

  /// The coverage of this case alone.
  static Coverage of(const Case& each);
  bool same_subject(const Coverage& other) const {
    return stack == other.stack && op == other.op && buffers == other.buffers;
  }
  void include(const Coverage& other);
};

/// The `fit` section of a platform file: what intervals are made from.
struct FitRecord {
  std::vector<std::string> sources;
  std::vector<Coverage> measured;
  std::vector<ParameterName> parameters;
  std::vector<std::vector<double>> covariance;  ///< Of the parameters' logarithms.

  std::optional<std::size_t> position(const ParameterName& name) const;
  /// Adds a parameter that is independent of the others.
  void add(const ParameterName& name, double variance);
};

/// Nothing if the platform was not fitted.
std::optional<FitRecord> read_fit_record(const Field& document);
/// The section, with its key.
std::string to_yaml(const FitRecord& record);

}  // namespace linkcast
