#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

namespace linkcast::cli {

/// An option ("-p,--platform") or a positional argument ("TRACE"). Values arrive as text.
struct Option {
  std::string names;
  std::string value_name;
  std::string help;
  std::variant<bool*, std::string*, std::vector<std::string>*> target;
  bool required = false;
};

/// What main.cpp needs to offer a command. `run` owns whatever the options point to.
struct Command {
  std::string name;
  std::string summary;
  std::vector<std::string> examples;
  std::vector<Option> options;
  std::function<void()> run;
};

/// A command's file defines one of these, which puts it on offer. Help lists them by `position`.
struct Registration {
  Registration(int position, Command (*make)());
};

}  // namespace linkcast::cli
