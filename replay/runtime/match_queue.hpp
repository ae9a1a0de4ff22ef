#pragma once

#include "replay/runtime/request.hpp"

#include <vector>

namespace linkcast {

/// Unmatched sends or receives, oldest first for each envelope. An entry has an `envelope` and
/// a `next` pointer.
template <class Entry>
class MatchQueue {
 public:
  void push(Entry& entry) {
    if (2 * ++size_ > buckets_.size()) grow();
    append(entry);
  }

  /// The oldest entry with this envelope, or null.
  Entry* find(const Envelope& envelope) {
    Entry* entry = bucket(envelope).first;
    while (entry != nullptr && entry->envelope != envelope) entry = entry->next;
    return entry;
  }

  /// The same, and removes it.
  Entry* take(const Envelope& envelope) {
    Bucket& list = bucket(envelope);
    Entry* before = nullptr;
    Entry* entry = list.first;
    while (entry != nullptr && entry->envelope != envelope)
      before = std::exchange(entry, entry->next);
    if (entry == nullptr) return nullptr;
    (before != nullptr ? before->next : list.first) = entry->next;
    if (list.last == entry) list.last = before;
    --size_;
    return entry;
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
  Bucket& bucket(const Envelope& envelope) {
    constexpr std::uint64_t odd = 0x9E3779B97F4A7C15;
    const std::uint64_t distance = static_cast<std::uint32_t>(envelope.to - envelope.from);
    const std::uint64_t label =
        (static_cast<std::uint64_t>(envelope.tag) * odd + envelope.context) * odd;
    return buckets_[(envelope.to + (((label >> 32) + distance) * odd >> 32)) &
                    (buckets_.size() - 1)];
  }

  void append(Entry& entry) {
    Bucket& list = bucket(entry.envelope);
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
