#include "platforms/text_file.hpp"
#include "tests/support/json_output.hpp"

namespace linkcast::test {
namespace {

namespace fs = std::filesystem;
using testing::Not;

const std::string header = "stack,op,nodes,ranks_per_node,buffers,settings,timing,bytes,time_us\n";

/// Rows of one series whose time is `latency` microseconds plus the size at `rate` GB/s.
std::string rows(std::string_view series, double latency, double rate) {
  std::string text;
  for (std::int64_t bytes = 64; bytes <= 1 << 26; bytes *= 16)
    text += fmt::format("{},{},{}\n", series, bytes, latency + bytes / rate / 1e3);
  return text;
}

class FitCommand : public OnBothSolvers {
 protected:
  Scratch scratch;
  std::string fitted = scratch.path("fitted.yaml");
  std::string table = scratch.write("points.csv", header + rows("ideal,latency,2,1,HH,,", 3, 10) +
                                                      "hopeful,bcast,2,1,HH,,,64,9\n"
                                                      "ideal,bcast,2,1,HH,no_such=1,,64,9\n"
                                                      "ideal,gossip,2,1,HH,,,64,9\n"
                                                      "ideal,bcast,2,1,HH,,loop,0,0.1\n"
                                                      "ideal,latency,1,3,HH,,,64,9\n");

  Output fit(const std::string& input, const std::string& platform = "dgx-a100") const {
    return linkcast(fmt::format("fit {} -p {} -o {}{}", input, platform, fitted, solver_option()));
  }
};
ON_BOTH_SOLVERS(FitCommand);

TEST_P(FitCommand, WritesAPlatformThatStandsAloneAndValidates) {
  const std::string start = scratch.write("start.yaml", "extends: dgx-a100\nsummary: 'ours: #1'\n");
  const Output output = fit(table, start);
  ASSERT_EQ(output.status, 0) << output.err;
  EXPECT_THAT(output.err, HasSubstr("points.csv:8: 1 row left out"));
  fs::remove(start);
  EXPECT_THAT(read_text_file(fitted),
              testing::AllOf(Not(HasSubstr("extends")), HasSubstr("origin: fitted"),
                             HasSubstr("rate_90"), HasSubstr("ours: #1")));

  const json results =
      json_of(fmt::format("validate {} -p {}{}", table, fitted, solver_option()))["results"];
  ASSERT_EQ(results.size(), 11);
  for (int i = 0; i < 6; ++i) {
    EXPECT_NEAR(results[i]["error"].get<double>(), 0, 0.02);
    EXPECT_LT(results[i]["low_us"], results[i]["time_us"]);
    EXPECT_GT(results[i]["high_us"], results[i]["time_us"]);
  }
  int row = 6;
  for (const char* reason : {"hopeful", "no_such", "gossip", "moves nothing", "pairs of ranks"}) {
    EXPECT_TRUE(results[row]["predicted_us"].is_null());
    EXPECT_THAT(results[row++]["note"].get<std::string>(), HasSubstr(reason));
  }
  const json far = json_of(fmt::format("predict latency -p {} --nodes 2 --buffers HH --sizes 1G{}",
                                       fitted, solver_option()))["results"][0];
  EXPECT_NEAR(far["algbw_GBps"].get<double>(), 10, 0.2);
  EXPECT_LT(far["low_us"], far["time_us"]);
  EXPECT_EQ(far["note"], "extrapolates above 64 MiB");
}

TEST_P(FitCommand, ASecondFitKeepsWhatTheFirstFound) {
  ASSERT_EQ(
      fit(scratch.write("copies.csv", header + rows("cuda,h2d,1,1,HD,memory=pageable,", 5, 7)))
          .status,
      0);
  ASSERT_EQ(fit(table, fitted).status, 0);
  const json copy = json_of(
      fmt::format("predict h2d --set memory=pageable -p {} --sizes 64M", fitted))["results"][0];
  EXPECT_NEAR(copy["algbw_GBps"].get<double>(), 7, 0.02);
  EXPECT_EQ(copy["note"], "");
}

TEST_P(FitCommand, NewRowsOverruleAnEarlierFit) {
  ASSERT_EQ(fit(table).status, 0);
  ASSERT_EQ(
      fit(scratch.write("new.csv", header + rows("ideal,latency,2,1,HH,,", 3, 20)), fitted).status,
      0);
  const json row =
      json_of("predict latency --nodes 2 --buffers HH --sizes 64M -p " + fitted)["results"][0];
  EXPECT_NEAR(row["algbw_GBps"].get<double>(), 20, 1);
}

TEST_P(FitCommand, AFailedRunLeavesTheOldFile) {
  scratch.write("fitted.yaml", "good");
  for (const std::string& input :
       {scratch.write("empty.txt", ""), scratch.write("cut.csv", header + "ideal,latency,2,1,HH"),
        table + " --where op=gossip", table + " --where 'nodes>9'", fitted}) {
    const Output output = fit(input);
    EXPECT_EQ(output.status, 2) << input;
    EXPECT_EQ(read_text_file(fitted), "good");
  }
}

/// Shell scripts stand in for the probes.
class CalibrateCommand : public testing::Test {
 protected:
  Scratch scratch;

  CalibrateCommand() {
    script("linkcast-probe-host", prints(rows("cuda,host_copy,1,1,HH,,", 0.01, 8)));
    script("linkcast-probe-staging",
           "echo 'linkcast-probe-staging: cannot run: no GPU' >&2; exit 77");
  }

  static std::string prints(const std::string& text) {
    return "cat <<END\n" + header + text + "END\n";
  }

  std::string script(const std::string& name, const std::string& body) const {
    std::string path = scratch.write(name, "#!/bin/sh\n" + body);
    fs::permissions(path, fs::perms::owner_exec, fs::perm_options::add);
    return path;
  }

  std::string command(const std::string& more = "-p dgx-a100") const {
    return fmt::format("calibrate --probes {} -o {} {}", scratch.path(), scratch.path("out"), more);
  }
};

TEST_F(CalibrateCommand, MeasuresWhatItCanAndSaysWhatItLeftOut) {
  const json report = json_of(command());
  EXPECT_EQ(report["parameters"][0]["cost"], "host_copy");
  EXPECT_NEAR(report["parameters"][0]["rate_Bps"].get<double>(), 8e9, 1e7);
  EXPECT_EQ(report["not_measured"][0]["why"], "no GPU");
  EXPECT_THAT(report["not_measured"].dump(), HasSubstr("linkcast-probe-ipc was not built"));
  EXPECT_EQ(json_of(fmt::format("validate {0}/measurements.csv -p {0}/platform.yaml",
                                scratch.path("out")))["coverage"],
            1.0);
}

TEST_F(CalibrateCommand, StartsFromThisMachineWithoutAPlatform) {
  EXPECT_EQ(json_of(command(""))["parameters"][0]["cost"], "host_copy");
  const auto node_of = [&](const char* file) {
    return json_of("show " + scratch.path(file))["gpus_per_node"];
  };
  EXPECT_EQ(node_of("out/platform.yaml"), node_of("out/topology.yaml"));
}

TEST_F(CalibrateCommand, ALauncherAddsRunsBetweenNodes) {
  script("linkcast-probe-mpi",
         "[ \"$NODES\" = 'a b' ] || exit 77\n" + prints(rows("ideal,latency,2,1,HH,,", 3, 10)));
  const json report =
      json_of(command("-p dgx-a100 --local-launcher env --launcher \"env 'NODES=a b'\""));
  EXPECT_EQ(report["parameters"][1]["cost"], "network");
  EXPECT_NEAR(report["parameters"][1]["rate_Bps"].get<double>(), 10e9, 2e8);
}

TEST_F(CalibrateCommand, AFailedProbeLeavesTheEarlierResult) {
  ASSERT_EQ(linkcast(command()).status, 0);
  const auto files = [&] {
    return read_text_file(scratch.path("out/platform.yaml")) +
           read_text_file(scratch.path("out/measurements.csv"));
  };
  const std::string before = files();
  script("linkcast-probe-host", prints(rows("cuda,host_copy,1,1,HH,,", 0.01, 4)));
  for (const auto& [body, message] :
       {std::pair{"echo 'x: failed: wrong bytes' >&2; exit 1", "status 1: wrong bytes"},
        {"exec sleep 60", "stopped after 1 s"},
        {"echo nonsense", "no line names the columns"}}) {
    script("linkcast-probe-ipc", body);
    const Output output = linkcast(command("-p dgx-a100 --timeout 1"));
    EXPECT_EQ(output.status, 2);
    EXPECT_THAT(output.err, HasSubstr(message));
    EXPECT_EQ(files(), before);
  }
}

}  // namespace
}  // namespace linkcast::test
