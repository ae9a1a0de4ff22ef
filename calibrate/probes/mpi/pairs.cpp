// Point-to-point measurements. The other ranks only learn each sample, to stop in step.

#include <algorithm>
#include <array>

#include "mpi/job.hpp"

namespace linkcast::probes {
namespace {

class Pair {
 public:
  Pair(const Job& job, int second, const Workspace& memory)
      : rank_(job.rank), other_(job.rank == 0 ? second : 0), second_(second), memory_(memory) {}

  /// Half a blocking round trip.
  Summary measure_latency(Bytes size) const {
    const std::size_t rounds = std::clamp<std::size_t>(256_KiB / size, 1, 8);
    const auto round_trip = [&] {
      if (rank_ == 0) send(memory_.send->data(), size);
      receive(memory_.receive->data(), size);
      if (rank_ != 0) send(memory_.send->data(), size);
    };
    return checked(size, true, [&] { return time_of(round_trip, rounds); }).per(2);
  }

  /// One message's share of a window of non-blocking sends, closed by an empty reply.
  Summary measure_streaming(Bytes size) const {
    constexpr std::size_t kWindow = 64;
    const std::size_t messages = std::clamp<std::size_t>(16_MiB / size, 4, kWindow);
    const int count = static_cast<int>(size.count);
    const auto window = [&] {
      std::array<MPI_Request, kWindow> requests{};
      for (std::size_t i = 0; i < messages; ++i) {
        if (rank_ == 0) {
          MPI_Isend(memory_.send->data(), count, MPI_BYTE, other_, 0, MPI_COMM_WORLD, &requests[i]);
        } else {
          MPI_Irecv(memory_.receive->data(), count, MPI_BYTE, other_, 0, MPI_COMM_WORLD,
                    &requests[i]);
        }
      }
      MPI_Waitall(static_cast<int>(messages), requests.data(), MPI_STATUSES_IGNORE);
      rank_ == 0 ? receive(nullptr, 0_B) : send(nullptr, 0_B);
    };
    return checked(size, rank_ != 0, [&] { return time_of(window); }).per(messages);
  }

 private:
  void send(const std::byte* data, Bytes size) const {
    MPI_Send(data, static_cast<int>(size.count), MPI_BYTE, other_, 0, MPI_COMM_WORLD);
  }

  void receive(std::byte* data, Bytes size) const {
    MPI_Recv(data, static_cast<int>(size.count), MPI_BYTE, other_, 0, MPI_COMM_WORLD,
             MPI_STATUS_IGNORE);
  }

  Summary checked(Bytes size, bool receives, const std::function<Duration()>& trial) const {
    const bool takes_part = rank_ == 0 || rank_ == second_;
    if (takes_part) {
      memory_.send->fill(noise(rank_, size), size);
      memory_.receive->clear(size);
    }
    const Summary summary = sample([&] {
      MPI_Barrier(MPI_COMM_WORLD);
      double time = takes_part ? trial().count() : 0.0;
      MPI_Bcast(&time, 1, MPI_DOUBLE, 0, MPI_COMM_WORLD);
      return Duration(time);
    });
    if (takes_part && receives) memory_.receive->expect(noise(other_, size), size);
    return summary;
  }

  int rank_;
  int other_;
  int second_;
  const Workspace& memory_;
};

}  // namespace

void sweep_pairs(Probe& probe, const Job& job, const Series& series, const Workspace& memory) {
  const auto sweep = [&](int second, int nodes) {
    Series rows = series;
    rows.nodes = nodes;
    rows.ranks_per_node = 2 / nodes;
    if (!rows.gpus.empty()) rows.gpus.resize(rows.ranks_per_node);
    const Pair pair(job, second, memory);
    probe.sweep(rows.as("latency", rows.buffers), probe.sizes(),
                [&](Bytes size) { return pair.measure_latency(size); });
    probe.sweep(rows.as("bw", rows.buffers), probe.sizes(),
                [&](Bytes size) { return pair.measure_streaming(size); });
  };
  if (job.ranks_per_node > 1) sweep(1, 1);
  if (job.nodes() > 1) sweep(job.ranks_per_node, 2);
}

}  // namespace linkcast::probes
