#pragma once

#include "replay/traces/spool.hpp"
#include "replay/traces/trace.hpp"

#include <map>

namespace linkcast {

/// Turns the lines of one rank of a SimGrid time-independent trace into operations.
class ActionReader {
 public:
  ActionReader(Program& program, Spool& spool, Rank rank)
      : program_(&program), spool_(&spool), rank_(rank), operations_(&spool.lane(rank)) {}

  /// `words` is a whole line: the rank, the action and its arguments.
  void read(std::span<const std::string_view> words, int line);
  /// Call after the last line.
  void finish();

  bool initialised() const { return initialised_; }
  bool finalized() const { return finalized_; }
  bool splits_communicators() const { return splits_; }

 private:
  /// A trace names a request by its source, destination and tag.
  struct Open {
    int handle;
    std::ptrdiff_t last_test = -1;  ///< Its place among the lane's operations.
  };
  using Key = std::tuple<Rank, Rank, int>;

  void expect(std::size_t least, std::size_t most, std::string_view usage) const;
  Rank rank_at(std::size_t index) const;
  Rank source_at(std::size_t index) const;
  int tag_at(std::size_t index) const;
  double amount_at(std::size_t index) const;
  Bytes size_at(std::size_t index, std::size_t type_index) const;
  std::vector<Bytes> blocks_at(std::size_t index, std::size_t type_index) const;

  Operation& add(Operation::Kind kind, std::string_view name);
  void post(Operation& operation, const Key& key);
  void point_to_point(Operation::Kind kind, Operation::Mode mode, bool blocking,
                      std::string_view name);
  void sendrecv();
  void wait_or_test(bool is_test);
  void settle_by_test(std::multimap<Key, Open>::iterator request);
  void collective(Collective op, bool blocking);
  double read_arguments(Operation& operation);
  void read_other(std::string_view action);

  Program* program_;
  Spool* spool_;
  Rank rank_;
  SpilledVector<Operation>* operations_;
  std::span<const std::string_view> arguments_;
  int line_ = 0;
  Bytes default_type_{1};
  Handles handles_;
  std::multimap<Key, Open> open_;
  bool initialised_ = false;
  bool finalized_ = false;
  bool splits_ = false;
};

}  // namespace linkcast
