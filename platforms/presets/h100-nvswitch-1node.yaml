# Written by linkcast fit. latency_90 and rate_90 are 90% intervals.
format: 1
summary: One node of 8 H100 on NVSwitch (data of ai-dynamo/aiconfigurator)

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
  ipc_copy: {latency: 9.8 us, rate: 310.6 GB/s, rate_90: [291.4 GB/s, 331.2 GB/s], origin: fitted}
  shared_memory: {latency: 0.3us, rate: 11GB/s, origin: assumed}
  network: {latency: 1us, rate: 49GB/s, origin: assumed}
  gdr_read: {latency: 0.5us, origin: assumed}
  gdr_write: {latency: 0.5us, origin: assumed}

stacks:
  nccl:
    call: {latency: 3.449 us, latency_90: [2.87 us, 4.144 us], origin: fitted}
    group_start: {latency: 2.266 us, latency_90: [1.663 us, 3.086 us], origin: fitted}
    launch: {latency: 4.343 us, latency_90: [755 ns, 24.98 us], origin: fitted}
    ll:
      origin: fitted
      segments:
        - {from: 0, latency: 799.6 ns, rate: 10.05 GB/s, latency_90: [627.9 ns, 1.018 us], rate_90: [8.771 GB/s, 11.51 GB/s]}
        - {from: 725, latency: 708.7 ns, rate: 11.34 GB/s, latency_90: [556.5 ns, 902.6 ns], rate_90: [9.896 GB/s, 12.99 GB/s]}
        - {from: 2897, latency: 620 ns, rate: 12.96 GB/s, latency_90: [486.9 ns, 789.5 ns], rate_90: [11.31 GB/s, 14.85 GB/s]}
        - {from: 11587, latency: 680.5 ns, rate: 11.81 GB/s, latency_90: [534.4 ns, 866.6 ns], rate_90: [10.31 GB/s, 13.53 GB/s]}
        - {from: 23173, latency: 632.1 ns, rate: 12.71 GB/s, latency_90: [496.4 ns, 805 ns], rate_90: [11.09 GB/s, 14.56 GB/s]}
    ll128:
      latency: 898.2 ns
      rate: 27.86 GB/s
      latency_90: [465.3 ns, 1.734 us]
      rate_90: [14.49 GB/s, 53.58 GB/s]
      origin: fitted
    ll128_start: {latency: 13.37 us, latency_90: [6.176 us, 28.92 us], origin: fitted}
    simple:
      origin: fitted
      segments:
        - {from: 0, latency: 2.277 us, rate: 32.6 GB/s, latency_90: [1.717 us, 3.019 us], rate_90: [23.33 GB/s, 45.57 GB/s]}
        - {from: 92692, latency: 2.544 us, rate: 29.18 GB/s, latency_90: [1.918 us, 3.373 us], rate_90: [20.88 GB/s, 40.78 GB/s]}
        - {from: 741535, latency: 2.248 us, rate: 33.01 GB/s, latency_90: [1.695 us, 2.981 us], rate_90: [23.62 GB/s, 46.14 GB/s]}
    simple_start: {latency: 9.601 us, latency_90: [7.091 us, 13 us], origin: fitted}

fit:
  # The measurements.
  sources:
    - h100-nvswitch-1node/points.csv
  # Their largest jobs, their sizes, and half the 90% interval of log time in cross-validation.
  measured:
    - {stack: nccl, op: allgather, buffers: DD, nodes: 1, ranks: 4, from: 512, to: 536870912, scatter: 0.099}
    - {stack: nccl, op: allreduce, buffers: DD, nodes: 1, ranks: 4, from: 512, to: 536870912, scatter: 0.109}
    - {stack: nccl, op: alltoall, buffers: DD, nodes: 1, ranks: 4, from: 512, to: 536870912, scatter: 0.110}
    - {stack: nccl, op: reduce_scatter, buffers: DD, nodes: 1, ranks: 4, from: 512, to: 536870912, scatter: 0.123}
  # Standard deviations of the parameters' logarithms.
  parameters:
    - {cost: ipc_copy, of: rate, deviation: 0.03891}
    - {stack: nccl, cost: call, of: latency, deviation: 0.1117}
    - {stack: nccl, cost: group_start, of: latency, deviation: 0.188}
    - {stack: nccl, cost: launch, of: latency, deviation: 1.064}
    - {stack: nccl, cost: ll, of: latency, deviation: 0.147}
    - {stack: nccl, cost: ll, of: rate, deviation: 0.08267}
    - {stack: nccl, cost: ll128, of: latency, deviation: 0.3998}
    - {stack: nccl, cost: ll128, of: rate, deviation: 0.3975}
    - {stack: nccl, cost: ll128_start, of: latency, deviation: 0.4692}
    - {stack: nccl, cost: simple, of: latency, deviation: 0.1716}
    - {stack: nccl, cost: simple, of: rate, deviation: 0.2035}
    - {stack: nccl, cost: simple_start, of: latency, deviation: 0.1842}
  # Between two parameters, numbered from 0.
  correlations: [
    [0, 1, 0.15849], [0, 2, 0.02834], [1, 2, -0.50952], [0, 3, -0.27148],
    [1, 3, -0.56107], [0, 4, 0.01620], [1, 4, -0.68420], [2, 4, 0.47393],
    [3, 4, -0.01321], [0, 5, -0.10087], [1, 5, -0.33587], [2, 5, 0.20881],
    [3, 5, 0.02307], [4, 5, 0.05801], [0, 6, -0.00252], [0, 7, -0.01141],
    [1, 7, -0.00336], [3, 7, 0.00308], [6, 7, -0.00279], [0, 8, -0.17356],
    [1, 8, -0.07203], [2, 8, 0.02838], [3, 8, 0.04661], [4, 8, 0.04243],
    [5, 8, 0.03859], [6, 8, -0.08036], [7, 8, -0.19203], [0, 9, 0.18208],
    [1, 9, -0.11322], [2, 9, -0.15129], [3, 9, 0.08293], [4, 9, 0.08397],
    [5, 9, 0.02236], [8, 9, -0.02722], [0, 10, -0.47256], [1, 10, 0.03493],
    [2, 10, -0.05154], [3, 10, -0.09790], [4, 10, 0.01449], [5, 10, 0.05874],
    [7, 10, 0.00544], [8, 10, 0.08323], [9, 10, -0.56717], [0, 11, -0.22939],
    [1, 11, -0.15872], [2, 11, 0.19788], [3, 11, 0.05784], [4, 11, 0.11508],
    [5, 11, 0.07688], [7, 11, 0.00290], [8, 11, 0.04798], [9, 11, -0.13987],
    [10, 11, -0.13296],]
