# Written by linkcast fit. latency_90 and rate_90 are 90% intervals.
format: 1
summary: "Alps: 4 GH200, 4 Slingshot NICs (data of boeschf and eth-cscs)"

node:
  cpus: {count: 4, vendor: arm, link: 150GB/s, memory: 512GB/s, speed: 49Gflops}
  bridges: {count: 4}
  gpus: {count: 4, model: GH200}
  nics: {count: 4, model: Slingshot-11}
  nvlink: {each_pair: 6}

fabric:
  kind: dragonfly
  nodes_per_switch: 4
  switches_per_group: 32
  oversubscription: 1
  routing: adaptive
  latency: 350ns

estimate_costs: no

costs:
  h2d: {latency: 6.485us, rate: 327.1 GB/s, origin: assumed}
  d2h: {latency: 6.918us, rate: 379.1 GB/s, origin: assumed}
  h2d_pageable:
    origin: fitted
    segments:
      - {from: 0, latency: 2.28 us, rate: 13.65 GB/s, latency_90: [2.279 us, 3.592 us], rate_90: [5.227 GB/s, 35.67 GB/s]}
      - {from: 80264, latency: 2.96 us, rate: 15.59 GB/s, latency_90: [2.959 us, 4.663 us], rate_90: [5.967 GB/s, 40.72 GB/s]}
      - {from: 20547809, latency: 118.1 us, rate: 15.59 GB/s, latency_90: [118 us, 186 us], rate_90: [5.967 GB/s, 40.72 GB/s]}
  d2h_pageable:
    origin: fitted
    segments:
      - {from: 0, latency: 2.665 us, rate: 17.38 GB/s, latency_90: [2.665 us, 3.872 us], rate_90: [6.751 GB/s, 44.73 GB/s]}
      - {from: 20066, latency: 2.632 us, rate: 13.76 GB/s, latency_90: [2.632 us, 3.824 us], rate_90: [5.348 GB/s, 35.43 GB/s]}
      - {from: 113511, latency: 2.671 us, rate: 17.38 GB/s, latency_90: [2.671 us, 3.881 us], rate_90: [6.751 GB/s, 44.73 GB/s]}
      - {from: 1176515, latency: 18.17 us, rate: 17.38 GB/s, latency_90: [18.17 us, 26.4 us], rate_90: [6.751 GB/s, 44.73 GB/s]}
  d2d: {latency: 4.435 us, rate: 1.81 TB/s, latency_90: [3.244 us, 7.156 us], origin: fitted}
  kernel_reduce: {latency: 9.438us, rate: 1.219 TB/s, origin: assumed}
  host_copy:
    origin: fitted
    segments:
      - {from: 0, latency: 3.537 ns, rate: 562.1 GB/s, rate_90: [210.6 GB/s, 1.5 TB/s]}
      - {from: 313, latency: 6.956 ns, rate: 142.8 GB/s, rate_90: [53.5 GB/s, 381.2 GB/s]}
      - {from: 28377, latency: 11.63 ns, rate: 30.6 GB/s, rate_90: [11.46 GB/s, 81.68 GB/s]}
      - {from: 1112182, latency: 0 s, rate: 10.03 GB/s, rate_90: [3.757 GB/s, 26.77 GB/s]}
      - {from: 10273904, latency: 0 s, rate: 6.187 GB/s, rate_90: [2.318 GB/s, 16.52 GB/s]}
      - {from: 58117981, latency: 212.3 us, rate: 8.411 GB/s, rate_90: [3.151 GB/s, 22.45 GB/s]}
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
  ipc_copy:
    origin: fitted
    segments:
      - {from: 0, latency: 6.46 us, rate: 359.8 GB/s, latency_90: [3.981 us, 10.48 us], rate_90: [190.4 GB/s, 370 GB/s]}
      - {from: 46346, latency: 7.151 us, rate: 359.8 GB/s, latency_90: [4.407 us, 11.6 us], rate_90: [190.4 GB/s, 370 GB/s]}
  shared_memory:
    latency: 322.1 ns
    rate: 23.57 GB/s
    latency_90: [87.19 ns, 1.19 us]
    rate_90: [21.24 GB/s, 26.16 GB/s]
    origin: fitted
  network:
    latency: 620.8 ns
    rate: 23.39 GB/s
    latency_90: [196 ns, 1.966 us]
    rate_90: [22.07 GB/s, 24.79 GB/s]
    origin: fitted
  gdr_read: {latency: 0.5us, rate: unlimited, origin: assumed}
  gdr_write: {latency: 462.7 ns, latency_90: [133.9 ns, 1.599 us], origin: fitted}

stacks:
  nccl:
    call: {latency: 3.621 us, latency_90: [2.299 us, 5.703 us], origin: fitted}
    flush: {latency: 9.818 us, latency_90: [3.589 us, 26.86 us], origin: fitted}
    host_memory: {latency: 1.172 us, latency_90: [170.9 ns, 8.033 us], origin: fitted}
    launch: {latency: 5.231 us, latency_90: [795.5 ns, 34.4 us], origin: fitted}
    ll:
      origin: fitted
      segments:
        - {from: 0, latency: 592.3 ns, rate: 10.8 GB/s, latency_90: [327.6 ns, 1.071 us], rate_90: [8.557 GB/s, 13.62 GB/s]}
        - {from: 12, latency: 678.9 ns, rate: 9.419 GB/s, latency_90: [375.5 ns, 1.228 us], rate_90: [7.465 GB/s, 11.88 GB/s]}
        - {from: 46, latency: 723.9 ns, rate: 8.833 GB/s, latency_90: [400.4 ns, 1.309 us], rate_90: [7.001 GB/s, 11.15 GB/s]}
        - {from: 182, latency: 747.2 ns, rate: 8.558 GB/s, latency_90: [413.3 ns, 1.351 us], rate_90: [6.783 GB/s, 10.8 GB/s]}
        - {from: 725, latency: 674.3 ns, rate: 9.483 GB/s, latency_90: [372.9 ns, 1.219 us], rate_90: [7.516 GB/s, 11.97 GB/s]}
        - {from: 1449, latency: 607.2 ns, rate: 10.53 GB/s, latency_90: [335.8 ns, 1.098 us], rate_90: [8.347 GB/s, 13.29 GB/s]}
        - {from: 2897, latency: 517.3 ns, rate: 12.36 GB/s, latency_90: [286.1 ns, 935.5 ns], rate_90: [9.797 GB/s, 15.6 GB/s]}
        - {from: 5794, latency: 480.6 ns, rate: 13.31 GB/s, latency_90: [265.8 ns, 869 ns], rate_90: [10.55 GB/s, 16.79 GB/s]}
        - {from: 11587, latency: 533.6 ns, rate: 11.99 GB/s, latency_90: [295.1 ns, 964.8 ns], rate_90: [9.499 GB/s, 15.12 GB/s]}
    ll128:
      latency: 1.038 us
      rate: 24.02 GB/s
      latency_90: [537.5 ns, 2.003 us]
      rate_90: [12.46 GB/s, 46.32 GB/s]
      origin: fitted
    ll128_start: {latency: 17.26 us, latency_90: [5.479 us, 54.37 us], origin: fitted}
    ll_post:
      origin: fitted
      segments:
        - {from: 0, latency: 40.12 ns, rate: 1.303 GB/s, rate_90: [1.104 GB/s, 1.539 GB/s]}
        - {from: 5794, latency: 51.77 ns, rate: 1.01 GB/s, rate_90: [855.2 MB/s, 1.192 GB/s]}
    post:
      origin: fitted
      segments:
        - {from: 0, latency: 1.948 us, latency_90: [1.487 us, 2.551 us]}
        - {from: 182, latency: 2.567 us, latency_90: [1.96 us, 3.363 us]}
        - {from: 5794, latency: 4.391 us, latency_90: [3.352 us, 5.752 us]}
        - {from: 23173, latency: 2.724 us, latency_90: [2.08 us, 3.568 us]}
    proxy: {latency: 425.8 ns, latency_90: [73.9 ns, 2.453 us], origin: fitted}
    simple:
      origin: fitted
      segments:
        - {from: 0, latency: 3.862 us, rate: 13.87 GB/s, latency_90: [2.097 us, 7.112 us], rate_90: [12.59 GB/s, 15.29 GB/s]}
        - {from: 185384, latency: 3.651 us, rate: 14.68 GB/s, latency_90: [1.983 us, 6.723 us], rate_90: [13.32 GB/s, 16.18 GB/s]}
    simple_post: {latency: 1.1 us, latency_90: [444.6 ns, 2.719 us], origin: fitted}
    simple_start: {latency: 2.079 us, latency_90: [296.3 ns, 14.59 us], origin: fitted}
    tree_start: {latency: 845.5 ns, latency_90: [144 ns, 4.966 us], origin: fitted}
  openmpi:
    call: {latency: 106.3 ns, latency_90: [14.79 ns, 764 ns], origin: fitted}
    gpu_copy: {latency: 91.37 ns, latency_90: [14.72 ns, 567 ns], origin: fitted}
    ipc:
      origin: fitted
      segments:
        - {from: 0, latency: 720.7 ns, rate: 1.962 GB/s, latency_90: [382 ns, 1.36 us], rate_90: [1.626 GB/s, 2.368 GB/s]}
        - {from: 11587, latency: 697.2 ns, rate: 2.028 GB/s, latency_90: [369.6 ns, 1.315 us], rate_90: [1.68 GB/s, 2.447 GB/s]}
        - {from: 46346, latency: 548 ns, rate: 2.58 GB/s, latency_90: [290.4 ns, 1.034 us], rate_90: [2.138 GB/s, 3.114 GB/s]}
        - {from: 370768, latency: 580.3 ns, rate: 2.436 GB/s, latency_90: [307.6 ns, 1.095 us], rate_90: [2.019 GB/s, 2.94 GB/s]}
        - {from: 741535, latency: 631 ns, rate: 2.241 GB/s, latency_90: [334.5 ns, 1.191 us], rate_90: [1.857 GB/s, 2.704 GB/s]}
        - {from: 1483069, latency: 705.1 ns, rate: 2.005 GB/s, latency_90: [373.7 ns, 1.33 us], rate_90: [1.662 GB/s, 2.42 GB/s]}
        - {from: 2966138, latency: 741.7 ns, rate: 1.906 GB/s, latency_90: [393.2 ns, 1.399 us], rate_90: [1.579 GB/s, 2.3 GB/s]}
    network_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 977.8 ns, latency_90: [902.7 ns, 1.059 us]}
        - {from: 5794, latency: 1.083 us, latency_90: [999.9 ns, 1.173 us]}
    network_rendezvous: {latency: 391.7 ns, latency_90: [59.72 ns, 2.57 us], origin: fitted}
    network_staged: {latency: 565.9 ns, latency_90: [87.21 ns, 3.672 us], origin: fitted}
    network_staged_eager: {latency: 49.81 ns, latency_90: [7.003 ns, 354.2 ns], origin: fitted}
    node_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 1 us, rate: 5.5 GB/s, latency_90: [921.2 ns, 1.086 us]}
        - {from: 182, latency: 1.02 us, rate: 5.394 GB/s, latency_90: [939.2 ns, 1.108 us]}
    node_rendezvous:
      origin: fitted
      segments:
        - {from: 0, latency: 987.7 ns, rate: 2.611 GB/s, latency_90: [828.3 ns, 1.178 us], rate_90: [2.182 GB/s, 3.124 GB/s]}
        - {from: 5794, latency: 1.05 us, rate: 2.456 GB/s, latency_90: [880.7 ns, 1.252 us], rate_90: [2.053 GB/s, 2.939 GB/s]}
        - {from: 11587, latency: 1.009 us, rate: 2.556 GB/s, latency_90: [846.1 ns, 1.203 us], rate_90: [2.137 GB/s, 3.059 GB/s]}
        - {from: 23173, latency: 894.2 ns, rate: 2.884 GB/s, latency_90: [749.9 ns, 1.066 us], rate_90: [2.411 GB/s, 3.451 GB/s]}
        - {from: 46346, latency: 948.6 ns, rate: 2.719 GB/s, latency_90: [795.5 ns, 1.131 us], rate_90: [2.272 GB/s, 3.253 GB/s]}
        - {from: 185384, latency: 990 ns, rate: 2.605 GB/s, latency_90: [830.3 ns, 1.18 us], rate_90: [2.177 GB/s, 3.117 GB/s]}
        - {from: 370768, latency: 1.035 us, rate: 2.492 GB/s, latency_90: [867.9 ns, 1.234 us], rate_90: [2.083 GB/s, 2.982 GB/s]}
        - {from: 741535, latency: 1.153 us, rate: 2.238 GB/s, latency_90: [966.7 ns, 1.374 us], rate_90: [1.87 GB/s, 2.677 GB/s]}
    receive: {latency: 621 ns, latency_90: [462.1 ns, 834.6 ns], origin: fitted}
    send: {latency: 124.9 ns, latency_90: [20.63 ns, 756.3 ns], origin: fitted}

fit:
  # The measurements.
  sources:
    - alps-gh200-2025/points.csv
  # Their largest jobs, their sizes, and half the 90% interval of log time in cross-validation.
  measured:
    - {stack: nccl, op: allreduce, buffers: DD, nodes: 4, ranks: 16, from: 8, to: 4294967296, scatter: 0.134}
    - {stack: openmpi, op: alltoall, buffers: DD, nodes: 2, ranks: 8, from: 8, to: 8388608, scatter: 0.416}
    - {stack: openmpi, op: alltoall, buffers: HH, nodes: 2, ranks: 8, from: 8, to: 8388608, scatter: 0.081}
    - {stack: openmpi, op: bw, buffers: DD, nodes: 2, ranks: 2, from: 1, to: 4194304, scatter: 1.460}
    - {stack: openmpi, op: bw, buffers: HH, nodes: 2, ranks: 2, from: 1, to: 4194304, scatter: 0.028}
  # Standard deviations of the parameters' logarithms.
  parameters:
    - {cost: h2d_pageable, of: latency, deviation: 0.2762}
    - {cost: h2d_pageable, of: rate, deviation: 0.5838}
    - {cost: d2h_pageable, of: latency, deviation: 0.2271}
    - {cost: d2h_pageable, of: rate, deviation: 0.5748}
    - {cost: d2d, of: latency, deviation: 0.2909}
    - {cost: ipc_copy, of: latency, deviation: 0.2943}
    - {cost: ipc_copy, of: rate, deviation: 0.3869}
    - {cost: host_copy, of: rate, deviation: 0.5969}
    - {cost: shared_memory, of: latency, deviation: 0.7943}
    - {cost: shared_memory, of: rate, deviation: 0.06329}
    - {cost: network, of: latency, deviation: 0.7009}
    - {cost: network, of: rate, deviation: 0.03539}
    - {cost: gdr_write, of: latency, deviation: 0.754}
    - {stack: nccl, cost: call, of: latency, deviation: 0.2761}
    - {stack: nccl, cost: flush, of: latency, deviation: 0.6117}
    - {stack: nccl, cost: host_memory, of: latency, deviation: 1.17}
    - {stack: nccl, cost: launch, of: latency, deviation: 1.145}
    - {stack: nccl, cost: ll, of: latency, deviation: 0.3601}
    - {stack: nccl, cost: ll, of: rate, deviation: 0.1413}
    - {stack: nccl, cost: ll128, of: latency, deviation: 0.3999}
    - {stack: nccl, cost: ll128, of: rate, deviation: 0.3992}
    - {stack: nccl, cost: ll128_start, of: latency, deviation: 0.6975}
    - {stack: nccl, cost: ll_post, of: rate, deviation: 0.1011}
    - {stack: nccl, cost: post, of: latency, deviation: 0.1641}
    - {stack: nccl, cost: proxy, of: latency, deviation: 1.065}
    - {stack: nccl, cost: simple, of: latency, deviation: 0.3711}
    - {stack: nccl, cost: simple, of: rate, deviation: 0.05915}
    - {stack: nccl, cost: simple_post, of: latency, deviation: 0.5505}
    - {stack: nccl, cost: simple_start, of: latency, deviation: 1.184}
    - {stack: nccl, cost: tree_start, of: latency, deviation: 1.076}
    - {stack: openmpi, cost: call, of: latency, deviation: 1.199}
    - {stack: openmpi, cost: gpu_copy, of: latency, deviation: 1.11}
    - {stack: openmpi, cost: ipc, of: latency, deviation: 0.3859}
    - {stack: openmpi, cost: ipc, of: rate, deviation: 0.1143}
    - {stack: openmpi, cost: network_eager, of: latency, deviation: 0.0486}
    - {stack: openmpi, cost: network_rendezvous, of: latency, deviation: 1.143}
    - {stack: openmpi, cost: network_staged, of: latency, deviation: 1.137}
    - {stack: openmpi, cost: network_staged_eager, of: latency, deviation: 1.193}
    - {stack: openmpi, cost: node_eager, of: latency, deviation: 0.05012}
    - {stack: openmpi, cost: node_rendezvous, of: latency, deviation: 0.107}
    - {stack: openmpi, cost: node_rendezvous, of: rate, deviation: 0.1091}
    - {stack: openmpi, cost: receive, of: latency, deviation: 0.1796}
    - {stack: openmpi, cost: send, of: latency, deviation: 1.095}
  # Between two parameters, numbered from 0.
  correlations: [
    [0, 1, -0.01940], [0, 2, -0.16801], [1, 2, -0.01449], [0, 3, -0.01014],
    [1, 3, -0.05130], [2, 3, -0.04016], [0, 4, -0.08185], [1, 4, -0.02806],
    [2, 4, -0.06859], [3, 4, -0.02292], [0, 5, 0.01672], [1, 5, -0.01059],
    [2, 5, 0.01960], [3, 5, -0.01099], [4, 5, -0.01500], [7, 8, 0.00604],
    [0, 9, 0.00339], [2, 9, 0.00581], [4, 9, 0.00211], [7, 9, 0.00695],
    [8, 9, 0.00627], [0, 10, -0.01107], [1, 10, -0.01336], [2, 10, -0.01286],
    [3, 10, -0.01268], [4, 10, -0.02058], [5, 10, -0.01253], [7, 10, -0.00216],
    [8, 10, -0.00652], [9, 10, 0.02025], [0, 11, -0.01788], [1, 11, 0.00302],
    [2, 11, -0.00425], [3, 11, 0.00340], [4, 11, 0.01007], [5, 11, 0.00301],
    [7, 11, -0.00259], [8, 11, 0.02863], [9, 11, 0.01219], [10, 11, -0.03709],
    [0, 12, 0.00221], [1, 12, 0.00225], [2, 12, 0.00229], [3, 12, 0.00213],
    [4, 12, 0.00337], [5, 12, 0.00211], [9, 12, -0.00370], [10, 12, -0.17172],
    [11, 12, -0.01072], [6, 13, -0.03503], [10, 13, 0.04972], [11, 13, 0.00442],
    [12, 13, 0.03645], [10, 14, -0.04040], [11, 14, -0.07783], [12, 14, -0.03076],
    [13, 14, -0.00522], [10, 15, 0.01199], [11, 15, -0.00343], [12, 15, 0.00875],
    [13, 15, -0.00286], [14, 15, 0.00768], [10, 16, 0.00515], [11, 16, 0.00341],
    [12, 16, 0.00378], [13, 16, -0.19532], [14, 16, -0.20553], [15, 16, -0.03176],
    [6, 17, 0.03353], [10, 17, -0.07918], [11, 17, -0.00673], [12, 17, -0.05804],
    [13, 17, -0.92387], [14, 17, 0.04532], [15, 17, 0.01181], [16, 17, 0.00987],
    [6, 18, 0.01337], [10, 18, 0.00384], [12, 18, 0.00281], [13, 18, -0.36801],
    [14, 18, 0.01430], [17, 18, 0.26156], [6, 19, -0.01372], [6, 20, -0.07639],
    [6, 21, -0.82360], [10, 21, -0.00439], [12, 21, -0.00322], [13, 21, -0.08335],
    [14, 21, 0.00379], [17, 21, 0.07978], [18, 21, 0.03182], [19, 21, -0.03264],
    [20, 21, -0.04476], [10, 22, 0.03767], [11, 22, -0.03214], [12, 22, 0.02706],
    [13, 22, -0.02190], [14, 22, -0.00624], [15, 22, -0.14470], [16, 22, -0.09998],
    [17, 22, 0.04886], [21, 22, 0.00352], [1, 23, 0.00366], [2, 23, 0.00301],
    [3, 23, 0.00351], [4, 23, 0.00603], [5, 23, 0.00345], [6, 23, -0.00214],
    [8, 23, 0.00372], [9, 23, -0.00435], [10, 23, -0.26048], [11, 23, 0.08097],
    [12, 23, -0.18910], [13, 23, 0.06142], [14, 23, 0.09329], [15, 23, -0.03422],
    [16, 23, -0.01380], [17, 23, -0.08627], [18, 23, 0.00290], [21, 23, -0.00509],
    [22, 23, -0.40294], [0, 24, 0.00325], [1, 24, 0.00330], [2, 24, 0.00336],
    [3, 24, 0.00312], [4, 24, 0.00495], [5, 24, 0.00309], [9, 24, -0.00542],
    [10, 24, -0.25182], [11, 24, -0.01573], [12, 24, -0.18452], [13, 24, 0.05346],
    [14, 24, -0.04510], [15, 24, 0.01283], [16, 24, 0.00554], [17, 24, -0.08511],
    [18, 24, 0.00412], [21, 24, -0.00472], [22, 24, 0.03968], [23, 24, -0.27730],
    [10, 25, -0.00700], [11, 25, -0.01483], [12, 25, -0.00541], [13, 25, -0.00288],
    [14, 25, -0.48845], [15, 25, 0.00356], [16, 25, -0.06202], [17, 25, 0.01462],
    [18, 25, 0.00503], [23, 25, 0.01810], [24, 25, -0.00794], [10, 26, -0.00778],
    [11, 26, -0.03591], [12, 26, -0.00624], [13, 26, -0.02442], [15, 26, 0.00515],
    [16, 26, -0.12526], [17, 26, 0.04523], [18, 26, 0.01887], [21, 26, 0.00415],
    [22, 26, 0.00666], [23, 26, 0.01845], [24, 26, -0.00916], [25, 26, -0.22080],
    [1, 27, -0.00253], [3, 27, -0.00246], [4, 27, -0.00448], [5, 27, -0.00240],
    [8, 27, -0.00415], [9, 27, 0.00204], [10, 27, 0.16932], [11, 27, -0.11351],
    [12, 27, 0.12282], [13, 27, -0.04512], [14, 27, -0.16231], [15, 27, -0.01935],
    [16, 27, -0.00799], [17, 27, 0.06598], [21, 27, 0.00403], [22, 27, 0.28213],
    [23, 27, -0.67230], [24, 27, 0.18011], [25, 27, -0.02543], [26, 27, -0.01867],
    [11, 28, 0.00227], [13, 28, -0.00981], [14, 28, -0.07891], [16, 28, -0.02154],
    [17, 28, 0.01349], [18, 28, 0.00513], [22, 28, 0.00308], [25, 28, -0.02744],
    [26, 28, -0.09527], [27, 28, -0.00940], [0, 29, 0.00212], [1, 29, 0.00218],
    [2, 29, 0.00221], [3, 29, 0.00206], [4, 29, 0.00328], [5, 29, 0.00205],
    [9, 29, -0.00357], [10, 29, -0.16635], [11, 29, -0.00911], [12, 29, -0.12187],
    [13, 29, -0.03588], [14, 29, -0.02127], [15, 29, 0.02257], [16, 29, 0.01014],
    [18, 29, 0.03609], [21, 29, 0.00294], [22, 29, 0.04338], [23, 29, -0.14407],
    [24, 29, -0.17871], [25, 29, -0.00926], [26, 29, -0.00445], [27, 29, 0.10285],
    [8, 30, -0.00283], [9, 30, 0.01600], [11, 30, 0.01421], [0, 31, -0.05904],
    [1, 31, -0.01835], [2, 31, -0.12966], [3, 31, -0.01955], [4, 31, -0.04206],
    [5, 31, -0.04934], [8, 31, -0.00207], [9, 31, 0.00275], [10, 31, -0.01522],
    [11, 31, -0.01388], [12, 31, 0.00286], [23, 31, 0.00293], [24, 31, 0.00419],
    [29, 31, 0.00275], [0, 32, 0.04655], [1, 32, 0.02104], [2, 32, 0.11080],
    [3, 32, 0.02238], [4, 32, 0.04472], [5, 32, -0.34762], [8, 32, -0.02909],
    [10, 32, 0.02223], [11, 32, 0.01335], [12, 32, -0.00406], [14, 32, -0.00202],
    [23, 32, -0.00478], [24, 32, -0.00595], [27, 32, 0.00224], [29, 32, -0.00392],
    [30, 32, 0.00227], [31, 32, -0.89453], [0, 33, 0.01534], [1, 33, -0.00251],
    [2, 33, 0.02110], [3, 33, -0.00277], [4, 33, -0.11983], [5, 33, -0.15000],
    [9, 33, 0.00412], [10, 33, -0.07257], [11, 33, 0.02306], [12, 33, 0.01211],
    [13, 33, -0.00348], [17, 33, 0.00555], [22, 33, -0.00336], [23, 33, 0.02036],
    [24, 33, 0.01776], [27, 33, -0.01448], [29, 33, 0.01176], [31, 33, -0.06132],
    [32, 33, 0.10749], [0, 34, 0.01323], [1, 34, 0.00681], [2, 34, 0.01561],
    [3, 34, 0.00622], [4, 34, 0.01278], [5, 34, 0.00531], [8, 34, 0.01855],
    [9, 34, 0.02538], [10, 34, -0.26010], [11, 34, 0.04035], [12, 34, 0.04414],
    [13, 34, -0.01274], [14, 34, 0.00807], [15, 34, -0.00321], [17, 34, 0.02030],
    [22, 34, -0.01074], [23, 34, 0.06994], [24, 34, 0.06473], [27, 34, -0.04734],
    [29, 34, 0.04280], [30, 34, 0.00864], [31, 34, 0.01115], [32, 34, -0.00844],
    [33, 34, 0.03397], [0, 35, 0.00233], [2, 35, 0.00202], [7, 35, -0.00488],
    [8, 35, 0.00203], [9, 35, 0.00442], [10, 35, -0.00760], [11, 35, -0.08378],
    [12, 35, 0.00274], [14, 35, 0.00698], [22, 35, 0.00230], [23, 35, -0.00402],
    [24, 35, 0.00402], [26, 35, 0.00311], [27, 35, 0.00774], [29, 35, 0.00255],
    [31, 35, 0.00204], [34, 35, 0.00876], [0, 36, -0.00376], [1, 36, -0.03270],
    [3, 36, -0.03179], [4, 36, -0.04225], [5, 36, -0.03885], [10, 36, -0.02439],
    [11, 36, -0.05849], [12, 36, 0.00520], [14, 36, 0.00570], [17, 36, 0.00251],
    [23, 36, 0.00211], [24, 36, 0.00763], [26, 36, 0.00234], [27, 36, 0.00225],
    [29, 36, 0.00497], [31, 36, -0.02807], [32, 36, 0.04221], [33, 36, -0.19677],
    [34, 36, 0.01170], [35, 36, 0.00566], [0, 37, -0.02705], [2, 37, -0.09480],
    [3, 37, -0.00389], [4, 37, -0.01067], [5, 37, 0.00368], [11, 37, 0.00346],
    [31, 37, -0.01678], [32, 37, 0.01383], [33, 37, 0.00312], [36, 37, 0.00282],
    [0, 38, 0.00804], [1, 38, 0.00261], [2, 38, 0.00892], [3, 38, 0.00225],
    [4, 38, 0.00583], [7, 38, -0.01012], [8, 38, -0.13460], [9, 38, 0.02171],
    [10, 38, 0.00768], [11, 38, 0.02129], [14, 38, -0.00202], [24, 38, -0.00248],
    [30, 38, 0.00917], [31, 38, 0.00579], [32, 38, 0.00249], [33, 38, 0.01139],
    [34, 38, 0.02922], [36, 38, 0.00403], [0, 39, 0.00251], [2, 39, 0.00432],
    [7, 39, 0.02888], [8, 39, -0.10315], [9, 39, -0.00344], [10, 39, 0.01897],
    [11, 39, 0.00562], [12, 39, -0.00337], [23, 39, -0.00449], [24, 39, -0.00494],
    [27, 39, 0.00253], [29, 39, -0.00325], [30, 39, 0.00475], [31, 39, 0.00235],
    [32, 39, 0.00249], [33, 39, 0.00290], [34, 39, 0.00227], [35, 39, 0.01068],
    [38, 39, 0.02752], [0, 40, 0.00835], [1, 40, 0.00383], [2, 40, 0.01429],
    [3, 40, 0.00371], [4, 40, 0.00749], [5, 40, 0.00297], [7, 40, -0.44483],
    [8, 40, -0.05138], [9, 40, -0.00228], [10, 40, -0.09697], [11, 40, 0.04572],
    [12, 40, 0.01593], [13, 40, -0.00456], [17, 40, 0.00727], [22, 40, -0.00495],
    [23, 40, 0.02827], [24, 40, 0.02336], [27, 40, -0.02094], [29, 40, 0.01549],
    [31, 40, 0.00795], [32, 40, -0.00298], [33, 40, 0.01924], [34, 40, 0.05367],
    [35, 40, -0.18165], [36, 40, 0.00517], [38, 40, 0.05795], [39, 40, -0.09363],
    [0, 41, -0.01408], [1, 41, -0.00256], [4, 41, -0.00825], [7, 41, 0.02106],
    [8, 41, -0.33111], [9, 41, -0.05989], [10, 41, -0.18340], [11, 41, -0.03818],
    [12, 41, 0.03227], [13, 41, -0.00940], [14, 41, 0.01098], [15, 41, -0.00206],
    [17, 41, 0.01496], [22, 41, -0.00552], [23, 41, 0.04456], [24, 41, 0.04731],
    [26, 41, 0.00306], [27, 41, -0.02622], [29, 41, 0.03120], [30, 41, -0.17713],
    [31, 41, -0.00255], [32, 41, 0.00464], [33, 41, -0.00715], [34, 41, -0.23196],
    [35, 41, 0.00464], [36, 41, -0.00408], [38, 41, -0.19232], [39, 41, -0.01034],
    [40, 41, -0.06426], [0, 42, -0.02660], [1, 42, -0.00859], [2, 42, -0.07013],
    [3, 42, -0.00983], [4, 42, -0.01758], [5, 42, -0.00624], [7, 42, 0.00973],
    [8, 42, -0.00229], [9, 42, -0.06172], [10, 42, -0.01181], [11, 42, -0.11944],
    [12, 42, 0.00408], [14, 42, 0.01000], [17, 42, 0.00210], [22, 42, 0.00325],
    [23, 42, -0.00549], [24, 42, 0.00598], [26, 42, 0.00444], [27, 42, 0.01087],
    [29, 42, 0.00380], [30, 42, 0.00555], [31, 42, -0.03021], [32, 42, 0.01438],
    [33, 42, -0.04500], [34, 42, -0.06369], [35, 42, -0.00942], [36, 42, -0.01217],
    [37, 42, -0.00824], [38, 42, -0.04103], [39, 42, -0.04799], [40, 42, -0.13922],
    [41, 42, -0.24754],]
