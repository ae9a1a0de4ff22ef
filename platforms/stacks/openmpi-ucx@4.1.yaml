format: 1
extends: openmpi@4.1
name: openmpi-ucx
version: "4.1"
summary: Open MPI over UCX
collectives_copy_like: openmpi
nvlink_between_nodes: yes

# UCX chooses protocols by its own estimates, so it has no fixed rendezvous threshold. The default
# here is the size of its bounce segment. The other figures are the defaults of UCX 1.19.
settings:
  UCX_RNDV_THRESH: 8256
  UCX_RNDV_FRAG_SIZE: 512K
  UCX_IB_GPU_DIRECT_RDMA: yes
  UCX_MAX_RNDV_RAILS: 2
  btl_vader_eager_limit: absent
  btl_smcuda_use_cuda_ipc: absent
  btl_smcuda_cuda_max_send_size: absent
  btl_openib_eager_limit: absent
  btl_openib_max_send_size: absent
  btl_openib_want_cuda_gdr: absent
  btl_openib_cuda_rdma_limit: absent

suggestions:
  gpu_direct: [UCX_IB_GPU_DIRECT_RDMA=yes]
  blocks: [UCX_RNDV_FRAG_SIZE=4M, UCX_RNDV_THRESH=1, UCX_RNDV_THRESH=64K]

# CUDA IPC serves rendezvous only. An eager message is received into host memory, though the NIC may
# read it from the GPU. UCX rates GDR across sockets so low that staging wins. It stripes a
# rendezvous in parts of 16K and more.
paths:
  node:
    - {when: buffers == HH and bytes < UCX_RNDV_THRESH, transport: direct, eager: yes, overhead: node_eager}
    - {when: buffers == HH, transport: direct, handshakes: 1, overhead: node_rendezvous}
    - {when: gdrcopy and bytes < UCX_RNDV_THRESH, transport: staged, through: gdrcopy, eager: yes, overhead: node_staged_eager}
    - {when: bytes < UCX_RNDV_THRESH, transport: staged, eager: yes, overhead: node_staged_eager}
    - {when: peer_access, transport: direct, handshakes: 1, overhead: ipc}
    - {transport: staged, block: UCX_RNDV_FRAG_SIZE, handshakes: 2, overhead: node_staged}
  network:
    - {when: buffers == HH and bytes < UCX_RNDV_THRESH, transport: direct, eager: yes, overhead: network_eager}
    - {when: buffers == HH and UCX_MAX_RNDV_RAILS > 1 and bytes >= 32K, transport: direct, handshakes: 2, rails: 2, overhead: network_rendezvous}
    - {when: buffers == HH, transport: direct, handshakes: 2, overhead: network_rendezvous}
    - {when: UCX_IB_GPU_DIRECT_RDMA and gdr and gdrcopy and bytes < UCX_RNDV_THRESH, transport: landed, through: gdrcopy, eager: yes, overhead: network_staged_eager}
    - {when: UCX_IB_GPU_DIRECT_RDMA and gdr and bytes < UCX_RNDV_THRESH, transport: landed, eager: yes, overhead: network_staged_eager}
    - {when: gdrcopy and bytes < UCX_RNDV_THRESH, transport: staged, through: gdrcopy, eager: yes, overhead: network_staged_eager}
    - {when: bytes < UCX_RNDV_THRESH, transport: staged, eager: yes, overhead: network_staged_eager}
    - {when: UCX_IB_GPU_DIRECT_RDMA and gdr and nic_distance < SYS and UCX_MAX_RNDV_RAILS > 1 and bytes >= 32K, transport: direct, handshakes: 2, rails: 2, overhead: gdr}
    - {when: UCX_IB_GPU_DIRECT_RDMA and gdr and nic_distance < SYS, transport: direct, handshakes: 2, overhead: gdr}
    - {transport: staged, block: UCX_RNDV_FRAG_SIZE, handshakes: 2, overhead: network_staged}
