#pragma once

#include "model/node.hpp"
#include "platforms/field.hpp"

namespace linkcast {

inline constexpr int most_devices = 256;  ///< Of one kind in a node.
inline constexpr int most_nvlinks = 1024;

/// The `node` section of a platform file.
Node read_node(const Field& field);

}  // namespace linkcast
