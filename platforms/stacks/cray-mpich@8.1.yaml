format: 1
extends: mpich@4.3
name: cray-mpich
version: "8.1"
summary: Cray MPICH on Slingshot; closed, so known from its settings only
gpu_setting: MPICH_GPU_SUPPORT_ENABLED

# From users' dumps of its settings. GPU support is on here, as in every job that uses it. Choices
# that the dumps do not show are MPICH's. The kernel threshold, and the plain numbers in the rules,
# are where its times step in ALCF's two-node runs (argonne-lcf/alcf-osu-benchmarks).
settings:
  MPICH_GPU_SUPPORT_ENABLED: 1
  MPICH_GPU_IPC_ENABLED: 1
  MPICH_GPU_IPC_THRESHOLD: 1024
  MPICH_GPU_ALLREDUCE_USE_KERNEL: 1
  MPICH_GPU_ALLREDUCE_KERNEL_THRESHOLD: 128K
  MPICH_ALLREDUCE_MAX_SMP_SIZE: 256K
  MPICH_GPU_ALLREDUCE_BLK_SIZE: 8M
  MPICH_ALLREDUCE_BLK_SIZE: 716800
  MPICH_ALLTOALL_SHORT_MSG: 512
  MPICH_ALLTOALL_BLK_SIZE: 16K
  MPICH_ALLTOALL_CHUNKING_MAX_NODES: 90
  FI_CXI_RDZV_THRESHOLD: 16K
  MPIR_CVAR_ENABLE_GPU: absent
  MPIR_CVAR_CH4_IPC_GPU_P2P_THRESHOLD: absent
  MPIR_CVAR_CH4_OFI_ENABLE_HMEM: absent
  MPIR_CVAR_CH4_OFI_ENABLE_GPU_PIPELINE: absent
  MPIR_CVAR_CH4_OFI_GPU_PIPELINE_THRESHOLD: absent
  MPIR_CVAR_CH4_OFI_GPU_PIPELINE_BUFFER_SZ: absent

suggestions:
  all:
    - MPICH_GPU_IPC_THRESHOLD=1
    - MPICH_GPU_ALLREDUCE_USE_KERNEL=1 MPICH_GPU_ALLREDUCE_KERNEL_THRESHOLD=1
    - MPICH_GPU_ALLREDUCE_USE_KERNEL=0

paths:
  node:
    - {when: buffers == HH and bytes < eager_limit, transport: direct, eager: yes, overhead: node_eager}
    - {when: buffers == HH, transport: direct, handshakes: 1, overhead: node_rendezvous}
    - {when: MPICH_GPU_IPC_ENABLED and peer_access and bytes >= MPICH_GPU_IPC_THRESHOLD, transport: direct, handshakes: 1, overhead: ipc}
    - {when: gdrcopy and bytes < MPICH_GPU_IPC_THRESHOLD, transport: staged, through: gdrcopy, eager: yes, overhead: node_staged_eager}
    - {when: bytes < eager_limit, transport: staged, eager: yes, overhead: node_staged_eager}
    - {transport: staged, block: 1M, handshakes: 2, overhead: node_staged}
  network:
    - {when: buffers == HH and bytes <= FI_CXI_RDZV_THRESHOLD, transport: direct, eager: yes, overhead: network_eager}
    - {when: buffers == HH, transport: direct, handshakes: 2, overhead: network_rendezvous}
    - {when: gdr and bytes <= FI_CXI_RDZV_THRESHOLD, transport: direct, eager: yes, overhead: gdr}
    - {when: gdr, transport: direct, handshakes: 2, overhead: gdr}
    - {when: bytes <= FI_CXI_RDZV_THRESHOLD, transport: staged, eager: yes, overhead: network_staged_eager}
    - {transport: staged, block: 1M, handshakes: 2, overhead: network_staged}

gpu_collectives:
  - when: op == allreduce and MPICH_GPU_ALLREDUCE_USE_KERNEL and bytes >= MPICH_GPU_ALLREDUCE_KERNEL_THRESHOLD
    handling: direct
  - {when: reduction, handling: staged}

collectives:
  allreduce:
    overrides:
      - when: buffers == DD and MPICH_GPU_ALLREDUCE_USE_KERNEL and bytes >= MPICH_GPU_ALLREDUCE_KERNEL_THRESHOLD
        use: segmented-rabenseifner segment=MPICH_GPU_ALLREDUCE_BLK_SIZE
      - {when: bytes > MPICH_ALLREDUCE_MAX_SMP_SIZE, use: segmented-rabenseifner segment=MPICH_ALLREDUCE_BLK_SIZE}
    rules:
      - {when: bytes <= 2048, use: two-level-doubling}
      - {when: block < 4, use: two-level-doubling}
      - {use: rabenseifner}
  bcast:
    rules:
      - {use: two-level radix=4}
  allgather:
    rules:
      - {when: power_of_two and bytes <= 32M, use: recursive-doubling}
      - by_bytes: {81920: bruck, else: ring}
  alltoall:
    rules:
      - {when: ranks >= 8 and block <= MPICH_ALLTOALL_SHORT_MSG, use: bruck}
      - {when: nodes <= MPICH_ALLTOALL_CHUNKING_MAX_NODES, use: segmented segment=MPICH_ALLTOALL_BLK_SIZE}
      - {use: linear-sync}
