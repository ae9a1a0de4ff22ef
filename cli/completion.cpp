#include "cli/completion.hpp"

#include "cli/help.hpp"
#include "model/names.hpp"
#include "model/words.hpp"
#include "platforms/builtin_named.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace linkcast {

/// The files of cli/shells/.
std::span<const Builtin> builtin_shells();

}  // namespace linkcast

namespace linkcast::cli {
namespace {

/// Splits a line and removes its quotes as a shell does, but expands nothing. The last word is the
/// one under the cursor, and may be empty.
std::vector<std::string> shell_words(std::string_view line) {
  std::vector<std::string> words(1);
  char quote = 0;
  bool in_word = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char c = line[i];
    if (line.substr(i, 2) == "\\\n") {
      ++i;
    } else if (quote == 0 && is_blank(c)) {
      if (std::exchange(in_word, false)) words.emplace_back();
    } else {
      in_word = true;
      if (c == '\\' && quote != '\'') {
        words.back() += line.substr(++i, 1);
      } else if (c == quote || (quote == 0 && (c == '\'' || c == '"'))) {
        quote = quote == 0 ? c : '\0';
      } else {
        words.back() += c;
      }
    }
  }
  return words;
}

const Option* option_named(const Command& command, std::string_view name) {
  for (const Option& option : command.options) {
    if (std::ranges::count(split(option.names, ","), name) > 0) return &option;
  }
  return nullptr;
}

const Option* next_positional(const Typed& typed) {
  for (const Option& option : typed.command->options) {
    if (is_positional(option) && (takes_many(option) || typed.value_of(option.names).empty()))
      return &option;
  }
  return nullptr;
}

/// `words` are those after the command's name.
Typed read_arguments(const Command& command, std::span<const std::string> words) {
  Typed typed{&command};
  bool options_ended = false;
  for (const std::string& word : words) {
    const bool is_last = &word == &words.back();
    typed.word = word;
    if (typed.option == nullptr && !options_ended && word.starts_with('-')) {
      const std::size_t equals = word.find('=');
      if (is_last && equals == std::string::npos) break;
      options_ended = word == "--";
      const Option* named = option_named(command, word.substr(0, equals));
      if (named == nullptr || is_flag(*named)) continue;
      typed.option = named;
      if (equals == std::string::npos) continue;
      typed.word = word.substr(equals + 1);
    }
    if (typed.option == nullptr) typed.option = next_positional(typed);
    if (!is_last && typed.option != nullptr)
      typed.given.emplace_back(std::exchange(typed.option, nullptr), typed.word);
  }
  return typed;
}

Offer offer_for(std::span<const Command> commands, std::span<const std::string> words) {
  Offer offer{words.back()};
  if (words.size() == 1 || (words.size() == 2 && words[0] == "help")) {
    for (const Command& command : commands) offer.add(command.name, command.summary);
    if (offer.stem.starts_with('-')) {
      offer.add("--help", "List the commands");
      offer.add("--version", "Print the version");
    }
    return offer;
  }
  const auto command = std::ranges::find(commands, words[0], &Command::name);
  if (command == commands.end()) return offer;
  const Typed typed = read_arguments(*command, words.subspan(1));
  if (typed.option != nullptr) return offer_values(typed);
  for (const Option& option : command->options) {
    if (!is_positional(option)) offer.add(split(option.names, ",").back(), option.help);
  }
  offer.add("--help", "Describe the options, with examples");
  return offer;
}

Command declare() {
  const auto shell = std::make_shared<std::string>();
  return {"completion",
          "Print the script that completes linkcast's commands in a shell",
          {"source <(linkcast completion bash)",
           "source <(linkcast completion zsh)  # needs zsh, after compinit",
           "linkcast completion fish | source  # needs fish"},
          {{"SHELL", "bash|zsh|fish", "bash, zsh or fish", shell.get(), true}},
          [shell] { fmt::print("{}", builtin_named("shell", *shell, builtin_shells()).text); }};
}

const Registration registration(91, declare);

}  // namespace

std::string Typed::value_of(std::string_view names) const {
  const auto last = std::find_if(given.rbegin(), given.rend(),
                                 [&](const auto& each) { return each.first->names == names; });
  return last != given.rend() ? last->second : "";
}

// Names can come from users' files.
void Offer::add(std::string_view name, std::string_view description) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 ||
           std::string_view("-_.@/=").find(static_cast<char>(c)) != std::string_view::npos;
  };
  if (!name.starts_with(stem) || !std::ranges::all_of(name, is_plain)) return;
  if (std::ranges::any_of(names, [&](const auto& known) { return known.first == name; })) return;
  std::string& shown = names.emplace_back(name, description).second;
  std::ranges::replace_if(
      shown, [](unsigned char c) { return std::iscntrl(c) != 0; }, ' ');
}

void complete(std::span<const Command> commands, std::string_view line) {
  const std::vector<std::string> words = shell_words(line);
  // Assignments may come before the program's name.
  const auto program = std::find_if(words.begin(), words.end() - 1, [](const std::string& word) {
    return word.find('=') == std::string::npos || word.ends_with("/linkcast");
  });
  if (program + 1 == words.end()) return;
  const Offer offer = offer_for(commands, {program + 1, words.end()});
  if (offer.stem.find('\n') != std::string::npos) return;
  constexpr auto kinds = vocabulary<Offer::Also>("kind", "nothing", "files", "folders");
  fmt::print("{}\n{}\n", kinds[offer.also], offer.stem);
  for (const auto& [name, description] : offer.names) fmt::print("{}\t{}\n", name, description);
}

}  // namespace linkcast::cli
