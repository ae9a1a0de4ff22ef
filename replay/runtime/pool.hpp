#pragma once

#include <memory>
#include <vector>

namespace linkcast {

/// Objects with stable addresses, for reuse. One that is taken holds whatever its last user left.
template <class T>
class Pool {
 public:
  T& take() {
    if (free_.empty()) grow();
    T* object = free_.back();
    free_.pop_back();
    return *object;
  }

  void give_back(T& object) { free_.push_back(&object); }

 private:
  void grow() {
    const std::size_t size = std::size_t{8} << std::min<std::size_t>(blocks_.size(), 7);
    T* block = blocks_.emplace_back(std::make_unique<T[]>(size)).get();
    for (std::size_t i = size; i-- > 0;) free_.push_back(block + i);
  }

  std::vector<std::unique_ptr<T[]>> blocks_;
  std::vector<T*> free_;
};

}  // namespace linkcast
