#pragma once

#include "model/stack.hpp"

#include <span>

namespace linkcast {

/// A stack file, or a built-in stack as NAME or NAME@VERSION. A version selects the behaviour in
/// force at that release; without one, the newest. Each of `settings` is NAME=VALUE.
Stack load_stack(std::string_view name, std::span<const std::string> settings = {});

/// The built-in libraries, without versions.
std::vector<std::string_view> stack_names();

}  // namespace linkcast
