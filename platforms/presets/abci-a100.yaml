# Written by linkcast fit. latency_90 and rate_90 are 90% intervals.
format: 1
summary: "ABCI 2.0: 8 A100 on NVSwitch, 4 HDR NICs (data of aistabci/abci2.0benchmark)"

node:
  cpus: {count: 2, vendor: intel, link: 67GB/s, memory: 205GB/s}
  bridges: {count: 4}
  switches: {count: 4, link: pcie4-x16}
  gpus: {count: 8, model: A100-40GB}
  nics: {count: 4, model: ConnectX-6}
  nvlink: {to_switch: 12}

fabric: {kind: fat-tree, nodes_per_leaf: 5, oversubscription: 1, latency: 200ns}
estimate_costs: no

costs:
  h2d: {latency: 6.485us, rate: 22.89 GB/s, origin: assumed}
  d2h: {latency: 6.918us, rate: 26.54 GB/s, origin: assumed}
  h2d_pageable:
    origin: fitted
    segments:
      - {from: 0, latency: 6.784 us, rate: 6.067 GB/s, latency_90: [4.201 us, 10.96 us], rate_90: [2.366 GB/s, 15.56 GB/s]}
      - {from: 80264, latency: 8.807 us, rate: 10.33 GB/s, latency_90: [5.454 us, 14.22 us], rate_90: [4.03 GB/s, 26.5 GB/s]}
      - {from: 20547809, latency: 351.3 us, rate: 7.407 GB/s, latency_90: [217.5 us, 567.3 us], rate_90: [2.888 GB/s, 18.99 GB/s]}
  d2h_pageable:
    origin: fitted
    segments:
      - {from: 0, latency: 8.164 us, rate: 4.345 GB/s, latency_90: [5.436 us, 12.26 us], rate_90: [3.241 GB/s, 5.826 GB/s]}
      - {from: 20066, latency: 8.064 us, rate: 2.962 GB/s, latency_90: [5.369 us, 12.11 us], rate_90: [2.21 GB/s, 3.972 GB/s]}
      - {from: 92692, latency: 8.432 us, rate: 2.833 GB/s, latency_90: [5.614 us, 12.66 us], rate_90: [2.113 GB/s, 3.799 GB/s]}
      - {from: 113511, latency: 8.556 us, rate: 3.668 GB/s, latency_90: [5.697 us, 12.85 us], rate_90: [2.736 GB/s, 4.917 GB/s]}
      - {from: 1176515, latency: 58.21 us, rate: 5.336 GB/s, latency_90: [38.76 us, 87.42 us], rate_90: [3.98 GB/s, 7.155 GB/s]}
      - {from: 5932276, latency: 93.85 us, rate: 3.31 GB/s, latency_90: [62.49 us, 141 us], rate_90: [2.469 GB/s, 4.437 GB/s]}
      - {from: 23729102, latency: 61.45 us, rate: 5.055 GB/s, latency_90: [40.91 us, 92.29 us], rate_90: [3.77 GB/s, 6.778 GB/s]}
  d2d: {latency: 9.678us, rate: 703.7 GB/s, origin: assumed}
  kernel_reduce: {latency: 9.438us, rate: 473.9 GB/s, origin: assumed}
  host_copy:
    origin: fitted
    segments:
      - {from: 0, latency: 3.774 ns, rate: 405.3 GB/s, latency_90: [1.013 ns, 14.07 ns], rate_90: [271.1 GB/s, 605.9 GB/s]}
      - {from: 313, latency: 7.422 ns, rate: 103 GB/s, latency_90: [1.991 ns, 27.66 ns], rate_90: [68.88 GB/s, 153.9 GB/s]}
      - {from: 28377, latency: 12.41 ns, rate: 22.06 GB/s, latency_90: [3.329 ns, 46.25 ns], rate_90: [14.76 GB/s, 32.98 GB/s]}
      - {from: 1112182, latency: 0 s, rate: 7.232 GB/s, latency_90: [0 s, 0 s], rate_90: [4.837 GB/s, 10.81 GB/s]}
      - {from: 5932276, latency: 0 s, rate: 6.799 GB/s, latency_90: [0 s, 0 s], rate_90: [4.548 GB/s, 10.16 GB/s]}
      - {from: 10273904, latency: 0 s, rate: 4.195 GB/s, latency_90: [0 s, 0 s], rate_90: [2.806 GB/s, 6.271 GB/s]}
      - {from: 58117981, latency: 240.9 us, rate: 5.702 GB/s, latency_90: [64.64 us, 898 us], rate_90: [3.814 GB/s, 8.524 GB/s]}
  host_reduce:
    origin: fitted
    segments:
      - {from: 0, latency: 4.933 ns, rate: 23.51 GB/s, latency_90: [1.328 ns, 18.32 ns]}
      - {from: 221, latency: 6.388 ns, rate: 33.34 GB/s, latency_90: [1.72 ns, 23.73 ns]}
      - {from: 28377, latency: 0 s, rate: 24.74 GB/s, latency_90: [0 s, 0 s]}
      - {from: 1112182, latency: 0 s, rate: 9.376 GB/s, latency_90: [0 s, 0 s]}
      - {from: 10273904, latency: 0 s, rate: 5.8 GB/s, latency_90: [0 s, 0 s]}
  first_touch:
    origin: fitted
    segments:
      - {from: 0, latency: 2.338 us, rate: 8.123 GB/s, rate_90: [4.258 GB/s, 15.5 GB/s]}
      - {from: 5136952, latency: 0 s, rate: 7.957 GB/s, rate_90: [4.171 GB/s, 15.18 GB/s]}
  gpu_switch: {latency: 135us, origin: assumed}
  ipc_copy:
    origin: fitted
    segments:
      - {from: 0, latency: 8.236 us, rate: 199.2 GB/s, latency_90: [6.187 us, 10.96 us], rate_90: [158 GB/s, 251.1 GB/s]}
      - {from: 46346, latency: 9.455 us, rate: 199.2 GB/s, latency_90: [7.103 us, 12.59 us], rate_90: [158 GB/s, 251.1 GB/s]}
      - {from: 92692, latency: 10.56 us, rate: 192.2 GB/s, latency_90: [7.936 us, 14.06 us], rate_90: [152.4 GB/s, 242.3 GB/s]}
  shared_memory:
    origin: fitted
    segments:
      - {from: 0, latency: 124 ns, rate: 5.936 GB/s, latency_90: [74.83 ns, 205.4 ns], rate_90: [5.007 GB/s, 7.037 GB/s]}
      - {from: 3, latency: 168.2 ns, rate: 5.936 GB/s, latency_90: [101.5 ns, 278.7 ns], rate_90: [5.007 GB/s, 7.037 GB/s]}
      - {from: 23, latency: 227.8 ns, rate: 5.084 GB/s, latency_90: [137.5 ns, 377.5 ns], rate_90: [4.289 GB/s, 6.028 GB/s]}
      - {from: 182, latency: 312.2 ns, rate: 3.71 GB/s, latency_90: [188.4 ns, 517.3 ns], rate_90: [3.13 GB/s, 4.399 GB/s]}
      - {from: 725, latency: 268.4 ns, rate: 4.316 GB/s, latency_90: [162 ns, 444.8 ns], rate_90: [3.64 GB/s, 5.116 GB/s]}
      - {from: 5794, latency: 216.3 ns, rate: 5.356 GB/s, latency_90: [130.5 ns, 358.4 ns], rate_90: [4.517 GB/s, 6.349 GB/s]}
      - {from: 92692, latency: 193.6 ns, rate: 5.936 GB/s, latency_90: [116.8 ns, 320.8 ns], rate_90: [5.007 GB/s, 7.037 GB/s]}
  network:
    latency: 727.3 ns
    rate: 25 GB/s
    latency_90: [598.6 ns, 883.7 ns]
    rate_90: [22.85 GB/s, 25 GB/s]
    origin: fitted
  gdr_read: {latency: 1.518 us, latency_90: [1.225 us, 1.881 us], origin: fitted}
  gdr_write: {latency: 520 ns, latency_90: [153.8 ns, 1.758 us], origin: fitted}
  gdr_duplex: {latency: 0 s, rate: 15.6 GB/s, rate_90: [14.38 GB/s, 16.93 GB/s], origin: fitted}
  gdrcopy_h2d:
    latency: 224.9 ns
    rate: 10.49 GB/s
    latency_90: [181.9 ns, 278.1 ns]
    rate_90: [6.519 GB/s, 16.88 GB/s]
    origin: fitted
  gdrcopy_d2h:
    origin: fitted
    segments:
      - {from: 0, latency: 1.097 us, rate: 476.6 MB/s, latency_90: [571.4 ns, 2.106 us], rate_90: [400.3 MB/s, 567.5 MB/s]}
      - {from: 2, latency: 1.717 us, rate: 408.8 MB/s, latency_90: [894.4 ns, 3.297 us], rate_90: [343.3 MB/s, 486.8 MB/s]}
      - {from: 23, latency: 1.516 us, rate: 463.1 MB/s, latency_90: [789.5 ns, 2.91 us], rate_90: [389 MB/s, 551.5 MB/s]}
      - {from: 182, latency: 1.409 us, rate: 476.6 MB/s, latency_90: [733.7 ns, 2.705 us], rate_90: [400.3 MB/s, 567.5 MB/s]}
      - {from: 725, latency: 1.473 us, rate: 476.6 MB/s, latency_90: [767.1 ns, 2.828 us], rate_90: [400.3 MB/s, 567.5 MB/s]}
      - {from: 5794, latency: 1.388 us, rate: 476.6 MB/s, latency_90: [722.8 ns, 2.664 us], rate_90: [400.3 MB/s, 567.5 MB/s]}

stacks:
  nccl:
    call: {latency: 7.876 us, latency_90: [7.344 us, 8.446 us], origin: fitted}
    launch: {latency: 6.995 us, latency_90: [1.036 us, 47.21 us], origin: fitted}
    ll:
      origin: fitted
      segments:
        - {from: 0, latency: 645.2 ns, rate: 5.222 GB/s, latency_90: [533.9 ns, 779.8 ns], rate_90: [4.487 GB/s, 6.077 GB/s]}
        - {from: 91, latency: 691.5 ns, rate: 4.872 GB/s, latency_90: [572.2 ns, 835.7 ns], rate_90: [4.186 GB/s, 5.67 GB/s]}
        - {from: 363, latency: 763.5 ns, rate: 4.413 GB/s, latency_90: [631.8 ns, 922.7 ns], rate_90: [3.792 GB/s, 5.136 GB/s]}
        - {from: 2897, latency: 721.7 ns, rate: 4.669 GB/s, latency_90: [597.2 ns, 872.1 ns], rate_90: [4.011 GB/s, 5.434 GB/s]}
        - {from: 5794, latency: 767.1 ns, rate: 4.392 GB/s, latency_90: [634.8 ns, 927 ns], rate_90: [3.774 GB/s, 5.112 GB/s]}
        - {from: 46346, latency: 684.2 ns, rate: 4.924 GB/s, latency_90: [566.2 ns, 826.9 ns], rate_90: [4.231 GB/s, 5.731 GB/s]}
    ll128:
      latency: 1.102 us
      rate: 18.81 GB/s
      latency_90: [593.1 ns, 2.049 us]
      rate_90: [9.79 GB/s, 36.15 GB/s]
      origin: fitted
    ll128_start: {latency: 62.47 us, latency_90: [48.33 us, 80.74 us], origin: fitted}
    post: {latency: 1.797 us, latency_90: [669.8 ns, 4.819 us], origin: fitted}
    proxy: {latency: 721.8 ns, latency_90: [111.6 ns, 4.669 us], origin: fitted}
    simple:
      latency: 4.674 us
      rate: 14.48 GB/s
      latency_90: [2.424 us, 9.014 us]
      rate_90: [7.521 GB/s, 27.88 GB/s]
      origin: fitted
    simple_post: {latency: 288.6 ns, latency_90: [40.37 ns, 2.063 us], origin: fitted}
    simple_start: {latency: 39.74 us, latency_90: [30.56 us, 51.67 us], origin: fitted}
    tree_start: {latency: 5.631 us, latency_90: [1.557 us, 20.36 us], origin: fitted}
    ll_post: {latency: 192.4 ns, rate: 10.4 GB/s, origin: fitted}
  openmpi-ucx:
    call: {latency: 77.17 ns, latency_90: [12.62 ns, 472 ns], origin: fitted}
    gdr: {latency: 1.88 us, latency_90: [1.286 us, 2.747 us], origin: fitted}
    gpu_copy: {latency: 2.269 us, latency_90: [884.1 ns, 5.825 us], origin: fitted}
    ipc: {latency: 1.064 us, latency_90: [181.3 ns, 6.24 us], origin: fitted}
    network_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 101.2 ns, rate: 1.779 GB/s, latency_90: [17.53 ns, 583.8 ns], rate_90: [1.322 GB/s, 2.395 GB/s]}
        - {from: 725, latency: 105.5 ns, rate: 1.707 GB/s, latency_90: [18.28 ns, 608.6 ns], rate_90: [1.268 GB/s, 2.297 GB/s]}
        - {from: 1449, latency: 95.25 ns, rate: 1.89 GB/s, latency_90: [16.51 ns, 549.6 ns], rate_90: [1.405 GB/s, 2.544 GB/s]}
        - {from: 2897, latency: 76.33 ns, rate: 2.359 GB/s, latency_90: [13.23 ns, 440.4 ns], rate_90: [1.753 GB/s, 3.174 GB/s]}
        - {from: 5794, latency: 44.8 ns, rate: 4.019 GB/s, latency_90: [7.764 ns, 258.5 ns], rate_90: [2.986 GB/s, 5.408 GB/s]}
    network_rendezvous: {latency: 1.545 us, latency_90: [1.038 us, 2.3 us], origin: fitted}
    network_staged_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 254.7 ns, latency_90: [204.3 ns, 317.5 ns]}
        - {from: 3, latency: 248.3 ns, latency_90: [199.1 ns, 309.5 ns]}
        - {from: 91, latency: 269.2 ns, latency_90: [216 ns, 335.7 ns]}
        - {from: 182, latency: 285.7 ns, latency_90: [229.2 ns, 356.2 ns]}
        - {from: 725, latency: 338.4 ns, latency_90: [271.4 ns, 421.8 ns]}
    node_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 112.8 ns, rate: 5.185 GB/s, latency_90: [46.69 ns, 272.5 ns], rate_90: [4.289 GB/s, 6.268 GB/s]}
        - {from: 46, latency: 129.1 ns, rate: 4.531 GB/s, latency_90: [53.43 ns, 311.8 ns], rate_90: [3.748 GB/s, 5.477 GB/s]}
        - {from: 182, latency: 166.6 ns, rate: 3.51 GB/s, latency_90: [68.97 ns, 402.5 ns], rate_90: [2.903 GB/s, 4.243 GB/s]}
        - {from: 725, latency: 151.6 ns, rate: 3.857 GB/s, latency_90: [62.76 ns, 366.3 ns], rate_90: [3.191 GB/s, 4.663 GB/s]}
        - {from: 1449, latency: 156.8 ns, rate: 3.729 GB/s, latency_90: [64.91 ns, 378.8 ns], rate_90: [3.085 GB/s, 4.508 GB/s]}
        - {from: 5794, latency: 79.07 ns, rate: 7.396 GB/s, latency_90: [32.73 ns, 191 ns], rate_90: [6.118 GB/s, 8.94 GB/s]}
    node_rendezvous: {latency: 877.4 ns, latency_90: [292 ns, 2.636 us], origin: fitted}
    node_staged_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 768.9 ns, rate: 5.729 GB/s, latency_90: [192.8 ns, 3.067 us], rate_90: [2.197 GB/s, 14.94 GB/s]}
        - {from: 725, latency: 789.8 ns, rate: 5.578 GB/s, latency_90: [198 ns, 3.15 us], rate_90: [2.139 GB/s, 14.55 GB/s]}
    receive: {latency: 152 ns, latency_90: [136.2 ns, 169.7 ns], origin: fitted}
    send: {latency: 152.7 ns, latency_90: [38.14 ns, 611.4 ns], origin: fitted}

fit:
  # The measurements.
  sources:
    - abci-a100/points.csv
  # Their largest jobs, their sizes, and half the 90% interval of log time in cross-validation.
  measured:
    - {stack: nccl, op: allreduce, buffers: DD, nodes: 4, ranks: 32, from: 4, to: 33554432, scatter: 0.266}
    - {stack: nccl, op: bcast, buffers: DD, nodes: 4, ranks: 32, from: 4, to: 33554432, scatter: 0.270}
    - {stack: openmpi-ucx, op: allreduce, buffers: DD, nodes: 4, ranks: 32, from: 4, to: 33554432, scatter: 0.086}
    - {stack: openmpi-ucx, op: allreduce, buffers: HH, nodes: 4, ranks: 32, from: 4, to: 33554432, scatter: 0.210}
    - {stack: openmpi-ucx, op: bcast, buffers: DD, nodes: 4, ranks: 32, from: 1, to: 33554432, scatter: 0.147}
    - {stack: openmpi-ucx, op: bcast, buffers: HH, nodes: 4, ranks: 32, from: 1, to: 33554432, scatter: 0.314}
    - {stack: openmpi-ucx, op: bw, buffers: DD, nodes: 2, ranks: 16, from: 1, to: 4194304, scatter: 0.471}
    - {stack: openmpi-ucx, op: bw, buffers: HH, nodes: 2, ranks: 16, from: 1, to: 4194304, scatter: 0.646}
    - {stack: openmpi-ucx, op: latency, buffers: DD, nodes: 2, ranks: 16, from: 0, to: 4194304, scatter: 0.384}
    - {stack: openmpi-ucx, op: latency, buffers: HH, nodes: 2, ranks: 16, from: 0, to: 4194304, scatter: 0.525}
  # Standard deviations of the parameters' logarithms.
  parameters:
    - {cost: h2d_pageable, of: latency, deviation: 0.2913}
    - {cost: h2d_pageable, of: rate, deviation: 0.5725}
    - {cost: d2h_pageable, of: latency, deviation: 0.2473}
    - {cost: d2h_pageable, of: rate, deviation: 0.1783}
    - {cost: ipc_copy, of: latency, deviation: 0.1739}
    - {cost: ipc_copy, of: rate, deviation: 0.1409}
    - {cost: host_copy, of: latency, deviation: 0.7998}
    - {cost: host_copy, of: rate, deviation: 0.2444}
    - {cost: host_reduce, of: latency, deviation: 0.7976}
    - {cost: shared_memory, of: latency, deviation: 0.307}
    - {cost: shared_memory, of: rate, deviation: 0.1035}
    - {cost: network, of: latency, deviation: 0.1184}
    - {cost: network, of: rate, deviation: 0.05461}
    - {cost: gdr_read, of: latency, deviation: 0.1305}
    - {cost: gdr_write, of: latency, deviation: 0.7405}
    - {cost: gdr_duplex, of: rate, deviation: 0.04959}
    - {cost: gdrcopy_h2d, of: latency, deviation: 0.129}
    - {cost: gdrcopy_h2d, of: rate, deviation: 0.2891}
    - {cost: gdrcopy_d2h, of: latency, deviation: 0.3965}
    - {cost: gdrcopy_d2h, of: rate, deviation: 0.1061}
    - {cost: first_touch, of: rate, deviation: 0.3927}
    - {stack: nccl, cost: call, of: latency, deviation: 0.04248}
    - {stack: nccl, cost: launch, of: latency, deviation: 1.161}
    - {stack: nccl, cost: ll, of: latency, deviation: 0.1151}
    - {stack: nccl, cost: ll, of: rate, deviation: 0.09224}
    - {stack: nccl, cost: ll128, of: latency, deviation: 0.3769}
    - {stack: nccl, cost: ll128, of: rate, deviation: 0.3971}
    - {stack: nccl, cost: ll128_start, of: latency, deviation: 0.156}
    - {stack: nccl, cost: post, of: latency, deviation: 0.5998}
    - {stack: nccl, cost: proxy, of: latency, deviation: 1.135}
    - {stack: nccl, cost: simple, of: latency, deviation: 0.3993}
    - {stack: nccl, cost: simple, of: rate, deviation: 0.3983}
    - {stack: nccl, cost: simple_post, of: latency, deviation: 1.196}
    - {stack: nccl, cost: simple_start, of: latency, deviation: 0.1596}
    - {stack: nccl, cost: tree_start, of: latency, deviation: 0.7813}
    - {stack: openmpi-ucx, cost: call, of: latency, deviation: 1.101}
    - {stack: openmpi-ucx, cost: gdr, of: latency, deviation: 0.2306}
    - {stack: openmpi-ucx, cost: gpu_copy, of: latency, deviation: 0.5731}
    - {stack: openmpi-ucx, cost: ipc, of: latency, deviation: 1.076}
    - {stack: openmpi-ucx, cost: network_eager, of: latency, deviation: 1.065}
    - {stack: openmpi-ucx, cost: network_eager, of: rate, deviation: 0.1805}
    - {stack: openmpi-ucx, cost: network_rendezvous, of: latency, deviation: 0.2416}
    - {stack: openmpi-ucx, cost: network_staged_eager, of: latency, deviation: 0.134}
    - {stack: openmpi-ucx, cost: node_eager, of: latency, deviation: 0.5362}
    - {stack: openmpi-ucx, cost: node_eager, of: rate, deviation: 0.1153}
    - {stack: openmpi-ucx, cost: node_rendezvous, of: latency, deviation: 0.6688}
    - {stack: openmpi-ucx, cost: node_staged_eager, of: latency, deviation: 0.841}
    - {stack: openmpi-ucx, cost: node_staged_eager, of: rate, deviation: 0.5827}
    - {stack: openmpi-ucx, cost: receive, of: latency, deviation: 0.06682}
    - {stack: openmpi-ucx, cost: send, of: latency, deviation: 0.8433}
  # Between two parameters, numbered from 0.
  correlations: [
    [0, 2, -0.16430], [1, 2, -0.01069], [0, 3, -0.01574], [1, 3, -0.66098],
    [2, 3, -0.02775], [0, 4, 0.19032], [1, 4, -0.00659], [2, 4, 0.52594],
    [3, 4, -0.00229], [0, 5, 0.00201], [2, 5, 0.00555], [4, 5, -0.02087],
    [0, 7, 0.00305], [1, 7, -0.04249], [2, 7, -0.01233], [3, 7, -0.01326],
    [4, 7, -0.00756], [4, 8, 0.00234], [1, 9, 0.00343], [2, 9, 0.00639],
    [3, 9, -0.06409], [4, 9, -0.01661], [6, 9, -0.00916], [7, 9, -0.03970],
    [8, 9, -0.03528], [3, 10, -0.05874], [7, 10, -0.61199], [8, 10, 0.00255],
    [9, 10, 0.01013], [1, 11, -0.00247], [3, 11, -0.00216], [6, 11, 0.00500],
    [7, 11, -0.02732], [8, 11, 0.01653], [9, 11, -0.04176], [10, 11, 0.02841],
    [9, 12, 0.00347], [11, 12, -0.07397], [2, 13, -0.00352], [3, 13, -0.00511],
    [4, 13, 0.01560], [5, 13, 0.00231], [7, 13, 0.00429], [8, 13, 0.00503],
    [9, 13, -0.01368], [11, 13, -0.31462], [12, 13, 0.04809], [0, 14, 0.00340],
    [2, 14, 0.00934], [4, 14, -0.03503], [7, 14, 0.00200], [9, 14, 0.00340],
    [10, 14, -0.00225], [11, 14, -0.07813], [12, 14, 0.00569], [13, 14, -0.01833],
    [2, 15, -0.00300], [4, 15, 0.01147], [5, 15, 0.02040], [11, 15, -0.01021],
    [12, 15, 0.00279], [13, 15, -0.02638], [14, 15, -0.07674], [11, 16, 0.00205],
    [13, 16, -0.16363], [14, 16, 0.00654], [15, 16, 0.03686], [13, 17, -0.04046],
    [14, 17, 0.00864], [15, 17, -0.08172], [16, 17, -0.48320], [3, 18, 0.00280],
    [4, 18, 0.00542], [8, 18, 0.00545], [9, 18, -0.06127], [11, 18, 0.03762],
    [13, 18, 0.00367], [14, 18, -0.00252], [16, 18, -0.03465], [17, 18, 0.01818],
    [3, 19, -0.00361], [4, 19, -0.00508], [7, 19, -0.00282], [8, 19, -0.00232],
    [9, 19, 0.04835], [11, 19, 0.00605], [13, 19, 0.01353], [16, 19, 0.00310],
    [17, 19, -0.00419], [18, 19, 0.33767], [0, 20, -0.00953], [1, 20, -0.14036],
    [2, 20, 0.01280], [3, 20, -0.03900], [7, 20, -0.13505], [9, 20, 0.02317],
    [10, 20, 0.02995], [11, 20, 0.00307], [5, 21, 0.01538], [14, 21, 0.00375],
    [4, 22, 0.00332], [5, 22, -0.15547], [21, 22, -0.09701], [5, 23, -0.00716],
    [11, 23, -0.00463], [13, 23, 0.00452], [14, 23, -0.01900], [15, 23, 0.00707],
    [21, 23, -0.28541], [5, 24, 0.00497], [11, 24, -0.00208], [14, 24, -0.00964],
    [15, 24, 0.00396], [21, 24, -0.19981], [22, 24, -0.03885], [23, 24, -0.14586],
    [5, 25, 0.02605], [11, 25, 0.00294], [13, 25, -0.00684], [14, 25, 0.00448],
    [15, 25, -0.00706], [21, 25, -0.00216], [22, 25, -0.01494], [23, 25, 0.02111],
    [15, 26, -0.02494], [17, 26, 0.00206], [22, 26, 0.00447], [25, 26, 0.01358],
    [5, 27, -0.06483], [11, 27, 0.00779], [13, 27, -0.01996], [14, 27, 0.00546],
    [15, 27, -0.12499], [17, 27, 0.01122], [21, 27, -0.00789], [22, 27, -0.31076],
    [23, 27, 0.05664], [24, 27, 0.02644], [25, 27, -0.40007], [26, 27, -0.07418],
    [4, 28, 0.00512], [5, 28, 0.01892], [11, 28, -0.03125], [12, 28, 0.00211],
    [13, 28, 0.01189], [14, 28, -0.16501], [15, 28, -0.01030], [21, 28, 0.02829],
    [22, 28, -0.02043], [23, 28, -0.12001], [24, 28, -0.07300], [25, 28, -0.03204],
    [27, 28, -0.09596], [11, 29, -0.00999], [13, 29, 0.00592], [14, 29, -0.04889],
    [15, 29, -0.00637], [21, 29, 0.00868], [22, 29, -0.00388], [23, 29, -0.04402],
    [24, 29, -0.02235], [25, 29, 0.00900], [26, 29, -0.00406], [27, 29, -0.01012],
    [28, 29, -0.39706], [5, 30, -0.02317], [15, 30, -0.00716], [27, 30, 0.00442],
    [28, 30, -0.00338], [5, 31, -0.07191], [15, 31, -0.00238], [27, 31, 0.00791],
    [30, 31, -0.00309], [15, 32, -0.01941], [27, 32, 0.00270], [2, 33, -0.00245],
    [4, 33, 0.00921], [5, 33, -0.44432], [15, 33, -0.01368], [21, 33, -0.04770],
    [22, 33, -0.03862], [23, 33, 0.01828], [24, 33, 0.01261], [25, 33, -0.01011],
    [27, 33, 0.06687], [28, 33, -0.00903], [30, 33, -0.00488], [31, 33, 0.01485],
    [4, 34, 0.00322], [5, 34, -0.01067], [11, 34, -0.01633], [13, 34, 0.01059],
    [14, 34, -0.07679], [15, 34, 0.03070], [17, 34, -0.00284], [22, 34, 0.02029],
    [23, 34, -0.19620], [24, 34, 0.11042], [26, 34, 0.00661], [27, 34, 0.04281],
    [28, 34, -0.57046], [29, 34, -0.17806], [33, 34, 0.00316], [3, 35, 0.01081],
    [4, 35, 0.00700], [6, 35, -0.00251], [7, 35, -0.00818], [9, 35, -0.38712],
    [10, 35, 0.00946], [13, 35, -0.00302], [18, 35, -0.01758], [19, 35, 0.00904],
    [0, 36, 0.00893], [2, 36, 0.02462], [4, 36, -0.09247], [5, 36, 0.00318],
    [9, 36, 0.00279], [10, 36, -0.00231], [11, 36, -0.07928], [12, 36, 0.00581],
    [13, 36, -0.02317], [14, 36, -0.15442], [15, 36, -0.07536], [16, 36, 0.00715],
    [17, 36, 0.00912], [18, 36, -0.00302], [23, 36, 0.00281], [26, 36, 0.00223],
    [27, 36, 0.01056], [28, 36, 0.03214], [29, 36, 0.00973], [34, 36, 0.01148],
    [0, 37, -0.30291], [1, 37, 0.01048], [2, 37, -0.83731], [3, 37, 0.00536],
    [4, 37, -0.62782], [5, 37, -0.00662], [7, 37, 0.01296], [9, 37, -0.01668],
    [13, 37, 0.00536], [14, 37, -0.01111], [15, 37, 0.00366], [18, 37, 0.00261],
    [19, 37, -0.00233], [33, 37, 0.00292], [35, 37, 0.00485], [36, 37, -0.02935],
    [0, 38, 0.03258], [2, 38, 0.09005], [4, 38, -0.33850], [5, 38, -0.01663],
    [9, 38, -0.00274], [11, 38, 0.01825], [13, 38, -0.00957], [14, 38, 0.02606],
    [15, 38, -0.00929], [18, 38, 0.00369], [19, 38, -0.00368], [22, 38, 0.00252],
    [27, 38, 0.00228], [28, 38, -0.00534], [33, 38, 0.00744], [34, 38, -0.00245],
    [36, 38, 0.07128], [37, 38, -0.10752], [1, 39, 0.00706], [2, 39, -0.00352],
    [3, 39, -0.02434], [4, 39, 0.01545], [6, 39, 0.00268], [8, 39, 0.00657],
    [9, 39, -0.08345], [10, 39, 0.00665], [11, 39, -0.42143], [12, 39, 0.06253],
    [13, 39, 0.29711], [14, 39, 0.03255], [15, 39, 0.01810], [18, 39, 0.01193],
    [20, 39, 0.00370], [23, 39, 0.00248], [25, 39, -0.00242], [27, 39, -0.00895],
    [28, 39, 0.01182], [29, 39, 0.00414], [34, 39, 0.00778], [35, 39, 0.03623],
    [36, 39, 0.03344], [38, 39, -0.00504], [1, 40, 0.00270], [3, 40, -0.00628],
    [4, 40, 0.00400], [7, 40, 0.01323], [8, 40, 0.00279], [9, 40, -0.05486],
    [10, 40, -0.02231], [11, 40, -0.00942], [12, 40, 0.01031], [13, 40, 0.05562],
    [15, 40, 0.00416], [18, 40, 0.01163], [19, 40, -0.00437], [35, 40, -0.00757],
    [37, 40, 0.00255], [39, 40, -0.08339], [3, 41, -0.01933], [8, 41, -0.00205],
    [9, 41, 0.00675], [10, 41, -0.01504], [11, 41, -0.19434], [12, 41, -0.07929],
    [13, 41, 0.07675], [14, 41, 0.01512], [15, 41, 0.00325], [18, 41, -0.00489],
    [20, 41, 0.00657], [27, 41, -0.00205], [28, 41, 0.00595], [34, 41, 0.00326],
    [36, 41, 0.01537], [38, 41, -0.00340], [39, 41, 0.10205], [40, 41, 0.00963],
    [11, 42, 0.00426], [13, 42, -0.16855], [14, 42, 0.01018], [15, 42, -0.00822],
    [16, 42, -0.50645], [17, 42, 0.26608], [18, 42, 0.02145], [19, 42, -0.00575],
    [27, 42, 0.00499], [36, 42, 0.01069], [2, 43, -0.00831], [3, 43, 0.03088],
    [4, 43, 0.02393], [6, 43, 0.00846], [7, 43, 0.01425], [8, 43, 0.02958],
    [9, 43, -0.49023], [10, 43, 0.00972], [11, 43, 0.46641], [12, 43, 0.00824],
    [13, 43, 0.08177], [14, 43, -0.03738], [15, 43, 0.01309], [18, 43, 0.08601],
    [19, 43, -0.02568], [20, 43, -0.01248], [27, 43, -0.00408], [28, 43, -0.01635],
    [29, 43, -0.00472], [34, 43, -0.00637], [35, 43, -0.10711], [36, 43, -0.03724],
    [37, 43, 0.01157], [38, 43, 0.01183], [39, 43, 0.10193], [40, 43, 0.14009],
    [41, 43, -0.06295], [42, 43, 0.00376], [0, 44, -0.00290], [2, 44, 0.00410],
    [3, 44, -0.08353], [6, 44, -0.00227], [7, 44, -0.05996], [8, 44, -0.00368],
    [9, 44, 0.31239], [10, 44, 0.03854], [11, 44, 0.16151], [12, 44, -0.00696],
    [13, 44, -0.03122], [14, 44, -0.01250], [18, 44, -0.01319], [19, 44, 0.02199],
    [20, 44, 0.03081], [28, 44, -0.00525], [34, 44, -0.00253], [35, 44, 0.14738],
    [36, 44, -0.01272], [37, 44, -0.01202], [38, 44, 0.00354], [39, 44, -0.05397],
    [40, 44, -0.13425], [41, 44, -0.02566], [43, 44, -0.25097], [0, 45, -0.00375],
    [1, 45, 0.01397], [2, 45, 0.00427], [3, 45, -0.07059], [4, 45, 0.00372],
    [7, 45, 0.23723], [8, 45, 0.00494], [9, 45, -0.04337], [10, 45, -0.59921],
    [11, 45, 0.04266], [13, 45, 0.01175], [14, 45, -0.00340], [18, 45, 0.00691],
    [20, 45, 0.03194], [35, 45, 0.04097], [36, 45, -0.00334], [39, 45, 0.02451],
    [40, 45, 0.03210], [41, 45, -0.01277], [43, 45, 0.06682], [44, 45, -0.02316],
    [4, 46, -0.00376], [9, 46, -0.00249], [11, 46, 0.03335], [13, 46, -0.00351],
    [14, 46, -0.00251], [16, 46, 0.00508], [18, 46, -0.95485], [19, 46, -0.45849],
    [35, 46, 0.00521], [38, 46, -0.00300], [40, 46, 0.00620], [41, 46, -0.00472],
    [42, 46, -0.00687], [43, 46, 0.04012], [44, 46, 0.00780], [45, 46, 0.00425],
    [4, 47, 0.00212], [9, 47, -0.00648], [13, 47, -0.00304], [18, 47, 0.03462],
    [19, 47, -0.30892], [43, 47, 0.00279], [44, 47, -0.00308], [46, 47, -0.02905],
    [4, 48, 0.00328], [8, 48, -0.00484], [9, 48, -0.08956], [11, 48, -0.13292],
    [12, 48, -0.01823], [13, 48, 0.05920], [14, 48, 0.01027], [15, 48, 0.00205],
    [18, 48, 0.01103], [19, 48, -0.00985], [28, 48, 0.00404], [34, 48, 0.00225],
    [35, 48, -0.01357], [36, 48, 0.01052], [39, 48, -0.02526], [40, 48, 0.02788],
    [41, 48, 0.03157], [43, 48, 0.05724], [44, 48, -0.00950], [45, 48, 0.01006],
    [0, 49, 0.00234], [2, 49, 0.00452], [3, 49, 0.01571], [4, 49, -0.02066],
    [6, 49, -0.00857], [7, 49, 0.02776], [8, 49, -0.03235], [9, 49, 0.08262],
    [10, 49, -0.03382], [11, 49, -0.60953], [12, 49, -0.00708], [13, 49, -0.08052],
    [14, 49, 0.04864], [15, 49, -0.01578], [18, 49, -0.06798], [19, 49, -0.00229],
    [20, 49, -0.00545], [27, 49, 0.00452], [28, 49, 0.02120], [29, 49, 0.00618],
    [34, 49, 0.00846], [35, 49, 0.00713], [36, 49, 0.04887], [37, 49, -0.00694],
    [38, 49, -0.01425], [39, 49, -0.10849], [40, 49, -0.11220], [41, 49, 0.08279],
    [42, 49, -0.00435], [43, 49, -0.80047], [44, 49, -0.15288], [45, 49, -0.08411],
    [46, 49, -0.05108], [48, 49, -0.07526],]
