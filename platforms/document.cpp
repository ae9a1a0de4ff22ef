#include "platforms/document.hpp"

#include "model/words.hpp"
#include "platforms/text_file.hpp"

#include <map>

namespace linkcast {
namespace {

/// One command may load a stack a hundred times, with other settings each time.
const Field& parsed(const Builtin& builtin) {
  thread_local std::map<const Builtin*, Field> known;
  if (!known.contains(&builtin))
    known[&builtin] = Field::parse(builtin.name, std::string(builtin.text));
  return known[&builtin];
}

Field load(std::string_view name, const std::filesystem::path& folder,
           const FindBuiltin& find_builtin, BeforeMerge before_merge, int depth) {
  constexpr int longest_chain = 16;
  constexpr Bytes largest_file = 32_MiB;
  const std::filesystem::path path = folder / name;
  Field document;
  if (names_a_file(name)) {
    const std::string text = read_text_file(path, largest_file);
    if (trim(text).empty()) throw bad_input("{}:1: the file is empty", path.string());
    document = Field::parse(path.string(), text);
  } else {
    document = parsed(find_builtin(name));
  }
  if (const Field* format = document.find("format");
      format != nullptr && format->as_integer(1, 1'000'000) > format_version) {
    throw format->error(
        fmt::format("this release reads formats up to {}; upgrade linkcast", format_version));
  }
  const Field* base = document.find("extends");
  if (base == nullptr) return document;
  if (depth == longest_chain)
    throw base->error(fmt::format("these files extend each other in a circle, or more than {} deep",
                                  longest_chain));
  const auto load_base = [&](std::string_view other) {
    return load(other, path.parent_path(), find_builtin, before_merge, depth + 1);
  };
  Field merged = depth == 0 ? base->as(load_base) : load_base(base->text());
  if (before_merge != nullptr) before_merge(merged, document);
  merged.merge(document);
  return merged;
}

}  // namespace

bool names_a_file(std::string_view name) {
  std::error_code unknown;
  const std::string ending = std::filesystem::path(name).extension();
  return name.find('/') != std::string_view::npos || same_name(ending, ".yaml") ||
         same_name(ending, ".yml") || same_name(ending, ".xml") ||
         std::filesystem::is_regular_file(name, unknown);
}

Field load_document(std::string_view name, const FindBuiltin& find_builtin,
                    BeforeMerge before_merge) {
  return load(name, {}, find_builtin, before_merge, 0);
}

}  // namespace linkcast
