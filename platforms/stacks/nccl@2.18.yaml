# Adds Hopper, NVLS and the NVLS tree. From the sources of 2.18.5.
extends: nccl@2.12
version: "2.18"

settings:
  NCCL_NVLS_ENABLE: 2
  NCCL_NVLS_NCHANNELS: auto

overheads:
  nvls_start: {latency: 11.6us, origin: assumed}
  nvls: {latency: 3.4us, rate: 16.7GB/s, origin: assumed}

channels:
  choice:
    nvls: NCCL_NVLS_ENABLE
    nvls_channels: NCCL_NVLS_NCHANNELS
    plateau_per_rank: 0
    plateau_per_channel: 64
    unbalanced_tree_share: 0.85
    ll_hop_between_nodes: 1
  estimates:
    tree:
      ll: {base: 6.8us, nvlink: 0.6us}
      ll128: {base: 14us}
      simple: {nvlink: 4us, pcie: 6us, network: 14us}
    ring:
      ll: {base: 6.6us, nvlink: 0.6us}
      ll128: {base: 14us}
      simple: {network: 14us}
    nvls:
      simple:
        {base: 23us, share: 0.833, chunk: 128K,
         shrink: [{rounds: 64, above: 64K}, {rounds: 8, above: 32K}, {rounds: 2, above: 16K}]}
    nvls-tree:
      simple:
        {base: 23us, network: 19us, share: 0.7, chunk: 128K,
         shrink: [{rounds: 4, above: 64K}, {rounds: 1, above: 32K}]}
  generations:
    80: {ring_plateau: 1.4}
    90:
      nvlink: 20.6GB/s
      speeds_in_node_GBps: [60, 50, 40, 30, 24, 20, 15, 12, 11, 6, 3]
      speeds_between_nodes_GBps: [48, 45, 42, 40, 30, 24, 22, 20, 17.5, 15, 12, 6, 3, 2.4, 1.2, 0.24, 0.12]
      split_few: 25GB/s
      split_many: 50GB/s
      double_again: 45GB/s
      ll: 87.7GB/s
      tree_GBps: [38.7, 41.4, 36]
      tree_ll128_GBps: [36.7, 36.7, 29]
      ring_ll128_GBps: [36.7, 36.7, 36.7]
      ring_plateau: 1.4
      nvls_channels: 16
      ll128_over_relay: yes
  hosts:
    other: {post: 1us}
    amd: {post: 2us}
