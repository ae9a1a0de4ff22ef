#pragma once

#include "calibrate/measurement.hpp"

namespace linkcast {

/// Keeps the rows for which `condition` holds: COLUMN=A,B, COLUMN!=A,B, or COLUMN with <, <=, > or
/// >= and a number or a size. A stack without a version stands for all its versions.
void keep_rows(std::vector<Measurement>& rows, std::string_view condition);

}  // namespace linkcast
