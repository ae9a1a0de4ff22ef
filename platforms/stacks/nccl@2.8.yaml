format: 1
name: nccl
version: "2.8"
summary: NCCL, which runs each collective in one GPU kernel over rings and trees
background_progress: yes
nvlink_between_nodes: yes

settings:
  NCCL_ALGO: auto
  NCCL_PROTO: auto
  NCCL_MIN_NCHANNELS: 1
  NCCL_MAX_NCHANNELS: 32
  NCCL_MAX_P2P_NCHANNELS: 32
  NCCL_BUFFSIZE: 4M
  NCCL_LL_BUFFSIZE: 512K
  NCCL_LL128_BUFFSIZE: 4915200
  NCCL_CROSS_NIC: 2
  NCCL_P2P_DISABLE: 0
  NCCL_P2P_LEVEL: auto
  NCCL_SHM_DISABLE: 0
  NCCL_NET_GDR_LEVEL: PXB
  NCCL_NET_GDR_READ: auto

suggestions:
  gpu_direct: [NCCL_NET_GDR_LEVEL=SYS]
  choice: [NCCL_ALGO=Ring, NCCL_ALGO=Tree, NCCL_PROTO=LL, NCCL_PROTO=LL128, NCCL_PROTO=Simple]
  paths: [NCCL_P2P_LEVEL=SYS, NCCL_CROSS_NIC=1, NCCL_MIN_NCHANNELS=32]

# What the simulator charges. Each rate is that of one channel, flags included. The hops, the starts
# and the rates follow the figures in NCCL 2.27.7's graph/tuning.cc; docs/nccl.md explains each.
overheads:
  launch: {latency: 4us, origin: assumed}
  call: {latency: 4us, origin: assumed}
  send_recv: {latency: 6.6us, origin: assumed}
  group_start: {latency: 1us, origin: assumed}
  tree_start: {latency: 1us, origin: assumed}
  ll128_start: {latency: 7.4us, origin: assumed}
  simple_start: {latency: 1.8us, origin: assumed}
  ll: {latency: 0.6us, rate: 10GB/s, origin: data-sheet}
  ll128: {latency: 1.25us, rate: 20GB/s, origin: data-sheet}
  simple: {latency: 3.4us, rate: 20GB/s, origin: data-sheet}
  pcie: {latency: 0.5us, origin: assumed}
  host_memory: {latency: 1us, origin: assumed}
  post: {latency: 0.85us, origin: assumed}
  ll_post: {latency: 0.05us, rate: 40GB/s, origin: assumed}
  simple_post: {latency: 0.3us, origin: assumed}
  peer_post: {latency: 0.5us, origin: assumed}
  proxy: {latency: 0.5us, origin: assumed}
  peer_proxy: {latency: 4us, origin: assumed}
  relay: {latency: 3.4us, origin: assumed}
  flush: {latency: 6us, origin: assumed}

paths:
  - {when: buffers != DD, transport: unsupported, reason: it takes GPU buffers only}
  - {when: in_channel, transport: kernel, eager: yes}
  - {when: bytes <= NCCL_BUFFSIZE, transport: kernel, eager: yes, overhead: send_recv}
  - {transport: kernel, overhead: send_recv}

# How NCCL lays out channels and chooses among them, from graph/tuning.cc, search.cc, paths.cc and
# enqueue.cc of 2.8.4. These figures decide what runs, never how long it takes.
channels:
  choice:
    algorithms: NCCL_ALGO
    protocols: NCCL_PROTO
    falls_back_to_ring: yes
    plateau_per_rank: 4K
    tree_share: 0.92
    ll_hop_between_nodes: 1.8
  search:
    least_channels: NCCL_MIN_NCHANNELS
    most_channels: NCCL_MAX_NCHANNELS
    most_searched: 16
    cross_nic: NCCL_CROSS_NIC
    pcie_share: 0.762
  transports:
    no_p2p: NCCL_P2P_DISABLE
    p2p_level: NCCL_P2P_LEVEL
    default_p2p_level: PXB
    no_shared_memory: NCCL_SHM_DISABLE
    gdr_level: NCCL_NET_GDR_LEVEL
    gdr_read: NCCL_NET_GDR_READ
  # NCCL's PHB covers all of one CPU, which nvidia-smi calls NODE.
  levels: {LOC: X, NVL: NV, NVB: NV, PIX: PIX, PXB: PXB, PXN: PXB, PHB: NODE, SYS: SYS,
           0: X, 1: PIX, 2: PXB, 3: NODE, 4: SYS, 5: SYS}
  peers:
    channels_per_nvlink: 2
    channels: 2
    network_channels: 2
    most_channels: NCCL_MAX_P2P_NCHANNELS
    at_once: 32
    part: 64K
    chunk: 128K
    nvlink_chunk: 512K
  protocols:
    ll: {payload: 0.5, buffer: NCCL_LL_BUFFSIZE, least_per_channel: 4K, least_slice: 4K}
    ll128: {payload: 0.9375, buffer: NCCL_LL128_BUFFSIZE, least_per_channel: 5K, least_slice: 9600}
    simple: {buffer: NCCL_BUFFSIZE, least_per_channel: 32K, least_slice: 32K}
  estimates:
    tree:
      ll:
        {base: 4.4us, nvlink: 0.52us, pcie: 1us, network: 5us, share: 0.263,
         by_size: [1, 1, 1, 1, 0.9, 0.8, 0.7, 0.7, 0.7, 0.7, 0.6, 0.5, 0.4, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]}
      ll128:
        {base: 4.4us, nvlink: 1.25us, pcie: 1.9us, network: 8.5us, share: 0.9375, share_in_node: 0.778,
         by_size: [1, 1, 1, 1, 1, 0.9, 0.8, 0.8, 0.8, 0.7, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.8, 0.9, 0.9, 0.9, 0.9],
         shrink: [{rounds: 64, above: 128K}, {rounds: 16, above: 32K}]}
      simple:
        {base: 0, nvlink: 28us, pcie: 28us, network: 28us,
         by_size: [0.9, 0.9, 0.9, 0.9, 0.9, 0.9, 0.9, 0.8, 0.7, 0.6, 0.6, 0.5, 0.5, 0.5, 0.5, 0.6, 0.7, 0.8, 0.7, 0.7, 0.8, 0.9, 0.9],
         shrink: [{rounds: 8, above: 128K}, {rounds: 4, above: 64K}, {rounds: 1, above: 32K}]}
    ring:
      ll: {base: 3.6us, nvlink: 0.47us, pcie: 1us, network: 2.7us, share: 0.25}
      ll128: {base: 10us, nvlink: 1.9us, pcie: 2.5us, network: 4us, share: 0.92}
      simple: {base: 8.4us, nvlink: 3.4us, pcie: 5.7us, network: 9.6us}
  # By compute capability. Lists of three are for one node, two and more.
  generations:
    70:
      nvlink: 20GB/s
      speeds_in_node_GBps: &in_node [40, 30, 20, 18, 15, 12, 10, 9, 7, 6, 5, 4, 3]
      speeds_between_nodes_GBps: &between [48, 30, 28, 24, 20, 18, 15, 12, 10, 9, 7, 6, 5, 4, 3, 2.4, 1.2, 0.24, 0.12]
      split_few: 25GB/s
      split_many: 25GB/s
      ll: 39GB/s
      tree_GBps: [26.5, 18.5, 10]
      tree_ll128_GBps: [16.9, 16.9, 16.9]
      ring_ll128_GBps: [16.9, 16.9, 16.9]
      ring_plateau: 1.9
      gdr_read_needs_nvlink: yes
    80:
      nvlink: 20GB/s
      speeds_in_node_GBps: *in_node
      speeds_between_nodes_GBps: *between
      split_few: 25GB/s
      split_many: 25GB/s
      ll: 87.7GB/s
      tree_GBps: [24, 22.5, 16]
      tree_ll128_GBps: [16.9, 16.9, 16.9]
      ring_ll128_GBps: [16.9, 16.9, 16.9]
      ring_plateau: 1.9
  # By the make of the CPU. LL's rates are for two nodes and more.
  hosts:
    other: {ll_GBps: [39, 20.4], socket_link: 10GB/s}
    amd: {ll_GBps: [22.5, 19], socket_link: unlimited, far_peers_up_to: 1024}
