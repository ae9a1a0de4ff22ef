#pragma once

#include "model/platform.hpp"
#include "platforms/field.hpp"

#include <span>

namespace linkcast {

/// A preset by name, a platform YAML file or a SimGrid XML file. Each of `changes` is FIELD=VALUE,
/// where FIELD is a dotted path or enough of its end to be unique.
Platform load_platform(std::string_view name, std::span<const std::string> changes = {});

/// The same as one YAML document, with what it extends and the changes merged in. Not for XML.
Field load_platform_document(std::string_view name, std::span<const std::string> changes = {});

/// Throws where `document`, laid over what it extends, is not a platform.
void check_platform(const Field& document);

}  // namespace linkcast
