#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <stdexcept>
#include <string>
#include <utility>

namespace linkcast {

/// A failure that the user can act on. The message names the place and the cause.
class Error : public std::runtime_error {
 public:
  enum class Kind {
    bad_input,  ///< The question could not be understood.
    no_answer,  ///< The question was understood and the answer is no: a deadlock, say.
  };

  Error(Kind kind, const std::string& message) : std::runtime_error(message), kind_(kind) {}
  Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

template <class... Args>
Error bad_input(fmt::format_string<Args...> format, Args&&... args) {
  return {Error::Kind::bad_input, fmt::format(format, std::forward<Args>(args)...)};
}

template <class... Args>
Error no_answer(fmt::format_string<Args...> format, Args&&... args) {
  return {Error::Kind::no_answer, fmt::format(format, std::forward<Args>(args)...)};
}

/// Runs `action`, and puts `place` in front of the message of any Error that it throws.
template <class Action>
decltype(auto) at_place(std::string_view place, Action action) {
  try {
    return action();
  } catch (const Error& error) {
    throw Error(error.kind(), fmt::format("{}: {}", place, error.what()));
  }
}

}  // namespace linkcast
