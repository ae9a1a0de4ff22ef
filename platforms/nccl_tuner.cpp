// The format, and which row applies, follow plugins/tuner/example/plugin.c of NCCL.

#include "model/channels/channel_model.hpp"
#include "model/words.hpp"
#include "platforms/rules_file.hpp"
#include "platforms/text_file.hpp"

#include <algorithm>

namespace linkcast {
namespace {

constexpr std::array ops{Collective::bcast, Collective::reduce, Collective::allgather,
                         Collective::reduce_scatter, Collective::allreduce};
constexpr auto op_names = vocabulary<std::size_t>("collective", "broadcast", "reduce", "allgather",
                                                  "reducescatter", "allreduce");
constexpr auto algorithm_names = vocabulary<int>("algorithm", "tree", "ring", "collnet_direct",
                                                 "collnet_chain", "nvls", "nvls_tree", "pat");
constexpr auto protocol_names = vocabulary<int>("protocol", "ll", "ll128", "simple");
constexpr std::int64_t any = -1;

/// The plug-in silently takes any other spelling for allreduce, ring or simple.
template <class Names>
auto spelt_as(std::string_view cell, const Names& names) {
  const auto value = names.parse(cell);
  if (names[value] != cell)
    throw bad_input("the plug-in would misread {}; write {}", in_quotes(cell), names[value]);
  return value;
}

/// The plug-in reads the digits that a cell starts with, so 1e6 would be 1.
double whole_number(std::string_view cell) {
  if (cell != "-1" &&
      (cell.empty() || cell.find_first_not_of("0123456789") != std::string_view::npos))
    throw bad_input("{} is not a plain whole number", in_quotes(cell));
  return parse_number(cell);
}

std::uint64_t size_in(std::string_view cell) {
  const double size = whole_number(cell);
  return size < 0 || size > static_cast<double>(largest_size.value)
             ? largest_size.value
             : static_cast<std::uint64_t>(size);
}

void read_row(std::string_view line, Stack& stack) {
  const auto cells = split(line, ",");
  if (cells.size() < 8 || cells.size() > 10) {
    throw bad_input(
        "a row has 8 to 10 fields between commas, not {}: collective, least and most bytes, "
        "algorithm, protocol, channels, nodes, ranks, and optionally numPipeOps and regBuff; this "
        "one is {}",
        cells.size(), in_quotes(line));
  }
  const auto count = [&](std::size_t cell) {
    if (cell >= cells.size() || whole_number(cells[cell]) < 0) return any;
    return parse_integer(cells[cell], 0, std::numeric_limits<int>::max());
  };
  const Collective op = ops[spelt_as(cells[0], op_names)];
  spelt_as(cells[3], algorithm_names);
  spelt_as(cells[4], protocol_names);
  std::string tests =
      fmt::format("bytes >= {} and bytes <= {}", size_in(cells[1]), size_in(cells[2]));
  const auto channels = count(5);
  if (count(6) != any) tests += fmt::format(" and nodes == {}", count(6));
  if (count(7) != any) tests += fmt::format(" and ranks == {}", count(7));
  // A simulated call is alone in its group, its buffers are not registered, and there is no
  // CollNet.
  const bool alone = count(8) == any || count(8) == 1;
  const bool unregistered = count(9) <= 0;
  const auto scheme = schemes.find(cells[3]);
  if (!alone || !unregistered || !scheme) return;
  auto request = parse_channel_request(op, fmt::format("{}/{}", schemes[*scheme], cells[4]));
  if (!request) return;
  if (channels > 0) request->most_channels = static_cast<int>(channels);
  for (const Collective variant : collectives.values()) {
    if (plain_form(variant) != op) continue;
    stack.rules(variant).tuner.push_back(
        {Condition(tests, Subject::collective, {}), std::make_shared<ChannelRequest>(*request)});
  }
}

}  // namespace

bool is_tunable(RulesFile::Format format, Collective op) {
  if (format == RulesFile::Format::nccl_tuner) return std::ranges::count(ops, op) > 0;
  return (plain_form(op) == op || op == Collective::reduce_scatter_block) &&
         op != Collective::scan && op != Collective::exscan;
}

void read_nccl_tuner(const std::filesystem::path& path, Stack& stack) {
  int rules = 0;
  for_each_line(path.native(), read_text_file(path, 32_MiB),
                [&](std::string_view line, int /*number*/) {
                  line = trim(line.substr(0, line.find('#')));
                  const bool is_empty = line.find_first_not_of(", \t") == std::string_view::npos;
                  if (is_empty) return;
                  if (++rules > most_rules) throw bad_input("more than {} rules", most_rules);
                  read_row(line, stack);
                });
}

std::string write_nccl_tuner(std::span<const TunedScale> scales) {
  std::string text =
      "# The plug-in, as NVIDIA ships it, runs on one channel whatever no row gives a count for.\n"
      "# So these rows cover every collective and size, but only for the node and rank counts "
      "named.\n"
      "# For other communicators, first remove `*nChannels = 1` from its pluginGetCollInfo.\n"
      "# collective,min_bytes,max_bytes,algorithm,protocol,channels,nNodes,nRanks\n";
  for (const auto& [op, nodes, ranks, bands] : scales) {
    text += '\n';
    for (std::size_t i = 0; i < bands.size(); ++i) {
      const auto names = split(bands[i].algorithm, "/");
      const Bytes last = i + 1 < bands.size() ? bands[i + 1].from - 1_B : largest_size;
      if (!bands[i].note.empty()) text += fmt::format("# {}\n", bands[i].note);
      text += fmt::format("{},{},{},{},{},{},{},{}\n",
                          op_names[std::ranges::find(ops, op) - ops.begin()], bands[i].from.value,
                          last.value, algorithm_names[algorithm_names.parse(names[0])], names[1],
                          bands[i].channels, nodes, ranks);
    }
  }
  return text;
}

}  // namespace linkcast
