#pragma once

#include "replay/program.hpp"

namespace linkcast {

/// Throws, naming a rank that is not among `recorded`, unless the user gave a rank count.
void check_missing_ranks(std::span<const Rank> recorded, int world, std::optional<int> ranks);

/// Lets the `recorded` ranks of a program, which are in order, stand for the others, and widens it
/// to `ranks`. The groups that span the job grow, and the others repeat. Throws where the ranks may
/// not all do the same.
Program with_stand_ins(Program program, std::span<const Rank> recorded, int ranks);

}  // namespace linkcast
