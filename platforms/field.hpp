#pragma once

#include "model/names.hpp"

#include <filesystem>
#include <initializer_list>
#include <string>
#include <vector>

namespace linkcast {

/// A value in a YAML file that knows where it was written, so that every error can say so.
class Field {
 public:
  /// `source` names the text in messages.
  static Field parse(std::string_view source, const std::string& text);

  const std::string& key() const { return key_; }
  /// "cluster.yaml:12: gpus".
  std::string place() const { return key_.empty() ? origin_ : origin_ + ": " + key_; }
  /// Of the file that this was written in, for paths that are relative to it.
  std::filesystem::path folder() const;
  bool is_list() const { return shape_ == Shape::list; }
  bool is_map() const { return shape_ == Shape::map; }

  const std::string& text() const;
  const std::vector<Field>& items() const;    ///< Of a list.
  const std::vector<Field>& entries() const;  ///< Of a map, in the file's order.

  /// The entry with this key, or null.
  const Field* find(std::string_view key) const;
  const Field& operator[](std::string_view key) const;
  /// Refuses any other key.
  const Field& allow(std::initializer_list<std::string_view> keys) const;

  /// `parse(text())`, with this place in front of any error.
  template <class Parse>
  decltype(auto) as(Parse parse) const {
    const std::string& value = text();
    return at_place(place(), [&]() -> decltype(auto) { return parse(value); });
  }
  template <class Enum, std::size_t N>
  Enum as(const Vocabulary<Enum, N>& words) const {
    return as([&](std::string_view word) { return words.parse(word); });
  }
  int as_integer(int least, int most) const;

  /// Sets `target` from the entry with this key, if there is one.
  template <class Target, class Parse>
  void read(std::string_view key, Target& target, const Parse& parse) const {
    if (const Field* entry = find(key)) target = entry->as(parse);
  }
  void read(std::string_view key, std::string& target) const;
  void read(std::string_view key, int& target, int least, int most) const;

  Error error(std::string_view cause) const { return bad_input("{}: {}", place(), cause); }

  /// Lays `changes` over this: maps merge key by key, and anything else is replaced.
  void merge(const Field& changes);
  /// Removes the entry at a dotted path, if there is one.
  void erase(std::string_view path);
  /// The map that says "a.b.c=value", to merge.
  static Field assignment(std::string_view source, std::string_view text);
  /// The full dotted paths that `key`, such as "nics.count", can be the end of.
  std::vector<std::string> paths_to(std::string_view key) const;

 private:
  enum class Shape { scalar, list, map };
  struct Builder;

  Shape shape_ = Shape::scalar;
  std::string origin_;
  std::string key_;
  std::string text_;
  std::vector<Field> children_;
};

}  // namespace linkcast
