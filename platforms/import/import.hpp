#pragma once

#include "platforms/field.hpp"

#include <optional>

namespace linkcast {

/// What the user supplies where the files are silent. Empty text means nothing.
struct ImportOptions {
  std::string gpu;      ///< A model in the catalogue.
  std::string nic;      ///< A rate, or a kind of link or a model in the catalogue.
  std::string extends;  ///< A preset or platform file whose node to use.
  std::optional<int> nodes;
};

struct Imported {
  std::string yaml;                      ///< A platform file, with comments.
  std::vector<std::string> findings;     ///< What each file was taken for, and what it held.
  std::vector<std::string> assumptions;  ///< Each is marked in the file too.
};

/// A platform from at most one node's file and one fabric's, each recognised by its content. "-" is
/// standard input. With no file and no `extends`, the node is the machine that this runs on.
Imported import_platform(std::span<const std::string> files, const ImportOptions& options = {});

/// The platform document of the machine that this runs on, with its estimated costs.
Field import_this_machine();

}  // namespace linkcast
