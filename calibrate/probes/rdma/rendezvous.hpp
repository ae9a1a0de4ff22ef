#pragma once

#include <chrono>
#include <string>
#include <type_traits>

namespace linkcast::probes {

/// Two processes that meet in a folder on a shared file system. Both run the same command, so any
/// launcher can start them, and neither opens a network port. A folder serves one meeting.
class Rendezvous {
 public:
  /// Throws UsageError if two processes have already met there.
  explicit Rendezvous(std::string folder, std::chrono::seconds patience = std::chrono::minutes(3));
  /// Tells the other process not to wait any longer.
  ~Rendezvous();
  Rendezvous(const Rendezvous&) = delete;
  Rendezvous& operator=(const Rendezvous&) = delete;

  bool first() const { return rank_ == 0; }
  void barrier() { exchange(char{}); }

  /// Returns the value that the other process passed. Throws if it has left or stays silent.
  template <class T>
  T exchange(T value) {
    static_assert(std::is_trivially_copyable_v<T>);
    exchange_bytes(reinterpret_cast<char*>(&value), sizeof value);
    return value;
  }

 private:
  void exchange_bytes(char* value, std::size_t size);
  std::string file(int rank, const std::string& name) const;

  std::string folder_;
  std::chrono::seconds patience_;
  int rank_ = 0;
  int messages_ = 0;
};

}  // namespace linkcast::probes
