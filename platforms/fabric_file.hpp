#pragma once

#include "model/platform.hpp"
#include "platforms/field.hpp"

namespace linkcast {

inline constexpr std::size_t most_cables = 1 << 23;  ///< That a graph lists.

/// The `fabric` section of a platform file.
FabricShape read_fabric(const Field& field);

/// Where `changes` names another kind of fabric, removes what described the old one from
/// `document`.
void drop_replaced_fabric(Field& document, const Field& changes);

/// The `switches` of a graph.
GraphShape read_graph(const Field& switches);

}  // namespace linkcast
