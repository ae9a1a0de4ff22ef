// The stand-in's entry points, under the library's own names.

#include "tests/fake_nic.hpp"

#undef ibv_query_port

namespace linkcast::probes::fake {
namespace {

/// The attributes that ibv_modify_qp(3) requires of a reliable connection, by the state reached.
const std::map<int, int> kRequiredAttributes{
    {IBV_QPS_INIT, IBV_QP_STATE | IBV_QP_PKEY_INDEX | IBV_QP_PORT | IBV_QP_ACCESS_FLAGS},
    {IBV_QPS_RTR, IBV_QP_STATE | IBV_QP_AV | IBV_QP_PATH_MTU | IBV_QP_DEST_QPN | IBV_QP_RQ_PSN |
                      IBV_QP_MAX_DEST_RD_ATOMIC | IBV_QP_MIN_RNR_TIMER},
    {IBV_QPS_RTS, IBV_QP_STATE | IBV_QP_SQ_PSN | IBV_QP_MAX_QP_RD_ATOMIC | IBV_QP_RETRY_CNT |
                      IBV_QP_RNR_RETRY | IBV_QP_TIMEOUT}};

}  // namespace

// The declarations in verbs.h name the parameters in their own way.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {

ibv_device** ibv_get_device_list(int* count) {
  *count = fabric.has_device ? 1 : 0;
  return new ibv_device* [2] { fabric.has_device ? &device : nullptr, nullptr };
}

void ibv_free_device_list(ibv_device** list) { delete[] list; }

const char* ibv_get_device_name(ibv_device*) { return "fake0"; }

const char* ibv_wc_status_str(ibv_wc_status status) {
  return status == IBV_WC_RETRY_EXC_ERR ? "retries exceeded" : "access error";
}

ibv_context* ibv_open_device(ibv_device*) {
  const std::lock_guard lock(mutex);
  auto* context = create<ibv_context>({});
  context->ops.post_send = post_send;
  context->ops.poll_cq = poll_cq;
  return context;
}

int ibv_query_device(ibv_context*, ibv_device_attr* limits) {
  limits->phys_port_cnt = kActivePort;
  return 0;
}

int ibv_query_port(ibv_context*, std::uint8_t number, _compat_ibv_port_attr* result) {
  if (broken(number >= 1 && number <= kActivePort, "ports count from 1")) return EINVAL;
  auto& port = *reinterpret_cast<ibv_port_attr*>(result);
  port.state = number == kActivePort && fabric.port_active ? IBV_PORT_ACTIVE : IBV_PORT_DOWN;
  port.active_mtu = kMtu;
  port.gid_tbl_len = 8;
  port.lid = fabric.ethernet ? 0 : kLid;
  port.link_layer = fabric.ethernet ? IBV_LINK_LAYER_ETHERNET : IBV_LINK_LAYER_INFINIBAND;
  return 0;
}

// The usual table: a link-local and an IPv4 address, each as RoCE v1 and v2; the rest is empty.
int _ibv_query_gid_ex(ibv_context*, std::uint32_t, std::uint32_t index, ibv_gid_entry* entry,
                      std::uint32_t, std::size_t) {
  if (index > kRoutableGid) return ENODATA;
  *entry = {};
  entry->gid.raw[0] = index < 2 ? 0xfe : 0;
  entry->gid.raw[15] = entry->gid_index = index;
  entry->gid_type = index % 2 == 0 ? IBV_GID_TYPE_ROCE_V1 : IBV_GID_TYPE_ROCE_V2;
  return 0;
}

ibv_pd* ibv_alloc_pd(ibv_context* context) {
  const std::lock_guard lock(mutex);
  auto* domain = create<ibv_pd>({context});
  domain->context = context;
  return domain;
}

ibv_mr* ibv_reg_mr_iova2(ibv_pd* domain, void* start, std::size_t length, std::uint64_t iova,
                         unsigned access) {
  const std::lock_guard lock(mutex);
  const bool on_gpu = std::any_of(fabric.gpu_buffers.begin(), fabric.gpu_buffers.end(),
                                  [&](const auto& buffer) { return buffer.second == start; });
  errno = EFAULT;
  if (on_gpu && !fabric.peer_memory_module) return nullptr;
  return register_memory(domain, start, length, iova, access, on_gpu);
}

ibv_mr* ibv_reg_dmabuf_mr(ibv_pd* domain, std::uint64_t offset, std::size_t length,
                          std::uint64_t iova, int descriptor, int access) {
  const std::lock_guard lock(mutex);
  errno = EOPNOTSUPP;
  if (!fabric.dmabuf_support ||
      broken(fabric.gpu_buffers.contains(descriptor), "the descriptor must be a dma-buf") ||
      broken(iova % 4096 == offset % 4096, "iova and offset must agree within a page")) {
    return nullptr;
  }
  const std::byte* start = fabric.gpu_buffers[descriptor] + offset;
  return register_memory(domain, start, length, iova, access, true);
}

ibv_cq* ibv_create_cq(ibv_context* context, int entries, void*, ibv_comp_channel*, int) {
  const std::lock_guard lock(mutex);
  auto* completions = create<Completions>({context});
  completions->context = context;
  completions->cqe = entries;
  return completions;
}

ibv_qp* ibv_create_qp(ibv_pd* domain, ibv_qp_init_attr* request) {
  const std::lock_guard lock(mutex);
  if (broken(request->qp_type == IBV_QPT_RC, "RDMA reads need a reliable connection") ||
      broken(request->send_cq && request->recv_cq, "both completion queues must be given")) {
    return nullptr;
  }
  auto* queue = create<Queue>({domain, request->send_cq, request->recv_cq});
  queue->context = domain->context;
  queue->pd = domain;
  queue->send_cq = request->send_cq;
  queue->limits = request->cap;
  queue->qp_num = ++last_id;
  return queues[last_id] = queue;
}

int ibv_modify_qp(ibv_qp* qp, ibv_qp_attr* next, int mask) {
  const std::lock_guard lock(mutex);
  auto& queue = static_cast<Queue&>(*qp);
  if (broken(next->qp_state == queue.state + 1, "states go RESET, INIT, RTR, RTS") ||
      broken(mask == kRequiredAttributes.at(next->qp_state), "each state has its attributes")) {
    return EINVAL;
  }
  if (next->qp_state == IBV_QPS_INIT) {
    if (broken(next->port_num == kActivePort, "the port must be active")) return EINVAL;
    queue.access = next->qp_access_flags;
  } else if (next->qp_state == IBV_QPS_RTR) {
    if (broken(next->path_mtu >= IBV_MTU_256 && next->path_mtu <= kMtu, "the MTU must fit") ||
        broken(next->ah_attr.port_num == kActivePort, "the route must start at the queue's port") ||
        broken(!fabric.ethernet || next->ah_attr.is_global, "RoCE needs a global route")) {
      return EINVAL;
    }
    queue.receiving = *next;
  } else {
    if (broken(next->retry_cnt <= 7 && next->rnr_retry <= 7, "retry counts have three bits")) {
      return EINVAL;
    }
    queue.reads_allowed = next->max_rd_atomic;
  }
  queue.state = next->qp_state;
  return 0;
}

int ibv_destroy_qp(ibv_qp* queue) {
  const std::lock_guard lock(mutex);
  queues.erase(queue->qp_num);
  return destroy(static_cast<Queue*>(queue));
}

int ibv_dereg_mr(ibv_mr* memory) {
  const std::lock_guard lock(mutex);
  memories.erase(memory->lkey);
  return destroy(static_cast<Memory*>(memory));
}

int ibv_destroy_cq(ibv_cq* completions) {
  const std::lock_guard lock(mutex);
  return destroy(static_cast<Completions*>(completions));
}

int ibv_dealloc_pd(ibv_pd* domain) {
  const std::lock_guard lock(mutex);
  return destroy(domain);
}

int ibv_close_device(ibv_context* context) {
  const std::lock_guard lock(mutex);
  return destroy(context);
}

}  // extern "C"
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

}  // namespace linkcast::probes::fake
