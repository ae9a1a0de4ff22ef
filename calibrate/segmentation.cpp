// The best division is the one that describes the log times most briefly. A point costs its
// normal likelihood, or a flat price as an outlier; a segment costs its breakpoint and its one or
// two parameters. Candidate lines pass through one or two points, so outliers cannot bend them.
// Dynamic programming picks among them, for each of a ladder of noise levels.

#include "calibrate/segmentation.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace linkcast {
namespace {

/// Before seeing the data: one point in twenty is an outlier, and an outlier or a new segment may
/// lie anywhere within a factor of e^3, about 20.
constexpr double outlier_share = 0.05;
constexpr double log_range = 3;
constexpr double most_noise = 0.5;
constexpr double noise_ladder = 1.25;
/// Candidate lines pass through at most this many of the points, which bounds the work.
constexpr std::size_t most_anchors = 48;
constexpr double infinity = std::numeric_limits<double>::infinity();

struct Line {
  Seconds latency;
  Rate rate;
  std::vector<double> squared_errors{};

  int parameters() const { return latency.value > 0 && rate != unlimited ? 2 : 1; }
};

std::vector<Line> candidate_lines(std::span<const SizeAndTime> points) {
  const std::size_t count = std::min(points.size(), most_anchors);
  const auto anchor = [&](std::size_t i) {
    return points[i * (points.size() - 1) / std::max<std::size_t>(count - 1, 1)];
  };
  std::vector<Line> lines;
  for (std::size_t i = 0; i < count; ++i) {
    const SizeAndTime a = anchor(i);
    lines.push_back({a.time, unlimited});
    if (a.size > 0_B) lines.push_back({Seconds(0), a.size / a.time});
    for (std::size_t j = i + 1; j < count; ++j) {
      const SizeAndTime b = anchor(j);
      if (b.size == a.size || b.time <= a.time) continue;
      const Rate rate = (b.size - a.size) / (b.time - a.time);
      if (a.time > a.size / rate) lines.push_back({a.time - a.size / rate, rate});
    }
  }
  for (Line& line : lines) {
    line.squared_errors.reserve(points.size());
    for (const auto& [size, time] : points) {
      const double error = std::log((line.latency + size / line.rate) / time);
      line.squared_errors.push_back(error * error);
    }
  }
  return lines;
}

/// The index of the first point of each size, and then the end.
std::vector<std::size_t> size_boundaries(std::span<const SizeAndTime> points) {
  std::vector<std::size_t> boundaries{0};
  for (std::size_t i = 1; i <= points.size(); ++i) {
    if (i == points.size() || points[i].size != points[i - 1].size) boundaries.push_back(i);
  }
  return boundaries;
}

/// Negative log probabilities at one level of noise.
struct Prices {
  double curvature;
  double exact_point;
  double outlier = std::log(log_range / outlier_share);

  explicit Prices(double noise)
      : curvature(0.5 / (noise * noise)),
        exact_point(std::log(noise * std::sqrt(2 * std::numbers::pi))) {}

  double point(double squared_error) const {
    return std::min(outlier, exact_point + curvature * squared_error);
  }
  double parameter() const { return std::log(log_range) - exact_point; }
};

/// The cheapest account of the points before a boundary, and its last segment.
struct Account {
  double price = infinity;
  std::size_t first_boundary = 0;
  const Line* line = nullptr;
};

/// One account for each boundary. A segment spans two sizes at least, unless there is only one.
std::vector<Account> cheapest_accounts(const std::vector<Line>& lines,
                                       const std::vector<std::size_t>& boundaries,
                                       const Prices& prices) {
  const std::size_t sizes = boundaries.size() - 1;
  const std::size_t shortest = std::min<std::size_t>(2, sizes);
  const double breakpoint = std::log(static_cast<double>(sizes));
  const double parameter = prices.parameter();

  // For each line: the price of all points so far, that price one size earlier, and where a
  // segment on this line had best begin.
  struct Progress {
    double total = 0;
    double previous_total = 0;
    Account opening;
  };
  std::vector<Progress> progress(lines.size());
  std::vector<Account> accounts(sizes + 1);
  accounts[0].price = 0;
  for (std::size_t end = 1; end <= sizes; ++end) {
    for (std::size_t l = 0; l < lines.size(); ++l) {
      auto& [total, previous_total, opening] = progress[l];
      if (end >= shortest) {
        const double price = accounts[end - shortest].price - previous_total;
        if (price < opening.price) opening = {price, end - shortest, &lines[l]};
      }
      previous_total = total;
      for (std::size_t i = boundaries[end - 1]; i < boundaries[end]; ++i) {
        total += prices.point(lines[l].squared_errors[i]);
      }
      const double price = opening.price + total + breakpoint + parameter * lines[l].parameters();
      if (price < accounts[end].price) accounts[end] = {price, opening.first_boundary, &lines[l]};
    }
  }
  return accounts;
}

}  // namespace

Segmentation find_segments(std::span<const SizeAndTime> points) {
  const std::vector<Line> lines = candidate_lines(points);
  const std::vector<std::size_t> boundaries = size_boundaries(points);

  Segmentation found;
  std::vector<Account> best{Account{}};
  for (double noise = least_noise; noise < most_noise; noise *= noise_ladder) {
    std::vector<Account> accounts = cheapest_accounts(lines, boundaries, Prices(noise));
    if (accounts.back().price >= best.back().price) continue;
    best = std::move(accounts);
    found.noise = noise;
  }

  const Prices prices(found.noise);
  for (std::size_t end = best.size() - 1; end > 0; end = best[end].first_boundary) {
    const Line& line = *best[end].line;
    Stretch stretch{line.latency, line.rate, {}};
    for (std::size_t i = boundaries[best[end].first_boundary]; i < boundaries[end]; ++i) {
      const bool fits = prices.point(line.squared_errors[i]) < prices.outlier;
      (fits ? stretch.inliers : found.outliers).push_back(points[i]);
    }
    if (!stretch.inliers.empty()) found.stretches.insert(found.stretches.begin(), stretch);
  }
  return found;
}

}  // namespace linkcast
