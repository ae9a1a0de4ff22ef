#include "rdma/verbs.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "core/errors.hpp"

namespace linkcast::probes {
namespace {

constexpr std::size_t kQueueDepth = 128;
constexpr int kRemoteAccess = IBV_ACCESS_REMOTE_READ | IBV_ACCESS_REMOTE_WRITE;

/// For the calls that return an error number instead of setting errno.
void check(int error, const char* what) {
  if (error != 0) throw std::system_error(error, std::generic_category(), what);
}

template <class T>
std::shared_ptr<T> own(T* object, int (*destroy)(T*), const char* what) {
  require(object != nullptr, what);
  return {object, destroy};
}

/// Prefers what is routable: RoCE v2, and an IPv4 address to a link-local one.
std::optional<ibv_gid_entry> choose_gid(const Port& port) {
  const auto merit = [](const ibv_gid_entry& entry) {
    const bool ipv4 = entry.gid.global.subnet_prefix == 0;
    return (entry.gid_type == IBV_GID_TYPE_ROCE_V2 ? 2 : 0) + (ipv4 ? 1 : 0);
  };
  std::optional<ibv_gid_entry> best;
  for (int index = 0; index < port.attributes.gid_tbl_len; ++index) {
    ibv_gid_entry entry{};
    if (ibv_query_gid_ex(port.context.get(), port.number, index, &entry, 0) != 0) continue;
    if (!best || merit(entry) > merit(*best)) best = entry;
  }
  return best;
}

std::optional<Port> open_active_port(ibv_device* device) {
  if (device->transport_type != IBV_TRANSPORT_IB) return {};
  ibv_context* context = ibv_open_device(device);
  if (context == nullptr) return {};
  Port port;
  port.context.reset(context, ibv_close_device);
  port.device = ibv_get_device_name(device);
  ibv_device_attr limits{};
  check(ibv_query_device(context, &limits), "cannot query an RDMA device");
  for (int number = 1; number <= limits.phys_port_cnt; ++number) {
    port.number = number;
    check(ibv_query_port(context, port.number, &port.attributes), "cannot query an RDMA port");
    if (port.attributes.state != IBV_PORT_ACTIVE) continue;
    if (port.attributes.link_layer == IBV_LINK_LAYER_ETHERNET) {
      port.gid = choose_gid(port);
      if (!port.gid) continue;
    }
    port.domain = own(ibv_alloc_pd(context), ibv_dealloc_pd, "cannot create a protection domain");
    return port;
  }
  return {};
}

}  // namespace

std::vector<Port> open_active_ports() {
  int count = 0;
  const std::unique_ptr<ibv_device*, void (*)(ibv_device**)> devices(ibv_get_device_list(&count),
                                                                     ibv_free_device_list);
  if (!devices || count == 0) throw Unavailable("there is no RDMA device");
  std::vector<Port> ports;
  for (int i = 0; i < count; ++i) {
    if (auto port = open_active_port(devices.get()[i])) ports.push_back(std::move(*port));
  }
  if (ports.empty()) throw Unavailable("no InfiniBand or RoCE port is active and open to you");
  return ports;
}

Region::Region(const Port& port, std::shared_ptr<Buffer> buffer, std::optional<int> dmabuf)
    : port_(port), buffer_(std::move(buffer)) {
  constexpr int kAccess = IBV_ACCESS_LOCAL_WRITE | kRemoteAccess | IBV_ACCESS_RELAXED_ORDERING;
  const auto address = reinterpret_cast<std::uintptr_t>(buffer_->data());
  const std::size_t length = buffer_->size().count;
  ibv_pd* domain = port.domain.get();
  ibv_mr* region = dmabuf ? ibv_reg_dmabuf_mr(domain, 0, length, address, *dmabuf, kAccess)
                          : ibv_reg_mr_iova2(domain, buffer_->data(), length, address, kAccess);
  if (region == nullptr) {
    const std::string reason = errno == ENOMEM ? "raise ulimit -l" : std::strerror(errno);
    throw Unavailable(port.device + " cannot register the memory: " + reason);
  }
  registration_.reset(region, ibv_dereg_mr);
}

ibv_sge Region::first_bytes(Bytes size) const {
  return {remote().address, static_cast<std::uint32_t>(size.count), registration_->lkey};
}

RemoteMemory Region::remote() const {
  return {reinterpret_cast<std::uintptr_t>(buffer_->data()), registration_->rkey};
}

QueuePair::QueuePair(const Port& port) : port_(port) {
  completions_ = own(ibv_create_cq(port.context.get(), kQueueDepth, nullptr, nullptr, 0),
                     ibv_destroy_cq, "cannot create a completion queue");
  // No inline data: the CPU would have to read the payload, which may be on the GPU.
  ibv_qp_init_attr request{};
  request.send_cq = request.recv_cq = completions_.get();
  request.cap.max_send_wr = kQueueDepth;
  request.cap.max_recv_wr = request.cap.max_send_sge = request.cap.max_recv_sge = 1;
  request.qp_type = IBV_QPT_RC;
  queue_ =
      own(ibv_create_qp(port.domain.get(), &request), ibv_destroy_qp, "cannot create a queue pair");

  ibv_qp_attr initial{};
  initial.qp_state = IBV_QPS_INIT;
  initial.port_num = port.number;
  initial.qp_access_flags = kRemoteAccess;
  modify(initial, IBV_QP_PKEY_INDEX | IBV_QP_PORT | IBV_QP_ACCESS_FLAGS);
}

QueueAddress QueuePair::address() const {
  return {queue_->qp_num, port_.attributes.lid, port_.gid ? port_.gid->gid : ibv_gid{},
          port_.attributes.active_mtu};
}

void QueuePair::connect(const QueueAddress& peer) {
  ibv_qp_attr receiving{};
  receiving.qp_state = IBV_QPS_RTR;
  receiving.path_mtu = std::min(port_.attributes.active_mtu, peer.mtu);
  receiving.dest_qp_num = peer.number;
  receiving.max_dest_rd_atomic = 1;
  receiving.min_rnr_timer = 12;
  receiving.ah_attr.dlid = peer.lid;
  receiving.ah_attr.port_num = port_.number;
  if (port_.gid) {
    receiving.ah_attr.is_global = 1;
    receiving.ah_attr.grh.dgid = peer.gid;
    receiving.ah_attr.grh.sgid_index = port_.gid->gid_index;
    receiving.ah_attr.grh.hop_limit = 64;
  }
  modify(receiving, IBV_QP_AV | IBV_QP_PATH_MTU | IBV_QP_DEST_QPN | IBV_QP_RQ_PSN |
                        IBV_QP_MAX_DEST_RD_ATOMIC | IBV_QP_MIN_RNR_TIMER);

  // Finite retries, 67 ms apart: an unreachable peer ends in a failed completion, not a hang.
  ibv_qp_attr sending{};
  sending.qp_state = IBV_QPS_RTS;
  sending.timeout = 14;
  sending.retry_cnt = 7;
  sending.rnr_retry = 6;
  sending.max_rd_atomic = 1;
  modify(sending, IBV_QP_SQ_PSN | IBV_QP_TIMEOUT | IBV_QP_RETRY_CNT | IBV_QP_RNR_RETRY |
                      IBV_QP_MAX_QP_RD_ATOMIC);
}

void QueuePair::write(const Region& from, RemoteMemory to, Bytes size, std::size_t count) {
  transfer(IBV_WR_RDMA_WRITE, from.first_bytes(size), to, count);
}

void QueuePair::read(RemoteMemory from, const Region& to, Bytes size) {
  transfer(IBV_WR_RDMA_READ, to.first_bytes(size), from, 1);
}

void QueuePair::modify(ibv_qp_attr attributes, int mask) {
  check(ibv_modify_qp(queue_.get(), &attributes, mask | IBV_QP_STATE),
        "cannot change a queue pair's state");
}

void QueuePair::transfer(ibv_wr_opcode opcode, ibv_sge local, RemoteMemory remote,
                         std::size_t count) {
  ibv_send_wr request{};
  request.sg_list = &local;
  request.num_sge = 1;
  request.opcode = opcode;
  request.send_flags = IBV_SEND_SIGNALED;
  request.wr.rdma.remote_addr = remote.address;
  request.wr.rdma.rkey = remote.key;
  for (std::size_t posted = 0, done = 0; done < count; done += collect_completions()) {
    for (; posted < count && posted - done < kQueueDepth; ++posted) {
      ibv_send_wr* refused = nullptr;
      check(ibv_post_send(queue_.get(), &request, &refused), "cannot post an RDMA transfer");
    }
  }
}

std::size_t QueuePair::collect_completions() {
  std::array<ibv_wc, 16> completions;
  const int count = ibv_poll_cq(completions_.get(), completions.size(), completions.data());
  if (count < 0) throw std::runtime_error("cannot poll the completion queue of " + port_.device);
  for (int i = 0; i < count; ++i) {
    if (completions[i].status == IBV_WC_SUCCESS) continue;
    throw std::runtime_error("an RDMA transfer on " + port_.device +
                             " failed: " + ibv_wc_status_str(completions[i].status));
  }
  return count;
}

}  // namespace linkcast::probes
