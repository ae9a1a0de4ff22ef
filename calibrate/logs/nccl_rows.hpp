#pragma once

#include "calibrate/logs/log.hpp"

namespace linkcast::logs {

/// The table of one run of nccl-tests.
class NcclTable {
 public:
  struct Row {
    const Line* line;
    Bytes size;
    double count;
    double element_size;  ///< In bytes; 0 for a type that is not known here.
    bool reduces;
    std::vector<std::string_view> figures;  ///< From the root, or else the time, onwards.
  };

  static bool is_header(const Line& line);

  /// `lines` begin with the header. Throws if a row is cut short.
  NcclTable(Lines lines, const Log& log);

  const std::vector<Row>& rows() const { return rows_; }
  /// The out-of-place time.
  Seconds time(const Row& row) const;
  /// The operations that would print this table on so many ranks. It must have rows.
  std::vector<std::string_view> possible_ops(std::int64_t ranks) const;

 private:
  std::string_view figure(const Row& row, std::string_view name) const;

  const Log& log_;
  std::vector<std::string_view> names_;
  std::vector<Row> rows_;
};

}  // namespace linkcast::logs
