#pragma once

#include "model/algorithms/custom.hpp"
#include "model/stack.hpp"

namespace linkcast {

/// Whether an algorithm, as a user names it, is a file and not one that is built in.
bool names_an_algorithm_file(std::string_view name);

/// An MSCCL XML file or a plug-in, told apart by their content. It has yet to be proved.
std::shared_ptr<const CustomAlgorithm> load_algorithm(const std::string& path);

/// `algorithm.prove(counts)` in a process of its own, since a plug-in may crash.
std::string prove_apart(const CustomAlgorithm& algorithm, std::span<const int> counts);

/// `Stack::force`, for a file too: "ring", "mine.xml" or "mine.so segment=64K". A file is proved
/// first, and refused if it is wrong.
void force_algorithm(Stack& stack, Collective op, std::string_view algorithm);

}  // namespace linkcast
