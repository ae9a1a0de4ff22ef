#pragma once

#include "analysis/faults.hpp"

namespace linkcast {

/// How well one fault, or none, explains a log.
struct Suspect {
  Ailment fault;
  std::string detail;
  double probability;  ///< Among the suspects.
  double error;        ///< The median of |predicted / measured - 1|.
  double cost;         ///< The most that the fault slows any of the rows, as a factor.
};

struct Diagnosis {
  enum class Verdict { healthy, faulty, unexplained };

  Verdict verdict = Verdict::healthy;
  std::vector<Suspect> suspects;  ///< The likeliest first, one for each fault, `none` among them.
  double slowdown = 1;            ///< The median of measured over healthy.
  std::size_t rows = 0;           ///< That could be modelled.
};

/// Ranks the faults by how well their symptoms match the measured rows.
///
/// The platform's own figures are uncertain, so each curve may shift: its latency by one factor and
/// the rest of its time by another. For a fitted platform, `fit_deviation` is the standard
/// deviation of the logarithm of its predictions for these rows, and sets the price of a shift.
/// What tells faults apart is then the shape of a curve, and a shift too large to be believed.
Diagnosis diagnose(std::span<const Measurement> rows, std::span<const Symptom> symptoms,
                   std::optional<double> fit_deviation);

}  // namespace linkcast
