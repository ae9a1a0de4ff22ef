#pragma once

#include "platforms/text_file.hpp"
#include "tests/support/support.hpp"

#include <sys/wait.h>

namespace linkcast::test {

/// Runs shell scripts in a scratch folder, under a cap on memory and time.
class Shell : public testing::Test {
 protected:
  /// In the script, `linkcast` is the program, $SEEDS the folder with a file of each format, and
  /// $EXAMPLES that of the examples.
  Output run(const std::string& script) const {
    const Scratch own;
    own.write(
        "script",
        fmt::format("{}\nPATH='{}':$PATH\nSEEDS='{}/tests/fuzz/seeds'\nEXAMPLES='{}/examples'\n"
                    "export TMPDIR='{}'\ncd \"$TMPDIR\"\n{}\n",
                    memory_cap, std::filesystem::path(LINKCAST_PROGRAM).parent_path().string(),
                    LINKCAST_SOURCE_DIR, LINKCAST_SOURCE_DIR, scratch.path(), script));
    const int status = std::system(fmt::format("timeout -k 5 120 env --default-signal bash "
                                               "'{0}script' </dev/null >'{0}out' 2>'{0}err'",
                                               own.path())
                                       .c_str());
    return {WEXITSTATUS(status), read_text_file(own.path("out")), read_text_file(own.path("err"))};
  }

  void expect_refusal(const std::string& script, const std::string& cause) const {
    const Output output = run(script);
    EXPECT_EQ(output.status, 2) << script;
    EXPECT_THAT(output.err, HasSubstr(cause)) << script;
  }

  /// What a script that must succeed prints.
  std::string output_of(const std::string& script) const {
    const Output output = run("set -e\n" + script);
    EXPECT_EQ(output.status, 0) << script << "\n" << output.err;
    return output.out;
  }

#ifdef __SANITIZE_ADDRESS__
  static constexpr bool is_sanitized = true;
#elif defined(__has_feature)
  static constexpr bool is_sanitized = __has_feature(address_sanitizer);
#else
  static constexpr bool is_sanitized = false;
#endif
  /// AddressSanitizer reserves terabytes.
  static constexpr std::string_view memory_cap =
      is_sanitized ? "export LINKCAST_MEMORY=4G" : "ulimit -v 2000000";

  Scratch scratch;
};

}  // namespace linkcast::test
