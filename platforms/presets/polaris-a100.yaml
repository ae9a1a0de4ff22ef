# Written by linkcast fit. latency_90 and rate_90 are 90% intervals.
format: 1
summary: "Polaris: 4 A100, 2 Slingshot NICs (data of argonne-lcf)"

node:
  cpus: {count: 1, vendor: amd, memory: 205GB/s}
  bridges: {count: 6}
  gpus: {count: 4, model: A100-40GB, under: [bridge0, bridge1, bridge2, bridge3]}
  nics: {count: 2, model: Slingshot-11, under: [bridge4, bridge5]}
  nvlink: {each_pair: 4}

fabric:
  kind: dragonfly
  nodes_per_switch: 8
  switches_per_group: 16
  oversubscription: 1
  routing: adaptive
  latency: 350ns

estimate_costs: no

costs:
  h2d:
    origin: fitted
    segments:
      - {from: 0, latency: 11.07 us, rate: 15.06 GB/s, latency_90: [6.835 us, 17.94 us]}
      - {from: 23, latency: 9.734 us, rate: 17.14 GB/s, latency_90: [6.008 us, 15.77 us]}
      - {from: 725, latency: 10.77 us, rate: 15.49 GB/s, latency_90: [6.646 us, 17.45 us]}
      - {from: 2897, latency: 12.41 us, rate: 13.45 GB/s, latency_90: [7.657 us, 20.1 us]}
  d2h:
    origin: fitted
    segments:
      - {from: 0, latency: 12.74 us, rate: 16.34 GB/s, latency_90: [7.877 us, 20.61 us]}
      - {from: 23, latency: 11.29 us, rate: 18.45 GB/s, latency_90: [6.977 us, 18.25 us]}
      - {from: 91, latency: 10.54 us, rate: 19.74 GB/s, latency_90: [6.518 us, 17.05 us]}
      - {from: 725, latency: 12.35 us, rate: 16.85 GB/s, latency_90: [7.636 us, 19.98 us]}
      - {from: 2897, latency: 14.5 us, rate: 14.35 GB/s, latency_90: [8.966 us, 23.46 us]}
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
  d2d: {latency: 6.043 us, rate: 703.7 GB/s, latency_90: [3.719 us, 9.819 us], origin: fitted}
  kernel_reduce:
    latency: 9.554 us
    rate: 473.9 GB/s
    latency_90: [5.833 us, 15.65 us]
    origin: fitted
  host_copy:
    origin: fitted
    segments:
      - {from: 0, latency: 2.292 ns, rate: 601.3 GB/s, rate_90: [243.8 GB/s, 1.483 TB/s]}
      - {from: 313, latency: 4.507 ns, rate: 152.8 GB/s, rate_90: [61.94 GB/s, 376.7 GB/s]}
      - {from: 28377, latency: 7.535 ns, rate: 50.52 GB/s, rate_90: [20.49 GB/s, 124.6 GB/s]}
      - {from: 1112182, latency: 0 s, rate: 16.56 GB/s, rate_90: [6.714 GB/s, 40.83 GB/s]}
      - {from: 10273904, latency: 0 s, rate: 10.21 GB/s, rate_90: [4.142 GB/s, 25.19 GB/s]}
      - {from: 58117981, latency: 137.5 us, rate: 13.89 GB/s, rate_90: [5.631 GB/s, 34.24 GB/s]}
      - {from: 94916405, latency: 169.7 us, rate: 11.25 GB/s, rate_90: [4.564 GB/s, 27.75 GB/s]}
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
  ipc_copy: {latency: 6.644 us, rate: 246.7 GB/s, latency_90: [4.134 us, 10.68 us], origin: fitted}
  shared_memory:
    origin: fitted
    segments:
      - {from: 0, latency: 250.6 ns, rate: 5.496 GB/s, latency_90: [70.27 ns, 893.6 ns], rate_90: [3.738 GB/s, 8.083 GB/s]}
      - {from: 91, latency: 339.2 ns, rate: 4.856 GB/s, latency_90: [95.1 ns, 1.209 us], rate_90: [3.302 GB/s, 7.141 GB/s]}
      - {from: 1449, latency: 401 ns, rate: 4.107 GB/s, latency_90: [112.4 ns, 1.43 us], rate_90: [2.793 GB/s, 6.04 GB/s]}
      - {from: 11587, latency: 515.7 ns, rate: 3.194 GB/s, latency_90: [144.6 ns, 1.839 us], rate_90: [2.172 GB/s, 4.697 GB/s]}
      - {from: 46346, latency: 473.6 ns, rate: 3.478 GB/s, latency_90: [132.8 ns, 1.689 us], rate_90: [2.365 GB/s, 5.114 GB/s]}
      - {from: 92692, latency: 388.3 ns, rate: 4.241 GB/s, latency_90: [108.9 ns, 1.385 us], rate_90: [2.884 GB/s, 6.237 GB/s]}
      - {from: 185384, latency: 365 ns, rate: 4.512 GB/s, latency_90: [102.3 ns, 1.302 us], rate_90: [3.069 GB/s, 6.636 GB/s]}
      - {from: 741535, latency: 388.6 ns, rate: 4.239 GB/s, latency_90: [109 ns, 1.386 us], rate_90: [2.882 GB/s, 6.233 GB/s]}
      - {from: 5932276, latency: 330.6 ns, rate: 4.982 GB/s, latency_90: [92.69 ns, 1.179 us], rate_90: [3.388 GB/s, 7.327 GB/s]}
  network:
    latency: 2.148 us
    rate: 16.77 GB/s
    latency_90: [1.045 us, 4.416 us]
    rate_90: [12.92 GB/s, 21.78 GB/s]
    origin: fitted
  gdr_read: {latency: 482.8 ns, latency_90: [129.5 ns, 1.799 us], origin: fitted}
  gdr_write: {latency: 463 ns, latency_90: [124.5 ns, 1.722 us], origin: fitted}

stacks:
  cray-mpich:
    call: {latency: 102.8 ns, latency_90: [14.3 ns, 738.2 ns], origin: fitted}
    gdr:
      origin: fitted
      segments:
        - {from: 0, latency: 3.49 us, latency_90: [2.231 us, 5.459 us]}
        - {from: 725, latency: 4.21 us, latency_90: [2.691 us, 6.586 us]}
        - {from: 11587, latency: 3.751 us, latency_90: [2.398 us, 5.868 us]}
    gpu_copy: {latency: 3.973 us, latency_90: [1.989 us, 7.936 us], origin: fitted}
    gpu_reduce:
      origin: fitted
      segments:
        - {from: 0, latency: 144.9 us, latency_90: [77.46 us, 271.2 us]}
        - {from: 1483069, latency: 123.1 us, latency_90: [65.79 us, 230.3 us]}
    ipc:
      origin: fitted
      segments:
        - {from: 0, latency: 3.649 us, latency_90: [522.2 ns, 25.49 us]}
        - {from: 23173, latency: 3.07 us, latency_90: [439.4 ns, 21.45 us]}
    network_eager: {latency: 93.3 ns, latency_90: [13.14 ns, 662.7 ns], origin: fitted}
    network_rendezvous: {latency: 528.5 ns, latency_90: [73.6 ns, 3.795 us], origin: fitted}
    node_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 77.05 ns, rate: 2.193 GB/s, latency_90: [10.78 ns, 550.7 ns], rate_90: [914.8 MB/s, 5.258 GB/s]}
        - {from: 5794, latency: 94.6 ns, rate: 1.786 GB/s, latency_90: [13.24 ns, 676.2 ns], rate_90: [745.1 MB/s, 4.283 GB/s]}
    node_rendezvous: {latency: 619.9 ns, latency_90: [89.13 ns, 4.312 us], origin: fitted}
    node_staged_eager:
      latency: 182.2 ns
      rate: 12.8 GB/s
      latency_90: [25.48 ns, 1.303 us]
      origin: fitted
    receive: {latency: 513.1 ns, latency_90: [113.5 ns, 2.319 us], origin: fitted}
    send: {latency: 74.75 ns, latency_90: [10.95 ns, 510.4 ns], origin: fitted}
  nccl:
    call: {latency: 2.508 us, latency_90: [389.3 ns, 16.15 us], origin: fitted}
    flush: {latency: 6.471 us, latency_90: [921.6 ns, 45.43 us], origin: fitted}
    group_start: {latency: 1.026 us, latency_90: [143.1 ns, 7.357 us], origin: fitted}
    launch: {latency: 4.047 us, latency_90: [566 ns, 28.94 us], origin: fitted}
    ll:
      origin: fitted
      segments:
        - {from: 0, latency: 683.8 ns, rate: 8.05 GB/s, latency_90: [357.1 ns, 1.309 us], rate_90: [4.185 GB/s, 15.48 GB/s]}
        - {from: 363, latency: 823.2 ns, rate: 6.687 GB/s, latency_90: [429.9 ns, 1.576 us], rate_90: [3.476 GB/s, 12.86 GB/s]}
        - {from: 1449, latency: 963 ns, rate: 5.716 GB/s, latency_90: [502.9 ns, 1.844 us], rate_90: [2.972 GB/s, 11 GB/s]}
        - {from: 2897, latency: 1.145 us, rate: 4.808 GB/s, latency_90: [597.8 ns, 2.192 us], rate_90: [2.5 GB/s, 9.249 GB/s]}
        - {from: 11587, latency: 1.285 us, rate: 4.284 GB/s, latency_90: [670.9 ns, 2.46 us], rate_90: [2.227 GB/s, 8.242 GB/s]}
    ll_post: {latency: 39.28 ns, rate: 49.5 GB/s, rate_90: [18.48 GB/s, 132.6 GB/s], origin: fitted}
    peer_post:
      origin: fitted
      segments:
        - {from: 0, latency: 323.2 ns, rate: 8.359 GB/s, latency_90: [45.64 ns, 2.288 us], rate_90: [5.455 GB/s, 12.81 GB/s]}
        - {from: 92692, latency: 361.5 ns, rate: 7.472 GB/s, latency_90: [51.06 ns, 2.56 us], rate_90: [4.876 GB/s, 11.45 GB/s]}
        - {from: 185384, latency: 454.6 ns, rate: 5.942 GB/s, latency_90: [64.2 ns, 3.219 us], rate_90: [3.878 GB/s, 9.105 GB/s]}
        - {from: 370768, latency: 518.3 ns, rate: 5.212 GB/s, latency_90: [73.2 ns, 3.67 us], rate_90: [3.401 GB/s, 7.986 GB/s]}
        - {from: 1483069, latency: 538.1 ns, rate: 5.02 GB/s, latency_90: [76 ns, 3.81 us], rate_90: [3.276 GB/s, 7.692 GB/s]}
        - {from: 5932276, latency: 552.4 ns, rate: 4.89 GB/s, latency_90: [78.02 ns, 3.912 us], rate_90: [3.191 GB/s, 7.493 GB/s]}
    peer_proxy:
      origin: fitted
      segments:
        - {from: 0, latency: 57.56 us, latency_90: [8.632 us, 383.8 us]}
        - {from: 363, latency: 11.62 us, latency_90: [1.742 us, 77.47 us]}
        - {from: 2897, latency: 9.057 us, latency_90: [1.358 us, 60.4 us]}
    post:
      origin: fitted
      segments:
        - {from: 0, latency: 10.06 us, latency_90: [7.738 us, 13.08 us]}
        - {from: 12, latency: 9.498 us, latency_90: [7.305 us, 12.35 us]}
        - {from: 2897, latency: 10.52 us, latency_90: [8.088 us, 13.67 us]}
        - {from: 5794, latency: 15.1 us, latency_90: [11.61 us, 19.63 us]}
        - {from: 11587, latency: 14.55 us, latency_90: [11.19 us, 18.92 us]}
        - {from: 23173, latency: 15.89 us, latency_90: [12.22 us, 20.65 us]}
        - {from: 92692, latency: 17.27 us, latency_90: [13.28 us, 22.46 us]}
    proxy: {latency: 456.8 ns, latency_90: [63.86 ns, 3.268 us], origin: fitted}
    simple:
      latency: 2.022 us
      rate: 33.09 GB/s
      latency_90: [1.048 us, 3.902 us]
      rate_90: [17.14 GB/s, 63.87 GB/s]
      origin: fitted
    simple_post: {latency: 335.1 ns, latency_90: [46.89 ns, 2.395 us], origin: fitted}
    simple_start: {latency: 1.846 us, latency_90: [256.4 ns, 13.28 us], origin: fitted}
    tree_start: {latency: 917.9 ns, latency_90: [128.7 ns, 6.545 us], origin: fitted}

fit:
  # The measurements.
  sources:
    - polaris-a100/points.csv
  # Their largest jobs, their sizes, and half the 90% interval of log time in cross-validation.
  measured:
    - {stack: cray-mpich, op: allgather, buffers: DD, nodes: 2, ranks: 8, from: 32, to: 536870912, scatter: 0.162}
    - {stack: cray-mpich, op: allgather, buffers: HH, nodes: 2, ranks: 8, from: 32, to: 536870912, scatter: 0.135}
    - {stack: cray-mpich, op: allreduce, buffers: DD, nodes: 2, ranks: 8, from: 4, to: 536870912, scatter: 0.333}
    - {stack: cray-mpich, op: allreduce, buffers: HH, nodes: 2, ranks: 8, from: 4, to: 536870912, scatter: 0.458}
    - {stack: cray-mpich, op: alltoall, buffers: DD, nodes: 2, ranks: 8, from: 32, to: 536870912, scatter: 0.414}
    - {stack: cray-mpich, op: alltoall, buffers: HH, nodes: 2, ranks: 8, from: 32, to: 536870912, scatter: 0.670}
    - {stack: nccl, op: allgather, buffers: DD, nodes: 2, ranks: 8, from: 128, to: 1073741824, scatter: 0.130}
    - {stack: nccl, op: allreduce, buffers: DD, nodes: 2, ranks: 8, from: 4, to: 1073741824, scatter: 0.096}
    - {stack: nccl, op: alltoall, buffers: DD, nodes: 2, ranks: 8, from: 32, to: 1073741824, scatter: 0.271}
  # Standard deviations of the parameters' logarithms.
  parameters:
    - {cost: h2d, of: latency, deviation: 0.2934}
    - {cost: d2h, of: latency, deviation: 0.2923}
    - {cost: d2d, of: latency, deviation: 0.2951}
    - {cost: ipc_copy, of: latency, deviation: 0.2885}
    - {cost: kernel_reduce, of: latency, deviation: 0.2999}
    - {cost: host_copy, of: rate, deviation: 0.5487}
    - {cost: shared_memory, of: latency, deviation: 0.7729}
    - {cost: shared_memory, of: rate, deviation: 0.2344}
    - {cost: network, of: latency, deviation: 0.4381}
    - {cost: network, of: rate, deviation: 0.1587}
    - {cost: gdr_read, of: latency, deviation: 0.7997}
    - {cost: gdr_write, of: latency, deviation: 0.7986}
    - {stack: cray-mpich, cost: call, of: latency, deviation: 1.199}
    - {stack: cray-mpich, cost: gdr, of: latency, deviation: 0.272}
    - {stack: cray-mpich, cost: gpu_copy, of: latency, deviation: 0.4206}
    - {stack: cray-mpich, cost: gpu_reduce, of: latency, deviation: 0.3809}
    - {stack: cray-mpich, cost: ipc, of: latency, deviation: 1.182}
    - {stack: cray-mpich, cost: network_eager, of: latency, deviation: 1.192}
    - {stack: cray-mpich, cost: network_rendezvous, of: latency, deviation: 1.198}
    - {stack: cray-mpich, cost: node_eager, of: latency, deviation: 1.196}
    - {stack: cray-mpich, cost: node_eager, of: rate, deviation: 0.5316}
    - {stack: cray-mpich, cost: node_rendezvous, of: latency, deviation: 1.179}
    - {stack: cray-mpich, cost: node_staged_eager, of: latency, deviation: 1.196}
    - {stack: cray-mpich, cost: receive, of: latency, deviation: 0.917}
    - {stack: cray-mpich, cost: send, of: latency, deviation: 1.168}
    - {stack: nccl, cost: call, of: latency, deviation: 1.132}
    - {stack: nccl, cost: flush, of: latency, deviation: 1.185}
    - {stack: nccl, cost: group_start, of: latency, deviation: 1.198}
    - {stack: nccl, cost: launch, of: latency, deviation: 1.196}
    - {stack: nccl, cost: ll, of: latency, deviation: 0.3949}
    - {stack: nccl, cost: ll, of: rate, deviation: 0.3977}
    - {stack: nccl, cost: ll_post, of: rate, deviation: 0.5991}
    - {stack: nccl, cost: peer_post, of: latency, deviation: 1.19}
    - {stack: nccl, cost: peer_post, of: rate, deviation: 0.2594}
    - {stack: nccl, cost: peer_proxy, of: latency, deviation: 1.153}
    - {stack: nccl, cost: post, of: latency, deviation: 0.1596}
    - {stack: nccl, cost: proxy, of: latency, deviation: 1.196}
    - {stack: nccl, cost: simple, of: latency, deviation: 0.3996}
    - {stack: nccl, cost: simple, of: rate, deviation: 0.3999}
    - {stack: nccl, cost: simple_post, of: latency, deviation: 1.196}
    - {stack: nccl, cost: simple_start, of: latency, deviation: 1.2}
    - {stack: nccl, cost: tree_start, of: latency, deviation: 1.194}
  # Between two parameters, numbered from 0.
  correlations: [
    [0, 1, -0.04932], [0, 2, 0.01629], [1, 2, 0.01759], [0, 3, 0.03907],
    [1, 3, 0.04221], [2, 3, -0.02779], [0, 6, -0.00530], [1, 6, -0.00573],
    [2, 6, 0.00375], [3, 6, 0.00315], [0, 7, -0.00215], [1, 7, -0.00232],
    [3, 7, 0.00621], [5, 7, -0.31256], [6, 7, -0.00221], [0, 8, -0.00203],
    [1, 8, -0.00219], [2, 8, -0.00382], [3, 8, -0.01074], [5, 8, -0.00673],
    [6, 8, -0.16679], [7, 8, -0.06697], [0, 9, 0.00842], [1, 9, 0.00910],
    [2, 9, -0.00435], [3, 9, -0.02376], [5, 9, 0.01799], [6, 9, 0.00953],
    [7, 9, -0.19674], [8, 9, -0.03522], [2, 10, -0.00405], [3, 10, -0.00355],
    [9, 10, -0.00223], [2, 11, -0.00384], [3, 11, -0.00330], [6, 11, 0.00201],
    [8, 11, -0.01024], [6, 12, -0.00906], [7, 12, 0.00515], [8, 12, -0.04673],
    [0, 13, 0.02934], [1, 13, 0.03169], [2, 13, -0.01592], [3, 13, -0.01948],
    [6, 13, 0.01295], [8, 13, 0.04048], [10, 13, -0.04973], [11, 13, -0.04802],
    [0, 14, -0.22742], [1, 14, -0.24566], [2, 14, -0.19856], [3, 14, -0.16473],
    [6, 14, -0.01230], [7, 14, 0.01057], [8, 14, -0.02366], [9, 14, -0.02654],
    [10, 14, -0.02380], [11, 14, -0.02256], [13, 14, -0.16241], [0, 15, 0.01123],
    [1, 15, 0.01213], [2, 15, 0.00528], [3, 15, -0.05027], [4, 15, -0.05498],
    [7, 15, 0.02088], [8, 15, -0.02409], [9, 15, -0.09459], [13, 15, -0.00389],
    [14, 15, -0.04651], [0, 16, 0.02710], [1, 16, 0.02928], [2, 16, -0.01443],
    [3, 16, -0.04098], [6, 16, 0.00325], [7, 16, 0.00342], [9, 16, -0.01439],
    [13, 16, -0.03919], [14, 16, -0.11467], [15, 16, -0.02240], [0, 17, -0.00203],
    [1, 17, -0.00219], [2, 17, 0.00218], [3, 17, 0.00312], [5, 17, 0.00209],
    [6, 17, -0.00774], [7, 17, -0.02073], [8, 17, -0.07937], [9, 17, -0.01051],
    [13, 17, 0.00413], [14, 17, 0.00830], [15, 17, 0.00383], [5, 18, -0.00207],
    [7, 18, -0.01886], [8, 18, -0.00966], [17, 18, 0.00206], [0, 19, -0.00205],
    [1, 19, -0.00221], [2, 19, 0.00215], [3, 19, 0.00272], [6, 19, -0.01911],
    [7, 19, 0.01220], [8, 19, -0.06245], [9, 19, 0.00363], [12, 19, -0.00348],
    [13, 19, 0.00445], [14, 19, 0.00853], [15, 19, 0.00208], [17, 19, -0.00393],
    [0, 20, -0.00548], [1, 20, -0.00592], [2, 20, 0.00528], [3, 20, 0.00524],
    [6, 20, -0.03233], [7, 20, 0.01099], [8, 20, -0.07414], [9, 20, -0.00466],
    [13, 20, 0.00687], [14, 20, -0.00268], [15, 20, 0.00388], [16, 20, 0.00345],
    [17, 20, -0.00285], [19, 20, -0.00668], [5, 21, 0.01129], [6, 21, -0.00598],
    [7, 21, -0.08241], [8, 21, -0.01448], [9, 21, -0.00876], [14, 21, -0.00206],
    [18, 21, -0.00393], [19, 21, 0.00411], [20, 21, -0.00498], [0, 22, -0.00658],
    [1, 22, -0.00711], [2, 22, -0.00529], [3, 22, 0.00899], [13, 22, 0.00356],
    [14, 22, -0.05106], [15, 22, 0.00267], [16, 22, 0.00619], [2, 23, 0.00345],
    [3, 23, 0.00458], [5, 23, 0.01494], [6, 23, -0.13804], [7, 23, 0.01028],
    [8, 23, -0.60516], [9, 23, 0.00838], [11, 23, 0.00654], [12, 23, -0.02979],
    [13, 23, -0.00844], [14, 23, -0.05782], [15, 23, 0.01542], [16, 23, -0.00536],
    [17, 23, -0.04063], [18, 23, 0.00530], [19, 23, -0.06060], [20, 23, -0.05557],
    [22, 23, 0.00280], [0, 24, -0.00356], [1, 24, -0.00384], [2, 24, 0.00393],
    [3, 24, 0.00426], [6, 24, -0.05240], [7, 24, -0.01887], [8, 24, -0.16512],
    [9, 24, -0.00821], [12, 24, -0.00767], [13, 24, -0.12724], [14, 24, -0.00483],
    [15, 24, 0.00637], [17, 24, -0.01840], [18, 24, 0.00212], [19, 24, -0.01619],
    [20, 24, -0.01910], [23, 24, -0.12389], [6, 25, 0.00969], [7, 25, 0.00527],
    [8, 25, -0.05827], [9, 25, -0.00484], [11, 25, -0.01791], [12, 25, 0.00273],
    [15, 25, 0.00210], [17, 25, 0.00471], [19, 25, 0.00363], [20, 25, 0.00436],
    [23, 25, 0.03534], [24, 25, 0.00972], [7, 26, 0.00798], [8, 26, 0.00405],
    [9, 26, -0.04154], [15, 26, 0.00386], [25, 26, 0.00918], [25, 27, -0.00465],
    [9, 28, -0.00561], [25, 28, 0.00240], [26, 28, -0.00866], [6, 29, 0.00490],
    [8, 29, -0.02939], [11, 29, -0.00828], [17, 29, 0.00233], [20, 29, 0.00217],
    [23, 29, 0.01779], [24, 29, 0.00485], [25, 29, -0.04641], [26, 29, 0.00431],
    [27, 29, 0.00237], [8, 30, -0.00760], [11, 30, -0.00222], [23, 30, 0.00460],
    [25, 30, -0.01242], [29, 30, -0.00664], [25, 31, 0.00471], [25, 32, -0.00932],
    [27, 32, -0.00822], [29, 32, 0.00491], [25, 33, -0.00227], [26, 33, -0.03313],
    [27, 33, -0.00599], [28, 33, -0.01750], [29, 33, 0.00581], [32, 33, -0.01819],
    [11, 34, 0.00204], [25, 34, -0.02104], [27, 34, -0.01820], [29, 34, 0.01071],
    [30, 34, 0.00292], [31, 34, 0.00208], [32, 34, -0.03721], [33, 34, -0.02712],
    [6, 35, 0.01831], [7, 35, 0.00618], [8, 35, -0.10976], [9, 35, 0.00973],
    [10, 35, -0.00230], [11, 35, -0.04762], [12, 35, 0.00513], [14, 35, 0.00361],
    [15, 35, 0.00218], [17, 35, 0.00862], [19, 35, 0.00685], [20, 35, 0.00807],
    [23, 35, 0.06633], [24, 35, 0.01804], [25, 35, -0.33741], [26, 35, -0.04940],
    [27, 35, -0.02696], [28, 35, -0.06330], [29, 35, -0.06921], [30, 35, -0.01173],
    [31, 35, -0.01622], [32, 35, -0.05583], [33, 35, -0.05701], [34, 35, -0.12209],
    [6, 36, 0.00236], [8, 36, -0.01421], [11, 36, -0.00442], [23, 36, 0.00862],
    [24, 36, 0.00237], [25, 36, -0.02663], [26, 36, 0.00230], [29, 36, -0.01230],
    [30, 36, -0.00330], [33, 36, 0.00215], [34, 36, 0.00303], [35, 36, -0.07072],
    [7, 37, 0.00396], [9, 37, -0.02012], [26, 37, -0.00557], [28, 37, -0.00280],
    [33, 37, -0.01219], [34, 37, -0.00220], [35, 37, -0.00477], [7, 38, 0.00311],
    [9, 38, -0.01574], [7, 39, 0.00586], [8, 39, 0.00291], [9, 39, -0.03048],
    [15, 39, 0.00283], [25, 39, 0.00759], [26, 39, -0.01211], [28, 39, -0.00233],
    [29, 39, 0.00248], [33, 39, -0.00871], [34, 39, 0.00216], [35, 39, -0.03102],
    [9, 40, -0.00344], [35, 40, -0.00437], [6, 41, 0.00299], [8, 41, -0.01794],
    [11, 41, -0.00523], [23, 41, 0.01085], [24, 41, 0.00296], [25, 41, -0.02971],
    [29, 41, -0.01571], [30, 41, -0.00413], [32, 41, 0.00313], [33, 41, 0.00281],
    [34, 41, 0.00688], [35, 41, -0.02739], [36, 41, -0.00778],]
