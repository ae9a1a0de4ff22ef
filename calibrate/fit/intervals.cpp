#include "calibrate/fit/intervals.hpp"

#include "calibrate/fit/statistics.hpp"

#include <algorithm>
#include <bit>

namespace linkcast {
namespace {

// Away from the measurements, the model's error is taken to grow like a random walk. These are
// halves of 90% intervals of log time, and their squares add up.
constexpr double per_doubling_of_job = 0.12;
constexpr double per_doubling_of_size = 0.05;
constexpr double for_another_operation = 0.2;
constexpr double for_another_stack = 0.5;

/// The share of a time from which an unmeasured parameter is worth naming.
constexpr double notable_share = 0.2;

double doublings(double from, double to) {
  return std::log2(std::max(1.0, to / std::max(from, 1.0)));
}

void widen(Confidence& confidence, double half_width, std::string remark = "") {
  confidence.half_width = std::hypot(confidence.half_width, half_width);
  if (half_width > 0 && !remark.empty()) confidence.remarks.push_back(std::move(remark));
}

/// What was measured of this operation or, failing that, of its stack.
std::optional<Coverage> nearest(const FitRecord& record, const Coverage& own) {
  std::optional<Coverage> all;
  std::vector<double> scatters;
  for (const Coverage& each : record.measured) {
    if (each.same_subject(own)) return each;
    if (own.stack.empty() || each.stack != own.stack) continue;
    if (!all) all = each;
    all->include(each);
    scatters.push_back(each.scatter);
  }
  if (all) all->scatter = quantile(scatters, 0.5);
  return all;
}

void add_distance(const FitRecord& record, const Coverage& own, Confidence& confidence) {
  const std::optional<Coverage> known = nearest(record, own);
  if (!known) {
    widen(confidence, own.stack.empty() ? 0 : for_another_stack, own.stack + " was not measured");
    return;
  }
  widen(confidence, known->scatter);
  if (!known->same_subject(own)) {
    widen(confidence, for_another_operation,
          fmt::format("{} on {} buffers was not measured", own.op, buffer_kinds[own.buffers]));
  }
  const double nodes = doublings(known->nodes, own.nodes);
  widen(confidence,
        per_doubling_of_job * std::sqrt(std::max(nodes, doublings(known->ranks, own.ranks))),
        "extrapolates from " +
            (nodes > 0 ? counted(known->nodes, "node") : counted(known->ranks, "rank")));
  const auto size = [](Bytes bytes) { return static_cast<double>(bytes.value); };
  const Bytes bytes = own.bytes.low;
  widen(confidence,
        per_doubling_of_size * std::sqrt(doublings(size(known->bytes.high), size(bytes))),
        fmt::format("extrapolates above {}", known->bytes.high));
  widen(confidence,
        per_doubling_of_size * std::sqrt(doublings(size(bytes), size(known->bytes.low))),
        fmt::format("extrapolates below {}", known->bytes.low));
}

/// The part of the fabric that a job of this size uses and no measured job did, if any.
std::string_view unmeasured_links(const Platform& platform, const FitRecord& record, int nodes) {
  int measured = 1;
  for (const Coverage& each : record.measured) measured = std::max(measured, each.nodes);
  const auto* tree = std::get_if<FatTreeShape>(&platform.fabric);
  if (tree == nullptr) return nodes > measured ? "the links between switches" : "";
  const auto is_new = [&](int span) { return measured <= span && nodes > span; };
  if (is_new(tree->nodes_per_leaf)) return "the spine";
  return is_new(tree->nodes_per_pod) ? "the core switches" : "";
}

/// Small jobs that stand for the rows in finding out which parameters they depend on. One serves
/// every size within a factor of four.
struct StandIns {
  std::vector<Measurement> rows;
  std::vector<std::size_t> of_row;

  explicit StandIns(std::span<const Measurement> originals) {
    const auto band = [](const Measurement& row) {
      return std::bit_width(row.bytes.value * 2) / 2;
    };
    for (Measurement row : originals) {
      row.nodes = std::min(row.nodes, 2);
      const auto known = std::ranges::find_if(rows, [&](const Measurement& other) {
        return band(other) == band(row) && other.series() == row.series();
      });
      of_row.push_back(known - rows.begin());
      if (known == rows.end()) rows.push_back(std::move(row));
    }
  }
};

}  // namespace

Interval<Seconds> Confidence::around(Seconds time) const {
  return {time / std::exp(half_width), time * std::exp(half_width)};
}

std::vector<std::optional<Confidence>> confidence_in(const Platform& platform,
                                                     const FitRecord& record,
                                                     std::span<const Measurement> rows,
                                                     const Simulation& how) {
  const StandIns stand_ins(rows);
  const std::vector<Case> small = cases_of(platform, stand_ins.rows);
  const Platform whole = with_overheads(platform, small);
  std::vector<Parameter> parameters = parameters_of(whole);
  std::erase_if(parameters, [](const Parameter& each) { return each.dormant; });
  const auto shares = responses(whole, parameters, std::vector<double>(parameters.size()),
                                std::vector(parameters.size(), small_step), small, how,
                                [](auto, auto) { return true; });

  std::vector<std::optional<Confidence>> all;
  for (const Case& each : cases_of(platform, rows)) {
    const std::vector<double>& share = shares[stand_ins.of_row[all.size()]];
    if (!each.obstacle.empty()) {
      all.emplace_back();
      continue;
    }
    Confidence confidence;
    add_distance(record, Coverage::of(each), confidence);
    std::vector<double> weights(record.parameters.size());
    std::vector<std::string> assumed;
    for (std::size_t i = 0; i < parameters.size(); ++i) {
      if (const auto position = record.position(parameters[i])) {
        weights[*position] = share[i];
        continue;
      }
      widen(confidence, deviations_90 * share[i] * parameters[i].range.prior_deviation);
      if (share[i] > notable_share) assumed.push_back("the " + parameters[i].label());
    }
    widen(confidence, deviations_90 * std::sqrt(variance_of_sum(record.covariance, weights)));
    if (const auto links = unmeasured_links(platform, record, each.row->nodes); !links.empty())
      assumed.emplace_back(links);
    if (!assumed.empty())
      confidence.remarks.push_back(fmt::format("assumes {}", fmt::join(assumed, ", ")));
    all.emplace_back(std::move(confidence));
  }
  return all;
}

}  // namespace linkcast
