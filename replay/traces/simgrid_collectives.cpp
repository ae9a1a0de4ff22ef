#include "replay/traces/simgrid_actions.hpp"

namespace linkcast {

// Returns the flops that the trace charges for the reduction.
double ActionReader::read_arguments(Operation& operation) {
  const auto ranks = static_cast<std::size_t>(program_->ranks);
  const auto all_blocks = [&](Bytes block) {
    if (block > largest_size / ranks)
      throw bad_input("the blocks add up to more than {}", largest_size);
    return block * ranks;
  };
  // A rank other than the root knows the size of its own block only.
  const auto rooted_blocks = [&](std::size_t own, std::size_t own_type, std::size_t all,
                                 std::size_t all_type) {
    operation.peer = rank_at(ranks + 1);
    if (operation.peer == rank_) return blocks_at(all, all_type);
    std::vector<Bytes> sizes(ranks);
    sizes[rank_] = size_at(own, own_type);
    return sizes;
  };
  switch (operation.op) {
    case Collective::barrier:
      return 0;
    case Collective::bcast:
      expect(1, 4, "COUNT [ROOT [TYPE]]");
      operation.bytes = size_at(0, 2);
      operation.peer = rank_at(1);
      return 0;
    case Collective::reduce:
      expect(2, 4, "COUNT FLOPS [ROOT [TYPE]]");
      operation.bytes = size_at(0, 3);
      operation.peer = rank_at(2);
      return amount_at(1);
    case Collective::allreduce:
    case Collective::scan:
    case Collective::exscan:
    case Collective::reduce_scatter_block:
      expect(2, 3, "COUNT FLOPS [TYPE]");
      operation.bytes = has_blocks(operation.op) ? all_blocks(size_at(0, 2)) : size_at(0, 2);
      return amount_at(1);
    case Collective::alltoall:
    case Collective::allgather:
      expect(2, 4, "SEND_COUNT RECEIVE_COUNT [TYPE TYPE]");
      operation.bytes = all_blocks(size_at(1, 3));
      return 0;
    case Collective::gather:
    case Collective::scatter: {
      expect(2, 5, "SEND_COUNT RECEIVE_COUNT [ROOT [TYPE TYPE]]");
      operation.peer = rank_at(2);
      const bool sends = (operation.op == Collective::scatter) == (operation.peer == rank_);
      operation.bytes = all_blocks(sends ? size_at(0, 3) : size_at(1, 4));
      return 0;
    }
    case Collective::gatherv:
      expect(ranks + 1, ranks + 4, "SEND_COUNT, a count for each rank, [ROOT [TYPE TYPE]]");
      spool_->set_blocks(operation, rooted_blocks(0, ranks + 2, 1, ranks + 3));
      return 0;
    case Collective::scatterv:
      expect(ranks + 1, ranks + 4, "a count for each rank, RECEIVE_COUNT [ROOT [TYPE TYPE]]");
      spool_->set_blocks(operation, rooted_blocks(ranks, ranks + 3, 0, ranks + 2));
      return 0;
    case Collective::allgatherv: {
      expect(ranks + 1, 2 * ranks + 3, "SEND_COUNT, a count for each rank, [TYPE TYPE]");
      const std::size_t extra = arguments_.size() - ranks - 1;  // Types, displacements or both.
      spool_->set_blocks(operation,
                         blocks_at(1, extra == ranks && extra > 2 ? arguments_.size() : ranks + 2));
      return 0;
    }
    case Collective::reduce_scatter:
      expect(ranks + 1, ranks + 2, "a count for each rank, FLOPS [TYPE]");
      spool_->set_blocks(operation, blocks_at(0, ranks + 1));
      return amount_at(ranks);
    case Collective::alltoallv:
      expect(2 * ranks + 2, 2 * ranks + 4,
             "a total and a count for each rank, to send and then to receive, [TYPE TYPE]");
      spool_->set_blocks(operation, blocks_at(1, 2 * ranks + 2),
                         blocks_at(ranks + 2, 2 * ranks + 3));
      return 0;
  }
  return 0;
}

}  // namespace linkcast
