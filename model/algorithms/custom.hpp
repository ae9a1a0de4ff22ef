#pragma once

#include "model/algorithms/algorithm.hpp"

#include <string>

namespace linkcast {

struct ChannelModel;

/// An algorithm that a user supplies while the program runs.
class CustomAlgorithm {
 public:
  CustomAlgorithm(Collective op, std::string name, std::string summary)
      : op(op), name_(std::move(name)), summary_(std::move(summary)) {}
  CustomAlgorithm(const CustomAlgorithm&) = delete;
  virtual ~CustomAlgorithm() = default;

  Collective op;
  Protocol protocol = Protocol::none;  ///< Where it is written for a GPU kernel.
  bool in_place = true;                ///< Otherwise it copies its input itself.

  const std::string& name() const { return name_; }
  /// As it would stand in a table of built-in algorithms, without steps.
  const Algorithm& entry() const { return entry_; }

  /// Why it cannot perform a call, such as "is for 8 ranks"; empty if it can.
  virtual std::string obstacle(const Call& call) const = 0;
  virtual Steps steps(const Call& call) const = 0;
  /// Proves it right and returns what the proof covers, or throws the fault. One that is written
  /// for any number of ranks is proved for each of `counts`.
  virtual std::string prove(std::span<const int> counts) const = 0;

 private:
  std::string name_;
  std::string summary_;
  Algorithm entry_{name_, nullptr, summary_};
};

/// The messages that fit in the buffer between two thread blocks.
constexpr int slots_of(Protocol protocol) { return protocol == Protocol::simple ? 2 : 8; }
/// The most data in one of them.
Bytes slot_bytes(const ChannelModel& model, Protocol protocol);

}  // namespace linkcast
