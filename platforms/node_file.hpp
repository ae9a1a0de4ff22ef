#pragma once

#include "model/node.hpp"
#include "platforms/field.hpp"

namespace linkcast {

/// The `node` section of a platform file.
Node read_node(const Field& field);

}  // namespace linkcast
