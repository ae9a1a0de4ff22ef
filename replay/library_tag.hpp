#pragma once

namespace linkcast {

/// The tag of messages that stand for a neighbourhood collective. They do not count as the
/// application's own.
inline constexpr int library_tag = -2;

}  // namespace linkcast
