#pragma once

#include "model/stack.hpp"
#include "platforms/field.hpp"

namespace linkcast {

/// Reads the rules of a stack file into `stack`, which has its settings and overheads. Those that
/// choose algorithms come from `collectives_of`, which is mostly the same file.
void read_rules(const Field& file, const Field& collectives_of, Stack& stack);

}  // namespace linkcast
