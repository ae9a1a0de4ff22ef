#pragma once

#include "calibrate/fit/intervals.hpp"
#include "cli/job_options.hpp"

namespace linkcast::cli {

/// Adds the errors of the predictions, overall and for each stack and operation, and warns of the
/// rows that have none.
void add_errors(Report& report, std::span<const Measurement> rows,
                std::span<const Prediction> predictions);

/// Appends four cells: `low_us`, `high_us`, the interval for people, and the note.
void add_confidence(std::vector<Cell>& cells, Seconds time,
                    const std::optional<Confidence>& confidence);

/// Throws unless the platform can be fitted.
Platform load_for_fit(const PlatformOptions& platform);

/// Fits the platform and adds the outcome to the report. Returns the text of the fitted file.
std::string fit_and_report(const PlatformOptions& platform, std::span<const Measurement> rows,
                           const Simulation& how, Report& report);

}  // namespace linkcast::cli
