#pragma once

#include "tests/replay/rig.hpp"
#include "tests/support/json_output.hpp"

namespace linkcast::test {

/// The rig, through the replay command.
class CommandRig : public Rig {
 protected:
  std::string command(const std::string& arguments) const {
    return fmt::format("replay {} -p {} --stack ideal --buffers HH{}", arguments,
                       scratch.path("rig.yaml"), solver_option());
  }
  json replay(const std::string& arguments) const { return json_of(command(arguments)); }
  void expect_refusal(const std::string& arguments, const std::string& cause,
                      int status = 2) const {
    expect_failure(command(arguments), status, cause);
  }

  /// A time of a result, in microseconds and to the nanosecond.
  static double us(const json& seconds) { return std::round(seconds.get<double>() * 1e9) / 1e3; }
};

}  // namespace linkcast::test
