#pragma once

#include <sstream>
#include <string>

#include "core/table.hpp"

namespace linkcast::probes {

inline std::string text_of(const Table& table) {
  std::ostringstream out;
  table.write(out);
  return out.str();
}

/// The message of the `Error` that `action` throws; empty if it throws none.
template <class Error, class Action>
std::string message_of(Action&& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

inline bool mentions(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

}  // namespace linkcast::probes
