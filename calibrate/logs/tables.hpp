#pragma once

#include "calibrate/logs/log.hpp"

namespace linkcast::logs {

/// A table of figures under a header, with other programs' output between and inside its rows.
class Columns {
 public:
  struct Row {
    const Line* line;
    std::vector<std::string_view> figures;
  };

  /// `lines` begin with the header. Throws if a row is cut short, or there is none.
  Columns(Lines lines, const Log& log);

  /// The first of `names` in the header. Spaces in a name do not count: "AvgLatency(us)".
  std::optional<std::size_t> find(std::initializer_list<std::string_view> names) const;
  std::size_t require(std::initializer_list<std::string_view> names) const;

  const std::vector<Row>& rows() const { return rows_; }
  double number(const Row& row, std::size_t column) const;
  /// The row's size, or 0 in a barrier's table.
  Bytes size(const Row& row) const;

 private:
  void read_rows(Lines lines);
  /// Whether too few figures are the start of the next row, rather than some other output.
  bool begins_a_row(const Row& part) const;

  const Line& header_;
  const Log& log_;
  std::vector<std::string> names_;
  std::optional<std::size_t> size_column_;
  std::vector<Row> rows_;
};

struct MatrixCell {
  const Line* line;
  int row;
  int column;
  double value;
};

/// The cells but "N/A" of a matrix of devices. `lines` begin with its title; the column numbers
/// follow, and the rows begin with theirs. Throws if it is cut short.
std::vector<MatrixCell> read_matrix(Lines lines, bool square, const Log& log);

/// Throws if the file stops inside `figure`, which then has fewer decimals than the one above it.
void check_last_figure(const Line& line, std::string_view figure, std::string_view above,
                       const Log& log);

}  // namespace linkcast::logs
