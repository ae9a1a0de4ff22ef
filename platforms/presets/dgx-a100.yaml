format: 1
summary: 8 A100 on NVSwitch, 8 NICs of 200 Gb/s

# Rates are each way, from NVIDIA's DGX A100 and A100 data sheets and the PCIe 4.0 x16 line rate.
node:
  cpus: {count: 2, vendor: amd, link: 72GB/s, memory: 205GB/s, speed: 36Gflops}
  bridges: {count: 4}
  switches: {count: 4, link: 31.5GB/s}
  gpus: {count: 8, model: A100, link: 31.5GB/s, memory: 2039GB/s}
  nics: {count: 8, link: 31.5GB/s, rate: 200Gbps}
  nvlink: {rate: 25GB/s, to_switch: 12}
  peer_access: NODE
  gdr: yes

fabric: {kind: fat-tree, nodes_per_leaf: 2, oversubscription: 1, latency: 200ns}

# Assumed: an H100's latencies, and its share of each link's rate.
costs:
  h2d: {latency: 8us, rate: 26GB/s, origin: assumed}
  d2h: {latency: 6.7us, rate: 26GB/s, origin: assumed}
  h2d_pageable: {latency: 18us, rate: 13GB/s, origin: assumed}
  d2h_pageable: {latency: 11us, rate: 14GB/s, origin: assumed}
  d2d: {latency: 9.8us, rate: 920GB/s, origin: assumed}
  kernel_reduce: {latency: 9.5us, rate: 610GB/s, origin: assumed}
  host_copy: {rate: 11GB/s, origin: assumed}
  host_reduce: {rate: 11GB/s, origin: assumed}
  first_touch: {rate: 2.2GB/s, origin: assumed}
  gpu_switch: {latency: 135us, origin: assumed}
  ipc_copy: {latency: 9.8us, rate: 250GB/s, origin: assumed}
  shared_memory: {latency: 0.3us, rate: 11GB/s, origin: assumed}
  network: {latency: 1us, rate: 24.5GB/s, origin: assumed}
  gdr_read: {latency: 0.5us, origin: assumed}
  gdr_write: {latency: 0.5us, origin: assumed}
