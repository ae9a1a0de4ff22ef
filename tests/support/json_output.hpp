#pragma once

#include "tests/support/support.hpp"

#include <nlohmann/json.hpp>

namespace linkcast::test {

using nlohmann::json;

/// What a command that must succeed prints as JSON.
inline json json_of(const std::string& arguments) {
  const Output output = linkcast(arguments + " --format json");
  EXPECT_EQ(output.status, 0) << output.err;
  return json::parse(output.out);
}

inline void expect_failure(const std::string& arguments, int status, const std::string& cause) {
  const Output output = linkcast(arguments);
  EXPECT_EQ(output.status, status) << arguments;
  EXPECT_THAT(output.err, HasSubstr(cause)) << arguments;
  EXPECT_EQ(output.out, "") << arguments;
}

}  // namespace linkcast::test
