#include "calibrate/fit/fit.hpp"
#include "calibrate/fit/intervals.hpp"
#include "calibrate/fit/statistics.hpp"
#include "calibrate/read_measurements.hpp"
#include "calibrate/row_filter.hpp"
#include "platforms/document_writer.hpp"
#include "platforms/platform_file.hpp"
#include "tests/support/support.hpp"

#include <random>

namespace linkcast::test {
namespace {

using testing::Contains;
using testing::Not;

constexpr std::string_view library = R"(
extends: ideal
name: library
overheads:
  send: {latency: 0.3us}
  gpu_message: {latency: 3us}
paths:
  - {when: buffers == DD and not same_node, transport: direct, eager: yes, overhead: gpu_message}
  - {transport: direct, eager: yes}
)";

/// Benchmarks on a machine whose costs are known.
class Synthetic {
 public:
  Platform preset = load_platform("dgx-a100");
  Platform truth;
  std::vector<Measurement> rows;

  Synthetic() {
    for (const Buffers buffers : {Buffers::HH, Buffers::DD}) {
      add(rows, "latency", 1, 2, buffers);
      add(rows, "latency", 2, 1, buffers);
      add(rows, "allreduce", 1, 2, buffers);
      add(rows, "allreduce", 2, 1, buffers);
      add(rows, "bcast", 2, 2, buffers);
    }
    truth = with_overheads(preset, cases_of(preset, rows));
  }

  void add(std::vector<Measurement>& to, const std::string& op, int nodes, int per_node,
           Buffers buffers) const {
    for (Bytes bytes = 16_B; bytes <= 64_MiB; bytes = bytes * 4) {
      Measurement& row = to.emplace_back();
      static_cast<Series&>(row) = {stack_, op, nodes, per_node, {}, buffers, "", {}, "", {}};
      row.bytes = bytes;
      row.file = "synthetic";
    }
  }

  /// Sets the rows' times, with normal noise in their logarithms and some gross outliers.
  void measure(std::vector<Measurement>& some, double noise, double outliers) {
    const auto times = predict_cases(truth, cases_of(truth, some), {});
    for (std::size_t i = 0; i < some.size(); ++i) {
      some[i].time = times[i].time.value_or(Seconds{}) * std::exp(noise * normal()) *
                     (uniform(0, 1) < outliers ? uniform(1.5, 4) : 1);
    }
  }

  double normal() { return std::normal_distribution()(random_); }
  double uniform(double low, double high) {
    return std::uniform_real_distribution(low, high)(random_);
  }
  Segment& cost(Cost which) { return truth.costs[which].segments[0]; }

 private:
  Scratch scratch_;
  std::string stack_ = scratch_.write("library.yaml", library);
  std::mt19937 random_{1};
};

double median_error(const Platform& platform, const std::vector<Measurement>& rows) {
  std::vector<double> errors;
  for (const Prediction& each : predict_cases(platform, cases_of(platform, rows), {}))
    errors.push_back(std::abs(each.time.value_or(Seconds{}) / rows[errors.size()].time - 1));
  return quantile(errors, 0.5);
}

class SimulatorFit : public OnBothSolvers {};
ON_BOTH_SOLVERS(SimulatorFit);

TEST_P(SimulatorFit, RecoversANetworkFromPingPongs) {
  Synthetic machine;
  machine.rows.clear();
  machine.add(machine.rows, "latency", 2, 1, Buffers::HH);
  machine.cost(Cost::network).rate = 11.0_GBps;
  machine.measure(machine.rows, 0, 0);
  const Fit fit = fit_platform(machine.preset, machine.rows, {GetParam()});
  EXPECT_NEAR(fit.platform.costs[Cost::network].peak_rate() / 11.0_GBps, 1, 0.01);
  EXPECT_THAT(fit.untouched, Contains("h2d"));
}

TEST(Fit, FindsALimitThatThePresetLacksAndPredictsALargerJob) {
  Synthetic machine;
  machine.cost(Cost::gdr_read).rate = 9.0_GBps;
  machine.cost(Cost::network) = {0_B, 1.8_us, 22.0_GBps};
  machine.measure(machine.rows, 0.03, 0.05);
  const Fit fit = fit_platform(machine.preset, machine.rows, {});
  EXPECT_NEAR(fit.platform.costs[Cost::gdr_read].peak_rate() / 9.0_GBps, 1, 0.05);
  EXPECT_NEAR(fit.platform.costs[Cost::network].peak_rate() / 22.0_GBps, 1, 0.05);
  EXPECT_EQ(fit.platform.stack_overheads.at("library").at("gpu_message").peak_rate(), unlimited);

  std::vector<Measurement> large;
  machine.add(large, "allreduce", 16, 8, Buffers::DD);
  keep_rows(large, "bytes>=1M");
  machine.measure(large, 0, 0);
  EXPECT_LT(median_error(fit.platform, large), 0.03);
  EXPECT_GT(median_error(machine.preset, large), 0.12);
}

TEST(Fit, FindsAStepInAMessagesCostAndCarriesItToOtherRankCounts) {
  Synthetic machine;
  machine.truth.stack_overheads["library"]["gpu_message"].segments = {
      {0_B, 3.0_us}, {start_of_class(11), 30.0_us}};
  machine.measure(machine.rows, 0.01, 0);
  const Fit fit = fit_platform(machine.preset, machine.rows, {});
  const Curve& found = fit.platform.stack_overheads.at("library").at("gpu_message");
  EXPECT_NEAR(in_microseconds(found.at(4_KiB).latency - found.at(64_B).latency), 27, 3);

  std::vector<Measurement> larger;
  machine.add(larger, "allgather", 16, 1, Buffers::DD);
  machine.measure(larger, 0, 0);
  EXPECT_LT(median_error(fit.platform, larger), 0.05);
}

TEST(Fit, AddsGdrCopyOnlyWhereSmallMessagesShowIt) {
  for (const bool installed : {false, true}) {
    Synthetic machine;
    for (Measurement& row : machine.rows) row.stack = "openmpi-ucx";
    if (installed) {
      machine.cost(Cost::gdrcopy_h2d) = {0_B, 0.2_us, 9.0_GBps};
      machine.cost(Cost::gdrcopy_d2h) = {0_B, 1.0_us, 0.5_GBps};
    }
    machine.measure(machine.rows, 0.02, 0);
    const Fit fit = fit_platform(machine.preset, machine.rows, {});
    EXPECT_EQ(fit.platform.costs[Cost::gdrcopy_h2d].peak_rate() != unlimited, installed);
  }
}

TEST(Fit, KeepsARateWithinItsLinkAndSaysSo) {
  Synthetic machine;
  machine.truth.node.nic_rate = machine.cost(Cost::network).rate = 30.0_GBps;
  machine.measure(machine.rows, 0.01, 0);
  const Fit fit = fit_platform(machine.preset, machine.rows, {});
  EXPECT_LE(fit.platform.costs[Cost::network].peak_rate(), 25.001_GBps);
  EXPECT_THAT(fit.warnings, Contains(HasSubstr("higher network rate")));
}

struct Tally {
  int inside = 0;
  int all = 0;

  void count(bool holds) { inside += holds ? 1 : 0, ++all; }
  double share() const { return 1.0 * inside / all; }
};

TEST(Fit, IntervalsHoldTheTruthNineTimesInTen) {
  Synthetic machine;
  const Platform usual = machine.truth;
  Tally parameters;
  Tally measurements;
  std::vector<double> rate_errors;
  for (int trial = 0; trial < 30; ++trial) {
    machine.truth = usual;
    for (const Parameter& each : parameters_of(usual)) {
      if (each.dormant) continue;
      each.apply(each.aspect == Aspect::rate ? machine.uniform(0.1, 0.8) : 0.7 * machine.normal(),
                 machine.truth);
    }
    machine.measure(machine.rows, 0.03, 0.05);
    const Fit fit = fit_platform(machine.preset, machine.rows, {});
    for (const FittedCurve& curve : fit.curves) {
      const Segment& truth = curve.name.in(machine.truth).segments[0];
      const auto& [latency, rate] = curve.intervals[0];
      if (latency) parameters.count(latency->holds(truth.latency));
      if (rate) parameters.count(rate->holds(truth.rate));
      if (rate)
        rate_errors.push_back(std::abs(curve.name.in(fit.platform).peak_rate() / truth.rate - 1));
    }
    machine.measure(machine.rows, 0.03, 0.05);
    const auto confidence = confidence_in(fit.platform, fit.record, machine.rows, {});
    for (std::size_t i = 0; i < machine.rows.size(); ++i) {
      measurements.count(confidence[i]
                             .value_or(Confidence{})
                             .around(fit.predictions[i].time.value_or(Seconds{}))
                             .holds(machine.rows[i].time));
    }
  }
  fmt::print(
      "Inside their intervals: {:.1f}% of {} parameters, {:.1f}% of {} new measurements. "
      "Median error of a rate: {:.1f}%\n",
      100 * parameters.share(), parameters.all, 100 * measurements.share(), measurements.all,
      100 * quantile(rate_errors, 0.5));
  EXPECT_NEAR(parameters.share(), 0.9, 0.05);
  EXPECT_NEAR(measurements.share(), 0.9, 0.05);
  EXPECT_LT(quantile(rate_errors, 0.5), 0.03);
}

TEST(Fit, IntervalsWidenAwayFromTheData) {
  Synthetic machine;
  keep_rows(machine.rows, "nodes=1");
  machine.measure(machine.rows, 0.03, 0);
  const Fit fit = fit_platform(machine.preset, machine.rows, {});
  std::vector<Measurement> rows(3, machine.rows.back());
  rows[1].nodes = 2;
  rows[2].nodes = 64;
  std::vector<Confidence> all;
  for (const auto& each : confidence_in(fit.platform, fit.record, rows, {}))
    all.push_back(each.value_or(Confidence{}));
  EXPECT_THAT(all[0].remarks, testing::IsEmpty());
  EXPECT_LT(2 * all[0].half_width, all[1].half_width);
  EXPECT_LT(all[1].half_width, all[2].half_width);
  EXPECT_THAT(all[1].remarks,
              testing::ElementsAre("extrapolates from 1 node", "assumes the network rate"));
  EXPECT_THAT(all[2].remarks, Contains(HasSubstr("the spine")));
}

const std::string bundled_run = LINKCAST_SOURCE_DIR "/calibrate/data/h100.csv";

TEST(Fit, TheHopperPresetHasTheCurvesOfTheBundledRun) {
  const Platform preset = load_platform("dgx-h100");
  const auto rows = read_measurements(bundled_run).rows;
  const Fit fit = fit_platform(preset, rows, {});
  EXPECT_GE(fit.curves.size(), 8);
  for (const FittedCurve& curve : fit.curves) {
    for (Bytes size = 16_KiB; size <= 256_MiB; size = size * 4) {
      EXPECT_NEAR(curve.name.in(preset).at(size).time(size) /
                      curve.name.in(fit.platform).at(size).time(size),
                  1, 0.02)
          << curve.name.label() << " at " << size.value;
    }
  }
}

TEST(Fit, OneLargeCopySetsTheRateAndLeavesTheLatency) {
  const Platform preset = load_platform("dgx-a100");
  const auto table = parse_measurements(
      "t", "op,bytes,time_us\nh2d,1000000000,50000\n",
      {.nodes = 1, .ranks_per_node = 1, .stack = "cuda", .buffers = Buffers::HD});
  const Curve curve = fit_platform(preset, table.rows, {}).platform.costs[Cost::h2d];
  EXPECT_NEAR(curve.peak_rate() / 20.0_GBps, 1, 0.01);
  EXPECT_EQ(curve.at(0_B).latency, preset.costs[Cost::h2d].at(0_B).latency);
}

TEST(Fit, ACurveThatEndsOnAPlateauGoesOnAtItsThroughput) {
  std::vector<SizeAndTime> points;
  for (Bytes size = 16_B; size <= 16_MiB; size = size * 2)
    points.push_back({size, size <= 1_MiB ? 1.0_us + size / 10.0_GBps : 2000.0_us});
  const Curve curve = fit_primitive_curve(points).value_or(PrimitiveCurve{}).curve;
  EXPECT_NEAR(curve.at(1_MiB).rate / 10.0_GBps, 1, 0.01);
  EXPECT_NEAR(curve.at(160_MiB).time(160_MiB) / 20000.0_us, 1, 0.01);
}

TEST(Fit, VerbsRowsSetTheNetworkAndGdr) {
  Synthetic machine;
  machine.rows.clear();
  for (const Buffers buffers : {Buffers::HH, Buffers::DH, Buffers::HD}) {
    for (const char* op : {"rdma_write", "rdma_bw", "rdma_bibw"})
      machine.add(machine.rows, op, 2, 1, buffers);
  }
  machine.cost(Cost::gdr_read).rate = 8.0_GBps;
  machine.cost(Cost::gdr_write).rate = 15.0_GBps;
  machine.measure(machine.rows, 0.01, 0);
  const Costs costs = fit_platform(machine.preset, machine.rows, {}).platform.costs;
  EXPECT_NEAR(costs[Cost::gdr_read].peak_rate() / 8.0_GBps, 1, 0.02);
  EXPECT_NEAR(costs[Cost::gdr_write].peak_rate() / 15.0_GBps, 1, 0.02);
  EXPECT_NEAR(costs[Cost::network].peak_rate() / 24.5_GBps, 1, 0.02);
}

TEST(Curve, AFlatSegmentDoesNotSetThePeakRate) {
  Curve curve{{{0_B, 8.0_us, unlimited}, {1_KiB, 9.0_us, 900.0_GBps}, {64_KiB, 9.0_us, 45.0_GBps}}};
  EXPECT_EQ(curve.peak_rate(), 45.0_GBps);
  curve.segments[1] = {1_KiB, 0.1_us, 60.0_GBps};
  EXPECT_EQ(curve.peak_rate(), 60.0_GBps);
  EXPECT_EQ(Curve().peak_rate(), unlimited);
}

TEST(DocumentWriter, TextStaysText) {
  for (const std::string text : {"a: b", "x, y", "# no", "two\nlines", "null", "~", "[1]", "*a",
                                 " pad ", "\"", "- a", "µs", "a #b"}) {
    const Field field =
        Field::parse("t", fmt::format("{0}: {0}\nall: [{{{0}: [{0}]}}]", yaml_text(text)));
    const Field again = Field::parse("t", to_yaml(field));
    EXPECT_EQ(again[text].text(), text);
    EXPECT_EQ(again["all"].items()[0][text].items()[0].text(), text);
  }
}

TEST(RowFilter, SelectsByAnyColumn) {
  const auto count = [](std::string_view condition) {
    auto rows =
        parse_measurements("t",
                           "stack,op,nodes,ranks_per_node,buffers,variant,bytes,time_us,site\n"
                           "nccl@2.21,allreduce,2,4,DD,,1024,9,a\nnccl,bcast,16,4,DD,old,4096,9,b\n"
                           "mpich,bw,2,1,HH,,8,9,b\n")
            .rows;
    keep_rows(rows, condition);
    return rows.size();
  };
  for (const char* two : {"nodes<=2", "nodes < 16", "stack=nccl", "op=bw,bcast",
                          "variant=", "bytes>=1K", "ranks>2", "site!=a"})
    EXPECT_EQ(count(two), 2) << two;
  EXPECT_THAT(error_of([&] { count("node=2"); }), HasSubstr("nodes"));
  EXPECT_THAT(error_of([&] { count("nodes"); }), HasSubstr("write it like"));
  EXPECT_THAT(error_of([&] { count("op<3"); }), Not("no error"));
}

}  // namespace
}  // namespace linkcast::test
