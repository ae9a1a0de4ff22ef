#include "platforms/field.hpp"

#include "model/units.hpp"
#include "model/words.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <unordered_set>

namespace linkcast {

/// Aliases can make a short file unfold without end, so depth and size are limited.
struct Field::Builder {
  static constexpr int deepest = 32;
  static constexpr int most_values = 2'000'000;

  std::string_view source;
  bool numbers_lines = true;
  int values = 0;

  std::string origin(const YAML::Mark& mark) const {
    return numbers_lines ? fmt::format("{}:{}", source, std::max(mark.line, 0) + 1)
                         : std::string(source);
  }

  Field load(const std::string& text) {
    try {
      const YAML::Node root = YAML::Load(text);
      return build(root, "", root.Mark(), 0);
    } catch (const YAML::Exception& error) {
      throw bad_input("{}: this is not valid YAML: {}", origin(error.mark), error.msg);
    }
  }

  Field build(const YAML::Node& node, const std::string& key, const YAML::Mark& mark, int depth) {
    Field field;
    field.key_ = key;
    field.origin_ = origin(mark);
    if (depth > deepest) throw field.error(fmt::format("nested more than {} deep", deepest));
    if (++values > most_values) throw field.error(fmt::format("more than {} values", most_values));
    if (node.IsScalar()) field.text_ = node.Scalar();
    if (node.IsSequence()) {
      field.shape_ = Shape::list;
      for (const YAML::Node& item : node)
        field.children_.push_back(build(item, key, item.Mark(), depth + 1));
    }
    if (node.IsMap()) {
      field.shape_ = Shape::map;
      std::unordered_set<std::string> seen;
      for (const auto& entry : node) {
        field.children_.push_back(
            build(entry.second, entry.first.Scalar(), entry.first.Mark(), depth + 1));
        if (!seen.insert(entry.first.Scalar()).second)
          throw field.children_.back().error("given twice");
      }
    }
    return field;
  }
};

Field Field::parse(std::string_view source, const std::string& text) {
  return Builder{source}.load(text);
}

Field Field::assignment(std::string_view source, std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos) throw bad_input("{}: write it as FIELD=VALUE", source);
  Field field = Builder{source, false}.load(std::string(text.substr(equals + 1)));
  auto keys = split(text.substr(0, equals), ".");
  std::ranges::reverse(keys);
  for (const std::string_view key : keys) {
    field.key_ = key;
    Field parent;
    parent.shape_ = Shape::map;
    parent.origin_ = source;
    parent.children_.push_back(std::move(field));
    field = std::move(parent);
  }
  return field;
}

const std::string& Field::text() const {
  if (shape_ != Shape::scalar) throw error("expected a single value here");
  if (text_.empty()) throw error("the value is missing");
  return text_;
}

const std::vector<Field>& Field::items() const {
  if (!is_list()) throw error("expected a list here");
  return children_;
}

const std::vector<Field>& Field::entries() const {
  if (!is_map()) throw error("expected 'key: value' entries here");
  return children_;
}

const Field* Field::find(std::string_view key) const {
  const auto& all = entries();
  const auto found =
      std::find_if(all.begin(), all.end(), [&](const Field& f) { return same_name(f.key_, key); });
  return found != all.end() ? &*found : nullptr;
}

const Field& Field::operator[](std::string_view key) const {
  if (const Field* entry = find(key)) return *entry;
  throw error(fmt::format("'{}' is missing", key));
}

const Field& Field::allow(std::initializer_list<std::string_view> keys) const {
  for (const Field& entry : entries()) {
    if (std::none_of(keys.begin(), keys.end(),
                     [&](auto key) { return same_name(key, entry.key_); })) {
      throw bad_input("{}: {}", entry.origin_, unknown_name("key", entry.key_, keys).what());
    }
    if (find(entry.key_) != &entry) throw entry.error("given twice");
  }
  return *this;
}

int Field::as_integer(int least, int most) const {
  return static_cast<int>(
      as([&](std::string_view text) { return parse_integer(text, least, most); }));
}

void Field::read(std::string_view key, std::string& target) const {
  if (const Field* entry = find(key)) target = entry->text();
}

void Field::read(std::string_view key, int& target, int least, int most) const {
  if (const Field* entry = find(key)) target = entry->as_integer(least, most);
}

void Field::merge(const Field& changes) {
  if (!is_map() || !changes.is_map()) {
    *this = changes;
    return;
  }
  for (const Field& change : changes.children_) {
    if (const Field* entry = find(change.key_)) {
      children_[entry - children_.data()].merge(change);
    } else {
      children_.push_back(change);
    }
  }
}

void Field::erase(std::string_view path) {
  const std::size_t dot = path.find('.');
  const Field* entry = find(path.substr(0, dot));
  if (entry == nullptr) return;
  const auto place = children_.begin() + (entry - children_.data());
  if (dot != std::string_view::npos) return place->erase(path.substr(dot + 1));
  children_.erase(place);
}

std::filesystem::path Field::folder() const {
  const std::filesystem::path file = origin_.substr(0, origin_.rfind(':'));
  std::error_code ignored;
  return std::filesystem::is_regular_file(file, ignored) ? file.parent_path() : "";
}

std::vector<std::string> Field::paths_to(std::string_view key) const {
  std::vector<std::string> paths;
  if (!is_map()) return paths;
  const std::string_view head = key.substr(0, key.find('.'));
  for (const Field& entry : children_) {
    if (same_name(entry.key_, head)) paths.emplace_back(key);
    for (const std::string& path : entry.paths_to(key)) paths.push_back(entry.key_ + "." + path);
  }
  return paths;
}

}  // namespace linkcast
