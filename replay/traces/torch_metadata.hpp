#pragma once

#include "replay/traces/torch_profile.hpp"

// How PyTorch spells what it knows of a call.

namespace linkcast::torch {

/// Sets the name and the kind from "_allgather_base", "all_reduce" or "send 0->1".
void name_call(CommCall& call, std::string_view name);

/// The size of `count` elements of "BFloat16" or "c10::Half"; nothing for an unknown type or count.
std::optional<Bytes> size_of(double count, std::string_view type);

/// Reads "[0, 1, 2]". Returns nothing for a long list, whose middle the profiler leaves out.
std::optional<std::vector<std::int64_t>> read_list(std::string_view text);

HostCall::Kind kind_of_host_call(std::string_view name);

bool is_nccl_kernel(std::string_view name);

}  // namespace linkcast::torch
