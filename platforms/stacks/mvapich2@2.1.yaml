format: 1
extends: mpich@4.3
name: mvapich2
version: "2.1"
summary: MVAPICH2; CUDA IPC through device slots, and pipelined staging between nodes
gpu_setting: MV2_USE_CUDA

# The defaults of MVAPICH2 2.1. It tunes its eager limits and its choice of algorithm for each
# architecture; here they are MPICH's, from which it derives.
settings:
  MV2_USE_CUDA: 0
  MV2_CUDA_BLOCK_SIZE: 256K
  MV2_CUDA_IPC: 1
  MV2_CUDA_IPC_BUFFERED: 1
  MV2_CUDA_IPC_SYNC_LIMIT: 16K
  MV2_CUDA_IPC_BUFFERED_LIMIT: 32M
  MV2_CUDA_BCAST_NAIVE_LIMIT: 2M
  MV2_CUDA_ALLGATHER_NAIVE_LIMIT: 1M
  MV2_CUDA_ALLTOALL_NAIVE_LIMIT: 256K
  MPIR_CVAR_ENABLE_GPU: absent
  MPIR_CVAR_CH4_IPC_GPU_P2P_THRESHOLD: absent
  MPIR_CVAR_CH4_OFI_ENABLE_HMEM: absent
  MPIR_CVAR_CH4_OFI_ENABLE_GPU_PIPELINE: absent
  MPIR_CVAR_CH4_OFI_GPU_PIPELINE_THRESHOLD: absent
  MPIR_CVAR_CH4_OFI_GPU_PIPELINE_BUFFER_SZ: absent

traits:
  slot: 512K
  both_slots: 1M

suggestions:
  all: [MV2_CUDA_BLOCK_SIZE=1M, MV2_CUDA_IPC_BUFFERED=0, MV2_CUDA_IPC=0]

overheads:
  ipc_small: {latency: 2us, origin: assumed}
  ipc_on_stream: {latency: 5us, origin: assumed}
  ipc_reusing_slots: {latency: 10us, origin: assumed}

# Every message between two GPUs of a node is a rendezvous. It passes through one of two slots of
# device memory: by plain calls while it is small, then on a stream with one more event.
paths:
  node:
    - {when: buffers == HH and bytes < eager_limit, transport: direct, eager: yes, overhead: node_eager}
    - {when: buffers == HH, transport: direct, handshakes: 1, overhead: node_rendezvous}
    - when: MV2_CUDA_IPC and peer_access and MV2_CUDA_IPC_BUFFERED and bytes < MV2_CUDA_IPC_SYNC_LIMIT
      transport: staged
      through: device
      handshakes: 2
      overhead: ipc_small
    - when: MV2_CUDA_IPC and peer_access and MV2_CUDA_IPC_BUFFERED and bytes <= both_slots
      transport: staged
      through: device
      block: slot
      handshakes: 2
      overhead: ipc_on_stream
    - when: MV2_CUDA_IPC and peer_access and MV2_CUDA_IPC_BUFFERED and bytes < MV2_CUDA_IPC_BUFFERED_LIMIT
      transport: staged
      through: device
      block: slot
      handshakes: 2
      overhead: ipc_reusing_slots
    - {when: MV2_CUDA_IPC and peer_access, transport: direct, handshakes: 1, overhead: ipc}
    - {when: bytes < eager_limit, transport: staged, eager: yes, overhead: node_staged_eager}
    - {transport: staged, block: 128K, handshakes: 2, overhead: node_staged}
  network:
    - {when: buffers == HH and bytes < eager_limit, transport: direct, eager: yes, overhead: network_eager}
    - {when: buffers == HH, transport: direct, handshakes: 2, overhead: network_rendezvous}
    - {when: bytes < eager_limit, transport: staged, eager: yes, overhead: network_staged_eager}
    - {transport: staged, block: MV2_CUDA_BLOCK_SIZE, handshakes: 2, overhead: network_staged}

gpu_collectives:
  - {when: reduction and not blocking, handling: unsupported, reason: only its blocking reductions are known to be CUDA-aware}
  - {when: reduction, handling: staged-both, pinned: no}
  - {when: op == bcast and bytes <= MV2_CUDA_BCAST_NAIVE_LIMIT, handling: staged}
  - {when: op == allgather and block <= MV2_CUDA_ALLGATHER_NAIVE_LIMIT, handling: staged}
  - {when: op == alltoall and block <= MV2_CUDA_ALLTOALL_NAIVE_LIMIT, handling: staged}
