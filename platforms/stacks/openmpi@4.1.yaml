format: 1
name: openmpi
version: "4.1"
summary: Open MPI over ob1, with openib between nodes
background_progress: no
environment_prefix: OMPI_MCA_
# glibc gives temporaries this large back to the kernel, so each call faults their pages in again.
fresh_memory_from: 32M

# The defaults of Open MPI 4.1's components. HCOLL is off, as in builds without it.
settings:
  btl_vader_eager_limit: 4K
  btl_smcuda_use_cuda_ipc: 1
  btl_smcuda_cuda_max_send_size: 128K
  btl_openib_eager_limit: 12K
  btl_openib_max_send_size: 128K
  btl_openib_want_cuda_gdr: 0
  btl_openib_cuda_rdma_limit: 30000
  coll_cuda_priority: 78
  coll_tuned_priority: 30
  coll_han_priority: 0
  coll_han_allreduce_segsize: 64K
  coll_han_reduce_segsize: 64K
  coll_han_bcast_segsize: 64K
  coll_ucc_enable: 0
  coll_ucc_priority: 10
  coll_hcoll_enable: 0
  HCOLL_ENABLE_SHARP: 0
  coll_tuned_use_dynamic_rules: 0
  coll_tuned_dynamic_rules_filename: none
  coll_tuned_allreduce_algorithm: 0
  coll_tuned_reduce_algorithm: 0
  coll_tuned_bcast_algorithm: 0
  coll_tuned_allgather_algorithm: 0
  coll_tuned_allgatherv_algorithm: 0
  coll_tuned_reduce_scatter_algorithm: 0
  coll_tuned_reduce_scatter_block_algorithm: 0
  coll_tuned_alltoall_algorithm: 0
  coll_tuned_alltoallv_algorithm: 0
  coll_tuned_gather_algorithm: 0
  coll_tuned_scatter_algorithm: 0
  coll_tuned_barrier_algorithm: 0
  coll_tuned_allreduce_algorithm_segmentsize: 0
  coll_tuned_reduce_algorithm_segmentsize: 0
  coll_tuned_bcast_algorithm_segmentsize: 0

# Its algorithms have the numbers under `forced` below. Of the further ones, the first four are for
# two ranks. The components under `needs` would take calls away from coll/tuned.
rules_file:
  format: openmpi
  setting: coll_tuned_dynamic_rules_filename
  when: coll_tuned_use_dynamic_rules
  needs: {coll_han_priority: 0, coll_ucc_enable: 0, coll_hcoll_enable: 0}
  before_forced: yes
  more_values:
    allgather: {6: ring}
    allgatherv: {5: ring}
    alltoall: {5: pairwise}
    barrier: {5: recursive-doubling}
    scan: {1: linear, 2: recursive-doubling}
    exscan: {1: linear, 2: recursive-doubling}

# What differs between releases and cannot be set.
traits:
  stages_results_off_root: yes
  eager_from_gpus_in_node: no

suggestions:
  gpu_direct: [btl_openib_want_cuda_gdr=1 btl_openib_cuda_rdma_limit=1024G]
  blocks: [btl_openib_max_send_size=1M, btl_smcuda_cuda_max_send_size=1M]
  components:
    - coll_ucc_enable=1 coll_ucc_priority=100
    - coll_han_priority=100
    - coll_han_priority=0
    - coll_hcoll_enable=1
    - coll_hcoll_enable=1 HCOLL_ENABLE_SHARP=3

overheads:
  call: {latency: 0.1us, origin: assumed}
  send: {latency: 0.15us, origin: assumed}
  receive: {latency: 0.15us, origin: assumed}
  gpu_copy: {latency: 2us, origin: assumed}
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
    - {when: buffers == HH and bytes < btl_vader_eager_limit, transport: direct, eager: yes, overhead: node_eager}
    - {when: buffers == HH, transport: direct, handshakes: 1, overhead: node_rendezvous}
    - {when: source == host and bytes < btl_vader_eager_limit, transport: staged, eager: yes, overhead: node_staged_eager}
    - {when: eager_from_gpus_in_node and bytes < btl_vader_eager_limit, transport: staged, eager: yes, overhead: node_staged_eager}
    - {when: peer_access and btl_smcuda_use_cuda_ipc, transport: direct, handshakes: 1, overhead: ipc}
    - {transport: staged, block: btl_smcuda_cuda_max_send_size, handshakes: 2, overhead: node_staged}
  network:
    - {when: buffers == HH and bytes < btl_openib_eager_limit, transport: direct, eager: yes, overhead: network_eager}
    - {when: buffers == HH, transport: direct, handshakes: 2, overhead: network_rendezvous}
    - {when: btl_openib_want_cuda_gdr and gdr and bytes < btl_openib_cuda_rdma_limit, transport: direct, handshakes: 2, overhead: gdr}
    - {when: bytes < btl_openib_eager_limit, transport: staged, eager: yes, overhead: network_staged_eager}
    - {transport: staged, block: btl_openib_max_send_size, handshakes: 2, overhead: network_staged}

gpu_collectives:
  - when: reduction and not blocking
    handling: unsupported
    reason: only blocking reductions are CUDA-aware; use one, or copy to the host by hand (--set staging=manual)
  - {when: reduction and coll_hcoll_enable, handling: staged}
  - {when: coll_ucc_enable and coll_ucc_priority > coll_cuda_priority, handling: direct}
  - {when: reduction and stages_results_off_root, handling: staged-both-everywhere, pinned: no}
  - {when: reduction, handling: staged-both, pinned: no}

# The thresholds of coll/tuned's fixed decisions for commutative operators, from Open MPI 4.1.4
# (coll_tuned_decision_fixed.c). They pass no segment size and one chain, so chain is pipeline and
# segmented ring is ring. Substitutes that depend on the element count assume 4-byte elements.
# HCOLL is closed, so its choices are assumed from its being hierarchical.
collectives:
  allreduce:
    overrides:
      - {when: coll_hcoll_enable and HCOLL_ENABLE_SHARP > 0 and nodes > 1, use: in-network}
      - {when: coll_hcoll_enable and bytes < 4K, use: two-level-doubling}
      - {when: coll_hcoll_enable, use: hierarchical}
      - when: coll_ucc_enable and coll_ucc_priority > coll_cuda_priority
        by_bytes: {4K: recursive-doubling, else: rabenseifner}
      - when: coll_han_priority > coll_tuned_priority and nodes > 1 and ranks_per_node > 1
        use: two-level-tree segment=coll_han_allreduce_segsize copies=0
    forced:
      when: coll_tuned_use_dynamic_rules
      setting: coll_tuned_allreduce_algorithm
      values:
        1: linear
        2: reduce-bcast
        3: recursive-doubling
        4: ring
        5: segmented-ring segment=coll_tuned_allreduce_algorithm_segmentsize
        6: rabenseifner
    tuning: segment=0 copies=1
    substitutes:
      - {for: ring, when: block < 4, use: recursive-doubling}
      - {for: segmented-ring, when: block < 4, use: recursive-doubling}
      - {for: rabenseifner, when: block < 4, use: linear}
    rules:
      - when: ranks < 4
        by_bytes: {8: ring, 4K: recursive-doubling, 8K: ring, 16K: recursive-doubling, 256K: ring, else: rabenseifner}
      - when: ranks < 8
        by_bytes: {16: ring, 8K: recursive-doubling, else: rabenseifner}
      - when: ranks < 16
        by_bytes: {8K: recursive-doubling, else: rabenseifner}
      - when: ranks < 32
        by_bytes: {64: ring, 4K: recursive-doubling, else: rabenseifner}
      - when: ranks < 64
        by_bytes: {128: ring, else: rabenseifner}
      - when: ranks < 128
        by_bytes: {256K: recursive-doubling, else: rabenseifner}
      - when: ranks < 256
        by_bytes: {128K: reduce-bcast, 256K: recursive-doubling, else: rabenseifner}
      - when: ranks < 512
        by_bytes: {4K: reduce-bcast, else: rabenseifner}
      - when: ranks < 2048
        by_bytes: {2K: reduce-bcast, 16K: recursive-doubling, else: rabenseifner}
      - when: ranks < 4096
        by_bytes: {2K: reduce-bcast, 4K: ring, 16K: recursive-doubling, else: rabenseifner}
      - by_bytes: {2K: reduce-bcast, 16K: ring, 32K: recursive-doubling, else: rabenseifner}
  reduce:
    overrides:
      - {when: coll_ucc_enable and coll_ucc_priority > coll_cuda_priority, use: knomial}
      - when: coll_han_priority > coll_tuned_priority and nodes > 1 and ranks_per_node > 1
        use: two-level segment=coll_han_reduce_segsize
    forced:
      when: coll_tuned_use_dynamic_rules
      setting: coll_tuned_reduce_algorithm
      values:
        1: linear
        2: chain segment=coll_tuned_reduce_algorithm_segmentsize
        3: pipeline segment=coll_tuned_reduce_algorithm_segmentsize
        4: binary segment=coll_tuned_reduce_algorithm_segmentsize
        5: binomial segment=coll_tuned_reduce_algorithm_segmentsize
        6: in-order-binary segment=coll_tuned_reduce_algorithm_segmentsize
        7: rabenseifner
    tuning: segment=0
    substitutes:
      - {for: rabenseifner, when: block < 4, use: linear}
    rules:
      - when: ranks < 4
        by_bytes: {8: rabenseifner, 16: binary, 32: pipeline, 256K: linear, else: pipeline}
      - when: ranks < 8
        by_bytes: {4K: binary, 64K: pipeline, 256K: binomial, 512K: linear, 1M: binomial, else: linear}
      - when: ranks < 16
        by_bytes: {8K: binary, else: binomial}
      - when: ranks < 32
        by_bytes: {4K: binary, else: binomial}
      - {when: ranks < 256, use: binomial}
      - when: ranks < 512
        by_bytes: {8K: binomial, 16K: in-order-binary, else: binomial}
      - {when: ranks < 2048, use: binomial}
      - when: ranks < 4096
        by_bytes: {512: binomial, 1K: in-order-binary, 8K: binomial, 16K: in-order-binary, else: binomial}
      - by_bytes: {16: binomial, 32: in-order-binary, 1K: binomial, 2K: in-order-binary, 8K: binomial, 16K: in-order-binary, else: binomial}
  bcast:
    overrides:
      - {when: coll_hcoll_enable, use: two-level segment=64K}
      - when: coll_han_priority > coll_tuned_priority and nodes > 1 and ranks_per_node > 1
        use: two-level segment=coll_han_bcast_segsize
    forced:
      when: coll_tuned_use_dynamic_rules
      setting: coll_tuned_bcast_algorithm
      values:
        1: linear
        2: chain segment=coll_tuned_bcast_algorithm_segmentsize
        3: pipeline segment=coll_tuned_bcast_algorithm_segmentsize
        4: split-binary segment=coll_tuned_bcast_algorithm_segmentsize
        5: binary segment=coll_tuned_bcast_algorithm_segmentsize
        6: binomial segment=coll_tuned_bcast_algorithm_segmentsize
        7: knomial segment=coll_tuned_bcast_algorithm_segmentsize
        8: scatter-allgather
        9: scatter-allgather-ring
    tuning: segment=0 concurrent=yes
    substitutes:
      - {for: scatter-allgather, when: block < 1, use: linear}
      - {for: scatter-allgather-ring, when: block < 1, use: linear}
    rules:
      - when: ranks < 4
        by_bytes: {32: pipeline, 256: binary, 512: pipeline, 1K: knomial, 32K: linear, 128K: binary, 256K: pipeline, 512K: linear, 1M: binomial, else: binary}
      - when: ranks < 8
        by_bytes: {64: binary, 128: binomial, 2K: binary, 8K: binomial, 1M: linear, else: pipeline}
      - when: ranks < 16
        by_bytes: {8: knomial, 64: binary, 4K: knomial, 16K: binary, 32K: binomial, else: linear}
      - when: ranks < 32
        by_bytes: {4K: knomial, 1M: binomial, else: scatter-allgather}
      - when: ranks < 64
        by_bytes: {2K: binomial, else: knomial}
      - {when: ranks < 128, use: knomial}
      - when: ranks < 256
        by_bytes: {2: binomial, 16K: binary, 32K: linear, 64K: binary, else: knomial}
      - when: ranks < 1024
        by_bytes: {16K: knomial, 32K: split-binary, else: knomial}
      - when: ranks < 2048
        by_bytes: {512K: knomial, else: scatter-allgather}
      - when: ranks < 4096
        by_bytes: {256K: knomial, else: scatter-allgather}
      - by_bytes: {8K: knomial, 16K: binary, 256K: knomial, else: scatter-allgather}
  allgather:
    forced:
      when: coll_tuned_use_dynamic_rules
      setting: coll_tuned_allgather_algorithm
      values: {1: gather-bcast, 2: bruck, 3: recursive-doubling, 4: ring, 5: neighbor}
    tuning: copies=1 shift=yes
    substitutes:
      - {for: recursive-doubling, when: not power_of_two, use: bruck}
      - {for: neighbor, when: odd, use: ring}
    rules:
      - {when: ranks == 2, use: ring}
      - {when: ranks < 32, use: recursive-doubling}
      - when: ranks < 64
        by_block: {1K: recursive-doubling, 64K: neighbor, else: ring}
      - when: ranks < 128
        by_block: {512: recursive-doubling, 64K: neighbor, else: ring}
      - when: ranks < 256
        by_block: {512: recursive-doubling, 128K: neighbor, 512K: ring, 1M: neighbor, else: ring}
      - when: ranks < 512
        by_block: {32: recursive-doubling, 128: bruck, 1K: recursive-doubling, 128K: neighbor, 512K: ring, 1M: neighbor, else: ring}
      - when: ranks < 1024
        by_block: {64: recursive-doubling, 256: bruck, 2K: recursive-doubling, else: neighbor}
      - when: ranks < 2048
        by_block: {4: recursive-doubling, 8: bruck, 16: recursive-doubling, 32: bruck, 256: recursive-doubling, 512: bruck, 4K: recursive-doubling, else: neighbor}
      - when: ranks < 4096
        by_block: {32: bruck, 128: recursive-doubling, 512: bruck, 4K: recursive-doubling, else: neighbor}
      - by_block: {2: recursive-doubling, 8: bruck, 16: recursive-doubling, 512: bruck, 4K: recursive-doubling, else: neighbor}
  allgatherv:
    forced:
      when: coll_tuned_use_dynamic_rules
      setting: coll_tuned_allgatherv_algorithm
      values: {1: gather-bcast, 2: bruck, 3: ring, 4: neighbor}
    substitutes:
      - {for: neighbor, when: odd, use: ring}
    rules:
      - {when: ranks == 2, use: ring}
      - when: ranks < 8
        by_block: {256: gather-bcast, 4K: neighbor, 8K: ring, 16K: neighbor, 256K: bruck, else: neighbor}
      - when: ranks < 16
        by_block: {1K: gather-bcast, else: bruck}
      - when: ranks < 32
        by_block: {128: gather-bcast, 256K: bruck, else: ring}
      - when: ranks < 64
        by_block: {256: gather-bcast, 8K: bruck, else: ring}
      - when: ranks < 128
        by_block: {256: gather-bcast, 4K: bruck, else: ring}
      - when: ranks < 256
        by_block: {1K: bruck, 64K: neighbor, else: ring}
      - when: ranks < 512
        by_block: {1K: bruck, else: ring}
      - when: ranks < 1024
        by_block: {512: bruck, 1K: gather-bcast, 4K: bruck, 1M: neighbor, else: ring}
      - by_block: {4K: bruck, else: neighbor}
  reduce_scatter:
    forced:
      when: coll_tuned_use_dynamic_rules
      setting: coll_tuned_reduce_scatter_algorithm
      values: {1: reduce-then-scatter, 2: recursive-halving, 3: ring, 4: butterfly}
    tuning: copies=1
    rules:
      - when: ranks < 4
        by_bytes: {64K: ring, 128K: butterfly, else: ring}
      - when: ranks < 8
        by_bytes: {8: reduce-then-scatter, 256K: recursive-halving, else: ring}
      - when: ranks < 32
        by_bytes: {256K: recursive-halving, else: ring}
      - when: ranks < 64
        by_bytes: {64: reduce-then-scatter, 2K: recursive-halving, 512K: butterfly, else: ring}
      - when: ranks < 128
        by_bytes: {256: reduce-then-scatter, 512: recursive-halving, 2K: butterfly, 4K: recursive-halving, else: butterfly}
      - when: ranks < 256
        by_bytes: {256: reduce-then-scatter, 512: recursive-halving, else: butterfly}
      - when: ranks < 512
        by_bytes: {256: reduce-then-scatter, 1K: recursive-halving, else: butterfly}
      - when: ranks < 1024
        by_bytes: {512: reduce-then-scatter, 2K: recursive-halving, 8K: butterfly, 16K: recursive-halving, else: butterfly}
      - when: ranks < 2048
        by_bytes: {512: reduce-then-scatter, 4K: recursive-halving, 16K: butterfly, 32K: recursive-halving, else: butterfly}
      - when: ranks < 4096
        by_bytes: {512: reduce-then-scatter, 4K: recursive-halving, else: butterfly}
      - by_bytes: {1K: reduce-then-scatter, 8K: recursive-halving, else: butterfly}
  reduce_scatter_block:
    forced:
      when: coll_tuned_use_dynamic_rules
      setting: coll_tuned_reduce_scatter_block_algorithm
      values:
        1: reduce-then-scatter
        2: recursive-doubling
        3: recursive-halving
        4: butterfly
    rules:
      - when: ranks < 4
        by_block: {4: recursive-doubling, 8: butterfly, 16: recursive-halving, 128: butterfly, 256: recursive-halving, 4K: butterfly, 8K: recursive-halving, 128K: butterfly, else: reduce-then-scatter}
      - when: ranks < 8
        by_block: {8: recursive-halving, 32: recursive-doubling, 256: butterfly, 8K: recursive-halving, 16K: butterfly, 1M: recursive-halving, else: reduce-then-scatter}
      - when: ranks < 16
        by_block: {4: reduce-then-scatter, 32: recursive-halving, 128: butterfly, 512K: recursive-halving, 4M: reduce-then-scatter, else: butterfly}
      - when: ranks < 32
        by_block: {32: reduce-then-scatter, 512K: recursive-halving, 2M: reduce-then-scatter, 4M: recursive-halving, else: butterfly}
      - by_block: {4: recursive-halving, 16: reduce-then-scatter, 64K: butterfly, 256K: reduce-then-scatter, else: butterfly}
  alltoall:
    forced:
      when: coll_tuned_use_dynamic_rules
      setting: coll_tuned_alltoall_algorithm
      values: {1: linear, 2: pairwise, 3: bruck, 4: linear-sync}
    tuning: shift=yes radix=1048576  # linear-sync has no limit on its open requests
    rules:
      - when: ranks == 2
        by_block: {32K: pairwise, 256K: linear-sync, else: pairwise}
      - when: ranks < 8
        by_block: {8K: linear-sync, 16K: linear, 64K: linear-sync, 512K: linear, 1M: pairwise, else: linear}
      - when: ranks < 16
        by_block: {256K: linear-sync, else: linear}
      - when: ranks < 32
        by_block: {4: linear-sync, 512: bruck, 8K: linear-sync, 32K: linear, 256K: linear-sync, 512K: linear, else: linear-sync}
      - when: ranks < 64
        by_block: {512: bruck, 512K: linear, else: linear-sync}
      - when: ranks < 128
        by_block: {1K: bruck, 2K: linear, 4K: linear-sync, 256K: linear, else: pairwise}
      - when: ranks < 256
        by_block: {1K: bruck, 2K: linear-sync, 256K: linear, else: pairwise}
      - when: ranks < 512
        by_block: {1K: bruck, 8K: linear-sync, 32K: linear, else: pairwise}
      - when: ranks < 1024
        by_block: {512: bruck, 8K: linear-sync, 16K: linear, 128K: linear-sync, 256K: linear, else: pairwise}
      - when: ranks < 2048
        by_block: {512: bruck, 1K: linear-sync, 2K: linear, 16K: linear-sync, 256K: linear, else: linear-sync}
      - when: ranks < 4096
        by_block: {1K: bruck, 4K: linear-sync, 8K: linear, 128K: linear-sync, else: linear}
      - by_block: {2K: bruck, 8K: linear-sync, 16K: linear, 32K: linear-sync, 64K: linear, else: linear-sync}
  alltoallv:
    forced:
      when: coll_tuned_use_dynamic_rules
      setting: coll_tuned_alltoallv_algorithm
      values: {1: linear, 2: pairwise}
    rules:
      - {when: ranks < 4, use: pairwise}
      - {when: ranks < 64, use: linear}
      - {when: ranks < 128, use: pairwise}
      - {when: ranks < 256, use: linear}
      - {when: ranks < 1024, use: pairwise}
      - {use: linear}
  gather:
    forced:
      when: coll_tuned_use_dynamic_rules
      setting: coll_tuned_gather_algorithm
      values: {1: linear, 2: binomial, 3: linear-sync}
    rules:
      - when: ranks < 4
        by_block: {2: linear-sync, 4: linear, 32K: binomial, 64K: linear, 128K: binomial, else: linear-sync}
      - when: ranks < 8
        by_block: {1K: binomial, 8K: linear, 32K: binomial, 256K: linear, else: linear-sync}
      - {when: ranks < 256, use: binomial}
      - when: ranks < 512
        by_block: {2K: binomial, 8K: linear, else: binomial}
      - {use: binomial}
  scatter:
    forced:
      when: coll_tuned_use_dynamic_rules
      setting: coll_tuned_scatter_algorithm
      values: {1: linear, 2: binomial, 3: linear concurrent=yes}
    rules:
      - when: ranks < 4
        by_block: {2: linear concurrent=yes, 128K: linear, 256K: linear concurrent=yes, else: linear}
      - when: ranks < 8
        by_block: {2K: binomial, 4K: linear, 8K: binomial, 32K: linear, 1M: linear concurrent=yes, else: linear}
      - when: ranks < 16
        by_block: {16K: binomial, 1M: linear concurrent=yes, else: linear}
      - when: ranks < 32
        by_block: {16K: binomial, 32K: linear, else: linear concurrent=yes}
      - when: ranks < 64
        by_block: {512: binomial, 8K: linear concurrent=yes, 16K: binomial, else: linear concurrent=yes}
      - by_block: {512: binomial, else: linear concurrent=yes}
  barrier:
    forced:
      when: coll_tuned_use_dynamic_rules
      setting: coll_tuned_barrier_algorithm
      values: {1: linear, 2: double-ring, 3: recursive-doubling, 4: bruck, 6: tree}
    rules:
      - {when: ranks < 4, use: recursive-doubling}
      - {when: ranks < 8, use: linear}
      - {when: ranks < 64, use: recursive-doubling}
      - {when: ranks < 256, use: bruck}
      - {when: ranks < 512, use: tree}
      - {when: ranks < 1024, use: bruck}
      - {when: ranks < 4096, use: tree}
      - {use: bruck}
  gatherv: {rules: [use: linear]}
  scatterv: {rules: [use: linear]}
  scan: {rules: [use: linear]}
  exscan: {rules: [use: linear]}
