#pragma once

#include "model/names.hpp"
#include "model/units.hpp"

namespace linkcast {

/// The text of a platform file while it is written, and what was assumed in it.
struct Draft {
  std::string yaml;
  std::vector<std::string> assumptions;

  template <class... Args>
  void line(fmt::format_string<Args...> format, Args&&... args) {
    yaml += fmt::format(format, std::forward<Args>(args)...) + "\n";
  }

  /// A comment at `indent`, wrapped. No character of `text` can end it.
  void comment(int indent, std::string_view text);

  /// Marks an assumption above the next line.
  void assume(int indent, const std::string& what) {
    comment(indent, "ASSUMED: " + what);
    assumptions.push_back(what);
  }
};

/// A port's rate as people give it: "400Gbps".
inline std::string in_gigabits(Rate rate) {
  return fmt::format("{:.5g}Gbps", 8 * in_gigabytes_per_second(rate));
}

}  // namespace linkcast
