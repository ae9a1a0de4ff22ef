#pragma once

#include "model/collective.hpp"
#include "model/condition.hpp"
#include "replay/benchmark.hpp"

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace linkcast {

/// The columns that stay the same while a benchmark runs through its sizes.
struct Series {
  std::string stack;  ///< NAME or NAME@VERSION.
  std::string op;     ///< Lower case: a collective, a point-to-point test or a primitive.
  int nodes = 1;
  int ranks_per_node = 1;
  std::vector<int> gpus;  ///< Of each local rank. Empty for one each, in order.
  Buffers buffers = Buffers::DD;
  std::string algorithm;  ///< Empty where the library chose.
  Settings settings;
  std::string variant;
  std::optional<Timing> timing;

  std::int64_t ranks() const { return std::int64_t{nodes} * ranks_per_node; }
  bool operator==(const Series&) const = default;
};

/// Names with their values, in the order of the file.
using NamedTexts = std::vector<std::pair<std::string, std::string>>;

struct Measurement : Series {
  Bytes bytes;  ///< The largest buffer of one rank.
  Seconds time;
  std::optional<int> calls;  ///< That a timing loop made, where that is known.
  std::string source;
  NamedTexts further_columns;
  std::string file;
  int line = 0;

  const Series& series() const { return *this; }
  /// "file:line", for messages.
  std::string place() const { return fmt::format("{}:{}", file, line); }
};

struct MeasurementTable {
  NamedTexts machine;  ///< The `# key: value` lines. A key may repeat.
  std::vector<Measurement> rows;
  std::vector<std::string> notes;  ///< For the user: what reading assumed or left out.
};

/// What the user's options say about a run. They supply what a file lacks, and never overrule it.
struct RunFacts {
  std::optional<int> nodes{};           ///< --nodes
  std::optional<int> ranks_per_node{};  ///< --ranks-per-node
  std::optional<std::string> stack{};   ///< --stack
  std::optional<Buffers> buffers{};     ///< --buffers
  std::vector<int> gpus{};              ///< --gpus
  Settings settings{};                  ///< --set
  std::optional<std::string> op{};      ///< --op
  std::optional<Bytes> size{};          ///< --size
};

/// An operation's name as the table spells it: "reduce_scatter" for "Reduce-Scatter".
std::string op_name(std::string_view text);

int parse_calls(std::string_view text);

/// Throws unless the job is of a possible size and has a GPU for each local rank, if any is named.
void check_shape(const Series& series);

/// Whether `text` has the header of a measurement table.
bool is_measurement_table(std::string_view text);
/// Reads the table, as written here or saved by a spreadsheet. `name` is for messages.
MeasurementTable parse_measurement_table(std::string_view name, std::string_view text,
                                         const RunFacts& facts = {});

/// A row's cells under their columns' names: the standard columns, then the further ones.
NamedTexts cells_of(const Measurement& row);
/// The table as text, with its format version and the machine's description.
std::string to_csv(const MeasurementTable& table);

}  // namespace linkcast
