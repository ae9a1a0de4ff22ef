// The library's own model of its algorithms: latency + bytes / rate, from its tables. It ranks the
// choices. No predicted time comes from here.

#include "model/channels/plan.hpp"

namespace linkcast {
namespace {

int floor_log2(std::uint64_t n) { return static_cast<int>(std::bit_width(n)) - 1; }

/// The fastest of the search's speeds that does not exceed `limit`.
Rate speed_within(const std::vector<Rate>& speeds, Rate limit) {
  const auto found = std::find_if(speeds.begin(), speeds.end(), [&](Rate s) { return s <= limit; });
  return found != speeds.end() ? *found : speeds.back();
}

class Estimator {
 public:
  Estimator(const ChannelLayout& layout, Collective op, Protocol protocol, const Estimate& table)
      : layout_(layout),
        model_(layout.model),
        generation_(model_.generation(layout.node)),
        table_(table),
        op_(op),
        protocol_(protocol),
        nodes_(layout.nodes()),
        ranks_(layout.ranks),
        found_(static_cast<double>(layout.track_of.size())),
        share_(nodes_ == 1 ? table.share_in_node : table.share),
        local_(layout.all_nvlink ? table.nvlink : table.pcie),
        network_(table.network) {
    if (nodes_ > 1 && protocol == Protocol::ll) local_ = local_ * model_.ll_hop_between_nodes;
    const auto tree = model_.estimates.find({Scheme::tree, protocol});
    if (model_.lone_gpu_exposes_latency && ranks_ == nodes_ && tree != model_.estimates.end())
      network_ = tree->second.network;
  }

  Seconds ring(Bytes bytes) const {
    const Rate bus = capped(layout_.speed * found_ * share_, generation_.ring_ll128);
    if (is_rooted(op_)) {
      const double hops = layout_.tracks.size() == 1 ? 1 : ranks_;
      return table_.base + (nodes_ > 1 ? table_.network : local_) * hops + bytes / bus;
    }
    const double passes = has_blocks(op_) ? 1 : 2;
    const bool simple = protocol_ == Protocol::simple;
    const Seconds post = nodes_ > 1 ? model_.host(layout_.node).post * (simple ? 3 : 1) : Seconds{};
    Seconds latency = table_.base + passes * (std::max(local_, post) * (ranks_ - nodes_) +
                                              network_ * (nodes_ - 1));
    const Bytes plateau = model_.plateau_per_rank + model_.plateau_per_channel * layout_.channels;
    if (simple && nodes_ > 1 && passes == 2 && bytes / ranks_ >= plateau)
      latency = latency * generation_.ring_plateau;
    return latency + bytes / bus * (passes * (ranks_ - 1) / ranks_);
  }

  Seconds tree(Bytes bytes) const {
    // Two nodes send each other half of what more do, so the links inside them set the rate.
    const int per_node = ranks_ / nodes_;
    Rate speed = layout_.speed;
    if (nodes_ == 2 && layout_.all_nvlink) {
      const Rate inside = per_node > 1 ? layout_.nvlink_total / found_ : unlimited;
      speed = std::max(
          speed, speed_within(generation_.speeds_between_nodes, std::min(inside, speed * 2.0)));
    }
    Rate bus = std::min(speed * model_.tree_share, generation_.tree[band()]) * found_;
    bus = capped(bus * share_, generation_.tree_ll128);
    if (per_node == 1) bus = bus * model_.unbalanced_tree_share;
    const auto size_class = static_cast<std::size_t>(floor_log2(bytes.value >> 6));
    if (size_class < table_.by_size.size()) bus = bus * table_.by_size[size_class];
    return table_.base + 2.0 * (local_ * (per_node - 1) + network_ * floor_log2(nodes_)) +
           bytes / bus * 2.0;
  }

  /// Every GPU sends its share for each head into the switch, and a head sends the result too.
  Seconds nvls(Bytes bytes) const {
    const double heads =
        nodes_ == 1 ? ranks_ : static_cast<double>(layout_.tracks_by_head().size());
    Rate speed = speed_within(generation_.speeds_in_node, layout_.nvlink_total / (heads + 1));
    if (nodes_ > 1) speed = std::min(speed, layout_.speed * found_ / heads / (nodes_ > 2 ? 2 : 1));
    return table_.base + local_ + network_ * (2 * floor_log2(nodes_)) +
           bytes / (speed * heads * share_);
  }

  Seconds pat(Bytes bytes) const {
    return table_.base + table_.network * floor_log2(nodes_) + model_.pat_per_rank * ranks_ +
           bytes / (layout_.speed * found_ * share_);
  }

 private:
  std::size_t band() const { return std::min(nodes_, 3) - 1; }

  Rate capped(Rate bus, const RateByNodes& ll128) const {
    if (protocol_ == Protocol::ll128) return std::min(bus, ll128[band()] * found_);
    if (protocol_ != Protocol::ll) return bus;
    return std::min(bus, nodes_ == 1 ? generation_.ll : model_.host(layout_.node).ll[band() - 1]);
  }

  const ChannelLayout& layout_;
  const ChannelModel& model_;
  const Generation& generation_;
  const Estimate& table_;
  Collective op_;
  Protocol protocol_;
  int nodes_;
  int ranks_;
  double found_;
  double share_;
  Seconds local_;
  Seconds network_;
};

}  // namespace

std::optional<Seconds> estimate_time(const ChannelLayout& layout, Collective op, Bytes bytes,
                                     Scheme scheme, Protocol protocol) {
  const auto table = layout.model.estimates.find({scheme, protocol});
  if (table == layout.model.estimates.end()) return std::nullopt;
  const Estimator estimator(layout, op, protocol, table->second);
  switch (scheme) {
    case Scheme::ring:
      return estimator.ring(bytes);
    case Scheme::tree:
      return estimator.tree(bytes);
    case Scheme::pat:
      if (!layout.model.pat || layout.nodes() != layout.ranks) return std::nullopt;
      return estimator.pat(bytes);
    default:
      if (!layout.switches_reduce || (layout.nodes() == 1) != (scheme == Scheme::nvls))
        return std::nullopt;
      return estimator.nvls(bytes);
  }
}

}  // namespace linkcast
