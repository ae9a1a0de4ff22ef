#pragma once

#include "cli/fit_options.hpp"

namespace linkcast::cli {

/// The diagnosis of a benchmark's log.
Report explain_measured(const MeasurementOptions& given);

}  // namespace linkcast::cli
