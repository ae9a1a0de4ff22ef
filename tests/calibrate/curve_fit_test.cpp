#include "calibrate/curve_fit.hpp"
#include "calibrate/least_squares.hpp"
#include "calibrate/read_measurements.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>

namespace linkcast {
namespace {

using Points = std::vector<SizeAndTime>;

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

Seconds time_of(const Curve& curve, Bytes size) { return curve.at(size).time(size); }

/// An eager protocol, a rendezvous and a pipeline.
Curve three_protocols() {
  return {{{0_B, 1.0_us, 2.0_GBps}, {9_KiB, 12.0_us, 5.0_GBps}, {1100_KiB, 300.0_us, 12.0_GBps}}};
}

/// Two sizes to the octave, from 16 B to 256 MiB.
Points sample(const Curve& truth, double noise, double outlier_share, std::mt19937& random) {
  std::normal_distribution<double> normal;
  std::uniform_real_distribution<double> uniform;
  Points points;
  for (int step = 8; step <= 56; ++step) {
    const Bytes size(std::llround(std::exp2(step / 2.0)));
    const double spike = uniform(random) < outlier_share ? 1.5 + 3 * uniform(random) : 1;
    points.push_back({size, time_of(truth, size) * std::exp(noise * normal(random)) * spike});
  }
  return points;
}

struct Share {
  double hits = 0;
  double trials = 0;

  void count(bool hit) { hits += hit ? 1 : 0, ++trials; }
  double value() const { return hits / trials; }
};

TEST(CurveFit, RecoversAnExactCurve) {
  std::mt19937 random(1);
  const Curve truth = three_protocols();
  const CurveFit fit = fit_curve(sample(truth, 0, 0, random));
  ASSERT_EQ(fit.curve.segments.size(), 3);
  for (int i = 0; i < 3; ++i) {
    EXPECT_NEAR(fit.curve.segments[i].latency / truth.segments[i].latency, 1, 1e-4);
    EXPECT_NEAR(fit.curve.segments[i].rate / truth.segments[i].rate, 1, 1e-4);
  }
  EXPECT_TRUE(fit.undetermined().empty());
  EXPECT_TRUE(fit.outliers.empty());
  EXPECT_FALSE(fit.extrapolates(256_MiB));
  EXPECT_TRUE(fit.extrapolates(512_MiB));
}

TEST(CurveFit, RecoversNoisyCurvesWithHonestIntervals) {
  const Curve truth = three_protocols();
  for (const double noise : {0.01, 0.03, 0.06}) {
    std::mt19937 random(7);
    Share segments, breakpoints, parameters, predictions;
    std::vector<double> errors;
    for (int trial = 0; trial < 200; ++trial) {
      const CurveFit fit = fit_curve(sample(truth, noise, 0.05, random));
      for (const auto& [size, time] : sample(truth, noise, 0, random)) {
        predictions.count(fit.prediction_interval(size).holds(time));
      }
      segments.count(fit.curve.segments.size() == 3);
      if (fit.curve.segments.size() != 3) continue;
      for (int i = 0; i < 3; ++i) {
        const Segment& real = truth.segments[i];
        parameters.count(fit.uncertainty[i].latency.holds(real.latency));
        parameters.count(fit.uncertainty[i].rate.holds(real.rate));
        errors.push_back(std::abs(fit.curve.segments[i].latency / real.latency - 1));
        errors.push_back(std::abs(fit.curve.segments[i].rate / real.rate - 1));
        if (i == 0) continue;
        breakpoints.count(fit.uncertainty[i - 1].measured.high < real.from &&
                          real.from <= fit.uncertainty[i].measured.low);
      }
    }
    const std::string figures = fmt::format(
        "segments {:.3f}, breakpoints {:.3f}, parameters {:.3f}, predictions {:.3f}, error {:.4f}",
        segments.value(), breakpoints.value(), parameters.value(), predictions.value(),
        median(errors));
    fmt::print("noise {}: {}\n", noise, figures);
    EXPECT_GE(segments.value(), 0.9);
    EXPECT_GE(breakpoints.value(), 0.9);
    EXPECT_LT(median(errors), noise);
    EXPECT_NEAR(parameters.value(), 0.9, 0.05);
    EXPECT_NEAR(predictions.value(), 0.9, 0.05);
  }
}

TEST(CurveFit, PutsAKneeWhereItsLinesCross) {
  std::mt19937 random(1);
  const Curve truth{{{0_B, 10.0_us, unlimited}, {100'000_B, 0.0_us, 10.0_GBps}}};
  const CurveFit fit = fit_curve(sample(truth, 0, 0, random));
  ASSERT_EQ(fit.curve.segments.size(), 2);
  EXPECT_NEAR(fit.curve.segments[1].from.value, 100'000, 100);
  EXPECT_EQ(fit.undetermined(), (std::vector<std::string>{"the rate from 16 B to 90.51 KiB",
                                                          "the latency from 128 KiB to 256 MiB"}));
}

TEST(CurveFit, StaysPhysicalOnAnyPoints) {
  std::mt19937 random(3);
  for (int trial = 0; trial < 300; ++trial) {
    Points points(1 + random() % 12);
    for (auto& [size, time] : points) {
      size = Bytes((std::uint64_t{1} << random() % 40) * (random() % 3));
      time = 1.0_us * std::exp2(random() % 20);
    }
    const CurveFit fit = fit_curve(points);
    ASSERT_FALSE(fit.curve.segments.empty());
    EXPECT_EQ(fit.curve.segments.front().from, 0_B);
    for (const Segment& segment : fit.curve.segments) {
      EXPECT_GE(segment.latency.value, 0);
      EXPECT_GT(segment.rate.value, 0);
    }
    for (const auto& [size, time] : points) {
      EXPECT_TRUE(fit.prediction_interval(size).holds(time_of(fit.curve, size)));
    }
  }
}

TEST(CurveFit, OneSizeDeterminesNeitherParameter) {
  const CurveFit fit = fit_curve({{1_MiB, 90.0_us}});
  EXPECT_NEAR(time_of(fit.curve, 1_MiB) / 90.0_us, 1, 1e-6);
  EXPECT_EQ(fit.undetermined().size(), 2);
  EXPECT_THROW(fit_curve({}), Error);
  EXPECT_THROW(fit_curve({{1_MiB, 0.0_us}}), Error);
}

/// Leaves out each interior size of each primitive in turn, and checks the median errors.
void check_left_out_sizes(const std::filesystem::path& path) {
  std::vector<std::pair<Series, Points>> curves;
  for (const Measurement& row : read_measurements(path).rows) {
    if (row.stack != "cuda") continue;
    auto curve = std::find_if(curves.begin(), curves.end(),
                              [&](const auto& known) { return known.first == row.series(); });
    if (curve == curves.end()) curve = curves.insert(curve, {row.series(), {}});
    curve->second.push_back({row.bytes, row.time});
  }
  std::map<std::string, std::vector<double>> gpu, host;
  for (const auto& [series, points] : curves) {
    const bool pageable = series.settings.contains("memory");
    auto& errors = series.buffers == Buffers::HH || pageable ? host : gpu;
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
      Points rest = points;
      rest.erase(rest.begin() + i);
      const double error = time_of(fit_curve(rest).curve, points[i].size) / points[i].time - 1;
      errors[series.op + (pageable ? " pageable" : "")].push_back(std::abs(error));
    }
  }
  for (const auto& [kind, limit] : {std::pair{&gpu, 0.03}, std::pair{&host, 0.10}}) {
    std::vector<double> all;
    for (const auto& [op, errors] : *kind) {
      fmt::print("{}: {:.1f}% over {} sizes\n", op, 100 * median(errors), errors.size());
      all.insert(all.end(), errors.begin(), errors.end());
    }
    ASSERT_FALSE(all.empty());
    fmt::print("all {} primitives: {:.1f}%\n", kind == &gpu ? "GPU" : "host", 100 * median(all));
    EXPECT_LE(median(all), limit);
  }
}

TEST(CurveFit, PredictsLeftOutSizesOfTheReferenceRun) {
  const std::filesystem::path shared = LINKCAST_SHARED_DIR;
  if (shared.empty()) GTEST_SKIP() << "the shared data are absent";
  check_left_out_sizes(shared / "measurements/h100-one-gpu/points.csv");
}

TEST(CurveFit, PredictsLeftOutSizesOfTheBundledRun) {
  check_left_out_sizes(LINKCAST_SOURCE_DIR "/calibrate/data/h100.csv");
}

TEST(LeastSquares, IgnoresOutliersAndNamesWhatTheDataLeaveOpen) {
  // y = 2 exp(-x / 2), and a third unknown on which nothing depends.
  const auto residuals = [](const std::vector<double>& at, Slopes* slopes) {
    std::vector<double> errors;
    for (int x = 0; x < 10; ++x) {
      const double decay = std::exp(-at[1] * x);
      errors.push_back(at[0] * decay - 2 * std::exp(-0.5 * x));
      if (slopes != nullptr) slopes->push_back({{0, decay}, {1, -x * at[0] * decay}});
    }
    errors[3] += 5;
    errors[6] = std::nan("");
    return errors;
  };
  const auto solution =
      solve_least_squares({{.start = 1}, {.start = 1}, {.start = 7}}, residuals, {.noise = 0.01});
  EXPECT_TRUE(solution.converged);
  EXPECT_NEAR(solution.values[0], 2, 1e-3);
  EXPECT_NEAR(solution.values[1], 0.5, 1e-3);
  EXPECT_DOUBLE_EQ(solution.values[2], 7);
  EXPECT_EQ(solution.determined, (std::vector{true, true, false}));
}

TEST(LeastSquares, NeverLeavesItsBounds) {
  // The free answer is (3, 1). With the first held to 2, the best second is 1.5.
  const auto residuals = [](const std::vector<double>& at, Slopes* slopes) {
    EXPECT_LE(at[0], 2);
    if (slopes != nullptr) *slopes = {{{0, 1}, {1, 1}}, {{1, 1}}};
    return std::vector{at[0] + at[1] - 4, at[1] - 1};
  };
  const auto solution =
      solve_least_squares({{.upper = 2, .prior_deviation = 1e3}, {.prior_deviation = 1e3}},
                          residuals, {.noise = 1, .tolerance = 1e-9});
  EXPECT_DOUBLE_EQ(solution.values[0], 2);
  EXPECT_NEAR(solution.values[1], 1.5, 1e-3);
}

}  // namespace
}  // namespace linkcast
