#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace linkcast {

/// A temporary file without a name, made when it is first written. Forked workers can read it.
class SpillFile {
 public:
  SpillFile() = default;
  SpillFile(const SpillFile&) = delete;
  ~SpillFile();

  /// Returns where the space starts. It takes no room until it is written.
  std::uint64_t reserve(std::uint64_t size) { return (end_ += size) - size; }
  std::uint64_t size() const { return end_; }
  void write(std::uint64_t at, std::span<const std::byte> bytes);
  void read(std::uint64_t at, std::span<std::byte> bytes) const;

 private:
  int descriptor_ = -1;
  std::uint64_t end_ = 0;
};

/// A vector that keeps two pages in memory: its last, and the one last asked for. So a reference
/// lasts only until the next call.
template <class T>
class SpilledVector {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  SpilledVector(SpillFile& file, std::size_t page_size) : file_(&file), page_size_(page_size) {}

  std::size_t size() const { return spilled() + tail_.size(); }
  bool is_in_memory() const { return pages_ == 0; }
  T& back() { return tail_.back(); }

  T& push_back(const T& value) {
    if (tail_.size() == page_size_) {
      // Each extent of the file holds as many pages as all before it, and one more.
      if (std::has_single_bit(pages_ + 1))
        extents_.push_back(file_->reserve((pages_ + 1) * page_size_ * sizeof(T)));
      file_->write(address(pages_++), std::as_bytes(std::span(tail_)));
      tail_.clear();
    }
    return tail_.emplace_back(value);
  }

  T& operator[](std::size_t index) {
    if (index >= spilled()) return tail_[index - spilled()];
    if (window_.empty() || window_page_ != index / page_size_) {
      flush();
      window_page_ = index / page_size_;
      read_page(window_page_, window_);
    }
    return window_[index % page_size_];
  }

  /// Call after the last use of `[]`, and before those below.
  void flush() {
    if (!window_.empty()) file_->write(address(window_page_), std::as_bytes(std::span(window_)));
    window_ = std::vector<T>();
  }

  T get(std::size_t index) const {
    if (index >= spilled()) return tail_[index - spilled()];
    T value;
    file_->read(address(index / page_size_) + index % page_size_ * sizeof(T),
                std::as_writable_bytes(std::span(&value, 1)));
    return value;
  }

  /// All of a vector that `is_in_memory`.
  std::vector<T> take() { return std::move(tail_); }

  /// Reads a vector from its start.
  class Cursor {
   public:
    explicit Cursor(const SpilledVector& vector) : vector_(&vector) {}

    /// Null after the last.
    const T* next() {
      const std::size_t index = index_;
      if (index == vector_->size()) return nullptr;
      ++index_;
      if (index >= vector_->spilled()) return &vector_->tail_[index - vector_->spilled()];
      if (in_page_ == page_.size()) {
        vector_->read_page(index / vector_->page_size_, page_);
        in_page_ = 0;
      }
      return &page_[in_page_++];
    }

   private:
    const SpilledVector* vector_;
    std::size_t index_ = 0;
    std::size_t in_page_ = 0;
    std::vector<T> page_;
  };

 private:
  std::size_t spilled() const { return pages_ * page_size_; }

  std::uint64_t address(std::size_t page) const {
    const std::size_t within = page + 1 - std::bit_floor(page + 1);
    return extents_[std::bit_width(page + 1) - 1] + within * page_size_ * sizeof(T);
  }

  void read_page(std::size_t page, std::vector<T>& into) const {
    into.resize(page_size_);
    file_->read(address(page), std::as_writable_bytes(std::span(into)));
  }

  SpillFile* file_;
  std::size_t page_size_;
  std::size_t pages_ = 0;
  std::vector<std::uint64_t> extents_;
  std::vector<T> tail_;
  std::vector<T> window_;
  std::size_t window_page_ = 0;
};

}  // namespace linkcast
