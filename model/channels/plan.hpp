#pragma once

#include "model/channels/layout.hpp"
#include "model/stack.hpp"

namespace linkcast {

/// How one collective call runs over the channels.
struct ChannelPlan {
  /// Channels that go the same way, and so run as one lane with their bytes together.
  struct Bundle {
    int track = 0;
    int tree = 0;   ///< Which of the two trees between nodes.
    int head = 0;   ///< With NVLS in one node: the rank that reduces this share.
    int first = 0;  ///< Its shares of the bytes, out of `shares`.
    int count = 0;
    int channels = 0;
    std::uint16_t lockstep = 0;  ///< For the `Via` of its messages.
  };

  struct Candidate {
    Scheme scheme;
    Protocol protocol;
    Seconds estimate;
  };

  const ChannelLayout* layout = nullptr;
  Scheme scheme = Scheme::ring;
  Protocol protocol = Protocol::simple;
  int channels = 1;
  int shares = 1;
  std::vector<Bundle> bundles;
  int segments = 1;  ///< Into which a bundle cuts its bytes, or each block of them.
  int slices = 1;    ///< Of a segment, under way together in a ring.
  /// Unless 0, a ring is closed after so many nodes, and the ranks of the others have no steps.
  int ring_nodes = 0;
  std::vector<Candidate> candidates;  ///< The best first.
  bool forced = false;

  std::string name;   ///< "ring/ll128".
  std::string start;  ///< The overhead that the kernel pays before its first step.
  Algorithm algorithm{};
  Rule<AlgorithmChoice> rule;

  /// Why the library chose this, in a sentence.
  std::string why() const;
};

/// Chooses as the library does. Throws where the settings or the hardware leave nothing.
std::shared_ptr<const ChannelPlan> plan_channels(const ChannelLayout& layout, Collective op,
                                                 Bytes bytes, const ChannelRequest& request);

/// The time that the library expects, or nothing where it would not run this.
std::optional<Seconds> estimate_time(const ChannelLayout& layout, Collective op, Bytes bytes,
                                     Scheme scheme, Protocol protocol);

Steps channel_steps(const ChannelPlan& plan, const Call& call);
/// Those of one bundle of a ring or a tree.
Steps bundle_steps(const ChannelPlan& plan, const ChannelPlan::Bundle& bundle, const Call& call);

}  // namespace linkcast
