#include "platforms/rank_file.hpp"

#include "model/collective.hpp"
#include "model/words.hpp"
#include "platforms/text_file.hpp"

#include <algorithm>
#include <cstring>
#include <map>

namespace linkcast {

std::vector<int> read_rank_file(const std::filesystem::path& path) {
  std::map<std::int64_t, std::string> hosts;
  for_each_line(
      path.native(), with_plain_spaces(read_text_file(path)), [&](std::string_view line, int) {
        line = trim(line.substr(0, line.find('#')));
        if (line.empty() || line.starts_with("```")) return;
        std::int64_t rank = std::ssize(hosts);
        const auto sides = split(line, "=");
        const auto left = words_of(sides[0]);
        const bool numbered =
            sides.size() > 1 && !sides[1].empty() && left.size() == 2 && same_name(left[0], "rank");
        if (rank == most_ranks) throw bad_input("it places more than {} ranks", most_ranks);
        if (numbered) rank = parse_integer(left[1], 0, most_ranks - 1);
        const std::string_view host = numbered ? words_of(sides[1])[0] : line;
        if (host.find_first_of(" \t=,;:*[\"") != std::string_view::npos)
          throw bad_input("expected a host's name, or 'rank N=host', not {}", in_quotes(line));
        if (!hosts.emplace(rank, host).second) throw bad_input("rank {} is placed twice", rank);
      });
  const auto natural = [](const std::string& a, const std::string& b) {
    return strverscmp(a.c_str(), b.c_str()) < 0;
  };
  std::map<std::string, int, decltype(natural)> numbers;
  for (const auto& [rank, host] : hosts) numbers[host];
  int next = 0;
  for (auto& [host, number] : numbers) number = next++;
  std::vector<int> nodes;
  for (const auto& [rank, host] : hosts) {
    if (rank != std::ssize(nodes))
      throw bad_input("{}: rank {} is missing", path.string(), nodes.size());
    nodes.push_back(numbers[host]);
  }
  if (nodes.empty()) throw bad_input("{}: it places no rank", path.string());
  return nodes;
}

}  // namespace linkcast
