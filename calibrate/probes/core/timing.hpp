#pragma once

#include <chrono>

#include "core/stopping.hpp"

namespace linkcast::probes {

/// The mean time of `calls` calls made back to back.
template <class Action>
Duration time_of(Action&& action, std::size_t calls = 1) {
  const auto start = std::chrono::steady_clock::now();
  for (std::size_t call = 0; call < calls; ++call) {
    action();
    asm volatile("" ::: "memory");  // The compiler may not merge or drop repeated calls.
  }
  return Duration(std::chrono::steady_clock::now() - start) / calls;
}

/// Takes samples from `trial`, which returns a Duration, until the stopping rule is content.
template <class Trial>
Summary sample(Trial&& trial) {
  StoppingRule rule;
  while (!rule.done()) rule.add(trial());
  return rule.summary();
}

/// Times `action`. Calls so short that reading the clock would distort them are batched.
template <class Action>
Summary measure(Action&& action) {
  constexpr Duration kShortestSample{2.0};
  std::size_t calls = 1;
  return sample([&] {
    Duration each = time_of(action, calls);
    while (each * calls < kShortestSample) each = time_of(action, calls *= 2);
    return each;
  });
}

}  // namespace linkcast::probes
