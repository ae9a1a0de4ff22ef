#pragma once

#include "replay/runtime/request.hpp"

#include <vector>

namespace linkcast {

/// Unmatched sends or receives, oldest first for each pair of ranks. An entry has an `envelope`
/// and a `next` pointer.
template <class Entry>
class MatchQueue {
 public:
  bool empty() const { return size_ == 0; }

  void push(Entry& entry) {
    if (2 * ++size_ > buckets_.size()) grow();
    append(entry);
  }

  /// The oldest entry between these two that `accept` takes, or null.
  template <class Accept>
  Entry* find(Rank from, Rank to, Accept accept) {
    for (Entry* entry = bucket(from, to).first; entry != nullptr; entry = entry->next) {
      if (entry->envelope.from == from && entry->envelope.to == to && accept(*entry)) return entry;
    }
    return nullptr;
  }

  void remove(Entry& entry) {
    Bucket& list = bucket(entry.envelope.from, entry.envelope.to);
    Entry* before = nullptr;
    for (Entry* other = list.first; other != &entry; other = other->next) before = other;
    (before != nullptr ? before->next : list.first) = entry.next;
    if (list.last == &entry) list.last = before;
    --size_;
  }

  template <class Visit>
  void for_each(Visit visit) const {
    for (const Bucket& list : buckets_) {
      for (Entry* entry = list.first; entry != nullptr;) visit(*std::exchange(entry, entry->next));
    }
  }

 private:
  struct Bucket {
    Entry* first = nullptr;
    Entry* last = nullptr;
  };

  // Pairs the same distance apart, as in most collectives, get neighbouring buckets.
  Bucket& bucket(Rank from, Rank to) {
    const std::uint64_t distance = static_cast<std::uint32_t>(to - from);
    return buckets_[(to + (distance * 0x9E3779B97F4A7C15 >> 32)) & (buckets_.size() - 1)];
  }

  void append(Entry& entry) {
    Bucket& list = bucket(entry.envelope.from, entry.envelope.to);
    entry.next = nullptr;
    (list.last != nullptr ? list.last->next : list.first) = &entry;
    list.last = &entry;
  }

  void grow() {
    MatchQueue larger;
    larger.buckets_.resize(4 * buckets_.size());
    for_each([&](Entry& entry) { larger.append(entry); });
    buckets_.swap(larger.buckets_);
  }

  std::vector<Bucket> buckets_{16};
  std::size_t size_ = 0;
};

}  // namespace linkcast
