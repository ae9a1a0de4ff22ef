#pragma once

#include "model/error.hpp"

#include <pugixml.hpp>

namespace linkcast {

/// A topology file or a paste of one, without colour codes, mail quoting or Windows line ends.
/// Lines keep their numbers.
class Paste {
 public:
  Paste(std::string name, std::string_view raw);

  const std::string& name() const { return name_; }
  const std::string& text() const { return text_; }
  bool contains(std::string_view part) const { return text_.find(part) != std::string::npos; }

  Error error(std::string_view cause) const { return bad_input("{}: {}", name_, cause); }
  Error error(int line, std::string_view cause) const {
    return bad_input("{}:{}: {}", name_, line, cause);
  }

  /// The XML in the text, without the shell prompts around it.
  std::string_view xml() const;
  /// Throws with the line where `xml()` is not well formed.
  pugi::xml_document parse_xml() const;
  /// "file:line" of an element of `parse_xml()`.
  std::string place(pugi::xml_node element) const;

 private:
  int line_in_xml(std::ptrdiff_t offset) const;

  std::string name_;
  std::string text_;
};

}  // namespace linkcast
