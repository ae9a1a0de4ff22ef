#pragma once

#include "replay/runtime/match_queue.hpp"

#include <algorithm>
#include <map>

namespace linkcast {

/// Pairs messages with receives as MPI does: each takes the oldest of the others that fits. A
/// message has an `envelope`, an `order` and a `next` pointer.
template <class Message>
class Matcher {
 public:
  /// The receive that takes this message. If there is none, the message waits for one.
  Request* offer(Message& message) {
    const Envelope& envelope = message.envelope;
    const bool is_plain = wildcards_.empty() || envelope.in_collective();
    if (Request* receive = receives_.take(is_plain ? envelope : oldest_taker(envelope)))
      return receive;
    message.order = count_++;
    messages_.push(message);
    if (is_plain) return nullptr;
    for (const Wildcard wildcard : wildcards_) index(wildcard, message);
    return nullptr;
  }

  /// The message that this receive takes. If there is none, the receive waits for one.
  Message* post(Request& receive) {
    const Envelope& wanted = receive.envelope;
    const bool in_collective = wanted.in_collective();
    const Wildcard wildcard{wanted.from == any_source, wanted.tag == any_tag && !in_collective};
    Message* message =
        wildcard == Wildcard{} ? messages_.take(wanted) : take_oldest(wildcard, wanted);
    if (message == nullptr) {
      receive.order = count_++;
      receives_.push(receive);
    } else if (!in_collective) {
      for (const Wildcard each : wildcards_)
        waiting_.erase({each.applied_to(message->envelope), message->order});
    }
    return message;
  }

  const MatchQueue<Message>& messages() const { return messages_; }
  const MatchQueue<Request>& receives() const { return receives_; }

 private:
  /// What a receive leaves open.
  struct Wildcard {
    bool source = false;
    bool tag = false;

    bool operator==(const Wildcard&) const = default;
    Envelope applied_to(Envelope envelope) const {
      if (source) envelope.from = any_source;
      if (tag) envelope.tag = any_tag;
      return envelope;
    }
  };

  /// The envelope of the oldest receive that fits a message; its own if none does.
  Envelope oldest_taker(const Envelope& envelope) {
    const Request* oldest = receives_.find(envelope);
    for (const Wildcard wildcard : wildcards_) {
      const Request* other = receives_.find(wildcard.applied_to(envelope));
      if (other != nullptr && (oldest == nullptr || other->order < oldest->order)) oldest = other;
    }
    return oldest != nullptr ? oldest->envelope : envelope;
  }

  Message* take_oldest(Wildcard wildcard, const Envelope& wanted) {
    if (std::ranges::find(wildcards_, wildcard) == wildcards_.end()) {
      wildcards_.push_back(wildcard);
      messages_.for_each([&](const Message& message) {
        if (!message.envelope.in_collective()) index(wildcard, message);
      });
    }
    const auto oldest = waiting_.lower_bound({wanted, 0});
    if (oldest == waiting_.end() || oldest->first.first != wanted) return nullptr;
    return messages_.take(oldest->second->envelope);
  }

  void index(Wildcard wildcard, const Message& message) {
    waiting_.emplace(std::pair(wildcard.applied_to(message.envelope), message.order), &message);
  }

  MatchQueue<Message> messages_;
  MatchQueue<Request> receives_;
  std::uint64_t count_ = 0;
  std::vector<Wildcard> wildcards_;  ///< Those that the application has used so far.
  /// The application's unmatched messages, as each of those sees them, and by age.
  std::map<std::pair<Envelope, std::uint64_t>, const Message*> waiting_;
};

}  // namespace linkcast
