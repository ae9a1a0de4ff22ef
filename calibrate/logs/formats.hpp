#pragma once

#include "calibrate/logs/log.hpp"

namespace linkcast::logs {

/// The reader of one tool's output.
struct Format {
  std::string_view tool;
  bool (*begins)(const Line& line);     ///< Whether the tool's output may begin with this line.
  void (*read)(Lines lines, Log& log);  ///< Gets the lines from there, of one run or several.
};

extern const Format osu, nccl_tests, perftest, imb, p2p_sample, nvbandwidth, gdrcopy;

inline constexpr std::array formats{&osu,        &nccl_tests,  &perftest, &imb,
                                    &p2p_sample, &nvbandwidth, &gdrcopy};

}  // namespace linkcast::logs
