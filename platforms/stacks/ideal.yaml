format: 1
name: ideal
summary: The best path, reductions in GPU kernels and no library overhead
background_progress: yes
nvlink_between_nodes: yes

settings:
  eager_limit: 64K
  staging_block: 2M

# Small sends are buffered, as programs expect of any MPI. Larger ones wait for their receive.
paths:
  - {when: same_node and buffers == DD and not peer_access and bytes < eager_limit, transport: staged, eager: yes}
  - {when: same_node and buffers == DD and not peer_access, transport: staged, block: staging_block}
  - {when: not same_node and buffers != HH and not gdr and bytes < eager_limit, transport: staged, eager: yes}
  - {when: not same_node and buffers != HH and not gdr, transport: staged, block: staging_block}
  - {when: bytes < eager_limit, transport: direct, eager: yes}
  - {transport: direct}

collectives:
  allreduce:
    rules:
      - {when: bytes < 256K, use: recursive-doubling}
      - {when: nodes > 1 and ranks_per_node > 1, use: hierarchical}
      - {when: power_of_two, use: rabenseifner}
      - by_block: {1M: rabenseifner, else: ring}
  reduce:
    rules:
      - by_bytes: {256K: binomial, else: rabenseifner}
  bcast:
    rules:
      - {when: bytes < 256K, use: binomial}
      - by_block: {512K: scatter-allgather, else: scatter-allgather-ring}
  allgather: &allgather
    rules:
      - by_block: {64K: bruck, else: ring}
  allgatherv: *allgather
  reduce_scatter: &reduce_scatter
    rules:
      - by_block: {512K: butterfly, else: ring}
  reduce_scatter_block: *reduce_scatter
  alltoall:
    rules:
      - by_block: {512: bruck, else: linear-sync}
  alltoallv: {rules: [use: linear-sync]}
  gather: &rooted
    tuning: concurrent=yes
    rules:
      - by_block: {4K: binomial, else: linear}
  scatter: *rooted
  gatherv: {tuning: concurrent=yes, rules: [use: linear]}
  scatterv: {tuning: concurrent=yes, rules: [use: linear]}
  scan: {rules: [use: recursive-doubling]}
  exscan: {rules: [use: recursive-doubling]}
  barrier: {rules: [use: bruck]}
