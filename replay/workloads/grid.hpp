#pragma once

#include "model/collective.hpp"
#include "platforms/field.hpp"
#include "replay/workloads/expression.hpp"

#include <map>

namespace linkcast {

/// One direction of the grid that a workload's ranks form.
struct Dimension {
  std::string name;
  int size = 1;
  int stride = 1;  ///< From a rank to the next along it.

  int coordinate(Rank rank) const { return rank / stride % size; }
};

/// The grid of a workload file at one scale, and the names that its expressions can use: `ranks`,
/// `ranks_per_node`, the grid's sizes and the parameters, which may refer to each other.
class Grid {
 public:
  /// `document` must outlive it.
  Grid(const Field& document, int ranks, int ranks_per_node);

  /// Neighbours along the first are neighbours in rank.
  const std::vector<Dimension>& dimensions() const { return dimensions_; }
  /// The number of a dimension.
  int find(std::string_view name) const;

  /// `convert(the value of an expression)`, with its place in front of any error.
  template <class Convert>
  auto value(const Field& field, Convert convert) {
    return field.as([&](std::string_view text) {
      return std::invoke(convert, evaluate(text, [&](auto name) { return look_up(name); }));
    });
  }
  int count(const Field& field, int least, int most);

 private:
  struct Name {
    const Field* definition = nullptr;
    std::optional<Amount> value{};
    bool is_being_worked_out = false;
  };

  void define(const Field& entry);
  Amount look_up(std::string_view name);
  void lay_out(const Field& grid, int ranks);

  std::map<std::string, Name, std::less<>> names_;
  std::vector<Dimension> dimensions_;
  int chain_ = 0;  ///< The names that are being worked out.
};

}  // namespace linkcast
