#include "replay/traces/otf2_buffers.hpp"

#include <numeric>

namespace linkcast {
namespace {

using Kind = Operation::Kind;

/// The receives of one rank from another, in order.
class Receives {
 public:
  struct Entry {
    int communicator;
    int tag;
    bool on_device;
  };

  explicit Receives(Spool& spool) : entries_(spool.make_list<Entry>()) {}

  void add(const Entry& entry) { entries_.push_back(entry); }

  /// Whether the receive that the next such send matches is on a GPU, if there is one.
  std::optional<bool> match(const Operation& send) {
    if (!cursor_) cursor_.emplace(entries_);
    const std::pair key(send.communicator, send.tag);
    if (const auto oldest = passed_.lower_bound(key);
        oldest != passed_.end() && oldest->first == key)
      return passed_.extract(oldest).mapped();
    while (const Entry* entry = cursor_->next()) {
      if (std::pair(entry->communicator, entry->tag) == key) return entry->on_device;
      passed_.emplace(std::pair(entry->communicator, entry->tag), entry->on_device);
    }
    return std::nullopt;
  }

 private:
  SpilledVector<Entry> entries_;
  std::optional<SpilledVector<Entry>::Cursor> cursor_;
  std::multimap<std::pair<int, int>, bool> passed_;
};

}  // namespace

void Otf2Buffers::place(Operation& operation, Rank rank, const Otf2Event& event) {
  bool on_device = false;
  for (const Otf2Event::Buffer& buffer : {event.buffer, event.result}) {
    if (!buffer.on_device) continue;
    on_device = uses_gpus_ = true;
    managed_ += buffer.is_managed ? 1 : 0;
    if (buffer.gpu >= 0 && gpus_.try_emplace(rank, buffer).first->second.gpu != buffer.gpu)
      with_several_gpus_.insert(rank);
  }
  strided_ += event.strided ? 1 : 0;
  operation.buffers = buffers_of(on_device, on_device);
  if (operation.kind != Kind::collective) has_messages_[on_device ? 1 : 0] = true;
}

void Otf2Buffers::pair_messages(const Program& program, Spool& spool) const {
  if (!has_messages_[0] || !has_messages_[1]) return;
  std::map<std::pair<Rank, Rank>, Receives> receives;
  const auto for_each = [&](Kind kind, auto visit) {
    for (std::size_t lane = 0; lane < program.lanes.size(); ++lane) {
      SpilledVector<Operation>& operations = spool.lane(lane);
      for (std::size_t index = 0; index < operations.size(); ++index) {
        Operation& operation = operations[index];
        if (operation.kind != kind) continue;
        std::pair ends(program.lanes[lane].rank,
                       program.communicators[operation.communicator][operation.peer]);
        if (kind == Kind::receive) std::swap(ends.first, ends.second);
        visit(operation, receives.try_emplace(ends, spool).first->second);
      }
      operations.flush();
    }
  };
  for_each(Kind::receive, [](const Operation& receive, Receives& between) {
    between.add({receive.communicator, receive.tag, to_device(receive.buffers)});
  });
  for_each(Kind::send, [](Operation& send, Receives& between) {
    if (const auto on_device = between.match(send))
      send.buffers = buffers_of(from_device(send.buffers), *on_device);
  });
}

std::vector<int> Otf2Buffers::first_node_gpus() const {
  std::vector<Otf2Event::Buffer> found;
  std::set<int> numbers;
  std::set<std::string_view> addresses;
  for (Rank rank = 0; rank < archive_.ranks; ++rank) {
    if (archive_.nodes[rank] != archive_.nodes[0]) continue;
    if (!gpus_.contains(rank)) return {};
    found.push_back(gpus_.at(rank));
    numbers.insert(found.back().gpu);
    addresses.insert(found.back().gpu_address);
  }
  // Where each rank was shown only its own GPU, they are all number 0.
  std::vector<int> gpus;
  gpus.reserve(found.size());
  for (const Otf2Event::Buffer& buffer : found) {
    const auto position = std::distance(addresses.begin(), addresses.find(buffer.gpu_address));
    gpus.push_back(numbers.size() == addresses.size() ? buffer.gpu : static_cast<int>(position));
  }
  return gpus;
}

void Otf2Buffers::add_warnings(Program& program) const {
  const auto warn = [&](std::uint64_t count, std::string_view noun, std::string_view text) {
    if (count > 0) program.warnings.push_back(fmt::format("{} {}", counted(count, noun), text));
  };
  warn(managed_, "buffer",
       "of managed memory: each is replayed as device memory, with no migration");
  warn(strided_, "buffer", "with gaps: packing a derived datatype is not charged");
  warn(with_several_gpus_.size(), "rank", "with buffers on several GPUs: a replay gives each one");
  const std::vector<int> gpus = first_node_gpus();
  std::vector<int> in_order(gpus.size());
  std::iota(in_order.begin(), in_order.end(), 0);
  if (gpus != in_order) {
    program.warnings.push_back(
        fmt::format("the run was placed as by --ranks-per-node {} --gpus {}; by default a replay "
                    "gives each rank a GPU of its own, in order",
                    gpus.size(), fmt::join(gpus, ",")));
  }
}

}  // namespace linkcast
