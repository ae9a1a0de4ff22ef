#include "platforms/document_writer.hpp"

#include <yaml-cpp/emitter.h>

#include <algorithm>

namespace linkcast {
namespace {

constexpr std::size_t longest_line = 100;

bool is_scalar(const Field& field) { return !field.is_list() && !field.is_map(); }

const std::vector<Field>& children_of(const Field& field) {
  return field.is_list() ? field.items() : field.entries();
}

std::string scalar(const Field& field) {
  try {
    return yaml_text(field.text());
  } catch (const Error&) {
    return yaml_text("");
  }
}

std::string on_one_line(const Field& field) {
  if (is_scalar(field)) return scalar(field);
  std::vector<std::string> parts;
  for (const Field& child : children_of(field))
    parts.push_back((field.is_map() ? yaml_text(child.key()) + ": " : "") + on_one_line(child));
  return field.is_map() ? fmt::format("{{{}}}", fmt::join(parts, ", "))
                        : fmt::format("[{}]", fmt::join(parts, ", "));
}

/// Whether `field` holds no map, and no list but of plain values.
bool is_flat(const Field& field) {
  return std::ranges::all_of(children_of(field), [](const Field& child) {
    return is_scalar(child) || (child.is_list() && std::ranges::all_of(child.items(), is_scalar));
  });
}

void write_block(const std::vector<Field>& children, bool of_map, std::size_t indent,
                 std::string& text) {
  bool follows_block = false;
  for (const Field& child : children) {
    const std::string head =
        std::string(indent, ' ') + (of_map ? yaml_text(child.key()) + ":" : "-");
    const std::string line =
        is_scalar(child) || is_flat(child) ? head + " " + on_one_line(child) : "";
    const bool is_block = !is_scalar(child) && !children_of(child).empty() &&
                          (line.empty() || (line.size() > longest_line && of_map));
    if (indent == 0 && !text.empty() && (is_block || follows_block)) text += "\n";
    text += (is_block ? head : line) + "\n";
    if (is_block) write_block(children_of(child), child.is_map(), indent + 2, text);
    follows_block = is_block;
  }
}

}  // namespace

std::string yaml_text(std::string_view text) {
  // Inside brackets the rules for plain text are strictest, so the result may stand anywhere.
  YAML::Emitter emitter;
  emitter << YAML::Flow << YAML::BeginSeq << std::string(text) << YAML::EndSeq;
  return {emitter.c_str() + 1, emitter.size() - 2};
}

std::string to_yaml(const Field& field) {
  if (is_scalar(field) || children_of(field).empty()) return on_one_line(field) + "\n";
  std::string text;
  write_block(children_of(field), field.is_map(), 0, text);
  return text;
}

std::string to_yaml(const std::vector<Field>& entries) {
  std::string text;
  write_block(entries, true, 0, text);
  return text;
}

}  // namespace linkcast
