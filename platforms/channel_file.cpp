#include "platforms/channel_file.hpp"

#include "model/words.hpp"

namespace linkcast {
namespace {

constexpr int most_channels = 64;

double parse_factor(std::string_view text) {
  const double factor = parse_number(text);
  if (factor <= 0) throw bad_input("{} is not above 0", in_quotes(text));
  return factor;
}

/// Rates in gigabytes a second, as the library's tables give them.
std::vector<Rate> read_rates(const Field& field) {
  std::vector<Rate> rates;
  for (const Field& item : field.items()) rates.push_back(1.0_GBps * item.as(parse_factor));
  if (rates.empty()) throw field.error("the list is empty");
  return rates;
}

template <std::size_t N>
void read_rates(const Field& field, std::array<Rate, N>& into) {
  const std::vector<Rate> rates = read_rates(field);
  if (rates.size() != N) throw field.error(fmt::format("give {} rates", N));
  std::copy(rates.begin(), rates.end(), into.begin());
}

Generation read_generation(const Field& field) {
  field.allow({"nvlink", "speeds_in_node_GBps", "speeds_between_nodes_GBps", "ll", "tree_GBps",
               "tree_ll128_GBps", "ring_ll128_GBps", "ring_plateau", "nvls_channels",
               "ll128_over_relay", "split_few", "split_many", "double_again",
               "gdr_read_needs_nvlink"});
  Generation generation;
  generation.nvlink = field["nvlink"].as(parse_rate);
  generation.ll = field["ll"].as(parse_rate);
  generation.speeds_in_node = read_rates(field["speeds_in_node_GBps"]);
  generation.speeds_between_nodes = read_rates(field["speeds_between_nodes_GBps"]);
  read_rates(field["tree_GBps"], generation.tree);
  read_rates(field["tree_ll128_GBps"], generation.tree_ll128);
  read_rates(field["ring_ll128_GBps"], generation.ring_ll128);
  field.read("ring_plateau", generation.ring_plateau, parse_factor);
  field.read("nvls_channels", generation.nvls_channels, 0, most_channels);
  field.read("ll128_over_relay", generation.ll128_over_relay, parse_truth);
  field.read("split_few", generation.split_few, parse_rate);
  field.read("split_many", generation.split_many, parse_rate);
  field.read("double_again", generation.double_again, parse_rate);
  field.read("gdr_read_needs_nvlink", generation.gdr_read_needs_nvlink, parse_truth);
  return generation;
}

HostTraits read_host(const Field& field) {
  field.allow({"ll_GBps", "post", "socket_link", "far_peers_up_to"});
  HostTraits host;
  read_rates(field["ll_GBps"], host.ll);
  field.read("post", host.post, parse_seconds);
  field.read("socket_link", host.socket_link, parse_rate);
  field.read("far_peers_up_to", host.far_peers_up_to, 0, most_ranks);
  return host;
}

Estimate read_estimate(const Field& field) {
  field.allow({"base", "nvlink", "pcie", "network", "share", "share_in_node", "by_size", "chunk",
               "shrink"});
  Estimate estimate;
  field.read("base", estimate.base, parse_seconds);
  field.read("nvlink", estimate.nvlink, parse_seconds);
  field.read("pcie", estimate.pcie, parse_seconds);
  field.read("network", estimate.network, parse_seconds);
  field.read("share", estimate.share, parse_factor);
  estimate.share_in_node = estimate.share;
  field.read("share_in_node", estimate.share_in_node, parse_factor);
  field.read("chunk", estimate.chunk, parse_bytes);
  if (const Field* factors = field.find("by_size")) {
    for (const Field& item : factors->items()) estimate.by_size.push_back(item.as(parse_factor));
  }
  if (const Field* rules = field.find("shrink")) {
    for (const Field& rule : rules->items()) {
      rule.allow({"rounds", "above"});
      estimate.shrink.push_back({rule["rounds"].as(parse_factor), rule["above"].as(parse_bytes)});
    }
  }
  return estimate;
}

/// The collective that a prefix such as "reducescatter" names.
Collective parse_prefix(std::string_view text) {
  using enum Collective;
  constexpr std::array named{bcast, reduce, allgather, reduce_scatter, allreduce};
  return named[vocabulary<int>("collective", "broadcast", "reduce", "allgather", "reducescatter",
                               "allreduce")
                   .parse(text)];
}

/// Reads "ring,tree", "^ll128" or "ring;allreduce:tree", and calls `apply(op, bits)`.
template <class Bit, class Apply>
void parse_list(std::string_view text, Bit bit, Apply apply) {
  for (std::string_view entry : split(text, ";")) {
    std::optional<Collective> only;
    if (const std::size_t colon = entry.find(':'); colon != std::string_view::npos) {
      only = parse_prefix(trim(entry.substr(0, colon)));
      entry = trim(entry.substr(colon + 1));
    }
    const bool excludes = entry.starts_with('^');
    unsigned bits = 0;
    for (const std::string_view name : split(entry.substr(excludes ? 1 : 0), ","))
      bits |= bit(name);
    for (const Collective op : collectives.values()) {
      const Collective as = op == Collective::barrier ? Collective::allreduce : plain_form(op);
      if (!only || only == as) apply(static_cast<std::size_t>(op), excludes ? ~bits : bits);
    }
  }
}

class ChannelReader {
 public:
  ChannelReader(const Field& field, const Settings& settings)
      : field_(field), settings_(settings) {}

  ChannelModel read() {
    field_.allow({"choice", "search", "transports", "peers", "protocols", "estimates",
                  "generations", "hosts", "levels"});
    read_tables();
    read_choice(field_["choice"]);
    read_search(field_["search"]);
    read_transports(field_["transports"]);
    read_peers(field_["peers"]);
    return std::move(model_);
  }

 private:
  /// Leaves `target` alone where the entry is missing or its value is "auto".
  template <class Target, class Parse>
  void get(const Field& field, std::string_view key, Target& target, Parse parse) const {
    const Field* entry = field.find(key);
    if (entry == nullptr) return;
    const std::string_view value = resolve(entry->text(), settings_);
    if (same_name(value, "auto")) return;
    target = at_place(settings_.contains(entry->text()) ? entry->text() : entry->place(),
                      [&] { return parse(value); });
  }

  static auto whole(int least, int most) {
    return
        [=](std::string_view text) { return static_cast<int>(parse_integer(text, least, most)); };
  }
  static bool parse_negated(std::string_view text) { return !parse_truth(text); }
  static bool parse_enabled(std::string_view text) { return parse_integer(text, 0, 2) != 0; }

  void read_tables() {
    for (const Field& entry : field_["generations"].entries()) {
      const int from = at_place(entry.place(), [&] { return whole(0, 1000)(entry.key()); });
      model_.generations[from] = read_generation(entry);
    }
    if (model_.generations.empty()) throw field_["generations"].error("there is none");
    model_.hosts["other"] = read_host(field_["hosts"]["other"]);
    for (const Field& entry : field_["hosts"].entries())
      model_.hosts[entry.key()] = read_host(entry);
    for (const Field& scheme : field_["estimates"].entries()) {
      for (const Field& entry : scheme.entries()) {
        const auto key = at_place(entry.place(), [&] {
          return std::pair(schemes.parse(scheme.key()), protocols.parse(entry.key()));
        });
        model_.estimates[key] = read_estimate(entry);
      }
    }
    for (const Protocol protocol : channel_protocols) {
      const Field& entry =
          field_["protocols"].allow({"ll", "ll128", "simple"})[protocols[protocol]];
      entry.allow({"payload", "buffer", "least_per_channel", "least_slice"});
      ProtocolTraits& traits = model_.traits[static_cast<std::size_t>(protocol)];
      get(entry, "payload", traits.payload, parse_factor);
      get(entry, "buffer", traits.buffer, [](std::string_view text) {
        if (parse_bytes(text) < 64_B) throw bad_input("a buffer needs at least 64 B");
        return parse_bytes(text);
      });
      get(entry, "least_per_channel", traits.least_per_channel, parse_bytes);
      get(entry, "least_slice", traits.least_slice, parse_bytes);
    }
  }

  void read_choice(const Field& field) {
    field.allow({"algorithms", "protocols", "nvls", "nvls_channels", "pat", "pat_per_rank",
                 "plateau_per_rank", "plateau_per_channel", "falls_back_to_ring", "tree_share",
                 "unbalanced_tree_share", "ll_hop_between_nodes", "lone_gpu_exposes_latency"});
    model_.allowed_schemes.fill(~0U);
    model_.allowed_protocols.fill(~0U);
    get(field, "algorithms", model_.allowed_schemes, [&](std::string_view text) {
      // The last three need reduction in the network, which no platform here offers.
      constexpr auto names =
          vocabulary<unsigned>("algorithm", "Tree", "Ring", "NVLS", "NVLSTree", "PAT", "CollNet",
                               "CollNetDirect", "CollNetChain");
      auto allowed = model_.allowed_schemes;
      parse_list(
          text, [&](std::string_view name) { return bit_of(names.parse(name)); },
          [&](std::size_t op, unsigned bits) { allowed[op] = bits; });
      return allowed;
    });
    get(field, "protocols", model_.allowed_protocols, [&](std::string_view text) {
      constexpr auto names = vocabulary<unsigned>("protocol", "LL", "LL128", "Simple");
      auto allowed = model_.allowed_protocols;
      parse_list(
          text, [&](std::string_view name) { return bit_of(channel_protocols[names.parse(name)]); },
          [&](std::size_t op, unsigned bits) {
            allowed[op] = bits;
            model_.protocols_named[op] = true;
          });
      return allowed;
    });
    get(field, "nvls", model_.nvls, parse_enabled);
    get(field, "nvls_channels", model_.nvls_channels, whole(1, most_channels));
    get(field, "pat", model_.pat, parse_enabled);
    get(field, "pat_per_rank", model_.pat_per_rank, parse_seconds);
    get(field, "plateau_per_rank", model_.plateau_per_rank, parse_bytes);
    get(field, "plateau_per_channel", model_.plateau_per_channel, parse_bytes);
    get(field, "falls_back_to_ring", model_.falls_back_to_ring, parse_truth);
    get(field, "tree_share", model_.tree_share, parse_factor);
    get(field, "unbalanced_tree_share", model_.unbalanced_tree_share, parse_factor);
    get(field, "ll_hop_between_nodes", model_.ll_hop_between_nodes, parse_factor);
    get(field, "lone_gpu_exposes_latency", model_.lone_gpu_exposes_latency, parse_truth);
  }

  void read_search(const Field& field) {
    field.allow({"least_channels", "most_channels", "most_searched", "cross_nic", "pcie_share"});
    const auto channels = [](std::string_view text) {
      return std::clamp(whole(0, most_ranks)(text), 1, most_channels);
    };
    get(field, "least_channels", model_.least_channels, channels);
    get(field, "most_channels", model_.most_channels, channels);
    get(field, "most_searched", model_.most_searched, channels);
    get(field, "cross_nic", model_.cross_nic, whole(0, 2));
    get(field, "pcie_share", model_.pcie_share, parse_factor);
  }

  void read_transports(const Field& field) {
    field.allow({"no_p2p", "p2p_level", "default_p2p_level", "no_shared_memory", "gdr_level",
                 "gdr_read", "no_relays", "relay_level"});
    const auto level = [&](std::string_view text) {
      std::vector<std::string_view> names;
      for (const Field& entry : field_["levels"].entries()) {
        if (same_name(entry.key(), text)) return entry.as(distances);
        names.emplace_back(entry.key());
      }
      throw unknown_name("level", text, names);
    };
    get(field, "no_p2p", model_.p2p, parse_negated);
    get(field, "p2p_level", model_.p2p_level, level);
    get(field, "default_p2p_level", model_.default_p2p_level, level);
    get(field, "no_shared_memory", model_.shared_memory, parse_negated);
    get(field, "gdr_level", model_.gdr_level, level);
    get(field, "gdr_read", model_.gdr_read, parse_truth);
    get(field, "no_relays", model_.relays, parse_negated);
    get(field, "relay_level", model_.relays_to_rail, parse_enabled);
  }

  void read_peers(const Field& field) {
    field.allow({"ll_limit", "part", "chunk", "nvlink_chunk", "channels_per_nvlink", "channels",
                 "network_channels", "most_channels", "at_once"});
    get(field, "ll_limit", model_.peer_ll_limit, parse_bytes);
    get(field, "part", model_.peer_part, parse_bytes);
    get(field, "chunk", model_.peer_chunk, parse_bytes);
    get(field, "nvlink_chunk", model_.peer_nvlink_chunk, parse_bytes);
    get(field, "channels_per_nvlink", model_.channels_per_nvlink, whole(1, most_channels));
    get(field, "channels", model_.channels_per_peer, whole(1, most_channels));
    get(field, "network_channels", model_.channels_per_net_peer, whole(1, most_channels));
    get(field, "most_channels", model_.most_peer_channels, whole(1, most_channels));
    get(field, "at_once", model_.peers_at_once, whole(1, most_ranks));
    model_.most_peer_channels = std::min(model_.most_peer_channels, model_.most_channels);
    model_.channels_per_net_peer =
        std::min(model_.channels_per_net_peer, model_.most_peer_channels);
  }

  const Field& field_;
  const Settings& settings_;
  ChannelModel model_;
};

}  // namespace

ChannelModel read_channel_model(const Field& field, const Settings& settings) {
  return ChannelReader(field, settings).read();
}

}  // namespace linkcast
