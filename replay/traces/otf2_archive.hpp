#pragma once

#include "replay/program.hpp"

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <unordered_map>

struct OTF2_Reader_struct;

namespace linkcast {

/// The events of OTF2 that a replay needs, in one shape.
struct Otf2Event {
  enum class Kind {
    enter,
    leave,
    send,
    isend,
    isend_complete,
    receive,
    irecv_request,
    irecv_complete,
    cancelled,
    collective_begin,
    collective_end,
    icollective_request,
    icollective_complete,
    // Only `linkcast record` writes the rest.
    block_to,
    block_from,
    neighbour_to,
    neighbour_from,
    neighbour_end,
  };

  struct Buffer {
    bool on_device = false;
    bool is_managed = false;
    int gpu = -1;
    std::string_view gpu_address{};
  };

  Kind kind;
  std::uint64_t ticks;
  std::uint64_t number;  ///< Among the events of its location, from 1.
  std::uint32_t region = 0;
  std::uint32_t communicator = 0;
  std::uint32_t peer = 0;  ///< Or root.
  std::uint32_t tag = 0;
  std::uint64_t request = 0;
  std::optional<Collective> op{};  ///< Empty for the making and freeing of communicators.
  Bytes sent{};
  Bytes received{};

  // What `linkcast record` adds.
  Bytes bytes{};  ///< Of a collective, as in `Operation`.
  Buffer buffer{};
  Buffer result{};
  Operation::Mode mode{};
  bool strided = false;
  bool unmodelled = false;
  bool idle = false;
};

/// An OTF2 archive, read through libotf2.
class Otf2Archive {
 public:
  struct Thread {
    std::uint64_t id;
    std::uint64_t events;  ///< As declared.
    Rank rank;
    bool is_main;
  };

  struct Communicator {
    std::vector<Rank> members;  ///< Empty for MPI_COMM_SELF and its like.
    bool uses_world_ranks = false;
    std::unordered_map<Rank, std::size_t> positions;  ///< Of the members, where it does.
  };

  explicit Otf2Archive(const std::filesystem::path& anchor);

  std::string creator;
  std::string stack;  ///< Of a recording: the library that it ran on.
  double ticks_per_second = 0;
  int ranks = 0;
  bool is_recording = false;         ///< Whether `linkcast record` made it.
  std::vector<Thread> threads;       ///< Of the MPI processes: by rank, with the main one first.
  std::vector<std::uint32_t> nodes;  ///< Of each rank.
  std::unordered_map<std::uint32_t, std::string> strings;
  /// Those that the recorder adds, and their places in its lists.
  std::unordered_map<std::uint32_t, std::size_t> attributes;
  std::unordered_map<std::uint32_t, std::size_t> parameters;
  std::unordered_map<std::uint32_t, std::string> regions;
  std::unordered_map<std::uint32_t, Communicator> communicators;

  void read_events(const Thread& thread, const std::function<void(const Otf2Event&)>& visit);

 private:
  void read_definitions();

  std::unique_ptr<OTF2_Reader_struct, void (*)(OTF2_Reader_struct*)> reader_;
  std::filesystem::path events_;  ///< The folder of the locations' files.
  bool has_local_definitions_ = false;
};

}  // namespace linkcast
