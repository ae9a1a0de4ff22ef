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

# The measured curves are those that `linkcast fit` finds in calibrate/data/h100.csv, a run on one
# H100 in a virtual machine. Its h2d is on the slow side: other hosts have reached 55 GB/s.
costs:
  h2d:
    origin: measured
    segments:
      - {from: 0, latency: 6.485us, rate: 340MB/s}
      - {from: 55, latency: 6.789us, rate: 4.875GB/s}
      - {from: 7094, latency: 6.77us, rate: 6.936GB/s}
      - {from: 28377, latency: 8.394us, rate: 45.79GB/s}
  d2h: {latency: 6.918us, rate: 53.08GB/s, origin: measured}
  h2d_pageable:
    origin: measured
    segments:
      - {from: 0, latency: 6.8us, rate: 6.394GB/s}
      - {from: 80264, latency: 8.828us, rate: 10.89GB/s}
      - {from: 20547809, latency: 352.1us, rate: 7.806GB/s}
  d2h_pageable:
    origin: measured
    segments:
      - {from: 0, latency: 7.951us, rate: 9.01GB/s}
      - {from: 20066, latency: 7.854us, rate: 6.143GB/s}
      - {from: 113511, latency: 7.97us, rate: 7.952GB/s}
      - {from: 1176515, latency: 54.22us, rate: 11.57GB/s}
  d2d:
    origin: measured
    segments:
      - {from: 0, latency: 9.678us, rate: 1.761TB/s}
      - {from: 908093, latency: 9.519us, rate: 3.079TB/s}
      - {from: 14484998, latency: 0s, rate: 1.018TB/s}
      - {from: 33142660, latency: 10.69us, rate: 1.516TB/s}
  kernel_reduce:
    origin: measured
    segments:
      - {from: 0, latency: 9.438us, rate: 2.607TB/s}
      - {from: 20547809, latency: 10.27us, rate: 1.021TB/s}
  host_copy:
    origin: measured
    segments:
      - {from: 0, latency: 3.537ns, rate: 549.1GB/s}
      - {from: 313, latency: 6.956ns, rate: 139.5GB/s}
      - {from: 28377, latency: 11.63ns, rate: 29.89GB/s}
      - {from: 1112182, latency: 0s, rate: 9.797GB/s}
      - {from: 10273904, latency: 0s, rate: 6.044GB/s}
      - {from: 58117981, latency: 212.3us, rate: 8.216GB/s}
  host_reduce:
    origin: measured
    segments:
      - {from: 0, latency: 4.012ns, rate: 23.51GB/s}
      - {from: 221, latency: 5.196ns, rate: 33.34GB/s}
      - {from: 28377, latency: 0s, rate: 24.74GB/s}
      - {from: 1112182, latency: 0s, rate: 9.376GB/s}
      - {from: 10273904, latency: 0s, rate: 5.8GB/s}
  first_touch:
    origin: measured
    segments:
      - {from: 0, latency: 3.375us, rate: 3.253GB/s}
      - {from: 5136952, latency: 0s, rate: 2.207GB/s}
  gpu_switch: {latency: 135us, origin: measured}
  ipc_copy: {latency: 9.8us, rate: 370GB/s, origin: assumed}
  shared_memory: {latency: 0.3us, rate: 11GB/s, origin: assumed}
  network: {latency: 1us, rate: 49GB/s, origin: assumed}
  gdr_read: {latency: 0.5us, origin: assumed}
  gdr_write: {latency: 0.5us, origin: assumed}
