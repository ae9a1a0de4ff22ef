#include "platforms/field.hpp"

#include "model/folding.hpp"
#include "model/units.hpp"

#include <algorithm>
#include <unordered_map>

namespace linkcast {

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
  std::unordered_map<std::string, std::size_t> places;
  for (std::size_t place = 0; place < children_.size(); ++place)
    places.emplace(folded(children_[place].key_), place);
  for (const Field& change : changes.children_) {
    const auto [entry, is_new] = places.emplace(folded(change.key_), children_.size());
    is_new ? children_.push_back(change) : children_[entry->second].merge(change);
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
