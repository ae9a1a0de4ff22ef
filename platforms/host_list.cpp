#include "platforms/host_list.hpp"

#include "model/collective.hpp"
#include "model/units.hpp"
#include "model/words.hpp"

namespace linkcast {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::size_t longest_name = 255;
constexpr std::size_t longest_number = 15;

/// Adds every name that starts with `start` and goes on as `pattern` says.
void expand(const std::string& start, std::string_view pattern, std::vector<std::string>& names) {
  const std::size_t open = pattern.find('[');
  const std::size_t close = pattern.find(']');
  const std::string_view literal = pattern.substr(0, open);
  if (start.size() + literal.size() > longest_name)
    throw bad_input("{} is too long for a name, which has at most {} characters",
                    in_quotes(start + std::string(literal)), longest_name);
  if (open == close) {
    if (std::ssize(names) == most_ranks)
      throw bad_input("the list has more than {} names", most_ranks);
    names.push_back(start + std::string(pattern));
    return;
  }
  if (close < open || close == std::string_view::npos)
    throw bad_input("the brackets in {} do not match", in_quotes(pattern));
  for (const std::string_view range : split(pattern.substr(open + 1, close - open - 1), ",")) {
    const auto ends = split(range, "-");
    const std::int64_t first = parse_integer(ends.front(), 0, std::int64_t{1} << 60);
    const std::int64_t last = parse_integer(ends.back(), 0, std::int64_t{1} << 60);
    if (ends.size() > 2 || last < first)
      throw bad_input("{} is not a range; write it like 01-16", in_quotes(range));
    for (std::int64_t number = first; number <= last; ++number) {
      expand(fmt::format("{}{}{:0{}}", start, literal, number, ends.front().size()),
             pattern.substr(close + 1), names);
    }
  }
}

/// A name's final digits, and what is before them.
std::pair<std::string_view, std::string_view> split_number(std::string_view name) {
  const std::size_t start = name.find_last_not_of(digits) + 1;
  if (name.size() - start > longest_number) return {name, {}};
  return {name.substr(0, start), name.substr(start)};
}

}  // namespace

std::vector<std::string> expand_host_list(std::string_view list) {
  std::vector<std::string> names;
  bool in_brackets = false;
  for (std::size_t start = 0, end = 0; end <= list.size(); ++end) {
    if (end < list.size() && (list[end] != ',' || in_brackets)) {
      in_brackets = list[end] == '[' || (in_brackets && list[end] != ']');
      continue;
    }
    if (const auto pattern = trim(list.substr(start, end - start)); !pattern.empty())
      expand("", pattern, names);
    start = end + 1;
  }
  return names;
}

std::string compress_host_list(std::span<const std::string> names) {
  std::vector<std::string> parts;
  for (std::size_t next = 0; next < names.size();) {
    const std::size_t start = next;
    const std::string_view prefix = split_number(names[start]).first;
    std::vector<std::string> ranges;
    while (next < names.size()) {
      const auto [own_prefix, first] = split_number(names[next]);
      if (own_prefix != prefix || first.empty()) break;
      std::int64_t number = std::stoll(std::string(first));
      while (++next < names.size() &&
             names[next] == fmt::format("{}{:0{}}", prefix, number + 1, first.size()))
        ++number;
      const std::string_view last = split_number(names[next - 1]).second;
      ranges.push_back(last == first ? std::string(first) : fmt::format("{}-{}", first, last));
    }
    next = std::max(next, start + 1);
    parts.push_back(next == start + 1 ? names[start]
                                      : fmt::format("{}[{}]", prefix, fmt::join(ranges, ",")));
  }
  return fmt::format("{}", fmt::join(parts, ","));
}

}  // namespace linkcast
