#include "model/algorithms/loop.hpp"
#include "model/algorithms/trees.hpp"
#include "model/channels/plan.hpp"

namespace linkcast {
namespace {

struct Edge {
  Rank peer = nobody;
  Via via;
};

/// One rank's view of one bundle of channels.
struct Lane {
  const ChannelPlan& plan;
  const ChannelPlan::Bundle& bundle;
  const Call& call;

  const ChannelLayout& layout() const { return *plan.layout; }
  const ChannelLayout::Track& track() const { return layout().tracks[bundle.track]; }
  int node() const { return layout().locality.node_index(call.team.me); }
  Team ring() const {
    const int size = plan.ring_nodes > 0 ? layout().node_start[plan.ring_nodes] : call.team.size;
    return {std::span(track().ring).first(size), track().position[call.team.me]};
  }

  Chunk share(const Chunk& chunk) const {
    return Blocks(chunk, plan.shares).range(bundle.first, bundle.count);
  }
  Blocks segments(const Chunk& chunk) const { return {share(chunk), plan.segments * plan.slices}; }

  Edge to(Rank peer, Switching switching = Switching::none) const {
    Via via{.protocol = plan.protocol,
            .switching = switching,
            .channels = static_cast<std::uint8_t>(bundle.channels),
            .lockstep = bundle.lockstep};
    const int there = layout().locality.node_index(peer);
    if (there == node()) return {peer, via};
    const Passage& passage = *track().passages[node()];
    const bool from_last = plan.scheme == Scheme::ring;
    const auto nic_of = [&](Rank rank, int index) {
      const int entry = track().passages[index]->entry_nic;
      return rank == layout().head(track(), index) ? entry : layout().nic_of(rank, entry);
    };
    via.source_nic =
        static_cast<std::int16_t>(from_last ? passage.exit_nic : nic_of(call.team.me, node()));
    via.target_nic = static_cast<std::int16_t>(from_last ? track().passages[there]->entry_nic
                                                         : nic_of(peer, there));
    if (from_last) via.relay = static_cast<std::int8_t>(passage.relay);
    return {peer, via};
  }

  /// The same, to a rank that passes the bytes on. With flags among them, it need not have all.
  Edge through(Rank peer) const {
    Edge edge = to(peer);
    if (plan.protocol != Protocol::simple && edge.via.source_nic == Via::own)
      edge.via.switching = Switching::cut_through;
    return edge;
  }
};

Step send_over(const Edge& edge, const Chunk& chunk) {
  Step step = send(edge.peer, chunk);
  step.via = edge.via;
  return step;
}

/// The last bytes to arrive lie in the channels' buffers, and the kernel has yet to copy them out.
/// It did that for earlier ones while others were on their way.
Step unpack(Rank me, Bytes bytes, Via via) {
  const Chunk buffer{Buffer::scratch, 0_B, bytes};
  Step step = exchange(me, buffer, me, buffer);
  step.via = via;
  return step;
}

/// Each segment of the blocks goes round once to be reduced, once to be gathered, or both. Slices
/// follow each other, so that one is sent while the one before is in flight.
Steps circle(Lane lane, bool reduces, bool gathers) {
  const Team ring = lane.ring();
  const Blocks blocks = lane.call.blocks();
  const int hops = lane.call.team.size - 1;
  const int steps = reduces && gathers ? 2 * hops : hops;
  const int first = reduces ? ring.me - 1 : ring.me;
  Step step = send_over(lane.to(ring[ring.me + 1]), {});
  step.from = ring[ring.me - 1];
  step.open_receives = lane.plan.slices - 1;
  // Without GDR, a kernel that passes nothing on takes a pass of its own to fetch the bytes.
  const ChannelLayout& layout = lane.layout();
  const Rank me = lane.call.team.me;
  const bool is_sliced = lane.plan.protocol != Protocol::ll && layout.nodes() > 1;
  const bool leaves = is_sliced && step.via.target_nic != Via::own &&
                      layout.lands_in_host(step.to, step.via.target_nic);
  const bool fetches = is_sliced && me == layout.head(lane.track(), lane.node()) &&
                       layout.lands_in_host(me, lane.track().passages[lane.node()]->entry_nic);
  Via fetch = lane.to(me).via;
  fetch.switching = Switching::through_host;

  Loop loop = Loop::repeat(lane.plan.segments * steps, ring);
  co_yield loop.mark();
  for (int round = 0; round < loop.rounds; ++round) {
    if (round == loop.watched) co_yield loop.mark();
    const int hop = round % steps;
    step.reduces = reduces && hop < hops;
    step.via.switching = leaves && hop == steps - 1 ? Switching::through_host : Switching::none;
    for (int slice = 0; slice < lane.plan.slices; ++slice) {
      const int piece = round / steps * lane.plan.slices + slice;
      step.out = lane.segments(blocks[ring[first - hop]])[piece];
      step.in = lane.segments(blocks[ring[first - hop - 1]])[piece];
      co_yield step;
    }
    if (fetches && hop == steps - 1) co_yield unpack(me, step.in.size * lane.plan.slices, fetch);
  }
  // A NIC sends by itself, but towards a GPU the kernel is busy until its last slice has left.
  const int waiting = step.via.source_nic == Via::own ? lane.plan.slices : 1;
  co_yield wait_leaving(0, waiting - 1);
  co_yield unpack(me, step.in.size * waiting, lane.to(me).via);
}

/// Segments follow each other along the ring, from the root or to it. Where they are more than a
/// buffer holds, each rank tells the one before when it has freed a slot.
Steps chain(Lane lane, bool reduces) {
  constexpr int slots = ChannelModel::buffer_steps;
  const Team line = lane.ring().rooted_at(
      (lane.track().position[lane.call.root] + (reduces ? 1 : 0)) % lane.call.team.size);
  const bool receives = line.me > 0;
  const bool sends = line.me < line.size - 1;
  const Edge next =
      line.me < line.size - 2 ? lane.through(line[line.me + 1]) : lane.to(line[line.me + 1]);
  const Edge back{line[line.me - 1], {.protocol = Protocol::ll, .channels = 1}};
  const Blocks segments = lane.segments(lane.call.whole());
  const bool credits = segments.count() > slots;

  Loop loop = Loop::pipeline(segments.count(), line.size, 0);
  co_yield loop.mark();
  for (int round = 0, posted = 0; round < loop.rounds; ++round) {
    if (round == loop.watched) co_yield loop.mark();
    for (; receives && posted < std::min(loop.rounds, round + slots + 1); ++posted) {
      Step step = receive(back.peer, segments[posted]).posted();
      step.reduces = reduces;
      co_yield step;
    }
    if (sends && credits) co_yield receive(next.peer, {}).posted();
    co_yield wait_leaving(Step::any, (receives ? posted - round - 1 : 0) +
                                         (sends && credits ? std::min(round + 1, slots) : 0));
    if (sends) co_yield send_over(next, segments[round]);
    if (receives && credits) co_yield send_over(back, {}).posted();
  }
}

struct Branches {
  Edge parent;
  boost::container::small_vector<Edge, 1> children;
};

/// The ranks of a node form a chain or, through the switches, a star. The heads of the nodes form
/// one of two binary trees.
Branches branches_of(const Lane& lane) {
  const ChannelLayout& layout = lane.layout();
  const Team ring = lane.ring();
  const Rank me = lane.call.team.me;
  const int begin = layout.node_start[lane.node()];
  const int end = layout.node_start[lane.node() + 1];
  const Rank head = lane.plan.scheme == Scheme::nvls ? lane.bundle.head : ring[begin];
  Branches branches;
  if (lane.plan.scheme == Scheme::tree) {
    if (me != head) branches.parent = lane.through(ring[ring.me - 1]);
    if (ring.me + 2 < end) branches.children.push_back(lane.through(ring[ring.me + 1]));
    if (ring.me + 2 == end) branches.children.push_back(lane.to(ring[ring.me + 1]));
  } else {
    const Rank first = ring[ring[begin] == head ? begin + 1 : begin];
    if (me != head)
      branches.parent = lane.to(head, me == first ? Switching::first_reduced : Switching::reduced);
    for (int at = begin; me == head && at < end; ++at) {
      if (ring[at] == head) continue;
      branches.children.push_back(
          lane.to(ring[at], ring[at] == first ? Switching::first_multicast : Switching::multicast));
    }
  }
  if (ring.me > begin + 1 && me != head) return branches;

  const auto tree_at = [&](int node) {
    return double_binary_tree(Team(layout.nodes(), node), lane.bundle.tree);
  };
  // Of two nodes below it, a chain serves the first from its second rank, which shares the work.
  const auto server = [&](int node, const Tree& tree, int child) {
    const int first = layout.node_start[node];
    const bool second = lane.plan.scheme == Scheme::tree && tree.children.size() > 1 &&
                        child == tree.children[0] && first + 1 < layout.node_start[node + 1];
    return ring[first + (second ? 1 : 0)];
  };
  const Tree nodes = tree_at(lane.node());
  if (me == head && nodes.parent != nobody)
    branches.parent = lane.to(server(nodes.parent, tree_at(nodes.parent), lane.node()));
  for (const int child : nodes.children) {
    if (server(lane.node(), nodes, child) == me)
      branches.children.push_back(lane.to(layout.head(lane.track(), child)));
  }
  return branches;
}

/// Passes each segment up a tree, down it, or (at the root and the leaves) both. A large job has
/// millions of these coroutines, so each keeps a single step.
Steps climb(Lane lane, bool up, bool down) {
  const Branches tree = branches_of(lane);
  const Blocks segments = lane.segments(lane.call.whole());
  const bool is_root = tree.parent.peer == nobody;
  Loop loop = Loop::pipeline(segments.count(), lane.call.team.size, 0);
  loop.is_timed = false;
  Step step = loop.mark();
  co_yield step;
  for (int round = 0; round < loop.rounds; ++round) {
    if (round == loop.watched) {
      step = loop.mark();
      co_yield step;
    }
    step.in = segments[round];
    const auto receives = [&](Rank from, bool reduces, int open) -> const Step& {
      return step = {.reduces = reduces, .from = from, .open_receives = open, .in = step.in};
    };
    const auto sends = [&](const Edge& to, int open) -> const Step& {
      return step = {
                 .to = to.peer, .open_sends = open, .via = to.via, .out = step.in, .in = step.in};
    };
    const auto open_until_last = [&](const Edge& child) {
      return &child == &tree.children.back() ? 0 : Step::any;
    };
    if (up) {
      for (const Edge& child : tree.children)
        co_yield receives(child.peer, true, open_until_last(child));
    }
    if (down && !is_root) co_yield receives(tree.parent.peer, false, up ? Step::any : 0);
    if (up && !is_root) co_yield sends(tree.parent, 0);
    if (down) {
      for (const Edge& child : tree.children) co_yield sends(child, open_until_last(child));
    }
  }
}

/// Early segments come down while later ones still go up.
Steps both_ways(Lane lane) {
  std::vector<Steps> ways;
  ways.push_back(climb(lane, true, false));
  ways.push_back(climb(lane, false, true));
  co_yield alongside(ways);
}

Steps tree_allreduce(const Lane& lane) {
  const Branches tree = branches_of(lane);
  const bool is_inner = tree.parent.peer != nobody && !tree.children.empty();
  return is_inner ? both_ways(lane) : climb(lane, true, true);
}

/// Parallel aggregated trees: every rank is the root of a binomial tree, and all the blocks that
/// cross one distance travel together.
Steps aggregated_trees(Lane lane, bool reduces) {
  const Team& team = lane.call.team;
  const Blocks blocks = lane.call.blocks();
  const int rounds = static_cast<int>(std::bit_width(static_cast<unsigned>(team.size - 1)));
  for (int round = 0; round < rounds; ++round) {
    const int distance = 1 << (reduces ? rounds - 1 - round : round);
    const int count = std::min(distance, team.size - distance);
    for (const ChannelPlan::Bundle& bundle : lane.plan.bundles) {
      const Lane each{lane.plan, bundle, lane.call};
      const auto part = [&](int first) {
        Chunk run = blocks.range(first, count);
        const Chunk share = each.share(run);
        run.offset = share.offset;
        run.size = share.size;
        return run;
      };
      const int way = reduces ? distance : -distance;
      Step step =
          send_over(each.to(team[team.me + way]), part(team.me + std::max(way, 0))).posted();
      step.from = team[team.me - way];
      step.in = part(team.me + std::max(-way, 0));
      step.reduces = reduces;
      co_yield step;
    }
    co_yield wait_all();
  }
}

/// Sends and receives in one group. Peers are taken node by node where the nodes are alike.
Steps grouped(const ChannelPlan& plan, const Call& call) {
  const ChannelModel& model = plan.layout->model;
  const Locality& locality = plan.layout->locality;
  const Team& team = call.team;
  const Collective op = plain_form(call.op);
  const int width = locality.most_per_node();
  const auto peer_at = [&](int offset, int sign) {
    if (width != locality.rails()) return team[team.me + sign * offset];
    const Team node = locality.node_team(team.me);
    const Team rail = locality.rail_team(node[node.me + sign * (offset % width)]);
    return rail[rail.me + sign * (offset / width)];
  };
  const Blocks out = call.blocks();
  const Blocks in = op == Collective::alltoall ? call.result_blocks() : out;
  const auto passes = [&](Rank from, Rank to) {
    return op == Collective::alltoall ||
           (from != to && (op == Collective::gather ? to : from) == call.root);
  };
  const auto step_for = [&](Rank to, Rank from) {
    Step step = wait_leaving(model.peers_at_once - 1, model.peers_at_once - 1);
    if (passes(team.me, to)) {
      step.to = to;
      step.out = out[op == Collective::gather ? team.me : to];
      step.via =
          model.peer_via(step.out.size, to == team.me ? model.most_peer_channels : plan.channels);
    }
    if (passes(from, team.me)) {
      step.from = from;
      step.in = in[op == Collective::scatter ? team.me : from];
    }
    return step;
  };
  if (is_rooted(op) && team.me != call.root) {
    co_yield step_for(call.root, call.root);
    co_return;
  }
  Loop loop = Loop::shifts(team.size, width);
  if (call.op == Collective::alltoall) co_yield loop.mark();
  for (int offset = 0; offset < team.size; offset = loop.after(offset)) {
    if (offset == loop.watched) co_yield loop.mark();
    co_yield step_for(peer_at(offset, 1), peer_at(offset, -1));
  }
  const Bytes last = in[peer_at(team.size - 1, -1)].size;
  const Via via = model.peer_via(last, plan.channels);
  if (via.protocol == Protocol::ll || op == Collective::scatter) co_return;
  const bool on_nvlink = plan.layout->all_nvlink && locality.nodes() == 1;
  const Bytes chunk = on_nvlink ? model.peer_nvlink_chunk : model.peer_chunk;
  co_yield wait_all();
  co_yield unpack(team.me, std::min(last, chunk * via.channels), via);
}

Steps all_bundles(const ChannelPlan& plan, const Call& call) {
  std::vector<Steps> lanes;
  for (const auto& bundle : plan.bundles) {
    if (call.team.size > 1) lanes.push_back(bundle_steps(plan, bundle, call));
  }
  co_yield concurrently(lanes);
}

}  // namespace

Steps bundle_steps(const ChannelPlan& plan, const ChannelPlan::Bundle& bundle, const Call& call) {
  const Lane lane{plan, bundle, call};
  const Collective op = plain_form(call.op);
  if (plan.scheme != Scheme::ring) return tree_allreduce(lane);
  if (is_rooted(op)) return chain(lane, op == Collective::reduce);
  return circle(lane, op != Collective::allgather, op != Collective::reduce_scatter);
}

Steps channel_steps(const ChannelPlan& plan, const Call& call) {
  if (plan.scheme == Scheme::grouped) return grouped(plan, call);
  if (plan.scheme == Scheme::pat)
    return aggregated_trees({plan, plan.bundles[0], call}, is_reduction(call.op));
  if (plan.ring_nodes > 0 && plan.layout->locality.node_index(call.team.me) >= plan.ring_nodes)
    return {};
  if (plan.bundles.size() == 1 && call.team.size > 1)
    return bundle_steps(plan, plan.bundles[0], call);
  return all_bundles(plan, call);
}

}  // namespace linkcast
