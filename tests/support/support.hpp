#pragma once

#include "replay/simulate.hpp"

#include <gmock/gmock.h>

#include <filesystem>

namespace linkcast::test {

using testing::HasSubstr;

/// A folder that lasts for one test.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  ~Scratch();

  /// Writes a file, and returns its path.
  std::string write(const std::string& name, std::string_view text) const;
  std::string path(const std::string& name = "") const { return folder_ / name; }

 private:
  std::filesystem::path folder_;
};

struct Output {
  int status;
  std::string out;
  std::string err;
};

/// Runs the program with a shell's command line.
Output linkcast(const std::string& arguments);

/// The message of the Error that `action` throws, or "no error".
std::string error_of(const std::function<void()>& action);

/// A path under the reference data. Tests that use one start with SKIP_WITHOUT_SHARED_DATA().
std::string shared(const std::string& path);

/// A test that runs once for each solver. Instantiate it with ON_BOTH_SOLVERS(Suite).
class OnBothSolvers : public testing::TestWithParam<SolverKind> {
 protected:
  static std::string solver_option() {
    return fmt::format(" --solver {}", solver_kinds[GetParam()]);
  }
};

}  // namespace linkcast::test

#define SKIP_WITHOUT_SHARED_DATA()                   \
  if (std::string_view(LINKCAST_SHARED_DIR).empty()) \
  GTEST_SKIP() << "LINKCAST_SHARED_DIR is not set"

#define ON_BOTH_SOLVERS(Suite)                                                                     \
  INSTANTIATE_TEST_SUITE_P(, Suite, testing::Values(SolverKind::incremental, SolverKind::simgrid), \
                           [](const auto& each) { return std::string(solver_kinds[each.param]); })
