#pragma once

#include "cli/command.hpp"

#include <span>
#include <string_view>

namespace linkcast::cli {

/// A command line that is being typed, up to the cursor.
struct Typed {
  const Command* command = nullptr;
  const Option* option = nullptr;  ///< That the last word is a value of; null for a name.
  std::string word;                ///< The last word, without any "--option=" in front.
  /// The earlier values, each with its option.
  std::vector<std::pair<const Option*, std::string>> given;

  /// The last value of an option or a positional argument; empty if there is none.
  std::string value_of(std::string_view names) const;
};

/// What the end of a command line can become.
struct Offer {
  /// What the shell adds from its own knowledge.
  enum class Also { nothing, files, folders };

  std::string stem;  ///< The end of the last word, which each name would replace.
  std::vector<std::pair<std::string, std::string>> names{};  ///< With their descriptions.
  Also also = Also::nothing;

  /// Keeps `name` if it starts with the stem, and a shell would take it as plain text.
  void add(std::string_view name, std::string_view description = "");
};

Offer offer_values(const Typed& typed);

/// Answers the scripts in cli/shells/ with a line for `also`, one for the stem, and one for each
/// name with a tab before its description. `line` is as typed, with its quotes.
void complete(std::span<const Command> commands, std::string_view line);

}  // namespace linkcast::cli
