#include "model/words.hpp"
#include "platforms/text_file.hpp"
#include "replay/traces/compressed_file.hpp"
#include "replay/traces/task_graph.hpp"
#include "replay/traces/trace.hpp"

#include <algorithm>
#include <climits>
#include <unordered_map>
#include <unordered_set>

namespace linkcast {
namespace {

using Kind = Operation::Kind;

/// The words of a schedule, line by line and without comments. Braces and colons are words too.
class Words {
 public:
  void start(std::string_view line) {
    rest_ = line;
    advance();
  }
  bool at_end() const { return next_.empty(); }
  bool take_if(std::string_view word) { return next_ == word && (advance(), true); }

  std::string_view take(std::string_view what) {
    if (at_end()) throw bad_input("{} is missing; is the file cut short?", what);
    const std::string_view word = next_;
    advance();
    return word;
  }
  void expect(std::string_view word) {
    if (const auto found = take(in_quotes(word)); found != word)
      throw bad_input("expected {}, not {}", in_quotes(word), in_quotes(found));
  }
  std::int64_t integer(std::string_view what, std::int64_t least, std::int64_t most) {
    const std::string_view word = take(what);
    return at_place(what, [&] { return parse_integer(word, least, most); });
  }

 private:
  void advance() {
    for (rest_ = trim(rest_); in_comment_ || rest_.starts_with("/*"); rest_ = trim(rest_)) {
      const std::size_t end = rest_.find("*/");
      in_comment_ = end == std::string_view::npos;
      rest_.remove_prefix(in_comment_ ? rest_.size() : end + 2);
      if (in_comment_) break;
    }
    if (rest_.starts_with("//") || rest_.starts_with('#')) rest_ = {};
    next_ = rest_.substr(0, std::max<std::size_t>(rest_.find_first_of(" \t:{}/#"), 1));
    rest_.remove_prefix(next_.size());
  }

  std::string_view rest_;
  std::string_view next_;
  bool in_comment_ = false;
};

/// Schedgen writes out collectives as messages with tags from 1,000,000. They get a communicator of
/// their own, as in MPI, or the application's wildcards would take them.
void separate_collectives(Program& program) {
  constexpr int first_tag = 1'000'000;
  std::unordered_set<int> tags;
  for (const Lane& lane : program.lanes) {
    for (const Operation& each : lane.operations) {
      if (each.kind == Kind::receive && each.tag >= first_tag) tags.insert(each.tag);
    }
  }
  program.communicators.push_back(program.communicators[0]);
  for (Lane& lane : program.lanes) {
    for (Operation& each : lane.operations) {
      if (each.kind != Kind::compute && tags.contains(each.tag)) each.communicator = 1;
    }
  }
}

class GoalReader {
 public:
  explicit GoalReader(std::string name) : name_(std::move(name)) {}

  void read(std::string_view line, int number) {
    line_ = number;
    for (words_.start(line); !words_.at_end();) block_ ? read_in_block() : read_outside();
  }

  Program finish() && {
    if (block_)
      throw bad_input("{}: rank {} has no closing brace; is the file cut short?", name_, rank_);
    if (seen_.empty()) throw bad_input("{}: there is no schedule in it", name_);
    if (const auto absent = std::find(seen_.begin(), seen_.end(), false); absent != seen_.end()) {
      throw bad_input("{}: rank {} of {} is missing; is the file cut short?", name_,
                      absent - seen_.begin(), seen_.size());
    }
    separate_collectives(program_);
    return std::move(program_);
  }

 private:
  struct Requirement {
    std::string_view task;
    std::string_view other;
    bool only_start;
    int line;
  };

  struct Block {
    TaskGraph graph;
    std::vector<std::string_view> labels;
    std::unordered_map<std::string_view, int> tasks;
    std::vector<Requirement> requirements;
  };

  void read_outside() {
    if (seen_.empty()) {
      words_.expect("num_ranks");
      program_ = Program(static_cast<int>(words_.integer("the rank count", 1, most_ranks)));
      program_.lanes.clear();
      seen_.resize(program_.ranks);
    } else if (std::exchange(before_brace_, false)) {
      words_.expect("{");
      block_ = std::make_unique<Block>();
    } else {
      words_.expect("rank");
      rank_ = static_cast<Rank>(words_.integer("the rank", 0, program_.ranks - 1));
      if (seen_[rank_]) throw bad_input("rank {} comes twice", rank_);
      before_brace_ = true;
    }
  }

  void read_in_block() {
    if (words_.take_if("}")) return close_block();
    std::string_view word = words_.take("a label");
    if (const bool only_start = words_.take_if("irequires");
        only_start || words_.take_if("requires")) {
      block_->requirements.push_back({word, words_.take("a label"), only_start, line_});
      return;
    }
    const std::string_view label =
        words_.take_if(":") ? std::exchange(word, words_.take("the operation")) : "";
    const int task = block_->graph.add(read_operation(word));
    block_->labels.push_back(label);
    if (!label.empty() && !block_->tasks.emplace(label, task).second)
      throw bad_input("rank {} has the label {} twice", rank_, in_quotes(label));
  }

  Operation read_operation(std::string_view verb) {
    static constexpr std::string_view verbs[] = {"send", "recv", "calc"};
    static constexpr std::string_view portals[] = {"put",    "get",     "tput", "tget",
                                                   "append", "tappend", "test"};
    if (std::ranges::count(portals, verb) > 0) {
      throw bad_input(
          "{} belongs to the Portals dialect of GOAL, whose one-sided and triggered "
          "operations are not modelled",
          in_quotes(verb));
    }
    if (std::ranges::count(verbs, verb) == 0) throw unknown_name("operation", verb, verbs);
    Operation operation{.line = line_};
    if (verb == "calc") {
      operation.time = Seconds(1e-9 * words_.integer("the time", 0, largest_size.value));
      operation.tag = 1;
    } else {
      read_message(verb, operation);
    }
    while (true) {
      if (verb != "calc" && words_.take_if("tag")) {
        operation.tag = tag_of(words_.integer("the tag", verb == "recv" ? any_tag : 0, 1LL << 53));
      } else if (words_.take_if("cpu")) {
        const auto cpu = static_cast<int>(words_.integer("the CPU", 0, most_ranks));
        if (verb == "calc") operation.tag = cpu + 1;
      } else if (words_.take_if("nic")) {
        if (words_.integer("the NIC", 0, most_ranks) > 0 && program_.warnings.empty())
          program_.warnings.emplace_back("the schedule names NICs, but each rank uses its own");
      } else {
        return operation;
      }
    }
  }

  void read_message(std::string_view verb, Operation& operation) {
    const bool sends = verb == "send";
    operation.kind = sends ? Kind::send : Kind::receive;
    operation.name = program_.name(verb);
    std::string_view size = words_.take("the size");
    size.ends_with('b') ? size.remove_suffix(1) : words_.expect("b");
    operation.bytes =
        Bytes(at_place("the size", [&] { return parse_integer(size, 0, largest_size.value); }));
    words_.expect(sends ? "to" : "from");
    operation.peer =
        static_cast<Rank>(words_.integer("the peer", sends ? 0 : any_source, program_.ranks - 1));
  }

  /// Tags that are too large for an operation take the numbers below the wildcard.
  int tag_of(std::int64_t tag) {
    if (tag <= INT_MAX) return static_cast<int>(tag);
    return large_tags_.try_emplace(tag, any_tag - 1 - std::ssize(large_tags_)).first->second;
  }

  void close_block() {
    for (const Requirement& each : block_->requirements) {
      const auto task = [&](std::string_view label) {
        const auto found = block_->tasks.find(label);
        if (found != block_->tasks.end()) return found->second;
        throw bad_input("rank {} has no label {}, which line {} names", rank_, in_quotes(label),
                        each.line);
      };
      block_->graph.require(task(each.task), task(each.other), each.only_start);
    }
    at_place(fmt::format("rank {}", rank_), [&] {
      std::move(block_->graph).add_lanes(program_, rank_, name_ + ":", [&](int task) {
        return std::string(block_->labels[task]);
      });
    });
    block_.reset();
    seen_[rank_] = true;
  }

  std::string name_;
  Program program_{0};
  Words words_;
  int line_ = 0;
  std::vector<bool> seen_;
  Rank rank_ = 0;
  bool before_brace_ = false;
  std::unique_ptr<Block> block_;
  std::unordered_map<std::int64_t, int> large_tags_;
};

bool recognises(const std::filesystem::path& path) {
  return path.extension() == ".goal" || trim(head_of(path)).starts_with("num_ranks");
}

Program read(Paths paths) {
  if (paths.size() > 1)
    throw bad_input("a GOAL schedule is one file; add others that run beside it with --job");
  const std::string text = read_text_file(paths[0], 16384_MiB);
  GoalReader reader(paths[0]);
  for_each_line(paths[0].native(), text,
                [&](std::string_view line, int number) { reader.read(line, number); });
  return std::move(reader).finish();
}

}  // namespace

const TraceFormat goal_format{recognises, read};

}  // namespace linkcast
