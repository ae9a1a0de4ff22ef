// The paths of messages that a running kernel moves: no copy is launched, and the bytes stream
// through all their hops at once.

#include "model/channels/channel_model.hpp"
#include "model/transport.hpp"

namespace linkcast {
namespace {

/// What each channel moves of a message, which is the size that its costs depend on.
Bytes per_channel(Bytes bytes, Via via) { return bytes / std::max<int>(via.channels, 1); }

}  // namespace

Via Transports::complete(const Ends& ends, Bytes bytes, Via via) const {
  const ChannelModel& model = *stack_->channels;
  const Node& local = node(ends.from);
  if (via.protocol == Protocol::none) {
    const Via chosen = model.peer_via(
        bytes, ends.same_node ? model.peer_channels(local, ends.from.gpu, ends.to.gpu)
                              : model.channels_per_net_peer);
    via.protocol = chosen.protocol;
    via.channels = chosen.channels;
  }
  // The GPU in the receiver's place has the NIC on the receiver's rail.
  if (!ends.same_node && via.source_nic == Via::own && model.relays_to_rail &&
      ends.from.type == ends.to.type &&
      model.can_relay(local, ends.from.gpu, ends.to.gpu, ends.to.nic)) {
    via.source_nic = static_cast<std::int16_t>(local[ends.to.nic].number);
    via.relay = static_cast<std::int8_t>(local[ends.to.gpu].number);
  }
  return via;
}

Stage Transports::in_kernel(const Ends& ends, Bytes bytes, Via via) const {
  const Segment& protocol =
      price(via.is_in_nvswitch() ? "nvls" : protocols[via.protocol], per_channel(bytes, via));
  Stage stage{Mover::ipc, protocol.latency, protocol.rate * via.channels};
  if (ends.same_node) {
    kernel_to_peer(ends, bytes, via, stage);
  } else {
    kernel_to_network(ends, bytes, via, stage);
  }
  stage.lockstep = via.lockstep;
  return stage;
}

void Transports::kernel_to_peer(const Ends& ends, Bytes bytes, Via via, Stage& stage) const {
  const Node& local = node(ends.from);
  const NodeResources& links = resources(ends.from);
  const DeviceId from = ends.from.gpu;
  const DeviceId to = ends.to.gpu;
  if (via.is_in_nvswitch()) {
    // The head's own share passes through the switch as well, so the first loads both its ways.
    const bool reduced = via.switching <= Switching::first_reduced;
    links.add_switch_port(reduced ? from : to, reduced, stage.at_source);
    if (via.switching == Switching::reduced || via.switching == Switching::multicast) return;
    for (const bool up : {true, false})
      links.add_switch_port(reduced ? to : from, up, stage.at_source);
  } else if (via.switching == Switching::through_host) {
    add_host_leg(ends.to, ends.to.cpu, false, stage.at_source);
    add_overhead("host_memory", bytes, via, stage);
  } else if (from == to) {
    links.add_memory(from, 2, stage.at_source);
  } else if (stack_->channels->uses_p2p(local, from, to)) {
    links.add_route(from, to, stage.at_source);
    links.add_peer_copy(from, to, stage.at_source);
    if (local.nvlinks_between(from, to) == 0) add_overhead("pcie", bytes, via, stage);
  } else if (stack_->channels->shared_memory) {
    stage.mover = Mover::shared_memory;
    add_host_leg(ends.from, ends.to.cpu, true, stage.at_source);
    add_host_leg(ends.to, ends.to.cpu, false, stage.at_source);
    add_overhead("host_memory", bytes, via, stage);
  } else {
    throw no_answer("{} would send between two GPUs of a node through a NIC, which is not modelled",
                    stack_->label());
  }
}

void Transports::kernel_to_network(const Ends& ends, Bytes bytes, Via via, Stage& stage) const {
  const bool is_send = via.target_nic == Via::own;  // A channel names its NICs.
  Ends wire = ends;
  if (via.relay != Via::own) wire.from.gpu = node(ends.from).all(DeviceKind::gpu)[via.relay];
  const auto is_direct = [&](const Seat& seat, bool sending) {
    return stack_->channels->uses_gdr(node(seat), seat.gpu, seat.nic, sending);
  };
  // The proxy thread checks LL's flags itself, so that protocol is always sent from host memory.
  const bool could_read = is_direct(wire.from, true);
  const bool reads = could_read && via.protocol != Protocol::ll;
  const bool writes = is_direct(wire.to, false);
  const Stage own = std::exchange(stage, over_network(wire, buffers_of(reads, writes), bytes));
  stage.delay += own.delay;
  stage.cap = std::min(stage.cap, own.cap);
  if (via.relay != Via::own) {
    resources(ends.from).add_route(ends.from.gpu, wire.from.gpu, stage.at_source);
    if (is_send) add_overhead("relay", bytes, via, stage);
  }
  if (!could_read) {
    add_host_leg(wire.from, wire.from.cpu, true, stage.at_source);
  } else if (!reads) {
    resources(wire.from).add_route(wire.from.gpu, wire.from.cpu, stage.at_source);
  }
  const bool is_fetched = !writes && via.switching != Switching::through_host;
  if (is_fetched) add_host_leg(wire.to, wire.to.cpu, false, stage.at_target);
  if (!could_read || !writes) add_overhead("host_memory", bytes, via, stage);
  // The NIC cannot start on a slice until all of it is in host memory, nor the GPU until all of it
  // has arrived there. Later slices overlap these extra hops.
  const Bytes step = (*stack_->channels)[via.protocol].buffer / ChannelModel::buffer_steps;
  const Bytes slice = std::min(bytes, step * std::max<int>(via.channels, 1));
  const bool is_sliced = via.protocol != Protocol::ll;  // LL's flags come with every word.
  const auto hop = [&](const Seat& seat, Cost cost) {
    return slice / std::min(stage.cap, costs(seat)[cost].peak_rate());
  };
  if (!could_read && is_sliced && via.switching != Switching::through_host)
    stage.delay += hop(wire.from, Cost::d2h);
  if (is_fetched && is_sliced) stage.delay += hop(wire.to, Cost::h2d);
  add_overhead("proxy", bytes, via, stage);
  if (via.protocol == Protocol::simple) add_overhead("flush", bytes, via, stage);
  if (is_send) add_overhead("peer_proxy", bytes, via, stage);
  add_proxy(bytes, via, is_send, stage);
}

// One thread of the host posts every channel's part of all a rank's messages to the NIC. It posts
// one part while the NIC sends the one before.
void Transports::add_proxy(Bytes bytes, Via via, bool is_send, Stage& stage) const {
  const Bytes part = per_channel(bytes, via);
  const auto add = [&](std::string_view name) {
    const Segment& cost = price(name, part);
    stage.delay += cost.latency;
    stage.occupies += cost.time(part) * via.channels;
    const Seconds rest = cost.time(part) * via.channels - cost.latency;
    if (rest > Seconds{} && bytes > 0_B) stage.cap = std::min(stage.cap, bytes / rest);
  };
  add("post");
  if (via.protocol == Protocol::ll) add("ll_post");
  if (via.protocol == Protocol::simple) add("simple_post");
  if (is_send) add("peer_post");
}

void Transports::add_overhead(std::string_view name, Bytes bytes, Via via, Stage& stage) const {
  const Segment& cost = price(name, per_channel(bytes, via));
  stage.delay += cost.latency;
  stage.cap = std::min(stage.cap, cost.rate * via.channels);
}

}  // namespace linkcast
