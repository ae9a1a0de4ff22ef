#include "platforms/job_settings.hpp"

#include "model/words.hpp"
#include "platforms/text_file.hpp"

#include <algorithm>

namespace linkcast {
namespace {

/// The lines without their comments, as one text, so that a continued command reads on.
std::string without_comments(const std::filesystem::path& path) {
  std::string text;
  for_each_line(path.native(), with_plain_spaces(read_text_file(path)),
                [&](std::string_view line, int) {
                  for (const std::string_view word : words_of(line)) {
                    if (word[0] == '#') break;
                    if (word != "\\") text.append(word).push_back(' ');
                  }
                });
  std::erase_if(text, [](char c) { return c == '"' || c == '\'' || c == ';'; });
  return text;
}

class Collector {
 public:
  explicit Collector(const Stack& stack) : stack_(stack) {}

  JobSettings found;

  void add(std::string_view name, std::string_view value, bool surely_the_librarys = false) {
    if (!stack_.environment_prefix.empty() && name.starts_with(stack_.environment_prefix)) {
      name.remove_prefix(stack_.environment_prefix.size());
      surely_the_librarys = true;
    }
    if (stack_.settings.contains(name) && name.find('_') != std::string_view::npos) {
      if (value.find_first_of("$`") == std::string_view::npos)
        return found.modelled.push_back(fmt::format("{}={}", name, value));
      found.ignored.push_back(
          fmt::format("{} (its value, {}, is for the shell to work out)", name, in_quotes(value)));
    } else if (surely_the_librarys || has_known_prefix(name)) {
      found.ignored.push_back(fmt::format("{} (not modelled)", name));
    }
  }

  /// "A=1", or "ALL,A=1,B=2" as after --export. A comma that no assignment follows is in a value.
  void add_assignments(std::string_view word) {
    if (word.starts_with("--export=")) word.remove_prefix(word.find('=') + 1);
    for (std::size_t equals = word.find('='); equals != std::string_view::npos;) {
      const std::size_t name = word.rfind(',', equals) + 1;
      const std::size_t next = word.find('=', std::min(word.find(',', equals), word.size()));
      const std::size_t end = next == std::string_view::npos ? word.size() : word.rfind(',', next);
      add(word.substr(name, equals - name), word.substr(equals + 1, end - equals - 1));
      equals = next;
    }
  }

 private:
  bool has_known_prefix(std::string_view name) const {
    const std::size_t end = name.find('_');
    return end != std::string_view::npos && end > 0 &&
           std::ranges::any_of(stack_.settings, [&](const auto& setting) {
             return setting.first.starts_with(name.substr(0, end + 1));
           });
  }

  const Stack& stack_;
};

}  // namespace

JobSettings read_job_settings(const std::filesystem::path& path, const Stack& stack) {
  constexpr std::string_view before_name_and_value[] = {"--mca",  "-mca",  "--gmca",
                                                        "setenv", "-genv", "-env"};
  const std::string text = without_comments(path);
  const auto words = words_of(text);
  Collector collector(stack);
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i + 2 < words.size() && std::ranges::count(before_name_and_value, words[i]) > 0 &&
        words[i + 1].find('=') == std::string_view::npos) {
      collector.add(words[i + 1], words[i + 2],
                    words[i].ends_with("mca") && !stack.environment_prefix.empty());
      i += 2;
    } else {
      collector.add_assignments(words[i]);
    }
  }
  return collector.found;
}

}  // namespace linkcast
