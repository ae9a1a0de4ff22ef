#include "model/words.hpp"
#include "platforms/import/readers.hpp"
#include "platforms/import/subnet.hpp"
#include "platforms/text_file.hpp"

#include <algorithm>

namespace linkcast {
namespace {

/// The text between the first `open` and the next `close`. `text` then starts after it.
std::string_view take_between(std::string_view& text, char open, char close) {
  const std::size_t start = text.find(open);
  const std::size_t end = start == std::string_view::npos ? start : text.find(close, start + 1);
  if (end == std::string_view::npos)
    throw bad_input("expected {}...{} here; was the line cut or wrapped?", open, close);
  const std::string_view inside = text.substr(start + 1, end - start - 1);
  text.remove_prefix(end + 1);
  return inside;
}

/// From "S-0002c903..." or "0x0002c903...".
std::string guid_of(std::string_view id) {
  if (id.size() < 3 || id.size() > 18 ||
      id.find_first_not_of("0123456789abcdefABCDEF", 2) != std::string_view::npos)
    throw bad_input("{} is not a GUID", in_quotes(id));
  return std::string(id.substr(2));
}

int port_of(std::string_view text) { return static_cast<int>(parse_integer(text, 0, 255)); }

/// From "4x" and "NDR".
Rate rate_of(std::string_view width, std::string_view speed) {
  if (speed.empty() || is_blank(speed[0]) ||
      std::isalpha(static_cast<unsigned char>(speed[0])) == 0)
    throw bad_input("{} is not a link's speed", in_quotes(speed));
  return parse_link_rate(speed) *
         (static_cast<double>(parse_integer(width.substr(0, width.find('x')), 1, 12)) / 4);
}

bool is_record(const std::vector<std::string_view>& words) {
  return words.size() >= 3 && (words[0] == "Switch" || words[0] == "Ca" || words[0] == "Rt") &&
         words[2].starts_with('"');
}

/// A line of `ibnetdiscover -p`.
bool is_port(const std::vector<std::string_view>& words) {
  return words.size() >= 6 && (words[0] == "SW" || words[0] == "CA" || words[0] == "RT") &&
         words[3].starts_with("0x");
}

class SubnetReader {
 public:
  Subnet read(const Paste& paste) {
    for_each_line(paste.name(), paste.text(), [&](std::string_view line, int number) {
      line_ = number;
      const auto words = words_of(line);
      if (is_record(words)) return read_record(line, words[0] == "Switch");
      if (is_port(words)) return read_port(line, words);
      const bool is_link = !words.empty() && words[0].size() > 2 && words[0][0] == '[' &&
                           std::isdigit(static_cast<unsigned char>(words[0][1])) != 0;
      if (is_link && !current_.empty()) read_link(line);
    });
    if (disagreements_ > 0)
      subnet_.assumptions.push_back(fmt::format("the slower rate holds for {} whose ends disagree",
                                                counted(disagreements_, "link")));
    const auto unlisted = std::ranges::count_if(
        subnet_.devices, [](auto& entry) { return !entry.second.has_record; });
    if (unlisted > 0)
      subnet_.assumptions.push_back(fmt::format(
          "the file is whole, though it lacks a record for {}", counted(unlisted, "device")));
    return std::move(subnet_);
  }

 private:
  std::string note(std::string_view id, bool is_switch, std::string_view description,
                   bool is_record) {
    std::string guid = guid_of(id);
    Subnet::Device& device = subnet_.devices[guid];
    if (device.line == 0 || (is_record && !device.has_record))
      device = {is_switch, std::string(description), line_, is_record};
    return guid;
  }

  void add_link(const Subnet::End& a, const Subnet::End& b, Rate rate) {
    for (const auto& [end, other] : {std::pair(a, b), std::pair(b, a)}) {
      const auto& [known, line] = peers_.try_emplace(end, other, line_).first->second;
      if (known != other)
        throw bad_input("port {} of {} leads elsewhere on line {}", end.second, end.first, line);
    }
    Rate& known = subnet_.links.try_emplace(std::minmax(a, b), rate).first->second;
    if (known != rate) ++disagreements_;
    known = std::min(known, rate);
  }

  // Switch 36 "S-e41d2d030003e470" # "leaf1" base port 0 lid 268 lmc 0
  void read_record(std::string_view line, bool is_switch) {
    const std::string_view id = take_between(line, '"', '"');
    current_ = note(id, is_switch, take_between(line, '"', '"'), true);
  }

  // [34] "H-e41d2d030061f957"[1](e41d2d030061f957) # "gpu01 HCA-2" lid 2 4xEDR
  void read_link(std::string_view line) {
    const int port = port_of(take_between(line, '[', ']'));
    const std::string_view id = take_between(line, '"', '"');
    const int other_port = port_of(take_between(line, '[', ']'));
    const std::string other = note(id, id.starts_with('S'), take_between(line, '"', '"'), false);
    for (const std::string_view word : words_of(line)) {
      const std::size_t times = word.find('x');
      if (times == 1 || times == 2)
        return add_link({current_, port}, {other, other_port},
                        rate_of(word, word.substr(times + 1)));
    }
    throw bad_input("the link has no rate such as 4xHDR; was the line cut or wrapped?");
  }

  // CA 134 1 0x7cfe9003003b4bde 4x EDR - SW 1719 10 0x7cfe9003009ce5b0 ( 'gpu01 HCA-1' - 'leaf1' )
  void read_port(std::string_view line, const std::vector<std::string_view>& words) {
    const std::string own = note(words[3], words[0] == "SW", take_between(line, '\'', '\''), true);
    if (words.size() < 11 || words[6] != "-") return;  // It has no cable, and any rate is stale.
    const std::string other =
        note(words[10], words[7] == "SW", take_between(line, '\'', '\''), true);
    add_link({own, port_of(words[2])}, {other, port_of(words[9])}, rate_of(words[4], words[5]));
  }

  Subnet subnet_;
  int line_ = 0;
  std::string current_;
  std::map<Subnet::End, std::pair<Subnet::End, int>> peers_;  ///< With the line that first said so.
  int disagreements_ = 0;
};

}  // namespace

bool is_ibnetdiscover(const Paste& paste) {
  return std::ranges::any_of(split(paste.text(), "\n"), [](std::string_view line) {
    const auto words = words_of(line);
    return is_record(words) || is_port(words);
  });
}

FoundFabric read_ibnetdiscover(const Paste& paste) { return fabric_of(SubnetReader().read(paste)); }

}  // namespace linkcast
