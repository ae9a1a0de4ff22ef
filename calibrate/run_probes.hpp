#pragma once

#include "calibrate/measurement.hpp"

#include <chrono>
#include <filesystem>
#include <functional>

namespace linkcast {

struct ProbePlan {
  std::filesystem::path programs;           ///< The folder of the linkcast-probe-* programs.
  std::filesystem::path shared;             ///< A folder that the launcher's nodes see too.
  std::vector<std::string> local_launcher;  ///< Starts MPI ranks here; empty for mpiexec.
  std::vector<std::string> launcher;        ///< Starts ranks on several nodes; may be empty.
  std::optional<Bytes> max_size;
  std::chrono::seconds limit{600};  ///< For one probe.
};

struct ProbeResults {
  MeasurementTable table;
  NamedTexts left_out;  ///< What cannot be measured here, and why.
  NamedTexts failures;  ///< What should have worked and did not.
};

/// Runs every probe in turn, and tells `progress` before each.
ProbeResults run_probes(const ProbePlan& plan,
                        const std::function<void(std::string_view)>& progress);

}  // namespace linkcast
