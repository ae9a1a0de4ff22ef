#include "model/collective.hpp"
#include "model/words.hpp"
#include "platforms/fabric_file.hpp"
#include "platforms/host_list.hpp"
#include "platforms/import/readers.hpp"
#include "platforms/text_file.hpp"

#include <algorithm>
#include <set>

namespace linkcast {
namespace {

// `scontrol show topology` prints the last three as well.
enum class Key {
  switch_name,
  block_name,
  nodes,
  switches,
  block_sizes,
  link_speed,
  level,
  block_index,
  block_size
};
constexpr auto keys =
    vocabulary<Key>("key", "SwitchName", "BlockName", "Nodes", "Switches", "BlockSizes",
                    "LinkSpeed", "Level", "BlockIndex", "BlockSize");

bool starts_record(std::string_view line) {
  const auto key = keys.find(trim(line.substr(0, line.find('='))));
  return key == Key::switch_name || key == Key::block_name;
}

bool has_equals(std::string_view word) { return word.find('=') != std::string_view::npos; }

class SlurmReader {
 public:
  explicit SlurmReader(const Paste& paste) : paste_(paste) {}

  FoundFabric read() {
    for_each_line(paste_.name(), paste_.text(), [&](std::string_view line, int number) {
      if (record_.empty()) record_line_ = number;
      record_ += trim(line.substr(0, line.find('#')));
      if (record_.ends_with('\\')) return record_.pop_back();
      read_record(std::exchange(record_, ""));
    });
    if (!record_.empty())
      throw paste_.error(record_line_, "the file ends in the middle of this line");
    if (!repeated_.empty()) {
      fabric_.assumptions.push_back(
          fmt::format("nodes that are listed twice are under the first of their switches: {}",
                      compress_host_list(repeated_)));
    }
    const std::size_t count = fabric_.switches.size();
    fabric_.finding = fmt::format(
        "{} {}", counted(nodes_.size(), "node"),
        fabric_.has_blocks ? "in " + counted(count, "block") : "under " + counted_switches(count));
    if (fabric_.has_blocks && count > 1) join_blocks();
    return std::move(fabric_);
  }

 private:
  void read_record(const std::string& record) {
    const auto words = words_of(record);
    if (words.empty()) return;
    if (same_name(words[0], "include"))
      throw bad_input("Include is not followed; put that file's lines here");
    // Prompts and mail may stand before and after the records, but not among them.
    const bool is_preamble = fabric_.switches.empty() && !std::ranges::all_of(words, has_equals) &&
                             !starts_record(record);
    if (!has_equals(words[0]) || is_preamble) {
      if (!fabric_.switches.empty() && stray_line_ == 0) stray_line_ = record_line_;
      return;
    }
    if (stray_line_ > 0)
      throw bad_input("line {} is neither a comment nor KEY=VALUE; was it wrapped?", stray_line_);
    std::map<Key, std::string_view> values;
    for (const std::string_view word : words) {
      const auto sides = split(word, "=");
      if (sides.size() != 2 || sides[1].empty())
        throw bad_input("{} is not KEY=VALUE", in_quotes(word));
      const bool quoted =
          sides[1].size() > 2 && sides[1].starts_with('"') && sides[1].ends_with('"');
      if (!values
               .emplace(keys.parse(sides[0]),
                        quoted ? sides[1].substr(1, sides[1].size() - 2) : sides[1])
               .second)
        throw bad_input("{} is given twice", sides[0]);
    }
    if (!values.contains(Key::block_sizes)) add_switch(values);
  }

  void add_switch(std::map<Key, std::string_view>& values) {
    const bool is_block = values.contains(Key::block_name);
    if (is_block == values.contains(Key::switch_name))
      throw bad_input("a line needs one SwitchName or BlockName");
    if (!fabric_.switches.empty() && is_block != fabric_.has_blocks)
      throw bad_input("switches and blocks cannot be mixed");
    fabric_.has_blocks = is_block;
    FoundSwitch found{std::string(values[is_block ? Key::block_name : Key::switch_name]),
                      record_line_};
    found.switches = expand_host_list(values[Key::switches]);
    for (std::string& node : expand_host_list(found.switches.empty() ? values[Key::nodes] : ""))
      (nodes_.insert(node).second ? found.nodes : repeated_).push_back(std::move(node));
    listed_below_ += found.switches.size();
    if (nodes_.size() + repeated_.size() > most_ranks)
      throw bad_input("the file lists more than {} nodes", most_ranks);
    if (listed_below_ > most_cables)
      throw bad_input("the fabric has more than {} cables", most_cables);
    fabric_.switches.push_back(std::move(found));
  }

  void join_blocks() {
    FoundSwitch top{"all-blocks", record_line_};
    for (const FoundSwitch& block : fabric_.switches) top.switches.push_back(block.name);
    fabric_.switches.push_back(std::move(top));
    fabric_.assumptions.emplace_back(
        "each block has a switch, and one more joins them; the file does not say how blocks "
        "connect");
  }

  const Paste& paste_;
  FoundFabric fabric_;
  std::string record_;  ///< A backslash continues it on the next line.
  int record_line_ = 0;
  int stray_line_ = 0;
  std::size_t listed_below_ = 0;
  std::set<std::string> nodes_;
  std::vector<std::string> repeated_;
};

}  // namespace

bool is_slurm_topology(const Paste& paste) {
  return std::ranges::any_of(split(paste.text(), "\n"), starts_record);
}

FoundFabric read_slurm_topology(const Paste& paste) { return SlurmReader(paste).read(); }

}  // namespace linkcast
