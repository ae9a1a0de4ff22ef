#include "analysis/tune.hpp"

#include "analysis/chooser.hpp"

#include <set>

namespace linkcast {
namespace {

using Band = TunedScale::Band;

/// The contenders, and for each the rule that makes the library run it.
struct Lineup {
  std::vector<Contender> contenders;
  std::vector<Band> rules;
};

void add_numbered(const Stack& plain, Collective op, Lineup& lineup) {
  constexpr std::array segments{0_B, 8_KiB, 128_KiB, 1_MiB};
  // With more, larger ones fill a pipeline as well, and take far less time to simulate.
  constexpr std::uint64_t most_segments = 512;
  constexpr int chains = 4;
  for (const NumberedAlgorithm& numbered : plain.rules(op).numbered) {
    for (const Bytes segment :
         std::span(segments).first(numbered.takes_segment ? segments.size() : 1)) {
      const std::string name(numbered.choice.algorithm->name);
      Band rule{0_B, segment > 0_B ? fmt::format("{} segment={}K", name, segment / 1_KiB) : name,
                numbered.number, name == "chain" ? chains : 0, segment};
      const TunedScale alone{op, 0, 0, {rule}};
      lineup.contenders.push_back({name, plain, {}, rule.algorithm});
      lineup.contenders.back().stack.rules(op).choices =
          openmpi_choices({&alone, 1}, op, {&numbered, 1});
      lineup.rules.push_back(std::move(rule));
      if (segment == 0_B) continue;
      lineup.contenders.back().least = segment + 1_B;
      if (segment < segments.back()) lineup.contenders.back().most = segment * most_segments;
    }
  }
}

Lineup lineup_of(const Stack& plain, Collective op) {
  Lineup lineup{{{"", plain}}, {{0_B, "default"}}};
  add_numbered(plain, op, lineup);
  if (plain.channels == nullptr) return lineup;
  for (Contender& contender : built_in_contenders(plain, op)) {
    lineup.rules.push_back({0_B, contender.name});
    lineup.contenders.push_back(std::move(contender));
  }
  return lineup;
}

/// A tuner's row names an algorithm and its channels, so the library's own choices are written out
/// too, to within an eighth of a size. `stacks` has the stack that chooses in each band.
std::vector<Band> spell_out(const SizeSeries& series, std::span<const Band> bands,
                            std::span<const Stack* const> stacks) {
  constexpr Bytes last_change = 65536_MiB;
  std::vector<Band> rows;
  Benchmark call = series.benchmark;
  for (std::size_t i = 0; i < bands.size(); ++i) {
    Chooser choose(*series.platform, *stacks[i], *series.placement);
    const Bytes end =
        i + 1 < bands.size() ? bands[i + 1].from : std::max(last_change, bands[i].from + 1_B);
    std::set<Bytes> starts;
    for (Bytes size = bands[i].from; size < end; size += size / 8 + 1_B) starts.insert(size);
    starts.insert(end - 1_B);
    for (const Bytes size : series.sizes) {
      if (size >= bands[i].from && size < end) starts.insert(size);
    }
    for (const Bytes size : starts) {
      call.bytes = size;
      const Chooser::Choice choice = choose(call);
      if (rows.empty() || rows.back().algorithm != choice.algorithm)
        rows.push_back({size, choice.algorithm});
      if (!bands[i].note.empty()) rows.back().note = bands[i].note;
      rows.back().channels = std::max(rows.back().channels, choice.channels);
    }
  }
  return rows;
}

TunedScale scale_of(const SizeSeries& series) {
  return {series.benchmark.collective("tune"), series.placement->nodes(),
          series.placement->ranks()};
}

}  // namespace

std::string Tuned::Change::gains() const {
  const std::string least = fmt::format("{:.2f}x", least_gain);
  const std::string most = fmt::format("{:.2f}x", most_gain);
  return least == most ? most : fmt::format("{} to {}", least, most);
}

TunedScale untuned(const SizeSeries& series, const Stack& plain) {
  TunedScale scale = scale_of(series);
  scale.bands = spell_out(series, std::array{Band{}}, std::array{&plain});
  return scale;
}

Tuned tune(const SizeSeries& series, const Stack& stack, const Stack& plain, double margin) {
  Tuned tuned{scale_of(series)};
  Lineup lineup = lineup_of(plain, tuned.rules.op);
  const Comparison today(series, {{"", stack}});
  const Comparison comparison(series, std::move(lineup.contenders));
  const std::vector<Comparison::Reign> reigns = comparison.reigns(margin);

  std::vector<Band>& bands = tuned.rules.bands;
  std::vector<const Stack*> stacks;
  const auto begin_band = [&](std::size_t contender, Bytes from) {
    const Stack* chooser = &comparison.contenders()[contender].stack;
    if (!stacks.empty() && stacks.back() == chooser) return;
    bands.emplace_back(lineup.rules[contender]).from = from;
    stacks.push_back(chooser);
  };
  // Nothing sets a call of a word or two apart from an empty one.
  const Bytes start = series.sizes.front() <= 8_B ? 0_B : series.sizes.front();
  const Bytes end = std::max(series.sizes.back() * 2, 1_B);
  if (start > 0_B) begin_band(0, 0_B);
  for (std::size_t i = 0; i < reigns.size(); ++i) {
    const Comparison::Reign& reign = reigns[i];
    Tuned::Change change{
        i == 0 ? start : reign.from, i + 1 < reigns.size() ? reigns[i + 1].from : end,
        lineup.rules[reign.contender].algorithm, std::numeric_limits<double>::infinity(), 0};
    for (std::size_t size = reign.first; size <= reign.last; ++size) {
      const auto& before = today.run(0, size);
      const auto& after = comparison.run(reign.contender, size);
      if (!before || !after) continue;
      tuned.points.push_back({series.sizes[size], *before, after->algorithm, after->time});
      change.least_gain = std::min(change.least_gain, tuned.points.back().gain());
      change.most_gain = std::max(change.most_gain, tuned.points.back().gain());
    }
    begin_band(reign.contender, change.from);
    if (reign.contender == 0) continue;
    bands.back().note = "predicted gain " + change.gains();
    tuned.changes.push_back(std::move(change));
  }
  if (tuned.rules.op != Collective::barrier) begin_band(0, end);
  if (plain.channels != nullptr) bands = spell_out(series, bands, stacks);
  return tuned;
}

}  // namespace linkcast
