#pragma once

#include "replay/traces/torch_profile.hpp"
#include "replay/traces/trace.hpp"

// The steps from PyTorch's files to a program, in their order. One file each.

namespace linkcast::torch {

/// Reads one file, gzipped or not. Returns nothing for JSON that is not a trace.
std::optional<Profile> read_profile(const std::filesystem::path& path, CallNames& names);

/// Finds each operation's launch, puts them in that order, and gives each NCCL kernel its calls.
void attach_calls(Profile& profile);

/// Finds what each operation and each synchronisation had to wait for.
void find_dependencies(Profile& profile);

/// Pairs up the ranks' calls and makes their operations, with the communicators and blocks that
/// those use. Sets the ranks' offsets.
void pair_calls(std::span<Profile> profiles, bool keep_times, Program& program, CallNames& names);

/// Adds a lane for the host and one for each stream.
void add_lanes(const Profile& profile, Program& program, CallNames& names);

/// The most time that a GPU takes to start what is ready, or a host to see that it has ended.
inline constexpr Seconds reaction_time = 20.0_us;

}  // namespace linkcast::torch
