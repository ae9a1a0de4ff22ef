// The paths of messages that are copied through a buffer on their way.

#include "model/transport.hpp"

namespace linkcast {

Stage Transports::staging_copy(const Seat& seat, Buffers way, Through through, Bytes bytes) const {
  if (through != Through::gdrcopy) return copy(seat, way, through == Through::pinned, bytes);
  const bool down = way == Buffers::DH;
  Stage stage = priced(seat, down ? Mover::download : Mover::upload,
                       down ? Cost::gdrcopy_d2h : Cost::gdrcopy_h2d, bytes);
  resources(seat).add_route(down ? seat.gpu : seat.cpu, down ? seat.cpu : seat.gpu,
                            stage.at_source);
  return stage;
}

void Transports::add_staging(const Ends& ends, Buffers buffers, Through through, Bytes bytes,
                             Path& path) const {
  if (through == Through::device) {
    if (buffers == Buffers::DD) path.stages.push_back(copy(ends.from, Buffers::DD, true, bytes));
    path.stages.push_back(direct(ends, buffers, bytes));
    return;
  }
  if (from_device(buffers))
    path.stages.push_back(staging_copy(ends.from, Buffers::DH, through, bytes));
  // Two GPUs of a node copy straight into and out of the library's shared segment on the sender's
  // CPU, and only a flag passes between the processes.
  const bool shared = ends.same_node && buffers == Buffers::DD && !by_hand_;
  path.stages.push_back(
      shared ? Stage{Mover::shared_memory, costs(ends.from)[Cost::shared_memory].at(0_B).latency}
             : direct(ends, Buffers::HH, bytes));
  if (!to_device(buffers)) return;
  Seat reader = ends.to;
  if (shared) reader.cpu = ends.from.cpu;
  path.stages.push_back(at_receiver(staging_copy(reader, Buffers::HD, through, bytes)));
}

// A pipeline holds the resources of all its hops at once, and runs at the pace of the slowest. The
// first block passes through every hop before anything arrives, which adds the other hops' times.
Stage Transports::overlap(const Ends& ends, std::span<const Stage> hops, Bytes block) const {
  Stage pipeline{Mover::pipeline};
  Seconds slowest;
  for (const Stage& hop : hops) {
    const Rate alone = std::min(limit_of(hop, ends.from, ends.to).rate,
                                hop.crosses_fabric ? node(ends.from).nic_rate : unlimited);
    pipeline.delay += hop.delay + block / alone;
    // Blocks follow each other in flight, but each copy is a call of its own.
    const Seconds pace = block / alone + (hop.is_flight() ? Seconds{} : hop.delay);
    if (pace > slowest) pipeline.paced_by = hop.mover;
    slowest = std::max(slowest, pace);
    pipeline.crosses_fabric |= hop.crosses_fabric;
    pipeline.source_gpu_works |= hop.source_gpu_works;
    pipeline.target_gpu_works |= hop.target_gpu_works;
    pipeline.at_source.insert(pipeline.at_source.end(), hop.at_source.begin(), hop.at_source.end());
    pipeline.at_target.insert(pipeline.at_target.end(), hop.at_target.begin(), hop.at_target.end());
  }
  pipeline.delay -= slowest;
  pipeline.cap = block / slowest;
  return pipeline;
}

}  // namespace linkcast
