format: 1
summary: 8 H100 on NVSwitch, 8 NICs of 400 Gb/s

# Rates are each way, from NVIDIA's DGX H100 and H100 data sheets and the PCIe 5.0 x16 line rate.
node:
  cpus: {count: 2, link: 96GB/s, memory: 307GB/s, speed: 50Gflops}
  bridges: {count: 8}
  switches: {count: 8, link: 63GB/s}
  gpus: {count: 8, model: H100, link: 63GB/s, memory: 3350GB/s}
  nics: {count: 8, link: 63GB/s, rate: 400Gbps}
  nvlink: {rate: 25GB/s, to_switch: 18}
  peer_access: NODE
  gdr: yes

fabric: {kind: fat-tree, nodes_per_leaf: 4, oversubscription: 1, latency: 200ns}

# Measured figures are straight lines through one H100's times at 64 KiB and 16 or 256 MiB.
costs:
  h2d: {latency: 8us, rate: 55GB/s, origin: measured}
  d2h: {latency: 6.7us, rate: 55GB/s, origin: measured}
  h2d_pageable: {latency: 18us, rate: 13GB/s, origin: measured}
  d2h_pageable: {latency: 11us, rate: 14GB/s, origin: measured}
  d2d: {latency: 9.8us, rate: 1520GB/s, origin: measured}
  kernel_reduce: {latency: 9.5us, rate: 1010GB/s, origin: measured}
  host_copy: {rate: 11GB/s, origin: measured}
  host_reduce: {rate: 11GB/s, origin: measured}
  ipc_copy: {latency: 9.8us, rate: 370GB/s, origin: assumed}
  shared_memory: {latency: 0.3us, rate: 11GB/s, origin: assumed}
  network: {latency: 1us, rate: 49GB/s, origin: assumed}
  gdr_read: {latency: 0.5us, origin: assumed}
  gdr_write: {latency: 0.5us, origin: assumed}
