#pragma once

#include "model/names.hpp"

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace linkcast {

/// What a stack's rules can ask about a message or a collective call.
enum class Fact {
  bytes,
  buffers,
  // Of a message.
  source,
  target,
  same_node,
  same_gpu,
  peer_access,
  gdr,
  gpu_distance,
  nic_distance,
  in_channel,
  gdrcopy,
  // Of a collective call.
  op,
  reduction,
  blocking,
  block,
  ranks,
  nodes,
  ranks_per_node,
  power_of_two,
  odd,
};
inline constexpr auto fact_names = vocabulary<Fact>(
    "fact", "bytes", "buffers", "source", "target", "same_node", "same_gpu", "peer_access", "gdr",
    "gpu_distance", "nic_distance", "in_channel", "gdrcopy", "op", "reduction", "blocking", "block",
    "ranks", "nodes", "ranks_per_node", "power_of_two", "odd");

enum class Subject { message, collective };

class Facts {
 public:
  /// `value` is a number, a truth value or an enumerator.
  template <class Value>
  void set(Fact fact, Value value) {
    values_[static_cast<std::size_t>(fact)] = static_cast<std::int64_t>(value);
  }
  std::int64_t operator[](Fact fact) const { return values_[static_cast<std::size_t>(fact)]; }

 private:
  std::array<std::int64_t, fact_names.size> values_{};
};

/// A library's own settings, by its own names.
using Settings = std::map<std::string, std::string, std::less<>>;

/// The value of the setting named `word`, or else `word` itself.
std::string_view resolve(std::string_view word, const Settings& settings);

bool parse_truth(std::string_view text);

/// Comparisons that must all hold, such as "same_node and bytes < btl_vader_eager_limit".
class Condition {
 public:
  /// One that always holds.
  Condition() = default;
  Condition(std::string_view text, Subject subject, const Settings& settings);

  bool holds(const Facts& facts) const;
  const std::string& text() const { return text_; }

 private:
  struct Test {
    Fact fact;
    unsigned accepted;  ///< A bit each for less, equal and greater.
    double value;
    double slope = 0;  ///< The value grows by this much for each of `per`.
    Fact per = Fact::bytes;
  };

  std::vector<Test> tests_;
  bool settings_allow_ = true;
  std::string text_;
};

}  // namespace linkcast
