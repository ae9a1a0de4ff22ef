format: 1
name: mpich
version: "4.3"
summary: MPICH's ch4 over libfabric; large reductions run in GPU kernels
background_progress: no
gpu_setting: MPIR_CVAR_ENABLE_GPU
fresh_memory_from: 32M

# The defaults of MPICH 4.3.1. It has no settings for the eager limits, which are assumed.
settings:
  MPIR_CVAR_ENABLE_GPU: 1
  MPIR_CVAR_CH4_IPC_GPU_P2P_THRESHOLD: 1M
  MPIR_CVAR_CH4_OFI_ENABLE_HMEM: 0
  MPIR_CVAR_CH4_OFI_ENABLE_GPU_PIPELINE: 0
  MPIR_CVAR_CH4_OFI_GPU_PIPELINE_THRESHOLD: 128K
  MPIR_CVAR_CH4_OFI_GPU_PIPELINE_BUFFER_SZ: 1M

traits:
  eager_limit: 16K

suggestions:
  all:
    - MPIR_CVAR_CH4_OFI_ENABLE_HMEM=1
    - MPIR_CVAR_CH4_OFI_ENABLE_GPU_PIPELINE=1
    - MPIR_CVAR_CH4_IPC_GPU_P2P_THRESHOLD=1

overheads:
  call: {latency: 0.1us, origin: assumed}
  send: {latency: 0.15us, origin: assumed}
  receive: {latency: 0.15us, origin: assumed}
  gpu_copy: {latency: 2us, origin: assumed}
  gpu_reduce: {latency: 10us, origin: assumed}
  # An eager message is copied into shared memory and out again, at half a core's rate.
  node_eager: {latency: 0.05us, rate: 5.5GB/s, origin: assumed}
  node_rendezvous: {latency: 0.5us, origin: assumed}
  node_staged_eager: {latency: 0.5us, rate: 5.5GB/s, origin: assumed}
  node_staged: {latency: 1us, origin: assumed}
  ipc: {latency: 1us, origin: assumed}
  network_eager: {latency: 0.1us, origin: assumed}
  network_rendezvous: {latency: 0.5us, origin: assumed}
  network_staged_eager: {latency: 0.5us, origin: assumed}
  network_staged: {latency: 1us, origin: assumed}
  gdr: {latency: 0.5us, origin: assumed}

paths:
  node:
    - {when: buffers == HH and bytes < eager_limit, transport: direct, eager: yes, overhead: node_eager}
    - {when: buffers == HH, transport: direct, handshakes: 1, overhead: node_rendezvous}
    - {when: peer_access and bytes >= MPIR_CVAR_CH4_IPC_GPU_P2P_THRESHOLD, transport: direct, handshakes: 1, overhead: ipc}
    - {when: bytes < eager_limit, transport: staged, eager: yes, overhead: node_staged_eager}
    - {transport: staged, handshakes: 2, overhead: node_staged}
  network:
    - {when: buffers == HH and bytes < eager_limit, transport: direct, eager: yes, overhead: network_eager}
    - {when: buffers == HH, transport: direct, handshakes: 2, overhead: network_rendezvous}
    - {when: MPIR_CVAR_CH4_OFI_ENABLE_HMEM and gdr and bytes < eager_limit, transport: direct, eager: yes, overhead: gdr}
    - {when: MPIR_CVAR_CH4_OFI_ENABLE_HMEM and gdr, transport: direct, handshakes: 2, overhead: gdr}
    - {when: bytes < eager_limit, transport: staged, eager: yes, overhead: network_staged_eager}
    - when: MPIR_CVAR_CH4_OFI_ENABLE_GPU_PIPELINE and bytes >= MPIR_CVAR_CH4_OFI_GPU_PIPELINE_THRESHOLD
      transport: staged
      block: MPIR_CVAR_CH4_OFI_GPU_PIPELINE_BUFFER_SZ
      handshakes: 2
      overhead: network_staged
    - {transport: staged, handshakes: 2, overhead: network_staged}

# As for floats. By default MPICH reduces doubles and unsigned integers on the host at every size.
gpu_collectives:
  - {when: op == allreduce and bytes > 1M, handling: direct}
  - {when: reduction, handling: staged}

# The thresholds of MPICH 4.3.1's generic.json tuning files, for 4-byte elements.
collectives:
  allreduce:
    tuning: copies=1
    rules:
      - {when: nodes > 1 and ranks_per_node > 1 and bytes <= 4*nodes+8, use: two-level-doubling}
      - {when: nodes > 1 and ranks_per_node > 1, use: two-level-rabenseifner}
      - {when: bytes <= 8, use: recursive-doubling}
      - by_block: {4: recursive-doubling, else: rabenseifner}
  reduce:
    rules:
      - {when: nodes > 1 and ranks_per_node > 1, use: two-level}
      - {when: bytes <= 2048, use: binomial}
      - by_block: {4: binomial, else: rabenseifner}
  bcast:
    rules:
      - {when: nodes > 1 and ranks_per_node > 1 and bytes <= 12288, use: two-level}
      - {when: ranks < 8, use: binomial}
      - {when: bytes <= 12288, use: binomial}
      - {when: power_of_two and bytes <= 512K, use: scatter-allgather}
      - {use: scatter-allgather-ring}
  allgather: &allgather
    tuning: copies=1
    rules:
      - {when: power_of_two and bytes < 512K, use: recursive-doubling}
      - by_bytes: {81920: bruck, else: ring}
  allgatherv: *allgather
  reduce_scatter: &reduce_scatter
    rules:
      - by_bytes: {512K: recursive-halving, else: pairwise}
  reduce_scatter_block: *reduce_scatter
  alltoall:
    rules:
      - {when: ranks >= 8 and block <= 256, use: bruck}
      - {when: block <= 32K, use: linear-sync radix=32}
      - {use: pairwise}
  alltoallv: {rules: [use: linear-sync radix=32]}
  gather: {rules: [use: binomial]}
  scatter: {rules: [use: binomial]}
  gatherv: {rules: [use: linear concurrent=yes]}
  scatterv: {rules: [use: linear concurrent=yes]}
  scan: {rules: [use: recursive-doubling]}
  exscan: {rules: [use: recursive-doubling]}
  barrier: {rules: [use: bruck]}
