#include "cli/completion.hpp"
#include "cli/help.hpp"
#include "cli/process.hpp"
#include "model/names.hpp"
#include "model/words.hpp"
#include "replay/memory.hpp"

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
  if (added->nonpositional()) added->allow_extra_args(false);
}

const Command& command_named(std::string_view name, const std::vector<Command>& commands) {
  std::vector<std::string_view> names;
  for (const Command& command : commands) {
    if (command.name == name) return command;
    names.emplace_back(command.name);
  }
  throw unknown_name("command", name, names);
}

/// Refuses a misspelt option with the nearest known name, which the parser would not give.
void check_names(std::span<const std::string> arguments, const Command& command) {
  std::vector<std::string_view> names{"--help"};
  for (const Option& option : command.options) {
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

/// Fills in the command's options. Returns false, with the help printed, where that was asked for.
bool parse(std::span<const std::string> arguments, const Command& command) {
  check_names(arguments, command);
  const std::string help = help_for(command);
  CLI::App parser;
  for (const Option& option : command.options) add_option(parser, option);
  try {
    parser.parse(std::vector(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::CallForHelp&) {
    fmt::print("{}", help);
    return false;
  } catch (const CLI::ParseError& error) {
    throw bad_input("{}; see 'linkcast {} --help'", error.what(), command.name);
  }
  return true;
}

void dispatch(std::span<const std::string> words, const std::vector<Command>& commands) {
  if (words.empty()) throw bad_input("name a command\n\n{}", trim(overview(commands)));
  const std::string& first = words[0];
  const bool has_more = words.size() > 1;
  if (first == "--version") {
    fmt::print("linkcast " LINKCAST_VERSION "\n");
  } else if (first == "--help" || first == "-h" || first == "help") {
    fmt::print("{}", has_more ? help_for(command_named(words[1], commands)) : overview(commands));
  } else if (first == "__complete" && has_more) {
    complete(commands, words[1]);
  } else if (first == "__parse" && has_more) {
    // For the manual's examples that cannot run in a test.
    parse(words.subspan(2), command_named(words[1], commands));
  } else if (const Command& command = command_named(first, commands);
             parse(words.subspan(1), command)) {
    command.run();
  }
}

int run(int argc, char** argv) {
  guard_process();
  enlarge_pages();
  std::vector<Command> commands;
  for (const auto& [position, make] : registered()) commands.push_back(make());
  dispatch(std::vector<std::string>(argv + 1, argv + argc), commands);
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
  } catch (const std::bad_alloc&) {
    std::fprintf(stderr, "linkcast: %s\n", out_of_memory("this command").c_str());
    return cli::bad_usage;
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "linkcast: %s\n", failure.what());
    const auto* error = dynamic_cast<const Error*>(&failure);
    return error != nullptr && error->kind() == Error::Kind::no_answer ? cli::answer_is_no
                                                                       : cli::bad_usage;
  }
}
