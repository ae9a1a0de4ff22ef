#pragma once

#include "calibrate/logs/lines.hpp"
#include "calibrate/measurement.hpp"

namespace linkcast::logs {

/// An option that a reader needs, and whether the user gave it.
struct Need {
  std::string_view option;
  bool given;
};

/// What a reader knows besides its lines, and where it puts what it finds.
class Log {
 public:
  Log(std::string_view name, const RunFacts& given) : facts(given), name_(name) {}

  const RunFacts& facts;

  Error error(const Line& line, std::string_view cause) const;
  /// Throws an error that asks for all the missing options at once.
  void require(const Line& line, std::initializer_list<Need> needs) const;
  /// Tells the user of an assumption or an omission, once.
  void note(const Line& line, std::string_view text);

  double number(const Line& line, std::string_view word) const;
  Bytes size(const Line& line, std::string_view word) const;
  int count(const Line& line, std::string_view word) const;

  /// A series with the settings and GPUs that the user gave.
  Series series(std::string_view stack, std::string_view op) const;
  /// The user's buffers, or else `likely` with a note.
  Buffers buffers_or(const Line& line, Buffers likely);
  /// The user's size, or else the tool's `usual` one with a note.
  Bytes size_or(const Line& line, Bytes usual);
  /// Places `pairs` of ranks on the one or two nodes that the user gave.
  void place_pairs(const Line& line, int pairs, Series& series) const;

  /// Adds a row, or a note if the figure was printed as 0.
  void add(const Line& line, const Series& series, Bytes bytes, Seconds time,
           std::optional<int> calls = {});
  MeasurementTable finish();

 private:
  std::string place(const Line& line) const { return fmt::format("{}:{}", name_, line.number); }

  std::string name_;
  MeasurementTable table_;
};

/// The table's `bytes` for an MPI benchmark's size, which is one block where there are blocks.
Bytes whole_buffer(const Series& series, Bytes size);

}  // namespace linkcast::logs
