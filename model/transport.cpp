#include "model/transport.hpp"

#include "model/channels/channel_model.hpp"

namespace linkcast {
namespace {

/// Adds a cost that is paid on the same pass over the bytes.
void charge(Stage& stage, const Segment& cost) {
  stage.delay += cost.latency;
  stage.cap = std::min(stage.cap, cost.rate);
}

}  // namespace

Transports::Transports(const Platform& platform, const Stack& stack, int ranks_per_node)
    : platform_(&platform),
      stack_(&stack),
      overheads_(stack.overheads),
      by_hand_(stack.stages_by_hand()) {
  for (int type = 0; type < platform.types(); ++type) {
    resources_.emplace_back(platform.node_of_type(type), platform.costs_of_type(type),
                            ranks_per_node);
  }
  if (const auto fitted = platform.stack_overheads.find(stack.name);
      fitted != platform.stack_overheads.end()) {
    for (const auto& [name, curve] : fitted->second) overheads_[name] = curve;
  }
  if (by_hand_) return;
  copy_overhead_ = collective_copy_overhead_ = overhead("gpu_copy").at(0_B).latency;
  const auto other = platform.stack_overheads.find(stack.collectives_copy_like);
  if (other != platform.stack_overheads.end() && other->second.contains("gpu_copy")) {
    collective_copy_overhead_ = other->second.at("gpu_copy").at(0_B).latency;
  }
}

const Curve& Transports::overhead(std::string_view name) const {
  static const Curve nothing;
  const auto found = overheads_.find(name);
  return found != overheads_.end() ? found->second : nothing;
}

const Segment& Transports::price(const Seat& seat, Cost cost, Bytes bytes) const {
  cost_sizes_[static_cast<std::size_t>(cost)] |= std::uint64_t{1} << size_class(bytes);
  return costs(seat)[cost].at(bytes);
}

const Segment& Transports::price(std::string_view overhead, Bytes bytes) const {
  static const Segment nothing;
  const auto found = overheads_.find(overhead);
  if (found == overheads_.end()) return nothing;
  overhead_sizes_[found->first] |= std::uint64_t{1} << size_class(bytes);
  return found->second.at(bytes);
}

std::vector<PricedSizes> Transports::priced_sizes() const {
  std::vector<PricedSizes> all;
  for (const Cost cost : cost_names.values()) {
    if (const std::uint64_t classes = cost_sizes_[static_cast<std::size_t>(cost)])
      all.push_back({false, std::string(cost_names[cost]), classes});
  }
  for (const auto& [name, classes] : overhead_sizes_)
    all.push_back({true, std::string(name), classes});
  return all;
}

Facts Transports::facts_of(const Ends& ends, Buffers buffers, Bytes bytes, bool in_channel) const {
  const Node& local = node(ends.from);
  Facts facts;
  facts.set(Fact::bytes, bytes.value);
  facts.set(Fact::buffers, buffers);
  facts.set(Fact::source, from_device(buffers));
  facts.set(Fact::target, to_device(buffers));
  facts.set(Fact::in_channel, in_channel);
  facts.set(Fact::same_node, ends.same_node);
  facts.set(Fact::gdrcopy, costs(ends.from)[Cost::gdrcopy_h2d].peak_rate() != unlimited);
  facts.set(Fact::gdr, local.gdr && node(ends.to).gdr);
  if (ends.across_switches) {
    facts.set(Fact::same_gpu, false);
    facts.set(Fact::peer_access, true);
    facts.set(Fact::gpu_distance, Distance::NV);
  } else if (ends.same_node && buffers == Buffers::DD) {
    facts.set(Fact::same_gpu, ends.from.gpu == ends.to.gpu);
    facts.set(Fact::peer_access, local.has_peer_access(ends.from.gpu, ends.to.gpu));
    facts.set(Fact::gpu_distance, local.distance(ends.from.gpu, ends.to.gpu));
  }
  if (!ends.same_node) {
    const auto to_nic = [&](const Seat& seat, bool on_device) {
      return on_device ? node(seat).distance(seat.gpu, seat.nic) : Distance::X;
    };
    facts.set(Fact::nic_distance, std::max(to_nic(ends.from, from_device(buffers)),
                                           to_nic(ends.to, to_device(buffers))));
  }
  return facts;
}

void Transports::plan(const Seat& from, const Seat& to, bool same_node, Buffers buffers,
                      Bytes bytes, Via via, Path& path) const {
  // A SimGrid platform routes a bare host's messages to itself too.
  const bool is_bare = platform_->simgrid_file() != nullptr && from.gpu == no_device;
  plan(Ends{from, to, same_node && !is_bare}, buffers, bytes, via, path);
}

void Transports::plan(const Placement& placement, Rank from, Rank to, Buffers buffers, Bytes bytes,
                      Via via, Path& path) const {
  const bool same_node = placement.node_of(from) == placement.node_of(to);
  if (!same_node && stack_->nvlink_between_nodes && !by_hand_ && buffers == Buffers::DD &&
      placement.nvlink_domain(from) == placement.nvlink_domain(to)) {
    // Two nodes share no host memory, so what the stack would stage there goes through the NICs.
    const Ends ends{placement.seat(from), placement.seat(to), true, true};
    const auto* rule =
        first_match(stack_->paths, facts_of(ends, buffers, bytes, via.protocol != Protocol::none));
    const Transport transport = rule != nullptr ? rule->then.transport : Transport::unsupported;
    if (transport == Transport::direct || (transport == Transport::kernel && stack_->channels->p2p))
      return plan(ends, buffers, bytes, via, path);
  }
  plan(placement.seat(from), placement.seat(to), same_node, buffers, bytes, via, path);
}

void Transports::plan(Ends ends, Buffers buffers, Bytes bytes, Via via, Path& path) const {
  if (via.switching == Switching::in_fabric) {
    static const Rule<PathChoice> free{{}, {.eager = true}};
    path = {.rule = &free, .stages = {Stage{Mover::network}}};
    return;
  }
  const bool in_channel = via.protocol != Protocol::none;
  if (stack_->channels != nullptr && buffers == Buffers::DD) via = complete(ends, bytes, via);
  const auto choose_nic = [&](Seat& seat, int number) {
    if (number != Via::own) seat.nic = node(seat).all(DeviceKind::nic)[number];
    return node(seat)[seat.nic].number;
  };
  if (!ends.same_node) {
    path.source_nic = choose_nic(ends.from, via.source_nic);
    path.target_nic = choose_nic(ends.to, via.target_nic);
  }
  path.rule = first_match(stack_->paths,
                          facts_of(ends, by_hand_ ? Buffers::HH : buffers, bytes, in_channel));
  if (path.rule == nullptr || path.rule->then.transport == Transport::unsupported) {
    throw no_answer("{} cannot send {} with {} buffers {}: {}", stack_->label(), bytes,
                    buffer_kinds[buffers], ends.same_node ? "inside a node" : "between nodes",
                    path.rule != nullptr ? path.rule->then.reason : "none of its paths applies");
  }
  const PathChoice& choice = path.rule->then;
  path.stages.clear();
  if (by_hand_) {
    add_staging(ends, buffers, Through::pinned, bytes, path);
  } else if (choice.transport == Transport::kernel && buffers == Buffers::DD) {
    path.stages.push_back(in_kernel(ends, bytes, via));
  } else if (choice.transport == Transport::landed) {
    path.stages.push_back(direct(ends, buffers_of(from_device(buffers), false), bytes));
    if (to_device(buffers))
      path.stages.push_back(at_receiver(staging_copy(ends.to, Buffers::HD, choice.through, bytes)));
  } else if (choice.transport != Transport::staged) {
    path.stages.push_back(direct(ends, buffers, bytes));
    if (choice.rails > 1 && !ends.same_node && via.source_nic == Via::own)
      add_stripe(ends, buffers, bytes, path.stages[0]);
  } else if (choice.block == 0_B || bytes <= choice.block) {
    add_staging(ends, buffers, choice.through, bytes, path);
  } else {
    add_staging(ends, buffers, choice.through, choice.block, path);
    path.stages = {overlap(ends, {path.stages.data(), path.stages.size()}, choice.block)};
  }
  if (ends.across_switches) route_across_switches(ends, path.stages[0]);
  const Segment& protocol = price(choice.overhead, bytes);
  path.software = protocol.latency;
  for (Stage& stage : path.stages) {
    stage.cap = std::min(stage.cap, protocol.rate);
    // A library without a thread of its own waits for each copy of an eager message, and launches
    // those of the others one by one.
    const bool copies = stage.mover == Mover::download || stage.occupies_receiver();
    if (copies && !stack_->background_progress)
      stage.occupies = choice.eager ? stage.delay + bytes / stage.cap : copy_overhead_;
  }
  if (!stack_->background_progress) path.stages[0].occupies += path.software;
  path.control_latency =
      costs(ends.from)[ends.same_node ? Cost::shared_memory : Cost::network].at(0_B).latency;
}

Stage Transports::priced(const Seat& seat, Mover mover, Cost cost, Bytes bytes) const {
  Stage stage{mover};
  charge(stage, price(seat, cost, bytes));
  return stage;
}

Stage Transports::copy(const Seat& seat, Buffers buffers, bool pinned, Bytes bytes) const {
  if (buffers == Buffers::HH || buffers == Buffers::DD) {
    const bool on_device = buffers == Buffers::DD;
    Stage stage = on_device ? priced(seat, Mover::device_copy, Cost::d2d, bytes)
                            : priced(seat, Mover::host_copy, Cost::host_copy, bytes);
    resources(seat).add_memory(on_device ? seat.gpu : seat.cpu, 2, stage.at_source);
    stage.source_gpu_works = on_device;
    if (on_device) stage.delay += copy_overhead_;
    return stage;
  }
  const bool down = buffers == Buffers::DH;
  Stage stage = down ? priced(seat, Mover::download, pinned ? Cost::d2h : Cost::d2h_pageable, bytes)
                     : priced(seat, Mover::upload, pinned ? Cost::h2d : Cost::h2d_pageable, bytes);
  add_host_leg(seat, seat.cpu, down, stage.at_source);
  stage.source_gpu_works = true;
  stage.delay += copy_overhead_;
  // The driver copies pageable memory through a pinned buffer of its own.
  resources(seat).add_memory(seat.cpu, pinned ? 0 : 2, stage.at_source);
  return stage;
}

void Transports::add_host_leg(const Seat& seat, DeviceId cpu, bool down, Resources& into) const {
  resources(seat).add_engine(seat.gpu, down, into);
  resources(seat).add_route(down ? seat.gpu : cpu, down ? cpu : seat.gpu, into);
  resources(seat).add_memory(cpu, 1, into);
}

Stage Transports::copy_in_collective(const Seat& seat, Buffers buffers, bool pinned,
                                     Bytes bytes) const {
  Stage stage = copy(seat, buffers, pinned, bytes);
  if (buffers != Buffers::HH) stage.delay += collective_copy_overhead_ - copy_overhead_;
  return stage;
}

Stage Transports::reduce(const Seat& seat, bool on_device, Bytes bytes) const {
  Stage stage = on_device ? priced(seat, Mover::kernel, Cost::kernel_reduce, bytes)
                          : priced(seat, Mover::host_reduce, Cost::host_reduce, bytes);
  resources(seat).add_memory(on_device ? seat.gpu : seat.cpu, 3, stage.at_source);
  stage.source_gpu_works = on_device;
  if (on_device) charge(stage, price("gpu_reduce", bytes));
  return stage;
}

Stage Transports::direct(const Ends& ends, Buffers buffers, Bytes bytes) const {
  if (!ends.same_node) return over_network(ends, buffers, bytes);
  if (buffers == Buffers::DD) return between_gpus(ends, bytes);
  if (buffers != Buffers::HH) {
    Seat crossed = from_device(buffers) ? ends.from : ends.to;
    crossed.cpu = from_device(buffers) ? ends.to.cpu : ends.from.cpu;
    return from_device(buffers) ? copy(crossed, buffers, true, bytes)
                                : at_receiver(copy(crossed, buffers, true, bytes));
  }
  Stage stage = priced(ends.from, Mover::shared_memory, Cost::shared_memory, bytes);
  resources(ends.from).add_memory(ends.from.cpu, 1, stage.at_source);
  resources(ends.from).add_route(ends.from.cpu, ends.to.cpu, stage.at_source);
  resources(ends.from).add_memory(ends.to.cpu, 1, stage.at_target);
  resources(ends.from).add_core(ends.to.local_rank, stage.at_target);
  return stage;
}

Stage Transports::between_gpus(const Ends& ends, Bytes bytes) const {
  if (ends.from.gpu == ends.to.gpu && !ends.across_switches) {
    Stage stage = copy(ends.from, Buffers::DD, true, bytes);
    stage.mover = Mover::ipc;
    return at_receiver(stage);
  }
  Stage stage = priced(ends.from, Mover::ipc, Cost::ipc_copy, bytes);
  stage.target_gpu_works = true;
  stage.delay += copy_overhead_;
  resources(ends.from).add_route(ends.from.gpu, ends.to.gpu, stage.at_source);
  resources(ends.from).add_peer_copy(ends.from.gpu, ends.to.gpu, stage.at_source);
  return stage;
}

void Transports::route_across_switches(const Ends& ends, Stage& stage) const {
  stage.at_source.clear();
  resources(ends.from).add_switch_port(ends.from.gpu, true, stage.at_source);
  resources(ends.to).add_switch_port(ends.to.gpu, false, stage.at_target);
}

Stage Transports::over_network(const Ends& ends, Buffers buffers, Bytes bytes) const {
  Stage stage =
      priced(ends.from, buffers == Buffers::HH ? Mover::network : Mover::gdr, Cost::network, bytes);
  stage.crosses_fabric = true;
  const auto add_end = [&](const Seat& seat, bool sending, bool on_device, Resources& into) {
    const DeviceId memory = on_device ? seat.gpu : seat.cpu;
    resources(seat).add_route(sending ? memory : seat.nic, sending ? seat.nic : memory, into);
    resources(seat).add_engine(seat.nic, sending, into);
    if (!on_device) return resources(seat).add_memory(seat.cpu, 1, into);
    resources(seat).add_gdr(seat.nic, sending, into);
    charge(stage, price(seat, sending ? Cost::gdr_read : Cost::gdr_write, bytes));
  };
  add_end(ends.from, true, from_device(buffers), stage.at_source);
  add_end(ends.to, false, to_device(buffers), stage.at_target);
  return stage;
}

void Transports::add_stripe(const Ends& ends, Buffers buffers, Bytes bytes, Stage& stage) const {
  // Neighbours pair up, so that ranks with a NIC each still load them all alike.
  const auto take_other_nic = [&](Seat& seat, bool on_device) {
    const Node& local = node(seat);
    const auto& nics = local.all(DeviceKind::nic);
    const auto other = static_cast<std::size_t>(local[seat.nic].number ^ 1);
    const DeviceId memory = on_device ? seat.gpu : seat.cpu;
    if (other >= nics.size() ||
        local.distance(memory, nics[other]) > local.distance(memory, seat.nic))
      return false;
    seat.nic = nics[other];
    return true;
  };
  Ends second = ends;
  if (!take_other_nic(second.from, from_device(buffers)) ||
      !take_other_nic(second.to, to_device(buffers)))
    return;
  const Stage way = over_network(second, buffers, bytes);
  stage.stripe = std::make_shared<Stripe>(Stripe{way.at_source, way.at_target,
                                                 node(second.from)[second.from.nic].number,
                                                 node(second.to)[second.to.nic].number});
}

Limit Transports::limit_of(const Stage& stage, const Seat& from, const Seat& to) const {
  Limit limit{stage.cap, stage.paced_by
                             ? fmt::format("its slowest hop, the {}", movers[*stage.paced_by])
                             : "its cost curve"};
  for (const auto& [seat, used] : {std::pair(&from, &stage.at_source), {&to, &stage.at_target}}) {
    for (const ResourceId id : *used) {
      const Rate rate =
          resources(*seat).capacity(id) / static_cast<double>(std::ranges::count(*used, id));
      if (rate < limit.rate || (rate == limit.rate && !stage.paced_by))
        limit = {rate, resources(*seat).name(id)};
    }
  }
  return limit;
}

}  // namespace linkcast
