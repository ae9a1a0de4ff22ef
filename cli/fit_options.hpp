#pragma once

#include "calibrate/fit/intervals.hpp"
#include "cli/job_options.hpp"

namespace linkcast::cli {

/// The options of the commands that compare a platform with measurements.
struct MeasurementOptions {
  std::vector<std::string> files;
  std::vector<std::string> conditions;
  JobOptions job;
  std::string op;
  std::string size;
  std::string calls;

  void declare(std::vector<Option>& options);

  /// The rows of all files that meet the conditions; at least one. Prints the readers' notes.
  std::vector<Measurement> read() const;
};

/// The settings of --set by name.
Settings settings_of(const JobOptions& job);

Simulation simulation_of(const JobOptions& job);

/// Whether the platform is YAML that can be read again: neither a SimGrid file nor a pipe.
bool has_document(const PlatformOptions& platform);

/// The fit that the platform came from, if any.
std::optional<FitRecord> fit_record_of(const PlatformOptions& platform);

}  // namespace linkcast::cli
