#include "replay/traces/otf2_sizes.hpp"

#include <algorithm>
#include <numeric>

namespace linkcast {
namespace {

/// One rank's part in an instance of a collective.
struct RecordedPart {
  Operation* operation;
  Bytes sent;
  Bytes received;
};

/// One of the copies in a total: there is one for each rank, or one fewer in place. The record does
/// not say which, so in place is taken only where nothing else gives whole 4-byte elements.
Bytes one_copy(Bytes total, std::uint64_t ranks) {
  const bool in_place =
      ranks > 1 && total.value % (4 * ranks) != 0 && total.value % (4 * (ranks - 1)) == 0;
  return total / (in_place ? ranks - 1 : ranks);
}

Bytes sum(const std::vector<Bytes>& sizes) {
  return std::accumulate(sizes.begin(), sizes.end(), 0_B);
}

/// `copies` holds a block times the ranks for each rank; `whole` is all blocks once.
std::vector<Bytes> blocks_from(std::vector<Bytes> copies, Bytes whole) {
  const std::uint64_t ranks = copies.size();
  const bool in_place = ranks > 1 && sum(copies) != whole * ranks;
  for (Bytes& size : copies) size = size / (in_place ? ranks - 1 : ranks);
  return copies;
}

/// Only each rank's totals are known. Each spreads its bytes in proportion to what others receive.
void spread(std::span<const RecordedPart> parts, Bytes total, Spool& spool) {
  const auto share = [&](const RecordedPart& from, const RecordedPart& to) {
    const double fraction =
        static_cast<double>(to.received.value) / std::max<double>(1, total.value);
    return Bytes(static_cast<std::uint64_t>(static_cast<double>(from.sent.value) * fraction));
  };
  for (const RecordedPart& part : parts) {
    std::vector<Bytes> out;
    std::vector<Bytes> in;
    for (const RecordedPart& other : parts) {
      out.push_back(share(part, other));
      in.push_back(share(other, part));
    }
    spool.set_blocks(*part.operation, out, in);
  }
}

/// The parts are in the communicator's order.
void size_instance(std::span<const RecordedPart> parts, Spool& spool) {
  const std::uint64_t ranks = parts.size();
  std::vector<Bytes> sent;
  std::vector<Bytes> received;
  for (const RecordedPart& part : parts) {
    sent.push_back(part.sent);
    received.push_back(part.received);
  }
  // The ranks other than the root record the size itself, unless they record nothing.
  const auto leaf = [&](const std::vector<Bytes>& at_leaves, const std::vector<Bytes>& at_root,
                        std::uint64_t times = 1) {
    const Bytes most = std::ranges::max(at_leaves);
    const Bytes usual = most > 0_B ? most : one_copy(std::ranges::max(at_root), ranks);
    return [&at_leaves, usual, times](std::size_t rank) {
      return (at_leaves[rank] > 0_B ? at_leaves[rank] : usual) * times;
    };
  };
  const auto each = [&](auto size_at) {
    for (std::size_t rank = 0; rank < ranks; ++rank) parts[rank].operation->bytes = size_at(rank);
  };
  const auto in_blocks = [&](const std::vector<Bytes>& sizes) {
    spool.set_blocks(*parts[0].operation, sizes);
    for (const RecordedPart& part : parts) {
      part.operation->offsets = parts[0].operation->offsets;
      part.operation->bytes = parts[0].operation->bytes;
    }
  };
  switch (parts[0].operation->op) {
    case Collective::barrier:
      return;
    case Collective::bcast:
      return each(leaf(received, sent));
    case Collective::reduce:
      return each(leaf(sent, received));
    case Collective::scatter:
      return each(leaf(received, sent, ranks));
    case Collective::gather:
      return each(leaf(sent, received, ranks));
    case Collective::allreduce:
      return each([&](std::size_t rank) { return one_copy(sent[rank], ranks); });
    case Collective::allgather:
    case Collective::alltoall:
    case Collective::reduce_scatter_block:
      return each([&](std::size_t rank) { return one_copy(received[rank], ranks) * ranks; });
    case Collective::scan:
    case Collective::exscan:  // A rank receives one copy more than the rank before it.
      return each(
          [&](std::size_t) { return ranks > 1 && received[0] == 0_B ? received[1] : received[0]; });
    case Collective::gatherv:
      return in_blocks(sent);
    case Collective::scatterv:
      return in_blocks(received);
    case Collective::allgatherv:
      return in_blocks(blocks_from(sent, received[0]));
    case Collective::reduce_scatter:
      return in_blocks(blocks_from(received, sent[0]));
    case Collective::alltoallv:
      return spread(parts, sum(received), spool);
  }
}

}  // namespace

std::size_t Otf2Totals::add(std::size_t lane, std::size_t operation, std::uint64_t ticks) {
  Calls& calls = calls_.try_emplace(lane, spool_.make_list<Call>()).first->second;
  calls.push_back({ticks, lane, operation});
  return calls.size() - 1;
}

void Otf2Totals::set(std::size_t lane, std::size_t entry, int communicator,
                     const Otf2Event& event) {
  Call& call = calls_.at(lane)[entry];
  call.communicator = communicator;
  call.sent = event.sent;
  call.received = event.received;
}

std::map<std::pair<int, Rank>, Otf2Totals::Calls> Otf2Totals::sorted_calls() {
  std::map<Rank, std::vector<Calls::Cursor>> threads;
  for (auto& [lane, calls] : calls_) {
    calls.flush();
    threads[program_.lanes[lane].rank].emplace_back(calls);
  }
  std::map<std::pair<int, Rank>, Calls> sorted;
  for (auto& [rank, cursors] : threads) {
    std::vector<const Call*> heads;
    for (Calls::Cursor& cursor : cursors) heads.push_back(cursor.next());
    const auto start = [](const Call* call) { return call != nullptr ? call->ticks : UINT64_MAX; };
    for (auto head = heads.begin(); *(head = std::ranges::min_element(heads, {}, start)) != nullptr;
         *head = cursors[head - heads.begin()].next()) {
      if ((*head)->communicator < 0) continue;
      sorted.try_emplace({(*head)->communicator, rank}, spool_.make_list<Call>())
          .first->second.push_back(**head);
    }
  }
  return sorted;
}

// Ranks call the collectives of a communicator in the same order, which pairs their records up.
// Records that do not pair up are left for the replay to report.
void Otf2Totals::infer_sizes() {
  const auto sorted = sorted_calls();
  std::uint64_t estimated = 0;
  for (int communicator = 0; communicator < std::ssize(program_.communicators); ++communicator) {
    const std::vector<Rank>& members = program_.communicators[communicator];
    std::vector<Calls::Cursor> cursors;
    for (const Rank rank : members) {
      if (const auto calls = sorted.find({communicator, rank}); calls != sorted.end())
        cursors.emplace_back(calls->second);
    }
    // Each part is in another lane, so the references last.
    for (std::vector<RecordedPart> parts;; parts.clear()) {
      for (Calls::Cursor& cursor : cursors) {
        if (const Call* call = cursor.next())
          parts.push_back({&spool_.lane(call->lane)[call->operation], call->sent, call->received});
      }
      if (parts.empty()) break;
      const Collective op = parts[0].operation->op;
      const auto agrees = [&](const RecordedPart& part) { return part.operation->op == op; };
      if (std::count_if(parts.begin(), parts.end(), agrees) == std::ssize(members)) {
        size_instance(parts, spool_);
        estimated += op == Collective::alltoallv ? 1 : 0;
      } else {
        for (const RecordedPart& part : parts) part.operation->bytes = 0_B;
      }
    }
  }
  if (estimated > 0) {
    program_.warnings.push_back(
        fmt::format("OTF2 holds only each rank's totals for {}; they are spread over its peers in "
                    "proportion to what each received",
                    counted(estimated, "alltoallv call")));
  }
}

}  // namespace linkcast
