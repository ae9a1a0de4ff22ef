#pragma once

#include <cerrno>
#include <stdexcept>
#include <string>
#include <system_error>

namespace linkcast::probes {

/// This machine lacks what a measurement needs. The message says what.
struct Unavailable : std::runtime_error {
  using runtime_error::runtime_error;
};

/// The command line is wrong.
struct UsageError : std::runtime_error {
  using runtime_error::runtime_error;
};

/// The bytes that arrived are not those that were sent, so the timing is void.
struct WrongResult : std::runtime_error {
  using runtime_error::runtime_error;
};

/// Throws what errno says unless the C library call described by `what` succeeded.
inline void require(bool succeeded, const char* what) {
  if (!succeeded) throw std::system_error(errno, std::generic_category(), what);
}

}  // namespace linkcast::probes
