#pragma once

#include "cli/command.hpp"

#include <span>
#include <string_view>

namespace linkcast::cli {

inline bool is_positional(const Option& option) { return !option.names.starts_with('-'); }
inline bool is_flag(const Option& option) { return std::holds_alternative<bool*>(option.target); }
inline bool takes_many(const Option& option) {
  return std::holds_alternative<std::vector<std::string>*>(option.target);
}

/// What `linkcast --help` prints.
std::string overview(std::span<const Command> commands);

/// What `linkcast COMMAND --help` prints. Its defaults are the values that the options hold now.
std::string help_for(const Command& command);

}  // namespace linkcast::cli
