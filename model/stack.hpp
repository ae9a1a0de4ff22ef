#pragma once

#include "model/algorithms/algorithm.hpp"
#include "model/condition.hpp"
#include "model/costs.hpp"

#include <memory>

namespace linkcast {

class ChannelLayout;
class CustomAlgorithm;
struct ChannelModel;
struct ChannelPlan;
struct ChannelRequest;

/// In a list of rules, the first whose condition holds applies.
template <class Outcome>
struct Rule {
  Condition when;
  Outcome then;
};

template <class Outcome>
const Rule<Outcome>* first_match(const std::vector<Rule<Outcome>>& rules, const Facts& facts) {
  for (const auto& rule : rules) {
    if (rule.when.holds(facts)) return &rule;
  }
  return nullptr;
}

enum class Transport {
  direct,       ///< One move between the buffers: shared memory, IPC, GDR or the host network.
  staged,       ///< Through host memory, in blocks that overlap where a block size is given.
  landed,       ///< Straight out of the sender's buffer, but into host memory and on from there.
  kernel,       ///< By a running GPU kernel, the way that the stack's `channels` choose.
  unsupported,  ///< The library would crash.
};
inline constexpr auto transports =
    vocabulary<Transport>("transport", "direct", "staged", "landed", "kernel", "unsupported");

/// What a staged message passes through.
enum class Through {
  pinned,  ///< Page-locked host memory.
  pageable,
  gdrcopy,  ///< Host memory, which the CPU copies to and from a mapping of the GPU's.
  device,   ///< A buffer on the sender's GPU.
};
inline constexpr auto throughs =
    vocabulary<Through>("staging buffer", "pinned", "pageable", "gdrcopy", "device");

/// How a stack moves a message.
struct PathChoice {
  Transport transport = Transport::direct;
  Bytes block;  ///< Of a staging pipeline; 0 to stage the message whole.
  Through through = Through::pinned;
  bool eager = false;    ///< Whether the bytes leave before the receive is posted.
  int handshakes = 0;    ///< Control messages that a rendezvous needs before the bytes leave.
  int rails = 1;         ///< 2 stripes a direct message over a second NIC, where one is as near.
  std::string overhead;  ///< Names what this protocol adds to a message's delay, and its top rate.
  std::string reason;    ///< Why it is unsupported, and what mends that.
};

/// What a stack does with a collective on GPU buffers.
enum class Handling {
  direct,       ///< Messages go between the GPU buffers, and reductions run in kernels.
  staged,       ///< The input is copied to the host, and the host collective's result back.
  staged_both,  ///< The same, and the old contents of the result buffer are copied to the host too.
  staged_both_everywhere,  ///< The same, on ranks that get no result as well.
  unsupported,
};
inline constexpr auto handlings = vocabulary<Handling>(
    "handling", "direct", "staged", "staged-both", "staged-both-everywhere", "unsupported");

struct HandlingChoice {
  Handling handling = Handling::direct;
  bool pinned = true;
  std::string reason;
};

struct AlgorithmChoice {
  const Algorithm* algorithm = nullptr;
  Tuning tuning;
  std::shared_ptr<const CustomAlgorithm> custom{};  ///< Set where it is a user's own.
};

/// Reads "pipeline" or "pipeline segment=64K radix=2 concurrent=yes", on top of `defaults`.
AlgorithmChoice parse_algorithm(Collective op, std::string_view text, const Tuning& defaults,
                                const Settings& settings = {});
Tuning parse_tuning(std::string_view text, Tuning defaults, const Settings& settings);

/// An algorithm under the number that a library's settings and rules files give it.
struct NumberedAlgorithm {
  int number;
  AlgorithmChoice choice;
  bool takes_segment;
};

/// The file in which a library's users choose its algorithms by size and scale.
struct RulesFile {
  enum class Format { openmpi, nccl_tuner };

  Format format = Format::openmpi;
  std::string setting;             ///< That names the file.
  std::vector<std::string> needs;  ///< As NAME=VALUE: what leaves every choice to the file.
};

struct CollectiveRules {
  Tuning tuning;
  std::vector<Rule<AlgorithmChoice>> choices;
  /// By the algorithm chosen or forced: what the library runs in its place when it does not fit.
  std::map<const Algorithm*, std::vector<Rule<AlgorithmChoice>>> substitutes;
  /// Each algorithm that a user can force, with the library's settings that do so.
  std::vector<std::pair<std::string, std::string>> switches;
  std::vector<NumberedAlgorithm> numbered;
  /// Set where the collective runs over the stack's channels, and not by the rules above.
  std::shared_ptr<const ChannelRequest> over_channels;
  /// A tuner's wishes. The first that holds, of those that the library allows, replaces that.
  std::vector<Rule<std::shared_ptr<const ChannelRequest>>> tuner;
  /// A user's own algorithm. It comes before all else, in the calls that it fits.
  std::optional<Rule<AlgorithmChoice>> custom;
};

/// A communication library at one version with its settings applied. It is data only.
struct Stack {
  std::string name;
  std::string version;
  std::string summary;
  /// Whether rendezvous and non-blocking collectives advance while a rank computes.
  bool background_progress = true;
  /// Whether it reaches the GPUs of other nodes in an NVLink domain as it does those of its own.
  bool nvlink_between_nodes = false;
  Settings settings;
  /// "call", "send" and "receive" occupy the calling thread; "gpu_copy" adds to each copy
  /// that involves a GPU; paths name the others.
  Overheads overheads;
  std::vector<Rule<PathChoice>> paths;
  std::vector<Rule<HandlingChoice>> gpu_collectives;
  std::array<CollectiveRules, collectives.size> algorithms;
  std::shared_ptr<const ChannelModel> channels;  ///< Null for a library without them.

  /// Temporary host buffers that add up to this much are mapped afresh in every call.
  Bytes fresh_memory_from = largest_size;
  /// The stack whose code makes the GPU copies inside collectives, where that is another one.
  std::string collectives_copy_like;
  std::string one_gpu_a_rank;            ///< If not empty: why a rank cannot use several GPUs.
  std::string environment_prefix;        ///< That its settings have in the environment.
  std::string gpu_setting;               ///< The setting without which it cannot take GPU buffers.
  std::string gdr_settings;              ///< That make it use GDR wherever it can.
  std::vector<std::string> suggestions;  ///< Settings that are worth trying, alone or together.
  std::optional<RulesFile> rules_file;

  bool uses_mps() const {
    return settings.contains("mps") && parse_truth(resolve("mps", settings));
  }
  /// Whether the application copies to and from the host itself, and hands the library host
  /// buffers.
  bool stages_by_hand() const { return resolve("staging", settings) == "manual"; }

  /// "openmpi@4.1".
  std::string label() const { return version.empty() ? name : name + "@" + version; }
  CollectiveRules& rules(Collective op) { return algorithms[static_cast<std::size_t>(op)]; }
  const CollectiveRules& rules(Collective op) const {
    return algorithms[static_cast<std::size_t>(op)];
  }

  /// Makes `op` use one algorithm, written as for `parse_algorithm`, whatever the rules say.
  /// With channels it may also be one of theirs, such as "tree" or "ring/ll128".
  void force(Collective op, std::string_view algorithm);
  /// Makes `op` use a user's own algorithm wherever it fits. `knobs` is as for `parse_tuning`.
  void force(Collective op, std::shared_ptr<const CustomAlgorithm> algorithm,
             std::string_view knobs = "");
  /// The library's own algorithms for `op`, as `force` takes them. Some need certain hardware.
  std::vector<std::string_view> algorithm_names(Collective op) const;
};

/// What a stack does with one collective call.
struct Decision {
  const Rule<AlgorithmChoice>* algorithm = nullptr;
  const Rule<HandlingChoice>* gpu = nullptr;  ///< Null where there is nothing special to do.
  std::shared_ptr<const ChannelPlan> plan{};  ///< Set where the call runs over channels.
  /// Set where one kernel of the library runs an algorithm that is not one of those over channels.
  const ChannelModel* kernel = nullptr;
  const Condition* tuner_rule = nullptr;  ///< That chose the plan, if one did.

  /// Why this algorithm, in a few words.
  std::string why() const;
  bool stages() const { return gpu != nullptr && gpu->then.handling != Handling::direct; }
};

/// Throws where the stack does not support the call. A stack with channels needs their `layout`.
Decision decide(const Stack& stack, const Call& call, Buffers buffers, bool blocking,
                const ChannelLayout* layout = nullptr);

/// The host memory that the library allocates for one rank's part in a call.
Bytes temporaries_of(const Decision& decision, const Call& call, bool on_device);

/// A rank's steps for a call, with the copies of a staged one round them.
Steps steps_of(const Decision& decision, const Call& call);

}  // namespace linkcast
