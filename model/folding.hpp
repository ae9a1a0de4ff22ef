#pragma once

#include <string>
#include <string_view>

namespace linkcast {

/// The spelling that all names share for which `same_name` holds, as a key for tables.
std::string folded(std::string_view name);

}  // namespace linkcast
