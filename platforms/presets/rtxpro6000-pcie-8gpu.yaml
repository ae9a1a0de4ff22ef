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
  ipc_copy: {latency: 9.8 us, rate: 39.04 GB/s, rate_90: [31.45 GB/s, 48.47 GB/s], origin: fitted}
  shared_memory: {latency: 0.3us, rate: 11GB/s, origin: assumed}
  network: {latency: 1us, rate: 49GB/s, origin: assumed}
  gdr_read: {latency: 0.5us, origin: assumed}
  gdr_write: {latency: 0.5us, origin: assumed}

stacks:
  nccl:
    call: {latency: 3.795 us, latency_90: [732.5 ns, 19.66 us], origin: fitted}
    group_start: {latency: 1.037 us, latency_90: [144.3 ns, 7.449 us], origin: fitted}
    host_memory: {latency: 10.98 us, latency_90: [1.581 us, 76.31 us], origin: fitted}
    launch: {latency: 4.079 us, latency_90: [578.7 ns, 28.75 us], origin: fitted}
    pcie: {latency: 503.6 ns, latency_90: [70.48 ns, 3.599 us], origin: fitted}
    send_recv: {latency: 15.67 us, latency_90: [2.88 us, 85.3 us], origin: fitted}
    simple:
      origin: fitted
      segments:
        - {from: 0, latency: 4.479 us, rate: 12.91 GB/s, latency_90: [2.409 us, 8.33 us], rate_90: [9.954 GB/s, 16.75 GB/s]}
        - {from: 92692, latency: 3.898 us, rate: 14.84 GB/s, latency_90: [2.096 us, 7.248 us], rate_90: [11.44 GB/s, 19.25 GB/s]}
        - {from: 185384, latency: 3.675 us, rate: 15.74 GB/s, latency_90: [1.976 us, 6.833 us], rate_90: [12.13 GB/s, 20.41 GB/s]}
        - {from: 370768, latency: 5.12 us, rate: 11.3 GB/s, latency_90: [2.753 us, 9.521 us], rate_90: [8.709 GB/s, 14.65 GB/s]}
        - {from: 741535, latency: 7.914 us, rate: 7.307 GB/s, latency_90: [4.256 us, 14.72 us], rate_90: [5.634 GB/s, 9.478 GB/s]}
        - {from: 1483069, latency: 5.455 us, rate: 10.6 GB/s, latency_90: [2.933 us, 10.14 us], rate_90: [8.174 GB/s, 13.75 GB/s]}
        - {from: 2966138, latency: 4.649 us, rate: 12.44 GB/s, latency_90: [2.5 us, 8.646 us], rate_90: [9.59 GB/s, 16.13 GB/s]}
        - {from: 5932276, latency: 3.123 us, rate: 18.52 GB/s, latency_90: [1.679 us, 5.807 us], rate_90: [14.28 GB/s, 24.02 GB/s]}
        - {from: 11864551, latency: 4.754 us, rate: 12.17 GB/s, latency_90: [2.556 us, 8.84 us], rate_90: [9.38 GB/s, 15.78 GB/s]}
        - {from: 23729102, latency: 3.186 us, rate: 18.15 GB/s, latency_90: [1.713 us, 5.925 us], rate_90: [13.99 GB/s, 23.54 GB/s]}
        - {from: 47458203, latency: 4.892 us, rate: 11.82 GB/s, latency_90: [2.63 us, 9.097 us], rate_90: [9.114 GB/s, 15.33 GB/s]}
        - {from: 94916405, latency: 3.235 us, rate: 17.87 GB/s, latency_90: [1.74 us, 6.017 us], rate_90: [13.78 GB/s, 23.18 GB/s]}
        - {from: 189832809, latency: 4.909 us, rate: 11.78 GB/s, latency_90: [2.64 us, 9.128 us], rate_90: [9.083 GB/s, 15.28 GB/s]}
        - {from: 379665618, latency: 3.22 us, rate: 17.96 GB/s, latency_90: [1.732 us, 5.988 us], rate_90: [13.85 GB/s, 23.29 GB/s]}
        - {from: 759331235, latency: 4.908 us, rate: 11.78 GB/s, latency_90: [2.639 us, 9.127 us], rate_90: [9.085 GB/s, 15.28 GB/s]}
        - {from: 1518662470, latency: 3.236 us, rate: 17.87 GB/s, latency_90: [1.74 us, 6.019 us], rate_90: [13.78 GB/s, 23.18 GB/s]}
        - {from: 3037324939, latency: 4.903 us, rate: 11.8 GB/s, latency_90: [2.636 us, 9.117 us], rate_90: [9.094 GB/s, 15.3 GB/s]}
        - {from: 6074649878, latency: 3.219 us, rate: 17.97 GB/s, latency_90: [1.731 us, 5.986 us], rate_90: [13.85 GB/s, 23.3 GB/s]}
    simple_start: {latency: 1.867 us, latency_90: [268.5 ns, 12.98 us], origin: fitted}

fit:
  # The measurements.
  sources:
    - rtxpro6000-pcie-8gpu/points.csv
  # Their largest jobs, their sizes, and half the 90% interval of log time in cross-validation.
  measured:
    - {stack: nccl, op: allgather, buffers: DD, nodes: 1, ranks: 4, from: 1048576, to: 17179869184, scatter: 0.758}
    - {stack: nccl, op: allreduce, buffers: DD, nodes: 1, ranks: 4, from: 1048576, to: 17179869184, scatter: 0.795}
    - {stack: nccl, op: alltoall, buffers: DD, nodes: 1, ranks: 4, from: 1048576, to: 17179869184, scatter: 2.800}
    - {stack: nccl, op: bcast, buffers: DD, nodes: 1, ranks: 4, from: 1048576, to: 17179869184, scatter: 0.635}
    - {stack: nccl, op: reduce, buffers: DD, nodes: 1, ranks: 4, from: 1048576, to: 17179869184, scatter: 0.912}
    - {stack: nccl, op: reduce_scatter, buffers: DD, nodes: 1, ranks: 4, from: 1048576, to: 17179869184, scatter: 0.788}
    - {stack: nccl, op: sendrecv, buffers: DD, nodes: 1, ranks: 4, from: 1048576, to: 17179869184, scatter: 0.923}
  # Standard deviations of the parameters' logarithms.
  parameters:
    - {cost: h2d, of: rate, deviation: 0.4475}
    - {cost: d2h, of: rate, deviation: 0.4455}
    - {cost: ipc_copy, of: rate, deviation: 0.1315}
    - {stack: nccl, cost: call, of: latency, deviation: 0.9999}
    - {stack: nccl, cost: group_start, of: latency, deviation: 1.199}
    - {stack: nccl, cost: host_memory, of: latency, deviation: 1.178}
    - {stack: nccl, cost: launch, of: latency, deviation: 1.187}
    - {stack: nccl, cost: pcie, of: latency, deviation: 1.195}
    - {stack: nccl, cost: send_recv, of: latency, deviation: 1.03}
    - {stack: nccl, cost: simple, of: latency, deviation: 0.3771}
    - {stack: nccl, cost: simple, of: rate, deviation: 0.1581}
    - {stack: nccl, cost: simple_start, of: latency, deviation: 1.179}
  # Between two parameters, numbered from 0.
  correlations: [
    [0, 1, -0.80560], [0, 2, 0.00724], [1, 2, 0.00731], [0, 3, -0.03570],
    [1, 3, -0.03605], [2, 3, -0.12526], [3, 4, -0.00862], [0, 5, -0.01361],
    [1, 5, -0.01374], [2, 5, 0.00685], [3, 5, -0.02560], [0, 6, -0.01170],
    [1, 6, -0.01181], [2, 6, -0.04535], [3, 6, -0.02870], [5, 6, -0.00226],
    [2, 7, -0.02047], [3, 7, -0.02024], [2, 8, 0.00675], [3, 8, 0.01349],
    [5, 8, -0.01149], [6, 8, 0.00243], [7, 8, -0.00418], [0, 9, -0.01039],
    [1, 9, -0.01049], [2, 9, -0.04028], [3, 9, -0.11479], [4, 9, -0.00418],
    [5, 9, -0.03527], [6, 9, -0.00243], [7, 9, -0.02187], [8, 9, -0.01984],
    [0, 10, -0.00531], [1, 10, -0.00536], [2, 10, -0.03896], [3, 10, -0.06857],
    [4, 10, -0.00896], [5, 10, -0.01158], [6, 10, -0.01603], [7, 10, -0.00704],
    [8, 10, -0.14374], [9, 10, -0.04298], [0, 11, -0.01019], [1, 11, -0.01029],
    [2, 11, -0.03992], [3, 11, -0.11428], [5, 11, -0.00508], [6, 11, -0.00804],
    [7, 11, -0.00583], [9, 11, -0.02627], [10, 11, -0.00387],]
