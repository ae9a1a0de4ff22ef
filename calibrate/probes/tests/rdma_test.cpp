#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>
#include <thread>
#include <utility>

#include "core/errors.hpp"
#include "rdma/link.hpp"
#include "tests/fake_verbs.hpp"
#include "tests/support.hpp"

namespace linkcast::probes {
namespace {

class Rdma : public testing::Test {
 protected:
  Rdma() { fabric = {}; }

  void TearDown() override {
    EXPECT_EQ(join(fabric.violations, "; "), "");
    EXPECT_EQ(fabric.live_objects, 0);
    std::filesystem::remove_all(folder);
  }

  static Probe make_probe() {
    Options options;
    options.max_size = 24_B;
    options.ops = {"rdma_write", "rdma_bw"};
    return {"test", options};
  }

  /// Host buffers that the stand-in treats as GPU memory. Each end of a link takes two.
  GpuMemory make_gpu(int buffers = 2) {
    const auto unused = std::make_shared<std::vector<std::shared_ptr<Buffer>>>();
    for (int i = 0; i < buffers; ++i) {
      gpu_buffers.push_back(unused->emplace_back(std::make_shared<HostBuffer>(4_KiB)));
      fabric.gpu_buffers[static_cast<int>(gpu_buffers.size())] = unused->back()->data();
    }
    const auto allocate = [unused](Bytes) {
      if (unused->empty()) throw Unavailable("out of GPU memory");
      auto buffer = unused->back();
      unused->pop_back();
      return buffer;
    };
    const auto export_dmabuf = [this](const Buffer& buffer) {
      int descriptor = 1;
      while (fabric.gpu_buffers.at(descriptor) != buffer.data()) ++descriptor;
      return std::make_shared<const int>(descriptor);
    };
    return {allocate, export_dmabuf};
  }

  std::string loopback() {
    Probe probe = make_probe();
    sweep_loopback(probe, {}, open_active_ports().front(), make_gpu(4));
    return text_of(probe.table());
  }

  /// The tables of the node that arrives first and of the other.
  std::pair<std::string, std::string> between_nodes(int buffers_of_second) {
    Rendezvous first(folder);
    Rendezvous second(folder);
    const GpuMemory first_gpu = make_gpu();
    const GpuMemory second_gpu = make_gpu(buffers_of_second);
    const auto node = [](const GpuMemory& gpu, Rendezvous& rendezvous) {
      Probe probe = make_probe();
      sweep_between_nodes(probe, {}, open_active_ports().front(), gpu, rendezvous);
      return probe.silent() ? "" : text_of(probe.table());
    };
    std::pair<std::string, std::string> tables;
    std::jthread other([&] { tables.second = node(second_gpu, second); });
    tables.first = node(first_gpu, first);
    other.join();
    return tables;
  }

  FakeFabric& fabric = fake_fabric();
  std::vector<std::shared_ptr<Buffer>> gpu_buffers;
  std::string folder = testing::TempDir() + "linkcast-rendezvous-" + std::to_string(getpid());
};

TEST_F(Rdma, LoopbackCoversEachDirectionAndRegistration) {
  const std::string table = loopback();
  for (const std::string op : {"rdma_write,1,1,,", "rdma_bw,1,1,,"}) {
    EXPECT_PRED2(mentions, table, op + "HH,,,,,24,");
    for (const std::string buffers : {"DH", "HD", "DD"}) {
      EXPECT_PRED2(mentions, table, op + buffers + ",,registration=peermem,,,24,");
      EXPECT_PRED2(mentions, table, op + buffers + ",,registration=dmabuf,,,24,");
      EXPECT_GT(fabric.writes[buffers], 1000) << buffers;
    }
  }
  EXPECT_EQ(fabric.most_in_flight, 128U);
}

TEST_F(Rdma, RoceUsesTheRoutableAddress) {
  fabric.ethernet = true;
  EXPECT_PRED2(mentions, loopback(), "rdma_bw,1,1,,DD,");
}

TEST_F(Rdma, WithoutPeerMemoryOnlyDmaBufIsMeasured) {
  fabric.peer_memory_module = false;
  const std::string table = loopback();
  EXPECT_PRED2(mentions, table, "# skipped: GDR through peermem (fake0 cannot register");
  EXPECT_FALSE(mentions(table, "registration=peermem"));
  EXPECT_PRED2(mentions, table, "registration=dmabuf");
}

TEST_F(Rdma, WithoutGdrTheBaselineRemains) {
  fabric.peer_memory_module = fabric.dmabuf_support = false;
  const std::string table = loopback();
  EXPECT_PRED2(mentions, table, "# skipped: GDR through dmabuf");
  EXPECT_PRED2(mentions, table, "rdma_bw,1,1,,HH,");
  EXPECT_FALSE(mentions(table, "registration="));
}

TEST_F(Rdma, AMissingDeviceOrLinkIsExplained) {
  fabric.port_active = false;
  EXPECT_PRED2(mentions, message_of<Unavailable>(open_active_ports), "port is active");
  fabric.has_device = false;
  EXPECT_EQ(message_of<Unavailable>(open_active_ports), "there is no RDMA device");
}

TEST_F(Rdma, AFailedTransferIsAnError) {
  fabric.cable_cut = true;
  EXPECT_EQ(message_of<std::runtime_error>([&] { loopback(); }),
            "an RDMA transfer on fake0 failed: retries exceeded");
}

TEST_F(Rdma, SilentLossIsCaught) {
  fabric.truncate_gpu_reads = true;
  EXPECT_PRED2(mentions, message_of<WrongResult>([&] { loopback(); }),
               "rdma_write DH registration=peermem of 16 bytes gave a wrong result: byte 15 is 0");
}

TEST_F(Rdma, TheStandInRefusesWhatTheLibraryWould) {
  const Port port = open_active_ports().front();
  const Region region(port, std::make_shared<HostBuffer>(16_B));
  QueuePair queue(port);
  EXPECT_THROW(queue.write(region, region.remote(), 16_B), std::system_error);
  queue.connect(queue.address());
  EXPECT_THROW(queue.connect(queue.address()), std::system_error);
  queue.write(region, region.remote(), 16_B);
  EXPECT_THROW(queue.write(region, region.remote(), 17_B), std::runtime_error);
  EXPECT_EQ(join(std::exchange(fabric.violations, {}), "; "),
            "sending needs RTS; states go RESET, INIT, RTR, RTS");
}

TEST_F(Rdma, BetweenTwoNodesOnlyTheFirstRecords) {
  const auto [first, second] = between_nodes(2);
  EXPECT_PRED2(mentions, first, "rdma_bw,2,1,,DD,,registration=dmabuf,,,24,");
  EXPECT_EQ(second, "");
}

TEST_F(Rdma, APeerWithoutGdrLeavesTheReads) {
  const std::string table = between_nodes(0).first;
  EXPECT_PRED2(mentions, table, "# skipped: GDR writes through dmabuf");
  EXPECT_PRED2(mentions, table, "rdma_bw,2,1,,DH,");
  EXPECT_FALSE(mentions(table, ",HD,"));
}

TEST_F(Rdma, ARendezvousNoticesAnAbsentOrDepartedPeerAndAUsedFolder) {
  Rendezvous impatient(folder + "/a", std::chrono::seconds(0));
  EXPECT_PRED2(mentions, message_of<std::runtime_error>([&] { impatient.barrier(); }), "no answer");

  Rendezvous first(folder + "/b");
  EXPECT_FALSE(Rendezvous(folder + "/b").first());
  EXPECT_PRED2(mentions, message_of<std::runtime_error>([&] { first.barrier(); }), "has stopped");
  EXPECT_THROW(Rendezvous(folder + "/b"), UsageError);
}

}  // namespace
}  // namespace linkcast::probes
