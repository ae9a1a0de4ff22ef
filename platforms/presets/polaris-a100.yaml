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
      - {from: 0, latency: 12.31 us, rate: 13.61 GB/s, latency_90: [7.596 us, 19.94 us]}
      - {from: 46, latency: 10.45 us, rate: 16.02 GB/s, latency_90: [6.453 us, 16.94 us]}
      - {from: 725, latency: 11.48 us, rate: 14.59 GB/s, latency_90: [7.088 us, 18.61 us]}
      - {from: 2897, latency: 12.97 us, rate: 12.92 GB/s, latency_90: [8.005 us, 21.01 us]}
  d2h:
    origin: fitted
    segments:
      - {from: 0, latency: 16.25 us, rate: 12.87 GB/s, latency_90: [10.05 us, 26.28 us]}
      - {from: 23, latency: 15.32 us, rate: 13.65 GB/s, latency_90: [9.473 us, 24.78 us]}
      - {from: 46, latency: 13.81 us, rate: 15.14 GB/s, latency_90: [8.54 us, 22.34 us]}
      - {from: 91, latency: 12.53 us, rate: 16.69 GB/s, latency_90: [7.747 us, 20.26 us]}
      - {from: 725, latency: 15.41 us, rate: 13.57 GB/s, latency_90: [9.528 us, 24.92 us]}
      - {from: 2897, latency: 18.6 us, rate: 11.25 GB/s, latency_90: [11.5 us, 30.08 us]}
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
  d2d:
    origin: fitted
    segments:
      - {from: 0, latency: 4.142 us, rate: 703.7 GB/s, latency_90: [2.549 us, 6.731 us]}
      - {from: 1449, latency: 5.264 us, rate: 703.7 GB/s, latency_90: [3.239 us, 8.554 us]}
      - {from: 23173, latency: 6.336 us, rate: 703.7 GB/s, latency_90: [3.899 us, 10.3 us]}
  kernel_reduce:
    latency: 9.554 us
    rate: 473.9 GB/s
    latency_90: [5.833 us, 15.65 us]
    origin: fitted
  host_copy:
    origin: fitted
    segments:
      - {from: 0, latency: 2.039 ns, rate: 617.9 GB/s, rate_90: [249.1 GB/s, 1.533 TB/s]}
      - {from: 313, latency: 4.009 ns, rate: 157 GB/s, rate_90: [63.27 GB/s, 389.4 GB/s]}
      - {from: 28377, latency: 6.703 ns, rate: 58.35 GB/s, rate_90: [23.52 GB/s, 144.8 GB/s]}
      - {from: 1112182, latency: 0 s, rate: 19.13 GB/s, rate_90: [7.71 GB/s, 47.45 GB/s]}
      - {from: 10273904, latency: 0 s, rate: 11.8 GB/s, rate_90: [4.756 GB/s, 29.27 GB/s]}
      - {from: 47458203, latency: 0 s, rate: 8.478 GB/s, rate_90: [3.418 GB/s, 21.03 GB/s]}
      - {from: 58117981, latency: 170.3 us, rate: 11.53 GB/s, rate_90: [4.646 GB/s, 28.59 GB/s]}
      - {from: 189832809, latency: 212.3 us, rate: 9.245 GB/s, rate_90: [3.727 GB/s, 22.93 GB/s]}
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
      - {from: 0, latency: 7.366 us, rate: 246.7 GB/s, latency_90: [4.582 us, 11.84 us]}
      - {from: 92692, latency: 9.007 us, rate: 246.7 GB/s, latency_90: [5.602 us, 14.48 us]}
  shared_memory:
    origin: fitted
    segments:
      - {from: 0, latency: 223.2 ns, rate: 5.184 GB/s, latency_90: [62.49 ns, 797.4 ns], rate_90: [3.471 GB/s, 7.743 GB/s]}
      - {from: 46, latency: 307.2 ns, rate: 4.954 GB/s, latency_90: [85.99 ns, 1.097 us], rate_90: [3.317 GB/s, 7.4 GB/s]}
      - {from: 182, latency: 393.5 ns, rate: 3.867 GB/s, latency_90: [110.2 ns, 1.406 us], rate_90: [2.589 GB/s, 5.776 GB/s]}
      - {from: 11587, latency: 522.4 ns, rate: 2.913 GB/s, latency_90: [146.2 ns, 1.866 us], rate_90: [1.95 GB/s, 4.351 GB/s]}
      - {from: 46346, latency: 475.6 ns, rate: 3.2 GB/s, latency_90: [133.1 ns, 1.699 us], rate_90: [2.142 GB/s, 4.779 GB/s]}
      - {from: 92692, latency: 371 ns, rate: 4.102 GB/s, latency_90: [103.9 ns, 1.325 us], rate_90: [2.746 GB/s, 6.126 GB/s]}
      - {from: 185384, latency: 327.8 ns, rate: 4.642 GB/s, latency_90: [91.77 ns, 1.171 us], rate_90: [3.108 GB/s, 6.934 GB/s]}
      - {from: 370768, latency: 421.6 ns, rate: 3.61 GB/s, latency_90: [118 ns, 1.506 us], rate_90: [2.417 GB/s, 5.391 GB/s]}
      - {from: 2966138, latency: 448.9 ns, rate: 3.39 GB/s, latency_90: [125.7 ns, 1.604 us], rate_90: [2.27 GB/s, 5.063 GB/s]}
      - {from: 5932276, latency: 303.3 ns, rate: 5.017 GB/s, latency_90: [84.91 ns, 1.083 us], rate_90: [3.359 GB/s, 7.494 GB/s]}
  network:
    latency: 2.045 us
    rate: 21.65 GB/s
    latency_90: [1.032 us, 4.053 us]
    rate_90: [10.16 GB/s, 25 GB/s]
    origin: fitted
  gdr_read: {latency: 481.4 ns, latency_90: [129.2 ns, 1.794 us], origin: fitted}
  gdr_write:
    latency: 459.9 ns
    rate: 16.51 GB/s
    latency_90: [123.6 ns, 1.711 us]
    rate_90: [12.44 GB/s, 21.91 GB/s]
    origin: fitted

stacks:
  cray-mpich:
    call: {latency: 102.2 ns, latency_90: [14.22 ns, 734.1 ns], origin: fitted}
    gdr:
      origin: fitted
      segments:
        - {from: 0, latency: 1.277 us, latency_90: [814.2 ns, 2.002 us]}
        - {from: 725, latency: 7.77 us, latency_90: [4.955 us, 12.18 us]}
        - {from: 11587, latency: 3.967 us, latency_90: [2.529 us, 6.22 us]}
    gpu_copy: {latency: 2.457 us, latency_90: [1.226 us, 4.926 us], origin: fitted}
    gpu_reduce:
      origin: fitted
      segments:
        - {from: 0, latency: 155.5 us, latency_90: [82.78 us, 292.1 us]}
        - {from: 46346, latency: 141.6 us, latency_90: [75.37 us, 265.9 us]}
        - {from: 1483069, latency: 123 us, latency_90: [65.49 us, 231.1 us]}
    ipc:
      origin: fitted
      segments:
        - {from: 0, latency: 3.787 us, latency_90: [541.5 ns, 26.48 us]}
        - {from: 46346, latency: 3.224 us, latency_90: [461 ns, 22.55 us]}
    network_eager: {latency: 93.9 ns, latency_90: [13.22 ns, 666.9 ns], origin: fitted}
    network_rendezvous: {latency: 532.1 ns, latency_90: [74.1 ns, 3.82 us], origin: fitted}
    node_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 62.01 ns, rate: 2.601 GB/s, latency_90: [8.676 ns, 443.2 ns], rate_90: [1.091 GB/s, 6.202 GB/s]}
        - {from: 5794, latency: 102.4 ns, rate: 1.575 GB/s, latency_90: [14.33 ns, 731.9 ns], rate_90: [660.7 MB/s, 3.756 GB/s]}
    node_rendezvous: {latency: 426 ns, latency_90: [61.37 ns, 2.958 us], origin: fitted}
    node_staged_eager:
      latency: 117.1 ns
      rate: 19.79 GB/s
      latency_90: [16.37 ns, 837.4 ns]
      origin: fitted
    receive: {latency: 627 ns, latency_90: [129.4 ns, 3.039 us], origin: fitted}
    send: {latency: 78.87 ns, latency_90: [11.65 ns, 534.1 ns], origin: fitted}
  nccl:
    call: {latency: 2.47 us, latency_90: [397.5 ns, 15.35 us], origin: fitted}
    flush: {latency: 6.328 us, latency_90: [900 ns, 44.49 us], origin: fitted}
    group_start: {latency: 1.026 us, latency_90: [143.1 ns, 7.359 us], origin: fitted}
    launch: {latency: 4.038 us, latency_90: [564.7 ns, 28.87 us], origin: fitted}
    ll:
      origin: fitted
      segments:
        - {from: 0, latency: 621.8 ns, rate: 8.802 GB/s, latency_90: [324.6 ns, 1.191 us], rate_90: [4.576 GB/s, 16.93 GB/s]}
        - {from: 363, latency: 791.3 ns, rate: 6.917 GB/s, latency_90: [413 ns, 1.516 us], rate_90: [3.596 GB/s, 13.31 GB/s]}
        - {from: 1449, latency: 952.7 ns, rate: 5.745 GB/s, latency_90: [497.3 ns, 1.825 us], rate_90: [2.986 GB/s, 11.05 GB/s]}
        - {from: 2897, latency: 1.122 us, rate: 4.877 GB/s, latency_90: [585.8 ns, 2.15 us], rate_90: [2.535 GB/s, 9.382 GB/s]}
        - {from: 11587, latency: 1.35 us, rate: 4.054 GB/s, latency_90: [704.7 ns, 2.586 us], rate_90: [2.107 GB/s, 7.799 GB/s]}
    ll_post:
      latency: 32.75 ns
      rate: 59.26 GB/s
      rate_90: [22.12 GB/s, 158.8 GB/s]
      origin: fitted
    peer_post:
      origin: fitted
      segments:
        - {from: 0, latency: 339.9 ns, rate: 7.941 GB/s, latency_90: [48 ns, 2.407 us], rate_90: [5.175 GB/s, 12.19 GB/s]}
        - {from: 185384, latency: 462.5 ns, rate: 5.837 GB/s, latency_90: [65.3 ns, 3.275 us], rate_90: [3.804 GB/s, 8.957 GB/s]}
        - {from: 370768, latency: 518.2 ns, rate: 5.209 GB/s, latency_90: [73.18 ns, 3.67 us], rate_90: [3.395 GB/s, 7.993 GB/s]}
        - {from: 1483069, latency: 540.5 ns, rate: 4.995 GB/s, latency_90: [76.32 ns, 3.828 us], rate_90: [3.255 GB/s, 7.664 GB/s]}
        - {from: 11864551, latency: 554 ns, rate: 4.873 GB/s, latency_90: [78.23 ns, 3.923 us], rate_90: [3.176 GB/s, 7.477 GB/s]}
    peer_proxy:
      origin: fitted
      segments:
        - {from: 0, latency: 55.85 us, latency_90: [8.37 us, 372.6 us]}
        - {from: 23, latency: 58.88 us, latency_90: [8.825 us, 392.9 us]}
        - {from: 363, latency: 13.63 us, latency_90: [2.043 us, 90.94 us]}
        - {from: 2897, latency: 10.78 us, latency_90: [1.615 us, 71.92 us]}
        - {from: 23173, latency: 8.674 us, latency_90: [1.3 us, 57.88 us]}
    post:
      origin: fitted
      segments:
        - {from: 0, latency: 10.75 us, latency_90: [8.323 us, 13.88 us]}
        - {from: 12, latency: 9.562 us, latency_90: [7.403 us, 12.35 us]}
        - {from: 91, latency: 9.619 us, latency_90: [7.447 us, 12.42 us]}
        - {from: 725, latency: 9.406 us, latency_90: [7.282 us, 12.15 us]}
        - {from: 2897, latency: 9.951 us, latency_90: [7.705 us, 12.85 us]}
        - {from: 5794, latency: 15.78 us, latency_90: [12.22 us, 20.39 us]}
        - {from: 11587, latency: 14.64 us, latency_90: [11.33 us, 18.91 us]}
        - {from: 23173, latency: 16.11 us, latency_90: [12.47 us, 20.81 us]}
        - {from: 92692, latency: 17.29 us, latency_90: [13.39 us, 22.34 us]}
    proxy: {latency: 452.4 ns, latency_90: [63.23 ns, 3.237 us], origin: fitted}
    simple:
      latency: 1.722 us
      rate: 38.74 GB/s
      latency_90: [892.6 ns, 3.323 us]
      rate_90: [20.07 GB/s, 74.78 GB/s]
      origin: fitted
    simple_post: {latency: 330.2 ns, latency_90: [46.19 ns, 2.361 us], origin: fitted}
    simple_start: {latency: 1.845 us, latency_90: [256.3 ns, 13.28 us], origin: fitted}
    tree_start: {latency: 910.3 ns, latency_90: [127.6 ns, 6.494 us], origin: fitted}

fit:
  # The measurements.
  sources:
    - polaris-a100/points.csv
  # Their largest jobs, their sizes, and half the 90% interval of log time in cross-validation.
  measured:
    - {stack: cray-mpich, op: allgather, buffers: DD, nodes: 2, ranks: 8, from: 32, to: 536870912, scatter: 0.148}
    - {stack: cray-mpich, op: allgather, buffers: HH, nodes: 2, ranks: 8, from: 32, to: 536870912, scatter: 0.173}
    - {stack: cray-mpich, op: allreduce, buffers: DD, nodes: 2, ranks: 8, from: 4, to: 536870912, scatter: 0.233}
    - {stack: cray-mpich, op: allreduce, buffers: HH, nodes: 2, ranks: 8, from: 4, to: 536870912, scatter: 0.492}
    - {stack: cray-mpich, op: alltoall, buffers: DD, nodes: 2, ranks: 8, from: 32, to: 536870912, scatter: 0.275}
    - {stack: cray-mpich, op: alltoall, buffers: HH, nodes: 2, ranks: 8, from: 32, to: 536870912, scatter: 0.587}
    - {stack: nccl, op: allgather, buffers: DD, nodes: 2, ranks: 8, from: 128, to: 1073741824, scatter: 0.101}
    - {stack: nccl, op: allreduce, buffers: DD, nodes: 2, ranks: 8, from: 4, to: 1073741824, scatter: 0.104}
    - {stack: nccl, op: alltoall, buffers: DD, nodes: 2, ranks: 8, from: 32, to: 1073741824, scatter: 0.274}
  # Standard deviations of the parameters' logarithms.
  parameters:
    - {cost: h2d, of: latency, deviation: 0.2933}
    - {cost: d2h, of: latency, deviation: 0.2923}
    - {cost: d2d, of: latency, deviation: 0.2952}
    - {cost: ipc_copy, of: latency, deviation: 0.2886}
    - {cost: kernel_reduce, of: latency, deviation: 0.2999}
    - {cost: host_copy, of: rate, deviation: 0.5523}
    - {cost: shared_memory, of: latency, deviation: 0.774}
    - {cost: shared_memory, of: rate, deviation: 0.2439}
    - {cost: network, of: latency, deviation: 0.4158}
    - {cost: network, of: rate, deviation: 0.4597}
    - {cost: gdr_read, of: latency, deviation: 0.7997}
    - {cost: gdr_write, of: latency, deviation: 0.7986}
    - {cost: gdr_write, of: rate, deviation: 0.1721}
    - {stack: cray-mpich, cost: call, of: latency, deviation: 1.199}
    - {stack: cray-mpich, cost: gdr, of: latency, deviation: 0.2735}
    - {stack: cray-mpich, cost: gpu_copy, of: latency, deviation: 0.4228}
    - {stack: cray-mpich, cost: gpu_reduce, of: latency, deviation: 0.3832}
    - {stack: cray-mpich, cost: ipc, of: latency, deviation: 1.182}
    - {stack: cray-mpich, cost: network_eager, of: latency, deviation: 1.192}
    - {stack: cray-mpich, cost: network_rendezvous, of: latency, deviation: 1.198}
    - {stack: cray-mpich, cost: node_eager, of: latency, deviation: 1.196}
    - {stack: cray-mpich, cost: node_eager, of: rate, deviation: 0.5282}
    - {stack: cray-mpich, cost: node_rendezvous, of: latency, deviation: 1.178}
    - {stack: cray-mpich, cost: node_staged_eager, of: latency, deviation: 1.196}
    - {stack: cray-mpich, cost: receive, of: latency, deviation: 0.9594}
    - {stack: cray-mpich, cost: send, of: latency, deviation: 1.163}
    - {stack: nccl, cost: call, of: latency, deviation: 1.11}
    - {stack: nccl, cost: flush, of: latency, deviation: 1.186}
    - {stack: nccl, cost: group_start, of: latency, deviation: 1.198}
    - {stack: nccl, cost: launch, of: latency, deviation: 1.196}
    - {stack: nccl, cost: ll, of: latency, deviation: 0.3952}
    - {stack: nccl, cost: ll, of: rate, deviation: 0.3977}
    - {stack: nccl, cost: ll_post, of: rate, deviation: 0.5991}
    - {stack: nccl, cost: peer_post, of: latency, deviation: 1.19}
    - {stack: nccl, cost: peer_post, of: rate, deviation: 0.2603}
    - {stack: nccl, cost: peer_proxy, of: latency, deviation: 1.154}
    - {stack: nccl, cost: post, of: latency, deviation: 0.1555}
    - {stack: nccl, cost: proxy, of: latency, deviation: 1.196}
    - {stack: nccl, cost: simple, of: latency, deviation: 0.3996}
    - {stack: nccl, cost: simple, of: rate, deviation: 0.3999}
    - {stack: nccl, cost: simple_post, of: latency, deviation: 1.196}
    - {stack: nccl, cost: simple_start, of: latency, deviation: 1.2}
    - {stack: nccl, cost: tree_start, of: latency, deviation: 1.194}
  # Between two parameters, numbered from 0.
  correlations: [
    [0, 1, -0.04966], [0, 2, 0.01613], [1, 2, 0.01744], [0, 3, 0.03882],
    [1, 3, 0.04195], [2, 3, -0.02745], [0, 6, -0.00511], [1, 6, -0.00553],
    [2, 6, 0.00368], [3, 6, 0.00325], [5, 7, -0.29259], [6, 7, -0.00512],
    [0, 8, -0.00240], [1, 8, -0.00259], [2, 8, -0.00365], [3, 8, -0.01082],
    [5, 8, -0.00541], [6, 8, -0.17853], [7, 8, -0.05764], [5, 9, 0.04348],
    [6, 9, 0.01580], [7, 9, -0.44918], [8, 9, -0.03361], [2, 10, -0.00401],
    [3, 10, -0.00352], [2, 11, -0.00379], [3, 11, -0.00325], [6, 11, 0.00204],
    [8, 11, -0.00971], [0, 12, 0.00861], [1, 12, 0.00930], [2, 12, -0.00419],
    [3, 12, -0.02543], [6, 12, 0.00356], [8, 12, -0.02232], [10, 12, -0.00232],
    [11, 12, -0.00204], [6, 13, -0.00891], [7, 13, 0.00489], [8, 13, -0.04985],
    [0, 14, 0.02948], [1, 14, 0.03186], [2, 14, -0.01591], [3, 14, -0.01950],
    [6, 14, 0.01292], [8, 14, 0.04459], [9, 14, 0.00353], [10, 14, -0.04935],
    [11, 14, -0.04748], [0, 15, -0.22711], [1, 15, -0.24544], [2, 15, -0.19726],
    [3, 15, -0.16379], [6, 15, -0.01285], [8, 15, -0.02845], [9, 15, 0.01018],
    [10, 15, -0.02370], [11, 15, -0.02235], [12, 15, -0.03426], [14, 15, -0.16317],
    [0, 16, 0.01112], [1, 16, 0.01202], [2, 16, 0.00520], [3, 16, -0.04931],
    [4, 16, -0.05461], [6, 16, 0.00282], [8, 16, -0.02520], [12, 16, -0.10352],
    [14, 16, -0.00389], [15, 16, -0.04531], [0, 17, 0.02672], [1, 17, 0.02887],
    [2, 17, -0.01412], [3, 17, -0.04000], [6, 17, 0.00302], [12, 17, -0.01533],
    [14, 17, -0.03877], [15, 17, -0.11321], [16, 17, -0.02173], [1, 18, -0.00207],
    [2, 18, 0.00215], [3, 18, 0.00282], [6, 18, -0.00782], [7, 18, -0.01188],
    [8, 18, -0.08389], [9, 18, -0.03120], [12, 18, 0.00221], [14, 18, 0.00431],
    [15, 18, 0.00733], [16, 18, 0.00272], [7, 19, -0.01643], [8, 19, -0.00985],
    [9, 19, -0.00236], [18, 19, 0.00235], [1, 20, -0.00215], [2, 20, 0.00213],
    [3, 20, 0.00274], [6, 20, -0.01878], [7, 20, 0.01064], [8, 20, -0.06799],
    [9, 20, 0.00458], [13, 20, -0.00349], [14, 20, 0.00454], [15, 20, 0.00803],
    [16, 20, 0.00237], [18, 20, -0.00406], [0, 21, -0.00550], [1, 21, -0.00595],
    [2, 21, 0.00535], [3, 21, 0.00524], [6, 21, -0.03352], [7, 21, 0.01852],
    [8, 21, -0.08635], [9, 21, -0.01585], [12, 21, 0.00277], [14, 21, 0.00707],
    [15, 21, -0.00279], [16, 21, 0.00352], [17, 21, 0.00331], [18, 21, -0.00220],
    [20, 21, -0.00729], [5, 22, 0.01157], [6, 22, -0.00594], [7, 22, -0.07238],
    [8, 22, -0.01388], [9, 22, -0.01753], [15, 22, -0.00242], [18, 22, 0.00243],
    [19, 22, -0.00375], [20, 22, 0.00420], [21, 22, -0.00476], [0, 23, -0.00657],
    [1, 23, -0.00710], [2, 23, -0.00519], [3, 23, 0.00883], [12, 23, 0.00206],
    [14, 23, 0.00352], [15, 23, -0.05051], [16, 23, 0.00258], [17, 23, 0.00603],
    [2, 24, 0.00307], [3, 24, 0.00400], [5, 24, 0.01331], [6, 24, -0.12098],
    [7, 24, 0.01602], [8, 24, -0.57938], [9, 24, -0.00458], [11, 24, 0.00593],
    [12, 24, 0.01308], [13, 24, -0.02660], [14, 24, -0.00602], [15, 24, -0.05476],
    [16, 24, 0.01414], [17, 24, -0.00538], [18, 24, -0.03586], [19, 24, 0.00516],
    [20, 24, -0.05424], [21, 24, -0.05214], [22, 24, -0.00265], [23, 24, 0.00266],
    [0, 25, -0.00362], [1, 25, -0.00391], [2, 25, 0.00416], [3, 25, 0.00427],
    [6, 25, -0.05421], [7, 25, -0.01098], [8, 25, -0.19014], [9, 25, -0.03276],
    [12, 25, 0.00467], [13, 25, -0.00829], [14, 25, -0.13592], [15, 25, -0.00624],
    [16, 25, 0.00584], [18, 25, -0.01961], [19, 25, 0.00268], [20, 25, -0.01779],
    [21, 25, -0.02027], [24, 25, -0.12652], [6, 26, 0.01263], [7, 26, 0.00407],
    [8, 26, -0.07074], [9, 26, 0.00238], [11, 26, -0.01877], [12, 26, -0.00566],
    [13, 26, 0.00353], [14, 26, -0.00226], [15, 26, 0.00270], [16, 26, 0.00257],
    [18, 26, 0.00593], [20, 26, 0.00480], [21, 26, 0.00609], [24, 26, 0.04098],
    [25, 26, 0.01345], [8, 27, 0.00347], [12, 27, -0.04310], [16, 27, 0.00439],
    [24, 27, -0.00202], [26, 27, 0.00508], [26, 28, -0.00743], [12, 29, -0.00598],
    [27, 29, -0.00844], [6, 30, 0.00496], [8, 30, -0.02778], [11, 30, -0.00784],
    [18, 30, 0.00233], [21, 30, 0.00239], [24, 30, 0.01610], [25, 30, 0.00528],
    [26, 30, -0.05444], [27, 30, 0.00420], [28, 30, 0.00244], [8, 31, -0.00732],
    [11, 31, -0.00215], [24, 31, 0.00424], [26, 31, -0.01424], [30, 31, -0.00641],
    [26, 32, 0.00338], [26, 33, -0.01506], [28, 33, -0.00813], [30, 33, 0.00506],
    [8, 34, 0.00212], [12, 34, 0.00210], [26, 34, -0.00778], [27, 34, -0.03248],
    [28, 34, -0.00597], [29, 34, -0.01750], [30, 34, 0.00592], [33, 34, -0.01815],
    [11, 35, 0.00220], [26, 35, -0.03367], [28, 35, -0.01803], [30, 35, 0.01106],
    [31, 35, 0.00307], [33, 35, -0.03686], [34, 35, -0.02706], [6, 36, 0.01959],
    [7, 36, 0.00633], [8, 36, -0.10986], [9, 36, 0.00370], [10, 36, -0.00223],
    [11, 36, -0.04933], [12, 36, 0.00813], [13, 36, 0.00548], [14, 36, -0.00241],
    [15, 36, 0.00413], [16, 36, 0.00228], [18, 36, 0.00921], [20, 36, 0.00746],
    [21, 36, 0.00946], [24, 36, 0.06363], [25, 36, 0.02089], [26, 36, -0.27337],
    [27, 36, -0.04715], [28, 36, -0.02669], [29, 36, -0.06273], [30, 36, -0.06945],
    [31, 36, -0.01218], [32, 36, -0.01525], [33, 36, -0.05522], [34, 36, -0.05639],
    [35, 36, -0.12095], [6, 37, 0.00239], [8, 37, -0.01340], [11, 37, -0.00422],
    [24, 37, 0.00776], [25, 37, 0.00255], [26, 37, -0.02783], [27, 37, 0.00231],
    [30, 37, -0.01162], [31, 37, -0.00318], [34, 37, 0.00224], [35, 37, 0.00326],
    [36, 37, -0.07304], [12, 38, -0.02116], [16, 38, 0.00219], [27, 38, -0.00525],
    [29, 38, -0.00275], [34, 38, -0.01213], [35, 38, -0.00218], [36, 38, -0.00470],
    [12, 39, -0.01674], [8, 40, 0.00248], [12, 40, -0.03187], [16, 40, 0.00325],
    [26, 40, 0.00514], [27, 40, -0.01144], [29, 40, -0.00231], [30, 40, 0.00242],
    [34, 40, -0.00866], [35, 40, 0.00201], [36, 40, -0.02975], [12, 41, -0.00366],
    [36, 41, -0.00425], [6, 42, 0.00302], [8, 42, -0.01690], [11, 42, -0.00496],
    [24, 42, 0.00979], [25, 42, 0.00321], [26, 42, -0.03329], [30, 42, -0.01484],
    [31, 42, -0.00398], [33, 42, 0.00321], [34, 42, 0.00288], [35, 42, 0.00707],
    [36, 42, -0.02776], [37, 42, -0.00735],]
