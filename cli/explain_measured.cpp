#include "cli/explain_measured.hpp"

#include "analysis/diagnosis.hpp"
#include "calibrate/fit/intervals.hpp"
#include "calibrate/fit/statistics.hpp"

#include <algorithm>

namespace linkcast::cli {
namespace {

constexpr auto verdicts =
    vocabulary<Diagnosis::Verdict>("verdict", "healthy", "faulty", "unexplained");

std::string in_words(const Diagnosis& diagnosis) {
  switch (diagnosis.verdict) {
    case Diagnosis::Verdict::healthy:
      return "the log looks healthy";
    case Diagnosis::Verdict::faulty:
      return fmt::format("most likely {}", ailments[diagnosis.suspects[0].fault]);
    case Diagnosis::Verdict::unexplained:
      break;
  }
  return "slower than this platform should be, but like none of the known faults";
}

/// The least time of the small messages among `rows` with these buffers, or nothing.
std::optional<Seconds> latency_floor(std::span<const Measurement> rows, Buffers buffers) {
  std::optional<Seconds> floor;
  for (const Measurement& row : rows) {
    if (row.op == "latency" && row.nodes == 1 && row.buffers == buffers && row.bytes > 0_B)
      floor = std::min(floor.value_or(row.time), row.time);
  }
  return floor;
}

/// Between two GPUs a message takes two copies at most, and host to device takes one. This holds on
/// any platform, even one that was fitted to the sick machine.
std::string floor_remark(std::span<const Measurement> rows) {
  constexpr double twice_what_copies_explain = 4;
  const auto both = latency_floor(rows, Buffers::DD);
  const auto one = latency_floor(rows, Buffers::HD);
  if (!both || !one || *both < *one * twice_what_copies_explain) return "";
  return fmt::format(
      "a device-to-device floor of {}, against {} from host to device, is the mark of two ranks "
      "sharing one GPU",
      *both, *one);
}

}  // namespace

Report explain_measured(const MeasurementOptions& given) {
  const Platform platform = given.job.platform.load();
  const std::optional<FitRecord> fitted = fit_record_of(given.job.platform);
  std::vector<Measurement> rows = given.read();
  if (!given.op.empty())
    std::erase_if(rows, [&](const Measurement& row) { return row.op != op_name(given.op); });
  if (rows.empty()) throw bad_input("{}: it has no rows of {}", given.files[0], given.op);
  const Simulation how = simulation_of(given.job);
  std::vector<double> deviations;
  if (fitted) {
    for (const auto& confidence : confidence_in(platform, *fitted, rows, how)) {
      if (confidence) deviations.push_back(confidence->half_width / deviations_90);
    }
  }
  const Diagnosis diagnosis =
      diagnose(rows, symptoms_of(platform, rows, how),
               deviations.empty() ? std::nullopt : std::optional(quantile(deviations, 0.5)));

  Report report;
  report.add("log", "Log", fmt::format("{} ({})", given.files[0], counted(diagnosis.rows, "row")));
  report.add("platform", "Platform",
             fmt::format("{}{}", platform.name,
                         fitted ? "" : ", not fitted, so its figures are given slack"));
  report.add("slowdown", "", diagnosis.slowdown);
  report.add(
      "", "Measured",
      fmt::format("{:.2f} times a healthy machine's time, in the median", diagnosis.slowdown));
  report.add("verdict", "", text(verdicts[diagnosis.verdict]));
  report.add("", "Verdict", in_words(diagnosis));
  report.add("check", "To confirm", text(how_to_check(diagnosis.suspects[0].fault)));
  report.add("remark", "Note", floor_remark(rows));
  Table& table = report.add({{"suspects", "Faults that would show in these rows"},
                             {{"fault", "fault"},
                              {"probability", "likelihood"},
                              {"median_error", "median error"},
                              {"cost", "slows by up to"},
                              {"detail", "form"}}});
  for (const Suspect& suspect : diagnosis.suspects) {
    table.rows.push_back({text(ailments[suspect.fault]), Share{suspect.probability},
                          Share{suspect.error}, suspect.cost, suspect.detail});
  }
  return report;
}

}  // namespace linkcast::cli
