#include "cli/help.hpp"

#include "model/words.hpp"

#include <fmt/ranges.h>

#include <utility>

namespace linkcast::cli {
namespace {

constexpr std::size_t page_width = 100;

/// A term, and from column `indent` its meaning, wrapped to the page.
std::string entry(std::string_view term, std::string_view meaning, std::size_t indent) {
  std::string text;
  std::string line = fmt::format("  {} ", term);
  const auto end_line = [&] { text += std::exchange(line, "") + '\n'; };
  if (line.size() >= indent) {
    line.pop_back();
    end_line();
  }
  for (const std::string_view word : words_of(meaning)) {
    if (line.size() + 1 + word.size() > page_width) end_line();
    line = fmt::format("{:{}} {}", line, indent - 1, word);
  }
  end_line();
  return text;
}

std::string entry(const Option& option) {
  constexpr std::size_t indent = 32;
  std::string term = fmt::format("{}", fmt::join(split(option.names, ","), ", "));
  if (!is_positional(option) && !is_flag(option)) term += " " + option.value_name;
  auto* const* value = std::get_if<std::string*>(&option.target);
  const bool has_default = value != nullptr && !(*value)->empty();
  return entry(term, option.help + (has_default ? ". Default: " + **value : ""), indent);
}

}  // namespace

std::string overview(std::span<const Command> commands) {
  constexpr std::size_t indent = 14;
  std::string text =
      "Predicts the time of communication on GPU clusters, and says why\n\n"
      "Usage: linkcast COMMAND [ARGUMENTS]\n"
      "       linkcast COMMAND --help\n"
      "       linkcast --version\n\nCommands:\n";
  for (const Command& command : commands) text += entry(command.name, command.summary, indent);
  return text +
         "\nThe exit status is 0 for a result, 1 where the answer is no, and 2 for bad usage or "
         "input.\nThe manual starts at README.md, with examples/ beside it, in a checkout or in "
         "share/doc/linkcast.\n\nExamples:\n"
         "  linkcast list platforms\n"
         "  linkcast predict allreduce -p dgx-h100 --nodes 2 --stack nccl --sizes 1M\n";
}

std::string help_for(const Command& command) {
  std::string positionals;
  std::string required;
  std::string arguments;
  std::string options;
  for (const Option& option : command.options) {
    if (is_positional(option)) {
      const std::string name = option.names + (takes_many(option) ? "..." : "");
      positionals += option.required ? " " + name : " [" + name + "]";
      arguments += entry(option);
    } else if (option.required) {
      required += fmt::format(" {} {}", split(option.names, ",")[0], option.value_name);
      options.insert(0, entry(option));
    } else {
      options += entry(option);
    }
  }
  const bool wraps_a_command = positionals == " COMMAND...";
  const std::string usage = wraps_a_command
                                ? required + " --" + positionals
                                : positionals + required + (options.empty() ? "" : " [OPTIONS]");
  std::string text =
      fmt::format("{}\n\nUsage: linkcast {}{}\n", command.summary, command.name, usage);
  if (!arguments.empty()) text += "\nArguments:\n" + arguments;
  if (!options.empty()) text += "\nOptions:\n" + options;
  return fmt::format("{}\nExamples, from the root of a checkout:\n  {}\n", text,
                     fmt::join(command.examples, "\n  "));
}

}  // namespace linkcast::cli
