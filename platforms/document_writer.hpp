#pragma once

#include "platforms/field.hpp"

namespace linkcast {

/// YAML text that `Field::parse` reads back as the same value. Short lists and maps take one line.
std::string to_yaml(const Field& field);
/// The same for the map that has these entries.
std::string to_yaml(const std::vector<Field>& entries);

/// `text` as one YAML value, in quotes if it could be read as anything else.
std::string yaml_text(std::string_view text);

}  // namespace linkcast
