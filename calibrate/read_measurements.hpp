#pragma once

#include "calibrate/measurement.hpp"

#include <filesystem>

namespace linkcast {

/// Reads a measurement table or the output of benchmarks, recognised by its content. The result
/// has at least one row. An error names the option that would supply what the file lacks.
MeasurementTable read_measurements(const std::filesystem::path& path, const RunFacts& facts = {});

/// The same for text. `name` is for messages.
MeasurementTable parse_measurements(std::string_view name, std::string_view text,
                                    const RunFacts& facts = {});

}  // namespace linkcast
