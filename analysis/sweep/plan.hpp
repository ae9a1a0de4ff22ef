#pragma once

#include "model/names.hpp"
#include "model/units.hpp"

#include <filesystem>

namespace linkcast::sweep {

/// What a price can be given for.
enum class Part { node, gpu, nic, network_switch, switch_port, cable };
inline constexpr auto parts =
    vocabulary<Part>("part", "node", "gpu", "nic", "switch", "switch_port", "cable");

using Prices = std::array<std::optional<double>, parts.size>;

/// An option of the job, a field of the platform, or "set.NAME", "param.NAME" or "algorithm.OP".
struct Setting {
  std::string key;
  std::string value;
  std::string place{};
};

/// One value of an axis.
struct Choice {
  std::string label;
  std::string place;
  std::vector<Setting> settings;
  Prices prices{};
};

struct Axis {
  std::string name;
  std::vector<Choice> choices;
};

/// Every combination of the choices of some axes. They are numbered with the last axis turning
/// fastest, so that number 0 has the first choice of each.
struct Space {
  std::vector<Axis> axes;

  int size() const { return stride(-1); }
  /// From a combination to the one with the next choice of this axis.
  int stride(int axis) const;
  int position(int combination, int axis) const {
    return combination / stride(axis) % static_cast<int>(axes[axis].choices.size());
  }
  std::vector<const Choice*> choices(int combination) const;
  /// "nics.count=4, stack=nccl".
  std::string describe(int combination) const;
};

/// A workload file or a trace.
struct Work {
  std::string name;
  std::filesystem::path path;
  double weight = 1;  ///< How often it counts in a design's time.
  std::optional<Seconds> target{};
};

/// One simulation.
struct Run {
  int design = 0;
  int assumption = 0;
  int work = 0;
};

struct Plan {
  std::string summary;
  std::vector<Work> works;
  Choice base;
  Space designs;
  Space assumptions;  ///< What the buyer cannot choose. Number 0 is the expected case.
  std::optional<Seconds> target;
  double model_error = 0.2;  ///< As a share of the time in communication.
  std::string currency;

  /// By design, then by assumption, then by work.
  std::vector<Run> runs() const;
  /// The base, with the design's and the assumptions' choices laid over it.
  Choice merged(const Run& run) const;
  bool has_target() const;
};

Plan read_plan(const std::filesystem::path& path);

}  // namespace linkcast::sweep
