// The format, and which rule applies, follow coll_tuned_dynamic_file.c, coll_tuned_dynamic_rules.c
// and coll_tuned_decision_dynamic.c of Open MPI 4.1.4.

#include "model/words.hpp"
#include "platforms/rules_file.hpp"
#include "platforms/text_file.hpp"

#include <algorithm>

namespace linkcast {
namespace {

using Band = TunedScale::Band;

/// By Open MPI's numbers. The rest, and all up to `most_id`, have no algorithms to choose from.
constexpr std::pair<int, Collective> ids[] = {
    {0, Collective::allgather},       {1, Collective::allgatherv},
    {2, Collective::allreduce},       {3, Collective::alltoall},
    {4, Collective::alltoallv},       {6, Collective::barrier},
    {7, Collective::bcast},           {8, Collective::exscan},
    {9, Collective::gather},          {11, Collective::reduce},
    {12, Collective::reduce_scatter}, {13, Collective::reduce_scatter_block},
    {14, Collective::scan},           {15, Collective::scatter}};
constexpr int most_id = 21;
constexpr int most_int = std::numeric_limits<int>::max();

class Reader {
 public:
  explicit Reader(const std::filesystem::path& path)
      : name_(path), text_(read_text_file(path, 32_MiB)) {
    for_each_line(name_, text_, [&](std::string_view line, int number) {
      if (words_.empty() && trim(line).starts_with('{'))
        throw bad_input(
            "these are JSON rules, which Open MPI 5 and earlier do not read; write them in the "
            "classic format");
      for (const std::string_view word : words_of(line.substr(0, line.find('#'))))
        words_.push_back({word, number});
    });
    has_requests_ = !words_.empty() && words_[0].text == "rule-file-version-2";
    if (has_requests_ || (!words_.empty() && words_[0].text == "rule-file-version-1")) ++next_;
  }

  std::vector<TunedScale> read() {
    std::vector<TunedScale> scales;
    for (auto left = take("the number of collectives", most_id + 1); left > 0; --left) {
      const auto id = take("the number of a collective", most_id);
      const auto* known = std::ranges::find(ids, id, &std::pair<int, Collective>::first);
      if (known != std::end(ids))
        std::erase_if(scales, [&](const TunedScale& old) { return old.op == known->second; });
      for (auto sizes = take("the number of communicator sizes", most_int); sizes > 0; --sizes) {
        const auto ranks = static_cast<int>(take("a communicator size", most_int));
        std::vector<Band> bands = read_bands();
        if (known != std::end(ids)) scales.push_back({known->second, 0, ranks, std::move(bands)});
      }
    }
    if (next_ < words_.size())
      throw bad_input("{}: this is past all that the counts before it announce", place());
    return scales;
  }

 private:
  struct Word {
    std::string_view text;
    int line;
  };

  std::string place() const {
    return words_.empty()
               ? name_
               : fmt::format("{}:{}", name_, words_[std::min(next_, words_.size() - 1)].line);
  }

  std::int64_t take(std::string_view what, std::int64_t most) {
    if (next_ == words_.size()) throw bad_input("{}: the file ends before {}", place(), what);
    return at_place(fmt::format("{}: {}", place(), what), [&] {
      const std::string_view word = words_[next_++].text;
      // The library would take 1e6 for two numbers, and 010 for 8.
      if (word.find_first_not_of("0123456789") != std::string_view::npos ||
          (word[0] == '0' && word.size() > 1))
        throw bad_input("{} is not a plain whole number", in_quotes(word));
      return parse_integer(word, 0, most);
    });
  }

  bool line_has(std::size_t words) const {
    return next_ + words <= words_.size() && words_[next_ + words - 1].line == words_[next_].line;
  }

  std::vector<Band> read_bands() {
    std::vector<Band> bands;
    const auto count = take("the number of rules", most_int);
    if ((rules_ += count + 1) > most_rules)
      throw bad_input("{}: more than {} rules", place(), most_rules);
    const int announced = words_[next_ - 1].line;
    while (std::ssize(bands) < count) {
      if (!line_has(4)) {
        throw bad_input(
            "{}: line {} announces {}, but they end here after {}; a rule is a size, an algorithm, "
            "a fan-out and a segment size",
            place(), announced, counted(count, "rule"), bands.size());
      }
      const bool with_requests = has_requests_ && line_has(5);
      Band& band = bands.emplace_back(Band{.note = place()});
      band.from =
          std::min(largest_size, Bytes(take("a size", std::numeric_limits<std::int64_t>::max())));
      band.number = static_cast<int>(take("an algorithm", most_int));
      band.fanout = static_cast<int>(take("a fan-out", most_int));
      band.segment = Bytes(take("a segment size", most_int));
      if (with_requests) band.requests = static_cast<int>(take("a number of requests", most_int));
      if (bands[0].from > 0_B)
        throw bad_input("{}: the first rule must be for size 0, or Open MPI ignores the file",
                        band.note);
    }
    return bands;
  }

  std::string name_;
  std::string text_;
  std::vector<Word> words_;
  std::size_t next_ = 0;
  std::int64_t rules_ = 0;
  bool has_requests_ = false;
};

AlgorithmChoice choice_of(const Band& band, Collective op,
                          std::span<const NumberedAlgorithm> algorithms) {
  const auto found = std::ranges::find(algorithms, band.number, &NumberedAlgorithm::number);
  if (found == algorithms.end())
    throw bad_input("{}: {} has no algorithm {}", band.note, collectives[op], band.number);
  AlgorithmChoice choice = found->choice;
  if (found->takes_segment) choice.tuning.segment = band.segment;
  constexpr int most_chains = 32;
  if (choice.algorithm->name == "chain")
    choice.tuning.radix = std::clamp(band.fanout, 1, most_chains);
  if (op == Collective::alltoall && band.requests > 0) choice.tuning.radix = band.requests;
  return choice;
}

/// The comparison of a call's size with a rule's. A scan counts one element for each rank.
std::string compare_size(Collective op, std::string_view comparison, Bytes size) {
  if (op == Collective::scan || op == Collective::exscan)
    return fmt::format("ranks {} {}", comparison, (size.value + 3) / 4);
  return fmt::format("{} {} {}", op == Collective::allgatherv ? "block" : "bytes", comparison,
                     size.value);
}

std::string write_scale(int ranks, std::span<const Band> bands) {
  std::string text = fmt::format("{}  # ranks, and more\n{}  # rules\n", ranks, bands.size());
  for (const Band& band : bands) {
    text +=
        fmt::format("{} {} {} {}  # {}{}{}\n", band.from.value, band.number, band.fanout,
                    band.segment.value, band.algorithm, band.note.empty() ? "" : ": ", band.note);
  }
  return text;
}

}  // namespace

std::vector<TunedScale> read_openmpi_rules(const std::filesystem::path& path) {
  return Reader(path).read();
}

// The library walks each list until an entry is too large, so an entry out of order starts no
// sooner than the one before. The first scale serves smaller communicators too.
std::vector<Rule<AlgorithmChoice>> openmpi_choices(std::span<const TunedScale> scales,
                                                   Collective op,
                                                   std::span<const NumberedAlgorithm> algorithms) {
  std::vector<const TunedScale*> own;
  for (const TunedScale& scale : scales) {
    if (scale.op == op) own.push_back(&scale);
  }
  std::vector<Rule<AlgorithmChoice>> choices;
  int ranks = 0;
  for (std::size_t i = 0; i < own.size(); ++i) {
    ranks = std::max(ranks, own[i]->ranks);
    const std::vector<Band>& bands = own[i]->bands;
    Bytes from;
    for (std::size_t j = 0; j < bands.size(); ++j) {
      from = std::max(from, bands[j].from);
      if (bands[j].number == 0) continue;
      std::vector<std::string> tests{compare_size(op, ">=", from)};
      if (j + 1 < bands.size()) tests.push_back(compare_size(op, "<", bands[j + 1].from));
      if (i > 0) tests.push_back(fmt::format("ranks >= {}", ranks));
      if (i + 1 < own.size())
        tests.push_back(fmt::format("ranks < {}", std::max(ranks, own[i + 1]->ranks)));
      choices.push_back(
          {Condition(fmt::format("{}", fmt::join(tests, " and ")), Subject::collective, {}),
           choice_of(bands[j], op, algorithms)});
    }
  }
  return choices;
}

std::string write_openmpi_rules(std::span<const TunedScale> scales) {
  const Band untouched[] = {{0_B, "default"}};
  std::string text;
  int count = 0;
  for (const auto& [id, op] : ids) {
    std::map<int, std::span<const Band>> by_ranks{{1, untouched}};
    for (const TunedScale& scale : scales) {
      if (scale.op != op) continue;
      by_ranks.erase(by_ranks.upper_bound(scale.ranks), by_ranks.end());
      by_ranks[scale.ranks] = scale.bands;
      by_ranks[2 * scale.ranks] = untouched;
    }
    if (by_ranks.size() == 1) continue;
    ++count;
    text +=
        fmt::format("\n{}  # {}\n{}  # communicator sizes\n", id, collectives[op], by_ranks.size());
    for (const auto& [ranks, bands] : by_ranks) text += write_scale(ranks, bands);
  }
  return fmt::format(
      "# A rule is: from this many bytes, algorithm, fan-out, segment size.\n"
      "# The rules for reductions assume commutative operators.\n{}  # collectives\n{}",
      count, text);
}

}  // namespace linkcast
