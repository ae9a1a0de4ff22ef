format: 1
extends: openmpi@4.1
version: "1.8.5"
summary: Open MPI over ob1; the first release that reduces GPU buffers, on the host

settings:
  coll_han_priority: absent
  coll_ucc_enable: absent
  coll_ucc_priority: absent
  HCOLL_ENABLE_SHARP: absent

traits:
  coll_han_priority: 0
  coll_ucc_enable: 0
  coll_ucc_priority: 0
  HCOLL_ENABLE_SHARP: 0
  eager_from_gpus_in_node: yes

suggestions:
  components: []

# The thresholds of coll_tuned_decision_fixed.c in Open MPI 1.8.5, for commutative operators.
collectives:
  allreduce:
    rules:
      - {when: bytes < 10000, use: recursive-doubling}
      - {when: block <= 4, use: reduce-bcast}
      - {when: block <= 1M, use: ring}
      - {use: segmented-ring segment=1M}
  reduce:
    rules:
      - {when: ranks < 8 and bytes < 512, use: linear}
      - {when: ranks < 8 and bytes < 20480, use: binomial}
      - {when: bytes < 2048, use: binomial}
      - {when: ranks > 5.875e-4*bytes+1.3496, use: binomial segment=1K}
      - {when: ranks > 4.0039e-5*bytes+9.7128, use: pipeline segment=1K}
      - {when: ranks > 4.1211e-5*bytes+1.1614, use: binary segment=32K}
      - {when: ranks > 3.2227e-6*bytes+1.6761, use: pipeline segment=32K}
      - {use: pipeline segment=64K}
  bcast:
    rules:
      - by_bytes: {2048: binomial, 370728: split-binary segment=1K}
      - {when: ranks < 1.6134e-6*bytes+2.1102, use: pipeline segment=128K}
      - {when: ranks < 13, use: split-binary segment=8K}
      - {when: ranks < 2.3679e-6*bytes+1.1787, use: pipeline segment=64K}
      - {when: ranks < 3.2118e-6*bytes+8.7936, use: pipeline segment=16K}
      - {use: pipeline segment=8K}
  allgather:
    rules:
      - {when: ranks == 2, use: ring}
      - by_bytes: {50000: recursive-doubling, else: neighbor}
  allgatherv:
    rules:
      - {when: ranks == 2, use: ring}
      - by_bytes: {50000: bruck, else: neighbor}
  reduce_scatter:
    rules:
      - {when: bytes <= 12K, use: recursive-halving}
      - {when: bytes <= 256K and power_of_two, use: recursive-halving}
      - {when: ranks >= 0.0012*bytes+8, use: recursive-halving}
      - {use: ring}
  reduce_scatter_block: {rules: [use: reduce-then-scatter]}
  alltoall:
    tuning: shift=yes
    rules:
      - {when: ranks > 12 and block < 200, use: bruck}
      - by_block: {3000: linear, else: pairwise}
  alltoallv: {rules: [use: pairwise]}
  gather:
    rules:
      - {when: block > 6000, use: linear-sync}
      - {when: ranks > 60, use: binomial}
      - {when: ranks > 10 and block < 1024, use: binomial}
      - {use: linear}
  scatter:
    rules:
      - {when: ranks > 10 and block < 300, use: binomial}
      - {use: linear}
  barrier:
    rules:
      - {when: power_of_two, use: recursive-doubling}
      - {use: bruck}
