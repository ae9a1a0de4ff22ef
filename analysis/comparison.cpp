#include "analysis/comparison.hpp"

#include "analysis/chooser.hpp"
#include "model/channels/channel_model.hpp"

#include <cmath>
#include <map>

namespace linkcast {

std::vector<Outcome> SizeSeries::simulate(std::span<const Point> points,
                                          bool finds_critical_path) const {
  constexpr int lanes_held = 1 << 19;
  const std::size_t most = std::max(lanes_held / placement->ranks(), 2);
  std::vector<Outcome> outcomes;
  while (outcomes.size() < points.size()) {
    std::map<std::size_t, Program> programs;
    std::vector<Experiment> experiments;
    for (const auto& [size, stack] : points.subspan(outcomes.size())) {
      if (!programs.contains(size)) {
        if (programs.size() == most) break;
        programs.emplace(size, at(size).program(placement->ranks()));
      }
      experiments.push_back(
          {platform, stack, placement, &programs.at(size), solver, exact, finds_critical_path});
    }
    std::ranges::move(simulate_all(experiments), std::back_inserter(outcomes));
  }
  return outcomes;
}

std::vector<Contender> built_in_contenders(const Stack& stack, Collective op) {
  std::vector<Contender> contenders;
  for (const std::string_view name : stack.algorithm_names(op)) {
    if (stack.channels == nullptr) {
      contenders.push_back({std::string(name), stack, find_algorithm(op, name).needs});
      contenders.back().stack.force(op, name);
      continue;
    }
    // As a tuner's wish, a protocol runs only where the library holds it safe.
    for (const Protocol protocol : channel_protocols) {
      const auto request =
          parse_channel_request(op, fmt::format("{}/{}", name, protocols[protocol]));
      if (!request) continue;
      contenders.push_back({request->name, stack});
      contenders.back().stack.rules(op).tuner = {
          {Condition(), std::make_shared<ChannelRequest>(*request)}};
    }
  }
  return contenders;
}

Comparison::Comparison(const SizeSeries& series, std::vector<Contender> contenders)
    : sizes_(series.sizes),
      contenders_(std::move(contenders)),
      runs_(sizes_.size() * contenders_.size()) {
  std::vector<std::optional<Error>> failures(sizes_.size());
  const auto fail = [&](std::size_t size, const Error& error) {
    if (error.kind() == Error::Kind::bad_input) throw Error(error);
    if (!failures[size]) failures[size] = error;
  };
  std::vector<SizeSeries::Point> points;
  std::vector<std::size_t> positions;
  for (std::size_t index = 0; index < contenders_.size(); ++index) {
    const std::string& name = contenders_[index].name;
    const Stack& stack = contenders_[index].stack;
    Chooser choose(*series.platform, stack, *series.placement);
    for (std::size_t size = 0; size < sizes_.size(); ++size) {
      if (sizes_[size] < contenders_[index].least || sizes_[size] > contenders_[index].most)
        continue;
      try {
        if (!name.empty() && choose(series.at(size)).algorithm != name) continue;
        points.push_back({size, &stack});
        positions.push_back(size * contenders_.size() + index);
      } catch (const Error& error) {
        fail(size, error);
      }
    }
  }
  const std::vector<Outcome> outcomes = series.simulate(points);
  for (std::size_t i = 0; i < outcomes.size(); ++i) {
    if (const auto* result = std::get_if<Result>(&outcomes[i])) {
      const std::string& title = contenders_[positions[i] % contenders_.size()].title();
      const AlgorithmUse& use = result->algorithms.at(0);
      runs_[positions[i]] = {series.benchmark.reported_time(*result),
                             title.empty() ? use.algorithm : title, use.staged};
    } else {
      fail(positions[i] / contenders_.size(), std::get<Error>(outcomes[i]));
    }
  }
  for (std::size_t size = 0; size < sizes_.size(); ++size) {
    if (!run(best(size), size))
      throw Error(failures[size].value_or(no_answer("no algorithm can run")));
  }
}

std::size_t Comparison::best(std::size_t size) const {
  std::size_t best = 0;
  Seconds least(HUGE_VAL);
  for (std::size_t turn = 1; turn <= contenders_.size(); ++turn) {
    const std::size_t index = turn % contenders_.size();
    const std::optional<Run>& each = run(index, size);
    if (!each || each->time >= least || !contenders_[index].needs.empty()) continue;
    best = index;
    least = each->time;
  }
  return best;
}

std::vector<Comparison::Reign> Comparison::reigns(double margin) const {
  std::vector<Reign> reigns;
  for (std::size_t size = 0; size < sizes_.size(); ++size) {
    const auto time = [&](std::size_t contender) {
      const std::optional<Run>& each = run(contender, size);
      return each ? each->time : Seconds(HUGE_VAL);
    };
    std::size_t winner = best(size);
    const Seconds least = time(winner);
    if (!reigns.empty()) {
      const std::size_t last = reigns.back().contender;
      if (last != 0 && time(last) <= least * (1 + margin / 2)) winner = last;
    }
    if (margin > 0 && time(0) <= least * (1 + margin)) winner = 0;
    if (reigns.empty() || reigns.back().contender != winner) {
      reigns.push_back(
          {winner, reigns.empty() ? sizes_[0] : crossing(reigns.back().contender, winner, size),
           size, size});
    }
    reigns.back().last = size;
  }
  return reigns;
}

// Between two sizes, each time is taken as a latency plus bytes over a rate.
Bytes Comparison::crossing(std::size_t before, std::size_t after, std::size_t size) const {
  const auto lead = [&](std::size_t at) {
    const std::optional<Run>& old = run(before, at);
    const std::optional<Run>& next = run(after, at);
    return old && next ? (next->time - old->time).value : NAN;
  };
  const double low = lead(size - 1);
  const double high = lead(size);
  if (!(low > 0 && high < 0)) return sizes_[size];
  const Bytes gap = sizes_[size] - sizes_[size - 1];
  // A sixteenth of the gap is as fine as two points can tell.
  const auto sixteenths = static_cast<std::uint64_t>(std::ceil(16 * low / (low - high)));
  return sizes_[size - 1] + std::max(1_B, gap * sixteenths / 16);
}

}  // namespace linkcast
