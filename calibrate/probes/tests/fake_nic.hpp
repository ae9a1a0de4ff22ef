#pragma once

// The stand-in's objects, and what its NIC does with a work request.

#include <infiniband/verbs.h>

#include <algorithm>
#include <cstring>
#include <deque>
#include <mutex>

#include "tests/fake_verbs.hpp"

namespace linkcast::probes::fake {

constexpr int kActivePort = 2;
constexpr int kLid = 17;
constexpr int kRoutableGid = 3;
constexpr ibv_mtu kMtu = IBV_MTU_1024;

struct Memory : ibv_mr {
  unsigned access;
  std::uint64_t iova;
  bool on_gpu;
};

struct Queue : ibv_qp {
  ibv_qp_cap limits;
  unsigned access;
  ibv_qp_attr receiving;
  int reads_allowed;
  std::size_t in_flight;
};

struct Pending {
  Queue* queue;
  ibv_send_wr request;
  ibv_sge local;
};

struct Completions : ibv_cq {
  std::deque<Pending> pending;
};

inline FakeFabric& fabric = fake_fabric();
inline std::mutex mutex;
inline ibv_device device;
inline std::uint32_t last_id = 0;
inline std::map<std::uint32_t, Memory*> memories;  // By local key; the remote key is one more.
inline std::map<std::uint32_t, Queue*> queues;
inline std::map<const void*, std::vector<const void*>> parents;  // Of each live object.

/// Records a violation unless the rule holds. Returns whether it was broken.
inline bool broken(bool holds, const char* rule) {
  if (holds) return false;
  fabric.violations.emplace_back(rule);
  errno = EINVAL;
  return true;
}

template <class T>
T* create(const std::vector<const void*>& depends_on) {
  T* object = new T{};
  parents[object] = depends_on;
  ++fabric.live_objects;
  return object;
}

template <class T>
int destroy(T* object) {
  for (const auto& [child, used] : parents) {
    const bool unused = std::count(used.begin(), used.end(), object) == 0;
    if (broken(unused, "an object must outlive those made from it")) return EBUSY;
  }
  parents.erase(object);
  --fabric.live_objects;
  delete object;
  return 0;
}

inline ibv_mr* register_memory(ibv_pd* domain, const void* start, std::size_t length,
                               std::uint64_t iova, unsigned access, bool on_gpu) {
  if (broken(!(access & IBV_ACCESS_REMOTE_WRITE) || (access & IBV_ACCESS_LOCAL_WRITE),
             "remote write access needs local write access")) {
    return nullptr;
  }
  last_id += 2;
  auto* memory = create<Memory>({domain});
  *memory = {{domain->context, domain, const_cast<void*>(start), length, 0, last_id, last_id + 1},
             access,
             iova,
             on_gpu};
  return memories[last_id] = memory;
}

/// The registration that allows this access, if there is one.
inline const Memory* find_memory(std::uint32_t key, const Queue& queue, std::uint64_t address,
                                 std::size_t length, unsigned access) {
  const auto found = memories.find(key);
  if (found == memories.end()) return nullptr;
  const Memory* memory = found->second;
  const bool inside = address >= memory->iova && address + length <= memory->iova + memory->length;
  return inside && memory->pd == queue.pd && (memory->access & access) == access ? memory : nullptr;
}

inline bool reaches(const Queue& from, const Queue& to) {
  const ibv_ah_attr& route = from.receiving.ah_attr;
  const bool addressed = fabric.ethernet ? route.grh.sgid_index == kRoutableGid &&
                                               route.grh.dgid.raw[15] == kRoutableGid
                                         : route.dlid == kLid;
  return addressed && from.receiving.dest_qp_num == to.qp_num &&
         (from.state == IBV_QPS_RTR || from.state == IBV_QPS_RTS);
}

inline ibv_wc_status execute(const Pending& work) {
  const Queue& queue = *work.queue;
  if (queue.state == IBV_QPS_ERR) return IBV_WC_WR_FLUSH_ERR;
  const auto found = queues.find(queue.receiving.dest_qp_num);
  if (fabric.cable_cut || found == queues.end()) return IBV_WC_RETRY_EXC_ERR;
  const Queue& peer = *found->second;
  if (!reaches(queue, peer) || !reaches(peer, queue)) return IBV_WC_RETRY_EXC_ERR;

  const bool read = work.request.opcode == IBV_WR_RDMA_READ;
  if (read && (queue.reads_allowed == 0 || peer.receiving.max_dest_rd_atomic == 0)) {
    return IBV_WC_REM_INV_REQ_ERR;
  }
  const unsigned needed = read ? IBV_ACCESS_REMOTE_READ : IBV_ACCESS_REMOTE_WRITE;
  const auto& target = work.request.wr.rdma;
  const std::size_t length = work.local.length;
  const Memory* local = find_memory(work.local.lkey, queue, work.local.addr, length,
                                    read ? IBV_ACCESS_LOCAL_WRITE : 0);
  const Memory* remote = find_memory(target.rkey - 1, peer, target.remote_addr, length, needed);
  if (local == nullptr) return IBV_WC_LOC_PROT_ERR;
  if (remote == nullptr || !(peer.access & needed)) return IBV_WC_REM_ACCESS_ERR;

  char* near = static_cast<char*>(local->addr) + (work.local.addr - local->iova);
  char* far = static_cast<char*>(remote->addr) + (target.remote_addr - remote->iova);
  const std::size_t lost = fabric.truncate_gpu_reads && local->on_gpu ? 1 : 0;
  std::memmove(read ? near : far, read ? far : near, length - lost);
  if (!read) ++fabric.writes[{local->on_gpu ? 'D' : 'H', remote->on_gpu ? 'D' : 'H'}];
  return IBV_WC_SUCCESS;
}

inline int post_send(ibv_qp* qp, ibv_send_wr* request, ibv_send_wr** refused) {
  const std::lock_guard lock(mutex);
  auto& queue = static_cast<Queue&>(*qp);
  auto& completions = static_cast<Completions&>(*queue.send_cq);
  for (; request != nullptr; request = request->next) {
    *refused = request;
    if (broken(queue.state == IBV_QPS_RTS || queue.state == IBV_QPS_ERR, "sending needs RTS") ||
        broken(queue.in_flight < queue.limits.max_send_wr, "the send queue is full") ||
        broken(std::ssize(completions.pending) < completions.cqe, "the completion queue is full") ||
        broken(request->num_sge == 1 && queue.limits.max_send_sge >= 1, "one scatter entry") ||
        broken(request->send_flags == IBV_SEND_SIGNALED, "signalled and not inline")) {
      return EINVAL;
    }
    completions.pending.push_back({&queue, *request, *request->sg_list});
    fabric.most_in_flight = std::max(fabric.most_in_flight, ++queue.in_flight);
  }
  return 0;
}

// Bytes move only here, a few requests at a time: nothing is certain before its completion.
inline int poll_cq(ibv_cq* cq, int room, ibv_wc* results) {
  const std::lock_guard lock(mutex);
  auto& pending = static_cast<Completions*>(cq)->pending;
  int count = 0;
  for (; count < std::min(room, 5) && !pending.empty(); ++count, pending.pop_front()) {
    Queue& queue = *pending.front().queue;
    results[count] = {};
    results[count].status = execute(pending.front());
    if (results[count].status != IBV_WC_SUCCESS) queue.state = IBV_QPS_ERR;
    --queue.in_flight;
  }
  return count;
}

}  // namespace linkcast::probes::fake
