#include "cli/comparison_report.hpp"

#include "analysis/chooser.hpp"
#include "analysis/custom_algorithm.hpp"
#include "analysis/lower_bound.hpp"

namespace linkcast::cli {

std::vector<Contender> contenders_of(const SizeSeries& series, const Stack& stack,
                                     std::span<const std::string> names) {
  const Collective op = series.benchmark.collective("--algorithm");
  std::vector<Contender> contenders{{"", stack}};
  for (const std::string& name : names) {
    if (same_name(name, "all")) {
      for (Contender& each : built_in_contenders(stack, op)) contenders.push_back(std::move(each));
      continue;
    }
    Contender& contender = contenders.emplace_back(Contender{name, stack, {}, name});
    force_algorithm(contender.stack, op, name);
    const CollectiveRules& rules = contender.stack.rules(op);
    if (rules.custom) {
      contender.name = rules.custom->then.algorithm->name;
      contender.label = name.substr(name.rfind(contender.name));
      check_algorithm_fits(*series.platform, contender.stack, *series.placement,
                           series.at(series.sizes.size() - 1));
    } else if (rules.over_channels == nullptr) {
      contender.name = rules.choices[0].then.algorithm->name;
    } else {
      contender.name =
          Chooser(*series.platform, contender.stack, *series.placement)(series.at(0)).algorithm;
    }
  }
  return contenders;
}

void add_winners(Report& report, const SizeSeries& series, const Comparison& comparison) {
  Table by_size{{"best", "The best at each size"},
                {{"bytes", "size"},
                 {"default", "default"},
                 {"default_s", "time"},
                 {"algorithm", "best"},
                 {"time_s", "time"},
                 {"gain", ""},
                 {"", "gain"},
                 {"lower_bound_s", "lower bound"}}};
  for (std::size_t size = 0; size < series.sizes.size(); ++size) {
    const auto& usual = comparison.run(0, size);
    const auto& best = comparison.run(comparison.best(size), size);
    if (!best) continue;
    const auto bound = lower_bound(*series.platform, *series.placement, series.at(size));
    const bool gains = usual && best->time > Seconds{};
    by_size.rows.push_back({series.sizes[size], usual ? Cell(usual->algorithm) : Cell(),
                            usual ? Cell(usual->time) : Cell(), best->algorithm, best->time,
                            gains ? Cell(usual->time / best->time) : Cell(),
                            gains ? Cell(fmt::format("{:.2f}x", usual->time / best->time)) : Cell(),
                            bound ? Cell(bound->time) : Cell()});
  }
  report.add(std::move(by_size));

  Table winners{{"winners", "Where the winner changes"},
                {{"from_bytes", "from about"}, {"algorithm", "winner"}}};
  for (const Comparison::Reign& reign : comparison.reigns(0)) {
    winners.rows.push_back({reign.from, reign.contender == 0
                                            ? "default"
                                            : comparison.contenders()[reign.contender].title()});
  }
  report.add(std::move(winners));
}

}  // namespace linkcast::cli
