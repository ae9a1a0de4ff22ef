# Written by linkcast fit. latency_90 and rate_90 are 90% intervals.
format: 1
summary: "8 RTX PRO 6000 on PCIe 5, no NIC (data of mghpcc/aicr-benchmarks)"

node:
  cpus: {count: 2, vendor: amd, link: 128GB/s, memory: 576GB/s}
  bridges: {count: 8}
  gpus: {count: 8, model: RTX-PRO-6000, link: pcie5-x16, memory: 1597GB/s, compute_capability: 120}
  peer_access: SYS

estimate_costs: no

costs:
  h2d:
    origin: fitted
    segments:
      - {from: 0, latency: 6.485 us, rate: 245.3 MB/s, rate_90: [117.5 MB/s, 467.8 MB/s]}
      - {from: 55, latency: 6.789 us, rate: 3.517 GB/s, rate_90: [1.685 GB/s, 6.707 GB/s]}
      - {from: 7094, latency: 6.77 us, rate: 5.004 GB/s, rate_90: [2.397 GB/s, 9.543 GB/s]}
      - {from: 28377, latency: 8.394 us, rate: 33.04 GB/s, rate_90: [15.82 GB/s, 63 GB/s]}
  d2h: {latency: 6.918 us, rate: 33.03 GB/s, rate_90: [15.87 GB/s, 63 GB/s], origin: fitted}
  h2d_pageable:
    origin: assumed
    segments:
      - {from: 0, latency: 6.8us, rate: 6.394GB/s}
      - {from: 80264, latency: 8.828us, rate: 10.89GB/s}
      - {from: 20547809, latency: 352.1us, rate: 7.806GB/s}
  d2h_pageable:
    origin: assumed
    segments:
      - {from: 0, latency: 7.951us, rate: 9.01GB/s}
      - {from: 20066, latency: 7.854us, rate: 6.143GB/s}
      - {from: 113511, latency: 7.97us, rate: 7.952GB/s}
      - {from: 1176515, latency: 54.22us, rate: 11.57GB/s}
  d2d: {latency: 9.678us, rate: 722.7 GB/s, origin: assumed}
  kernel_reduce: {latency: 9.438us, rate: 486.7 GB/s, origin: assumed}
  host_copy:
    origin: assumed
    segments:
      - {from: 0, latency: 3.537ns, rate: 549.1GB/s}
      - {from: 313, latency: 6.956ns, rate: 139.5GB/s}
      - {from: 28377, latency: 11.63ns, rate: 29.89GB/s}
      - {from: 1112182, latency: 0s, rate: 9.797GB/s}
      - {from: 10273904, latency: 0s, rate: 6.044GB/s}
      - {from: 58117981, latency: 212.3us, rate: 8.216GB/s}
  host_reduce:
    origin: assumed
    segments:
      - {from: 0, latency: 4.012ns, rate: 23.51GB/s}
      - {from: 221, latency: 5.196ns, rate: 33.34GB/s}
      - {from: 28377, latency: 0s, rate: 24.74GB/s}
      - {from: 1112182, latency: 0s, rate: 9.376GB/s}
      - {from: 10273904, latency: 0s, rate: 5.8GB/s}
  first_touch:
    origin: assumed
    segments:
      - {from: 0, latency: 3.375us, rate: 3.253GB/s}
      - {from: 5136952, latency: 0s, rate: 2.207GB/s}
  gpu_switch: {latency: 135us, origin: assumed}
  ipc_copy: {latency: 9.8 us, rate: 39.05 GB/s, rate_90: [31.45 GB/s, 48.48 GB/s], origin: fitted}
  shared_memory: {latency: 0.3us, rate: 11GB/s, origin: assumed}
  network: {latency: 1us, rate: 49GB/s, origin: assumed}
  gdr_read: {latency: 0.5us, origin: assumed}
  gdr_write: {latency: 0.5us, origin: assumed}

stacks:
  nccl:
    call: {latency: 3.793 us, latency_90: [731.1 ns, 19.68 us], origin: fitted}
    group_start: {latency: 1.036 us, latency_90: [144.3 ns, 7.446 us], origin: fitted}
    host_memory: {latency: 10.9 us, latency_90: [1.566 us, 75.82 us], origin: fitted}
    launch: {latency: 4.076 us, latency_90: [578.2 ns, 28.73 us], origin: fitted}
    pcie: {latency: 504 ns, latency_90: [70.53 ns, 3.601 us], origin: fitted}
    send_recv: {latency: 15.55 us, latency_90: [2.849 us, 84.88 us], origin: fitted}
    simple:
      origin: fitted
      segments:
        - {from: 0, latency: 4.478 us, rate: 12.89 GB/s, latency_90: [2.408 us, 8.329 us], rate_90: [9.94 GB/s, 16.73 GB/s]}
        - {from: 92692, latency: 3.892 us, rate: 14.84 GB/s, latency_90: [2.093 us, 7.239 us], rate_90: [11.44 GB/s, 19.24 GB/s]}
        - {from: 185384, latency: 3.669 us, rate: 15.74 GB/s, latency_90: [1.973 us, 6.824 us], rate_90: [12.13 GB/s, 20.42 GB/s]}
        - {from: 370768, latency: 5.109 us, rate: 11.3 GB/s, latency_90: [2.747 us, 9.502 us], rate_90: [8.713 GB/s, 14.66 GB/s]}
        - {from: 741535, latency: 7.908 us, rate: 7.302 GB/s, latency_90: [4.252 us, 14.71 us], rate_90: [5.629 GB/s, 9.472 GB/s]}
        - {from: 1483069, latency: 5.448 us, rate: 10.6 GB/s, latency_90: [2.929 us, 10.13 us], rate_90: [8.171 GB/s, 13.75 GB/s]}
        - {from: 2966138, latency: 4.643 us, rate: 12.44 GB/s, latency_90: [2.497 us, 8.636 us], rate_90: [9.587 GB/s, 16.13 GB/s]}
        - {from: 5932276, latency: 3.118 us, rate: 18.52 GB/s, latency_90: [1.677 us, 5.8 us], rate_90: [14.28 GB/s, 24.02 GB/s]}
        - {from: 11864551, latency: 4.747 us, rate: 12.17 GB/s, latency_90: [2.552 us, 8.828 us], rate_90: [9.378 GB/s, 15.78 GB/s]}
        - {from: 23729102, latency: 3.181 us, rate: 18.15 GB/s, latency_90: [1.711 us, 5.916 us], rate_90: [13.99 GB/s, 23.55 GB/s]}
        - {from: 47458203, latency: 4.885 us, rate: 11.82 GB/s, latency_90: [2.627 us, 9.084 us], rate_90: [9.114 GB/s, 15.34 GB/s]}
        - {from: 94916405, latency: 3.231 us, rate: 17.87 GB/s, latency_90: [1.737 us, 6.008 us], rate_90: [13.78 GB/s, 23.19 GB/s]}
        - {from: 189832809, latency: 4.901 us, rate: 11.78 GB/s, latency_90: [2.636 us, 9.116 us], rate_90: [9.082 GB/s, 15.28 GB/s]}
        - {from: 379665618, latency: 3.215 us, rate: 17.96 GB/s, latency_90: [1.729 us, 5.98 us], rate_90: [13.85 GB/s, 23.3 GB/s]}
        - {from: 759331235, latency: 4.901 us, rate: 11.78 GB/s, latency_90: [2.635 us, 9.114 us], rate_90: [9.084 GB/s, 15.29 GB/s]}
        - {from: 1518662470, latency: 3.232 us, rate: 17.87 GB/s, latency_90: [1.738 us, 6.01 us], rate_90: [13.78 GB/s, 23.18 GB/s]}
        - {from: 3037324939, latency: 4.896 us, rate: 11.8 GB/s, latency_90: [2.632 us, 9.104 us], rate_90: [9.094 GB/s, 15.3 GB/s]}
        - {from: 6074649878, latency: 3.214 us, rate: 17.97 GB/s, latency_90: [1.728 us, 5.978 us], rate_90: [13.85 GB/s, 23.31 GB/s]}
    simple_start: {latency: 1.867 us, latency_90: [268.6 ns, 12.98 us], origin: fitted}

fit:
  # The measurements.
  sources:
    - rtxpro6000-pcie-8gpu/points.csv
  # Their largest jobs, their sizes, and half the 90% interval of log time in cross-validation.
  measured:
    - {stack: nccl, op: allgather, buffers: DD, nodes: 1, ranks: 4, from: 1048576, to: 17179869184, scatter: 0.757}
    - {stack: nccl, op: allreduce, buffers: DD, nodes: 1, ranks: 4, from: 1048576, to: 17179869184, scatter: 0.794}
    - {stack: nccl, op: alltoall, buffers: DD, nodes: 1, ranks: 4, from: 1048576, to: 17179869184, scatter: 2.800}
    - {stack: nccl, op: bcast, buffers: DD, nodes: 1, ranks: 4, from: 1048576, to: 17179869184, scatter: 0.635}
    - {stack: nccl, op: reduce, buffers: DD, nodes: 1, ranks: 4, from: 1048576, to: 17179869184, scatter: 0.912}
    - {stack: nccl, op: reduce_scatter, buffers: DD, nodes: 1, ranks: 4, from: 1048576, to: 17179869184, scatter: 0.788}
    - {stack: nccl, op: sendrecv, buffers: DD, nodes: 1, ranks: 4, from: 1048576, to: 17179869184, scatter: 0.923}
  # Standard deviations of the parameters' logarithms.
  parameters:
    - {cost: h2d, of: rate, deviation: 0.4475}
    - {cost: d2h, of: rate, deviation: 0.4456}
    - {cost: ipc_copy, of: rate, deviation: 0.1315}
    - {stack: nccl, cost: call, of: latency, deviation: 1.001}
    - {stack: nccl, cost: group_start, of: latency, deviation: 1.199}
    - {stack: nccl, cost: host_memory, of: latency, deviation: 1.179}
    - {stack: nccl, cost: launch, of: latency, deviation: 1.187}
    - {stack: nccl, cost: pcie, of: latency, deviation: 1.195}
    - {stack: nccl, cost: send_recv, of: latency, deviation: 1.032}
    - {stack: nccl, cost: simple, of: latency, deviation: 0.3772}
    - {stack: nccl, cost: simple, of: rate, deviation: 0.1582}
    - {stack: nccl, cost: simple_start, of: latency, deviation: 1.179}
  # Between two parameters, numbered from 0.
  correlations: [
    [0, 1, -0.80550], [0, 2, 0.00723], [1, 2, 0.00730], [0, 3, -0.03566],
    [1, 3, -0.03601], [2, 3, -0.12501], [3, 4, -0.00861], [0, 5, -0.01334],
    [1, 5, -0.01347], [2, 5, 0.00670], [3, 5, -0.02507], [0, 6, -0.01170],
    [1, 6, -0.01181], [2, 6, -0.04532], [3, 6, -0.02860], [5, 6, -0.00221],
    [2, 7, -0.02050], [3, 7, -0.02023], [2, 8, 0.00673], [3, 8, 0.01339],
    [5, 8, -0.01121], [6, 8, 0.00242], [7, 8, -0.00417], [0, 9, -0.01041],
    [1, 9, -0.01051], [2, 9, -0.04025], [3, 9, -0.11448], [4, 9, -0.00418],
    [5, 9, -0.03456], [6, 9, -0.00244], [7, 9, -0.02188], [8, 9, -0.01974],
    [0, 10, -0.00533], [1, 10, -0.00538], [2, 10, -0.03898], [3, 10, -0.06847],
    [4, 10, -0.00896], [5, 10, -0.01139], [6, 10, -0.01602], [7, 10, -0.00707],
    [8, 10, -0.14313], [9, 10, -0.04302], [0, 11, -0.01022], [1, 11, -0.01032],
    [2, 11, -0.04000], [3, 11, -0.11408], [5, 11, -0.00500], [6, 11, -0.00804],
    [7, 11, -0.00585], [9, 11, -0.02632], [10, 11, -0.00390],]
