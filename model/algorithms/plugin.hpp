#pragma once

// All that an algorithm plug-in includes. See docs/algorithms.md.

#include "model/algorithms/loop.hpp"
#include "model/algorithms/phases.hpp"
#include "model/algorithms/trees.hpp"

namespace linkcast {

/// What a plug-in must have in common with the program that loads it. Raise the first number with
/// any change to these headers that alters no size.
inline constexpr std::array<std::uint32_t, 8> plugin_interface{1,
                                                               sizeof(Step),
                                                               sizeof(Call),
                                                               sizeof(Locality),
                                                               sizeof(Loop),
                                                               sizeof(Tree),
                                                               sizeof(Blocks),
                                                               sizeof(Steps::promise_type)};

struct Plugin {
  std::array<std::uint32_t, 8> interface = plugin_interface;
  Collective op;
  Steps (*steps)(const Call&);
  const char* summary = "";
  /// Where it cannot perform every call: whether it can perform this one. All ranks must agree.
  bool (*fits)(const Call&) = nullptr;
};

}  // namespace linkcast

/// A plug-in defines this.
extern "C" [[gnu::visibility("default")]] const linkcast::Plugin linkcast_plugin;
