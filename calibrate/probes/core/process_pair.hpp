#pragma once

#include <sys/types.h>

#include <cstddef>
#include <functional>
#include <type_traits>

namespace linkcast::probes {

/// Two processes of one node that run the same code and keep in step through shared memory.
class ProcessPair {
 public:
  /// Forks and runs `body` in both processes, but returns only in the first. An exception in
  /// either, or the death of the second, becomes an exception there. Call it before starting CUDA,
  /// which does not survive a fork.
  static void run(const std::function<void(ProcessPair&)>& body);

  /// 0 in the first process and 1 in the second.
  int rank() const { return rank_; }
  /// Spins until the other process has called it as often.
  void barrier();

  /// Returns the value that the other process passed.
  template <class T>
  T exchange(T value) {
    static_assert(std::is_trivially_copyable_v<T> && sizeof(T) <= kMailboxSize);
    exchange_bytes(&value, sizeof value);
    return value;
  }

  /// Returns the first process's value in both.
  template <class T>
  T first(T value) {
    const T other = exchange(value);
    return rank_ == 0 ? value : other;
  }

 private:
  static constexpr std::size_t kMailboxSize = 256;
  struct Shared;

  ProcessPair(Shared& shared, pid_t child) : shared_(shared), child_(child), rank_(child == 0) {}
  void exchange_bytes(void* value, std::size_t size);
  bool second_has_ended(int wait_flags) const;
  [[noreturn]] void throw_failure_of_second() const;

  Shared& shared_;
  pid_t child_;
  int rank_;
  unsigned long barriers_ = 0;
};

}  // namespace linkcast::probes
