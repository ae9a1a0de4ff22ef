format: 1
extends: openmpi@4.1
name: openmpi-tcp
version: "4.1"
summary: Open MPI over ob1 with TCP alone, inside a node too (--mca btl self,tcp)
collectives_copy_like: openmpi

settings:
  btl_tcp_eager_limit: 64K
  btl_tcp_max_send_size: 128K
  btl_vader_eager_limit: absent
  btl_smcuda_use_cuda_ipc: absent
  btl_smcuda_cuda_max_send_size: absent
  btl_openib_eager_limit: absent
  btl_openib_max_send_size: absent
  btl_openib_want_cuda_gdr: absent
  btl_openib_cuda_rdma_limit: absent

suggestions:
  gpu_direct: []
  blocks: [btl_tcp_max_send_size=1M]

# Each end makes system calls, and the kernel's network code runs in them. The sender is still in
# that code after its message has left. A rendezvous adds two such messages.
overheads:
  send: {latency: 2us, origin: assumed}
  sent: {latency: 2us, origin: assumed}
  receive: {latency: 2us, origin: assumed}
  node_eager: {latency: 0.1us, rate: 3GB/s, origin: assumed}
  node_rendezvous: {latency: 12us, rate: 3GB/s, origin: assumed}
  network_rendezvous: {latency: 12us, origin: assumed}

paths:
  node:
    - {when: buffers == HH and bytes < btl_tcp_eager_limit, transport: direct, eager: yes, overhead: node_eager}
    - {when: buffers == HH, transport: direct, handshakes: 2, overhead: node_rendezvous}
    - {when: bytes < btl_tcp_eager_limit, transport: staged, through: pageable, eager: yes, overhead: node_staged_eager}
    - {transport: staged, through: pageable, block: btl_tcp_max_send_size, handshakes: 2, overhead: node_staged}
  network:
    - {when: buffers == HH and bytes < btl_tcp_eager_limit, transport: direct, eager: yes, overhead: network_eager}
    - {when: buffers == HH, transport: direct, handshakes: 2, overhead: network_rendezvous}
    - {when: bytes < btl_tcp_eager_limit, transport: staged, through: pageable, eager: yes, overhead: network_staged_eager}
    - {transport: staged, through: pageable, block: btl_tcp_max_send_size, handshakes: 2, overhead: network_staged}
