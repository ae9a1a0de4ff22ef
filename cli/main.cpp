#include "cli/command.hpp"
#include "model/names.hpp"
#include "model/words.hpp"

#include <CLI/CLI.hpp>

#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdio>
#include <map>
#include <system_error>

namespace linkcast::cli {
namespace {

enum ExitStatus { success = 0, answer_is_no = 1, bad_usage = 2 };

std::multimap<int, Command (*)()>& registered() {
  static std::multimap<int, Command (*)()> commands;
  return commands;
}

/// Asks for huge pages under the start of the heap. Page faults and TLB misses are otherwise up to
/// a third of a simulation's time.
void enlarge_pages() {
  constexpr int reserve = 256 << 20;
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TOP_PAD, reserve);
  mallopt(M_TRIM_THRESHOLD, 2 * reserve);
  char* const before = static_cast<char*>(sbrk(0));
  void* volatile growth = std::malloc(1 << 20);
  std::free(growth);
  madvise(before, static_cast<char*>(sbrk(0)) - before, MADV_HUGEPAGE);
}

void add_option(CLI::App& app, const Option& option) {
  if (auto* const* flag = std::get_if<bool*>(&option.target)) {
    app.add_flag(option.names, **flag, option.help);
    return;
  }
  auto* const* text = std::get_if<std::string*>(&option.target);
  CLI::Option* added =
      text != nullptr
          ? app.add_option(option.names, **text, option.help)
          : app.add_option(option.names, *std::get<std::vector<std::string>*>(option.target),
                           option.help);
  added->type_name(option.value_name)->required(option.required);
  if (text != nullptr && !(*text)->empty()) added->capture_default_str();
  if (added->nonpositional()) added->allow_extra_args(false);
}

/// Refuses a misspelt command or option with the nearest known name, which the parser would not
/// give.
void check_names(std::span<char*> arguments, const std::vector<Command>& commands) {
  if (arguments.empty() || arguments[0][0] == '-') return;
  std::vector<std::string_view> names;
  const Command* chosen = nullptr;
  for (const Command& command : commands) {
    names.emplace_back(command.name);
    if (command.name == arguments[0]) chosen = &command;
  }
  if (chosen == nullptr) throw unknown_name("command", arguments[0], names);
  names = {"--help"};
  for (const Option& option : chosen->options) {
    for (const std::string_view name : split(option.names, ",")) {
      if (name.starts_with("--")) names.push_back(name);
    }
  }
  for (const std::string_view argument : arguments) {
    if (argument == "--") return;
    const std::string_view name = argument.substr(0, argument.find('='));
    if (name.starts_with("--") && std::find(names.begin(), names.end(), name) == names.end()) {
      throw unknown_name("option", name, names);
    }
  }
}

int run(int argc, char** argv) {
  enlarge_pages();
  std::vector<Command> commands;
  for (const auto& [position, make] : registered()) commands.push_back(make());
  check_names({argv + 1, argv + argc}, commands);
  CLI::App app("Predicts the time of communication on GPU clusters.", "linkcast");
  app.set_version_flag("--version", "linkcast " LINKCAST_VERSION);
  app.require_subcommand(1);
  for (const Command& command : commands) {
    CLI::App& parser = *app.add_subcommand(command.name, command.summary);
    for (const Option& option : command.options) add_option(parser, option);
    parser.footer(fmt::format("Examples:\n  {}", fmt::join(command.examples, "\n  ")));
    parser.callback(command.run);
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? success : bad_usage;
  }
  if (std::fflush(stdout) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot write the output");
  return success;
}

}  // namespace

Registration::Registration(int position, Command (*make)()) {
  registered().emplace(position, make);
}

}  // namespace linkcast::cli

int main(int argc, char** argv) {
  using namespace linkcast;
  try {
    return cli::run(argc, argv);
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "linkcast: %s\n", failure.what());
    const auto* error = dynamic_cast<const Error*>(&failure);
    return error != nullptr && error->kind() == Error::Kind::no_answer ? cli::answer_is_no
                                                                       : cli::bad_usage;
  }
}
