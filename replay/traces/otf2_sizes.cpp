#include "replay/traces/otf2_sizes.hpp"

#include <algorithm>
#include <numeric>

namespace linkcast {
namespace {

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
void spread(std::span<const RecordedPart> parts, Bytes total, Program& program) {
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
    part.operation->bytes = sum(out);
    part.operation->offsets = program.add_blocks(out);
    program.add_blocks(in);
  }
}

}  // namespace

void infer_sizes(std::span<const RecordedPart> parts, Program& program) {
  const std::uint64_t ranks = parts.size();
  std::vector<Bytes> sent;
  std::vector<Bytes> received;
  for (const RecordedPart& part : parts) {
    sent.push_back(part.sent);
    received.push_back(part.received);
  }
  const auto most = [](const std::vector<Bytes>& sizes) {
    return *std::max_element(sizes.begin(), sizes.end());
  };
  // The ranks other than the root record the size itself, unless they record nothing.
  const auto leaf = [&](const std::vector<Bytes>& at_leaves, const std::vector<Bytes>& at_root,
                        std::size_t rank) {
    if (most(at_leaves) == 0_B) return one_copy(most(at_root), ranks);
    return at_leaves[rank] > 0_B ? at_leaves[rank] : most(at_leaves);
  };
  const auto each = [&](auto size_at) {
    for (std::size_t rank = 0; rank < ranks; ++rank) parts[rank].operation->bytes = size_at(rank);
  };
  const auto in_blocks = [&](const std::vector<Bytes>& sizes) {
    const int offsets = program.add_blocks(sizes);
    for (const RecordedPart& part : parts) {
      part.operation->offsets = offsets;
      part.operation->bytes = program.block_offsets[offsets].back();
    }
  };
  switch (parts[0].operation->op) {
    case Collective::barrier:
      return;
    case Collective::bcast:
      return each([&](std::size_t rank) { return leaf(received, sent, rank); });
    case Collective::reduce:
      return each([&](std::size_t rank) { return leaf(sent, received, rank); });
    case Collective::scatter:
      return each([&](std::size_t rank) { return leaf(received, sent, rank) * ranks; });
    case Collective::gather:
      return each([&](std::size_t rank) { return leaf(sent, received, rank) * ranks; });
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
      return spread(parts, sum(received), program);
  }
}

}  // namespace linkcast
