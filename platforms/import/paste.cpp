#include "platforms/import/paste.hpp"

#include "model/words.hpp"
#include "platforms/text_file.hpp"

#include <algorithm>

namespace linkcast {
namespace {

/// The length of the colour code that `text` starts with, or 0. Some terminals lose the escape
/// character of nvidia-smi's underlining.
std::size_t colour_code(std::string_view text) {
  if (text.starts_with("[4m") || text.starts_with("[0m")) return 3;
  if (!text.starts_with("\x1b[")) return 0;
  return std::min(text.find_first_not_of("0123456789;?", 2), text.size() - 1) + 1;
}

/// Readers, hwloc's among them, go down a document by recursion.
struct DepthCheck : pugi::xml_tree_walker {
  static constexpr int deepest = 128;

  bool for_each(pugi::xml_node& node) override {
    last = node;
    return depth() < deepest;
  }

  pugi::xml_node last;
};

}  // namespace

Paste::Paste(std::string name, std::string_view raw) : name_(std::move(name)) {
  for_each_line(name_, with_plain_spaces(raw), [&](std::string_view line, int /*number*/) {
    line.remove_prefix(line.substr(0, line.find_first_not_of("> \t")).rfind('>') + 1);
    while (!line.empty()) {
      const std::size_t skipped = colour_code(line);
      if (skipped == 0) text_ += line[0];
      line.remove_prefix(std::max<std::size_t>(skipped, 1));
    }
    text_ += '\n';
  });
}

std::string_view Paste::xml() const {
  const char* begin = nullptr;
  const char* end = nullptr;
  for (const std::string_view line : split(text_, "\n")) {
    if (begin == nullptr && line.starts_with('<')) begin = line.data();
    const bool closes = line.find("</") != std::string_view::npos || line.ends_with("/>");
    if (begin != nullptr && (end == nullptr || closes)) end = line.data() + (line.rfind('>') + 1);
  }
  return begin < end ? std::string_view(begin, end) : std::string_view(text_);
}

int Paste::line_in_xml(std::ptrdiff_t offset) const {
  const std::string_view part = xml();
  const char* end = part.data() + std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(part));
  return static_cast<int>(std::count(text_.data(), end, '\n')) + 1;
}

pugi::xml_document Paste::parse_xml() const {
  const std::string_view part = xml();
  pugi::xml_document document;
  if (const auto parsed =
          document.load_buffer(part.data(), part.size(), pugi::parse_minimal, pugi::encoding_utf8);
      !parsed) {
    throw error(line_in_xml(parsed.offset),
                fmt::format("this is not well-formed XML: {}", parsed.description()));
  }
  DepthCheck check;
  if (!document.traverse(check))
    throw bad_input("{}: nested more than {} deep", place(check.last), DepthCheck::deepest);
  return document;
}

std::string Paste::place(pugi::xml_node element) const {
  return fmt::format("{}:{}", name_, line_in_xml(element.offset_debug()));
}

}  // namespace linkcast
