# Written by linkcast fit. latency_90 and rate_90 are 90% intervals.
format: 1
summary: "8 H100, 8 NICs of 400 Gb/s (data of xxrjun/nccl-tests-cluster)"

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
  ipc_copy: {latency: 9.8 us, rate: 357.8 GB/s, rate_90: [349.3 GB/s, 366.6 GB/s], origin: fitted}
  shared_memory: {latency: 0.3us, rate: 11GB/s, origin: assumed}
  network: {latency: 1 us, rate: 48.2 GB/s, rate_90: [45.77 GB/s, 50 GB/s], origin: fitted}
  gdr_read: {latency: 0.5us, origin: assumed}
  gdr_write: {latency: 0.5us, origin: assumed}

stacks:
  nccl:
    call: {latency: 20.06 us, latency_90: [12.72 us, 31.65 us], origin: fitted}
    group_start: {latency: 1.331 us, latency_90: [191.8 ns, 9.243 us], origin: fitted}
    launch: {latency: 4.702 us, latency_90: [902.8 ns, 24.49 us], origin: fitted}
    nvls:
      latency: 3.937 us
      rate: 17.05 GB/s
      latency_90: [619.2 ns, 25.03 us]
      rate_90: [16.1 GB/s, 18.05 GB/s]
      origin: fitted
    nvls_start: {latency: 15.47 us, latency_90: [3.68 us, 65.05 us], origin: fitted}
    send_recv:
      origin: fitted
      segments:
        - {from: 0, latency: 321.8 us, latency_90: [252.8 us, 409.6 us]}
        - {from: 47458203, latency: 336.3 us, latency_90: [264.2 us, 428 us]}
        - {from: 94916405, latency: 426.4 us, latency_90: [335 us, 542.8 us]}
        - {from: 189832809, latency: 134.4 us, latency_90: [105.6 us, 171.1 us]}
    simple:
      origin: fitted
      segments:
        - {from: 0, latency: 3.24 us, rate: 22.65 GB/s, latency_90: [1.8 us, 5.832 us], rate_90: [21.56 GB/s, 23.81 GB/s]}
        - {from: 759331235, latency: 3.754 us, rate: 19.55 GB/s, latency_90: [2.085 us, 6.757 us], rate_90: [18.61 GB/s, 20.55 GB/s]}
        - {from: 1518662470, latency: 3.552 us, rate: 20.66 GB/s, latency_90: [1.973 us, 6.395 us], rate_90: [19.66 GB/s, 21.71 GB/s]}
        - {from: 6074649878, latency: 3.472 us, rate: 21.14 GB/s, latency_90: [1.928 us, 6.249 us], rate_90: [20.12 GB/s, 22.22 GB/s]}
    simple_start: {latency: 1.452 us, latency_90: [211.6 ns, 9.968 us], origin: fitted}

fit:
  # The measurements.
  sources:
    - h100-8gpu-10node/points.csv
  # Their largest jobs, their sizes, and half the 90% interval of log time in cross-validation.
  measured:
    - {stack: nccl, op: allgather, buffers: DD, nodes: 1, ranks: 8, from: 33554432, to: 17179869184, scatter: 0.048}
    - {stack: nccl, op: allreduce, buffers: DD, nodes: 1, ranks: 8, from: 33554432, to: 17179869184, scatter: 0.037}
    - {stack: nccl, op: alltoall, buffers: DD, nodes: 2, ranks: 16, from: 33554432, to: 17179869184, scatter: 0.073}
    - {stack: nccl, op: reduce_scatter, buffers: DD, nodes: 1, ranks: 8, from: 33554432, to: 17179869184, scatter: 0.054}
    - {stack: nccl, op: sendrecv, buffers: DD, nodes: 2, ranks: 16, from: 33554432, to: 17179869184, scatter: 0.497}
  # Standard deviations of the parameters' logarithms.
  parameters:
    - {cost: ipc_copy, of: rate, deviation: 0.01466}
    - {cost: network, of: rate, deviation: 0.03139}
    - {stack: nccl, cost: call, of: latency, deviation: 0.2772}
    - {stack: nccl, cost: group_start, of: latency, deviation: 1.178}
    - {stack: nccl, cost: launch, of: latency, deviation: 1.003}
    - {stack: nccl, cost: nvls, of: latency, deviation: 1.124}
    - {stack: nccl, cost: nvls, of: rate, deviation: 0.0349}
    - {stack: nccl, cost: nvls_start, of: latency, deviation: 0.873}
    - {stack: nccl, cost: send_recv, of: latency, deviation: 0.1467}
    - {stack: nccl, cost: simple, of: latency, deviation: 0.3574}
    - {stack: nccl, cost: simple, of: rate, deviation: 0.03012}
    - {stack: nccl, cost: simple_start, of: latency, deviation: 1.171}
  # Between two parameters, numbered from 0.
  correlations: [
    [0, 2, -0.17879], [0, 3, 0.00696], [2, 3, -0.10175], [0, 4, -0.14488],
    [2, 4, -0.33070], [3, 4, 0.00350], [0, 5, 0.02101], [2, 5, -0.04424],
    [3, 5, 0.00644], [4, 5, -0.04258], [0, 6, 0.01838], [2, 6, -0.03925],
    [3, 6, 0.00567], [4, 6, -0.03662], [5, 6, -0.12234], [0, 7, 0.05318],
    [2, 7, -0.11195], [3, 7, 0.01629], [4, 7, -0.10775], [5, 7, -0.35143],
    [6, 7, -0.30960], [0, 8, -0.15672], [2, 8, 0.04831], [4, 8, 0.02580],
    [5, 8, -0.00482], [6, 8, -0.00422], [7, 8, -0.01220], [0, 9, -0.40759],
    [2, 9, -0.24309], [3, 9, -0.02242], [4, 9, 0.01167], [5, 9, 0.01517],
    [6, 9, 0.01337], [7, 9, 0.03838], [8, 9, 0.01105], [0, 10, -0.02963],
    [2, 10, -0.08293], [3, 10, 0.00310], [4, 10, -0.02818], [5, 10, 0.00724],
    [6, 10, 0.00635], [7, 10, 0.01832], [8, 10, 0.00369], [9, 10, -0.01616],
    [0, 11, -0.01509], [2, 11, -0.25051], [3, 11, 0.03828], [4, 11, -0.00319],
    [5, 11, 0.01661], [6, 11, 0.01462], [7, 11, 0.04203], [9, 11, 0.01685],
    [10, 11, -0.00641],]
