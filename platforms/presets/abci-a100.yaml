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
      - {from: 0, latency: 6.785 us, rate: 6.092 GB/s, latency_90: [4.202 us, 10.96 us], rate_90: [2.377 GB/s, 15.61 GB/s]}
      - {from: 80264, latency: 8.808 us, rate: 10.38 GB/s, latency_90: [5.455 us, 14.22 us], rate_90: [4.048 GB/s, 26.59 GB/s]}
      - {from: 20547809, latency: 351.3 us, rate: 7.437 GB/s, latency_90: [217.6 us, 567.3 us], rate_90: [2.902 GB/s, 19.06 GB/s]}
  d2h_pageable:
    origin: fitted
    segments:
      - {from: 0, latency: 8.206 us, rate: 4.327 GB/s, latency_90: [5.465 us, 12.32 us], rate_90: [3.238 GB/s, 5.782 GB/s]}
      - {from: 20066, latency: 8.106 us, rate: 2.95 GB/s, latency_90: [5.399 us, 12.17 us], rate_90: [2.208 GB/s, 3.942 GB/s]}
      - {from: 23173, latency: 7.712 us, rate: 3.101 GB/s, latency_90: [5.136 us, 11.58 us], rate_90: [2.32 GB/s, 4.144 GB/s]}
      - {from: 92692, latency: 8.324 us, rate: 2.873 GB/s, latency_90: [5.544 us, 12.5 us], rate_90: [2.15 GB/s, 3.839 GB/s]}
      - {from: 113511, latency: 8.447 us, rate: 3.719 GB/s, latency_90: [5.626 us, 12.68 us], rate_90: [2.783 GB/s, 4.97 GB/s]}
      - {from: 1176515, latency: 57.47 us, rate: 5.411 GB/s, latency_90: [38.27 us, 86.28 us], rate_90: [4.049 GB/s, 7.231 GB/s]}
      - {from: 5932276, latency: 87.73 us, rate: 3.544 GB/s, latency_90: [58.43 us, 131.7 us], rate_90: [2.652 GB/s, 4.736 GB/s]}
      - {from: 23729102, latency: 60.92 us, rate: 5.104 GB/s, latency_90: [40.58 us, 91.48 us], rate_90: [3.819 GB/s, 6.82 GB/s]}
  d2d: {latency: 9.678us, rate: 703.7 GB/s, origin: assumed}
  kernel_reduce: {latency: 9.438us, rate: 473.9 GB/s, origin: assumed}
  host_copy:
    origin: fitted
    segments:
      - {from: 0, latency: 3.778 ns, rate: 408.9 GB/s, latency_90: [1.014 ns, 14.08 ns], rate_90: [274.2 GB/s, 609.7 GB/s]}
      - {from: 313, latency: 7.429 ns, rate: 103.9 GB/s, latency_90: [1.993 ns, 27.69 ns], rate_90: [69.67 GB/s, 154.9 GB/s]}
      - {from: 28377, latency: 12.42 ns, rate: 22.26 GB/s, latency_90: [3.333 ns, 46.29 ns], rate_90: [14.93 GB/s, 33.19 GB/s]}
      - {from: 1112182, latency: 0 s, rate: 7.295 GB/s, latency_90: [0 s, 0 s], rate_90: [4.893 GB/s, 10.88 GB/s]}
      - {from: 5932276, latency: 0 s, rate: 6.883 GB/s, latency_90: [0 s, 0 s], rate_90: [4.616 GB/s, 10.26 GB/s]}
      - {from: 10273904, latency: 0 s, rate: 4.246 GB/s, latency_90: [0 s, 0 s], rate_90: [2.848 GB/s, 6.331 GB/s]}
      - {from: 58117981, latency: 240.3 us, rate: 5.772 GB/s, latency_90: [64.49 us, 895.8 us], rate_90: [3.871 GB/s, 8.606 GB/s]}
  host_reduce:
    origin: fitted
    segments:
      - {from: 0, latency: 4.952 ns, rate: 23.51 GB/s, latency_90: [1.334 ns, 18.39 ns]}
      - {from: 221, latency: 6.414 ns, rate: 33.34 GB/s, latency_90: [1.727 ns, 23.82 ns]}
      - {from: 28377, latency: 0 s, rate: 24.74 GB/s, latency_90: [0 s, 0 s]}
      - {from: 1112182, latency: 0 s, rate: 9.376 GB/s, latency_90: [0 s, 0 s]}
      - {from: 10273904, latency: 0 s, rate: 5.8 GB/s, latency_90: [0 s, 0 s]}
  first_touch:
    origin: fitted
    segments:
      - {from: 0, latency: 2.415 us, rate: 8.167 GB/s, rate_90: [4.308 GB/s, 15.49 GB/s]}
      - {from: 5136952, latency: 0 s, rate: 7.743 GB/s, rate_90: [4.084 GB/s, 14.68 GB/s]}
  gpu_switch: {latency: 135us, origin: assumed}
  ipc_copy:
    origin: fitted
    segments:
      - {from: 0, latency: 8.412 us, rate: 199.6 GB/s, latency_90: [6.33 us, 11.18 us], rate_90: [159.2 GB/s, 250.2 GB/s]}
      - {from: 46346, latency: 9.545 us, rate: 199.6 GB/s, latency_90: [7.182 us, 12.68 us], rate_90: [159.2 GB/s, 250.2 GB/s]}
      - {from: 92692, latency: 10.57 us, rate: 192.6 GB/s, latency_90: [7.95 us, 14.04 us], rate_90: [153.6 GB/s, 241.6 GB/s]}
  shared_memory:
    origin: fitted
    segments:
      - {from: 0, latency: 136.8 ns, rate: 5.895 GB/s, latency_90: [83.31 ns, 224.7 ns], rate_90: [4.99 GB/s, 6.966 GB/s]}
      - {from: 3, latency: 170.9 ns, rate: 5.895 GB/s, latency_90: [104 ns, 280.6 ns], rate_90: [4.99 GB/s, 6.966 GB/s]}
      - {from: 23, latency: 223.1 ns, rate: 5.198 GB/s, latency_90: [135.8 ns, 366.5 ns], rate_90: [4.399 GB/s, 6.142 GB/s]}
      - {from: 182, latency: 300.5 ns, rate: 3.859 GB/s, latency_90: [183 ns, 493.6 ns], rate_90: [3.266 GB/s, 4.56 GB/s]}
      - {from: 725, latency: 264.2 ns, rate: 4.389 GB/s, latency_90: [160.9 ns, 434 ns], rate_90: [3.715 GB/s, 5.186 GB/s]}
      - {from: 11587, latency: 216 ns, rate: 5.371 GB/s, latency_90: [131.5 ns, 354.7 ns], rate_90: [4.545 GB/s, 6.346 GB/s]}
      - {from: 92692, latency: 196.7 ns, rate: 5.895 GB/s, latency_90: [119.8 ns, 323.1 ns], rate_90: [4.99 GB/s, 6.966 GB/s]}
      - {from: 185384, latency: 192.2 ns, rate: 5.895 GB/s, latency_90: [117 ns, 315.7 ns], rate_90: [4.99 GB/s, 6.966 GB/s]}
  network:
    latency: 725.5 ns
    rate: 25 GB/s
    latency_90: [598.8 ns, 879 ns]
    rate_90: [22.89 GB/s, 25 GB/s]
    origin: fitted
  gdr_read: {latency: 1.5 us, latency_90: [1.215 us, 1.851 us], origin: fitted}
  gdr_write: {latency: 522 ns, latency_90: [154.9 ns, 1.758 us], origin: fitted}
  gdr_duplex: {latency: 0 s, rate: 15.62 GB/s, rate_90: [14.43 GB/s, 16.9 GB/s], origin: fitted}
  gdrcopy_h2d:
    latency: 228.2 ns
    rate: 10.53 GB/s
    latency_90: [185.4 ns, 280.9 ns]
    rate_90: [6.585 GB/s, 16.85 GB/s]
    origin: fitted
  gdrcopy_d2h:
    origin: fitted
    segments:
      - {from: 0, latency: 1.398 us, rate: 473.5 MB/s, latency_90: [843 ns, 2.319 us], rate_90: [405.3 MB/s, 553.1 MB/s]}
      - {from: 2, latency: 2.04 us, rate: 407.4 MB/s, latency_90: [1.23 us, 3.383 us], rate_90: [348.7 MB/s, 475.8 MB/s]}
      - {from: 23, latency: 1.837 us, rate: 452.3 MB/s, latency_90: [1.108 us, 3.046 us], rate_90: [387.2 MB/s, 528.4 MB/s]}
      - {from: 182, latency: 1.755 us, rate: 473.5 MB/s, latency_90: [1.058 us, 2.91 us], rate_90: [405.3 MB/s, 553.1 MB/s]}
      - {from: 725, latency: 1.809 us, rate: 459.4 MB/s, latency_90: [1.09 us, 2.999 us], rate_90: [393.3 MB/s, 536.7 MB/s]}
      - {from: 5794, latency: 1.716 us, rate: 473.5 MB/s, latency_90: [1.035 us, 2.847 us], rate_90: [405.3 MB/s, 553.1 MB/s]}

stacks:
  nccl:
    call: {latency: 7.576 us, latency_90: [7.072 us, 8.117 us], origin: fitted}
    launch: {latency: 6.742 us, latency_90: [1.028 us, 44.2 us], origin: fitted}
    ll:
      origin: fitted
      segments:
        - {from: 0, latency: 672.8 ns, rate: 4.527 GB/s, latency_90: [558.5 ns, 810.6 ns], rate_90: [3.935 GB/s, 5.21 GB/s]}
        - {from: 91, latency: 710 ns, rate: 4.291 GB/s, latency_90: [589.3 ns, 855.3 ns], rate_90: [3.729 GB/s, 4.937 GB/s]}
        - {from: 363, latency: 767.8 ns, rate: 3.967 GB/s, latency_90: [637.3 ns, 925 ns], rate_90: [3.448 GB/s, 4.565 GB/s]}
        - {from: 1449, latency: 734.4 ns, rate: 4.148 GB/s, latency_90: [609.6 ns, 884.8 ns], rate_90: [3.605 GB/s, 4.773 GB/s]}
    ll128:
      origin: fitted
      segments:
        - {from: 0, latency: 1.329 us, rate: 15.15 GB/s, latency_90: [714.7 ns, 2.472 us], rate_90: [7.949 GB/s, 28.88 GB/s]}
        - {from: 185384, latency: 1.509 us, rate: 13.35 GB/s, latency_90: [811.3 ns, 2.806 us], rate_90: [7.002 GB/s, 25.44 GB/s]}
    ll128_start: {latency: 58.24 us, latency_90: [44.77 us, 75.77 us], origin: fitted}
    ll_post: {latency: 160 ns, rate: 12.98 GB/s, latency_90: [22.39 ns, 1.144 us], origin: fitted}
    post: {latency: 1.884 us, latency_90: [724.6 ns, 4.9 us], origin: fitted}
    proxy: {latency: 773 ns, latency_90: [121.5 ns, 4.916 us], origin: fitted}
    simple:
      latency: 4.68 us
      rate: 14.41 GB/s
      latency_90: [2.427 us, 9.025 us]
      rate_90: [7.541 GB/s, 27.53 GB/s]
      origin: fitted
    simple_post: {latency: 287.7 ns, latency_90: [40.25 ns, 2.057 us], origin: fitted}
    simple_start: {latency: 39.82 us, latency_90: [30.79 us, 51.5 us], origin: fitted}
    tree_start: {latency: 5.262 us, latency_90: [1.386 us, 19.98 us], origin: fitted}
  openmpi-ucx:
    call: {latency: 78.26 ns, latency_90: [12.91 ns, 474.6 ns], origin: fitted}
    gdr: {latency: 1.778 us, latency_90: [1.226 us, 2.579 us], origin: fitted}
    gpu_copy: {latency: 2.439 us, latency_90: [951.8 ns, 6.253 us], origin: fitted}
    ipc: {latency: 1.06 us, latency_90: [181.5 ns, 6.194 us], origin: fitted}
    network_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 96.4 ns, rate: 1.854 GB/s, latency_90: [16.83 ns, 552.1 ns], rate_90: [1.383 GB/s, 2.485 GB/s]}
        - {from: 1449, latency: 89.08 ns, rate: 2.006 GB/s, latency_90: [15.55 ns, 510.2 ns], rate_90: [1.496 GB/s, 2.689 GB/s]}
        - {from: 2897, latency: 74.56 ns, rate: 2.397 GB/s, latency_90: [13.02 ns, 427 ns], rate_90: [1.788 GB/s, 3.213 GB/s]}
        - {from: 5794, latency: 43 ns, rate: 4.156 GB/s, latency_90: [7.508 ns, 246.3 ns], rate_90: [3.1 GB/s, 5.571 GB/s]}
    network_rendezvous:
      origin: fitted
      segments:
        - {from: 0, latency: 1.432 us, latency_90: [970 ns, 2.113 us]}
        - {from: 46346, latency: 1.479 us, latency_90: [1.002 us, 2.183 us]}
    network_staged_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 248.9 ns, latency_90: [201.1 ns, 308.1 ns]}
        - {from: 91, latency: 264.2 ns, latency_90: [213.4 ns, 327 ns]}
        - {from: 182, latency: 282.5 ns, latency_90: [228.2 ns, 349.6 ns]}
        - {from: 725, latency: 370.3 ns, latency_90: [299.2 ns, 458.3 ns]}
        - {from: 1449, latency: 400.8 ns, latency_90: [323.8 ns, 496.1 ns]}
    node_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 108.1 ns, rate: 5.319 GB/s, latency_90: [45.02 ns, 259.8 ns], rate_90: [4.418 GB/s, 6.404 GB/s]}
        - {from: 46, latency: 121.4 ns, rate: 4.738 GB/s, latency_90: [50.54 ns, 291.6 ns], rate_90: [3.935 GB/s, 5.704 GB/s]}
        - {from: 182, latency: 146.4 ns, rate: 3.93 GB/s, latency_90: [60.94 ns, 351.6 ns], rate_90: [3.264 GB/s, 4.731 GB/s]}
        - {from: 1449, latency: 151.5 ns, rate: 3.798 GB/s, latency_90: [63.05 ns, 363.8 ns], rate_90: [3.154 GB/s, 4.573 GB/s]}
        - {from: 5794, latency: 127.5 ns, rate: 4.511 GB/s, latency_90: [53.08 ns, 306.3 ns], rate_90: [3.747 GB/s, 5.431 GB/s]}
    node_rendezvous: {latency: 795.1 ns, latency_90: [265 ns, 2.386 us], origin: fitted}
    node_staged_eager:
      latency: 428.1 ns
      rate: 6.336 GB/s
      latency_90: [75.51 ns, 2.427 us]
      rate_90: [2.431 GB/s, 16.52 GB/s]
      origin: fitted
    receive: {latency: 151.1 ns, latency_90: [135.7 ns, 168.4 ns], origin: fitted}
    send: {latency: 154.4 ns, latency_90: [38.66 ns, 617 ns], origin: fitted}

fit:
  # The measurements.
  sources:
    - abci-a100/points.csv
  # Their largest jobs, their sizes, and half the 90% interval of log time in cross-validation.
  measured:
    - {stack: nccl, op: allreduce, buffers: DD, nodes: 4, ranks: 32, from: 4, to: 33554432, scatter: 0.259}
    - {stack: nccl, op: bcast, buffers: DD, nodes: 4, ranks: 32, from: 4, to: 33554432, scatter: 0.368}
    - {stack: openmpi-ucx, op: allreduce, buffers: DD, nodes: 4, ranks: 32, from: 4, to: 33554432, scatter: 0.079}
    - {stack: openmpi-ucx, op: allreduce, buffers: HH, nodes: 4, ranks: 32, from: 4, to: 33554432, scatter: 0.214}
    - {stack: openmpi-ucx, op: bcast, buffers: DD, nodes: 4, ranks: 32, from: 1, to: 33554432, scatter: 0.155}
    - {stack: openmpi-ucx, op: bcast, buffers: HH, nodes: 4, ranks: 32, from: 1, to: 33554432, scatter: 0.325}
    - {stack: openmpi-ucx, op: bw, buffers: DD, nodes: 2, ranks: 16, from: 1, to: 4194304, scatter: 0.472}
    - {stack: openmpi-ucx, op: bw, buffers: HH, nodes: 2, ranks: 16, from: 1, to: 4194304, scatter: 0.634}
    - {stack: openmpi-ucx, op: latency, buffers: DD, nodes: 2, ranks: 16, from: 0, to: 4194304, scatter: 0.395}
    - {stack: openmpi-ucx, op: latency, buffers: HH, nodes: 2, ranks: 16, from: 0, to: 4194304, scatter: 0.534}
  # Standard deviations of the parameters' logarithms.
  parameters:
    - {cost: h2d_pageable, of: latency, deviation: 0.2913}
    - {cost: h2d_pageable, of: rate, deviation: 0.5721}
    - {cost: d2h_pageable, of: latency, deviation: 0.2471}
    - {cost: d2h_pageable, of: rate, deviation: 0.1763}
    - {cost: ipc_copy, of: latency, deviation: 0.1729}
    - {cost: ipc_copy, of: rate, deviation: 0.1375}
    - {cost: host_copy, of: latency, deviation: 0.7998}
    - {cost: host_copy, of: rate, deviation: 0.2429}
    - {cost: host_reduce, of: latency, deviation: 0.7975}
    - {cost: shared_memory, of: latency, deviation: 0.3016}
    - {cost: shared_memory, of: rate, deviation: 0.1014}
    - {cost: network, of: latency, deviation: 0.1167}
    - {cost: network, of: rate, deviation: 0.05357}
    - {cost: gdr_read, of: latency, deviation: 0.128}
    - {cost: gdr_write, of: latency, deviation: 0.7383}
    - {cost: gdr_duplex, of: rate, deviation: 0.0481}
    - {cost: gdrcopy_h2d, of: latency, deviation: 0.1263}
    - {cost: gdrcopy_h2d, of: rate, deviation: 0.2856}
    - {cost: gdrcopy_d2h, of: latency, deviation: 0.3075}
    - {cost: gdrcopy_d2h, of: rate, deviation: 0.09445}
    - {cost: first_touch, of: rate, deviation: 0.3889}
    - {stack: nccl, cost: call, of: latency, deviation: 0.0419}
    - {stack: nccl, cost: launch, of: latency, deviation: 1.143}
    - {stack: nccl, cost: ll, of: latency, deviation: 0.1132}
    - {stack: nccl, cost: ll, of: rate, deviation: 0.08534}
    - {stack: nccl, cost: ll128, of: latency, deviation: 0.3772}
    - {stack: nccl, cost: ll128, of: rate, deviation: 0.3922}
    - {stack: nccl, cost: ll128_start, of: latency, deviation: 0.1599}
    - {stack: nccl, cost: ll_post, of: latency, deviation: 1.196}
    - {stack: nccl, cost: post, of: latency, deviation: 0.581}
    - {stack: nccl, cost: proxy, of: latency, deviation: 1.125}
    - {stack: nccl, cost: simple, of: latency, deviation: 0.3992}
    - {stack: nccl, cost: simple, of: rate, deviation: 0.3936}
    - {stack: nccl, cost: simple_post, of: latency, deviation: 1.196}
    - {stack: nccl, cost: simple_start, of: latency, deviation: 0.1563}
    - {stack: nccl, cost: tree_start, of: latency, deviation: 0.8111}
    - {stack: openmpi-ucx, cost: call, of: latency, deviation: 1.096}
    - {stack: openmpi-ucx, cost: gdr, of: latency, deviation: 0.226}
    - {stack: openmpi-ucx, cost: gpu_copy, of: latency, deviation: 0.5722}
    - {stack: openmpi-ucx, cost: ipc, of: latency, deviation: 1.073}
    - {stack: openmpi-ucx, cost: network_eager, of: latency, deviation: 1.061}
    - {stack: openmpi-ucx, cost: network_eager, of: rate, deviation: 0.1781}
    - {stack: openmpi-ucx, cost: network_rendezvous, of: latency, deviation: 0.2367}
    - {stack: openmpi-ucx, cost: network_staged_eager, of: latency, deviation: 0.1297}
    - {stack: openmpi-ucx, cost: node_eager, of: latency, deviation: 0.5327}
    - {stack: openmpi-ucx, cost: node_eager, of: rate, deviation: 0.1129}
    - {stack: openmpi-ucx, cost: node_rendezvous, of: latency, deviation: 0.6679}
    - {stack: openmpi-ucx, cost: node_staged_eager, of: latency, deviation: 1.055}
    - {stack: openmpi-ucx, cost: node_staged_eager, of: rate, deviation: 0.5824}
    - {stack: openmpi-ucx, cost: receive, of: latency, deviation: 0.06556}
    - {stack: openmpi-ucx, cost: send, of: latency, deviation: 0.8419}
  # Between two parameters, numbered from 0.
  correlations: [
    [0, 1, 0.00210], [0, 2, -0.16476], [1, 2, -0.01106], [0, 3, -0.01590],
    [1, 3, -0.66684], [2, 3, -0.02757], [0, 4, 0.19270], [1, 4, -0.00687],
    [2, 4, 0.53248], [3, 4, -0.00272], [2, 5, 0.00540], [4, 5, -0.02039],
    [0, 7, 0.00310], [1, 7, -0.04281], [2, 7, -0.01267], [3, 7, -0.01114],
    [4, 7, -0.00777], [4, 8, 0.00240], [1, 9, 0.00354], [2, 9, 0.00655],
    [3, 9, -0.06451], [4, 9, -0.01664], [6, 9, -0.00930], [7, 9, -0.03973],
    [8, 9, -0.03617], [3, 10, -0.05935], [7, 10, -0.61518], [8, 10, 0.00263],
    [9, 10, 0.01067], [1, 11, -0.00258], [6, 11, 0.00510], [7, 11, -0.02744],
    [8, 11, 0.01701], [9, 11, -0.04099], [10, 11, 0.02857], [9, 12, 0.00317],
    [11, 12, -0.07447], [2, 13, -0.00351], [3, 13, -0.00535], [4, 13, 0.01570],
    [5, 13, 0.00318], [7, 13, 0.00435], [8, 13, 0.00522], [9, 13, -0.01486],
    [11, 13, -0.31653], [12, 13, 0.04872], [0, 14, 0.00344], [2, 14, 0.00945],
    [4, 14, -0.03561], [7, 14, 0.00205], [9, 14, 0.00341], [10, 14, -0.00231],
    [11, 14, -0.07983], [12, 14, 0.00586], [13, 14, -0.01834], [2, 15, -0.00292],
    [4, 15, 0.01124], [5, 15, 0.02585], [11, 15, -0.00976], [12, 15, 0.00275],
    [13, 15, -0.02610], [14, 15, -0.07681], [11, 16, 0.00218], [13, 16, -0.16516],
    [14, 16, 0.00678], [15, 16, 0.03683], [5, 17, -0.00227], [13, 17, -0.03974],
    [14, 17, 0.00860], [15, 17, -0.08117], [16, 17, -0.48512], [3, 18, 0.00276],
    [4, 18, 0.00370], [8, 18, 0.00676], [9, 18, -0.06864], [10, 18, 0.00224],
    [11, 18, 0.05918], [13, 18, -0.00612], [14, 18, -0.00355], [15, 18, 0.00208],
    [16, 18, -0.02012], [17, 18, 0.01338], [3, 19, -0.00428], [4, 19, -0.00689],
    [7, 19, -0.00371], [8, 19, -0.00217], [9, 19, 0.05196], [10, 19, 0.00201],
    [11, 19, 0.01903], [13, 19, 0.01338], [14, 19, -0.00216], [16, 19, -0.00608],
    [18, 19, 0.09510], [0, 20, -0.00986], [1, 20, -0.14368], [2, 20, 0.01318],
    [3, 20, -0.03643], [7, 20, -0.13662], [9, 20, 0.02354], [10, 20, 0.03090],
    [11, 20, 0.00307], [5, 21, 0.01728], [14, 21, 0.00271], [15, 21, 0.00213],
    [4, 22, 0.00230], [5, 22, -0.12903], [13, 22, -0.00450], [15, 22, -0.02984],
    [17, 22, 0.00265], [21, 22, -0.12875], [5, 23, -0.00988], [11, 23, -0.00469],
    [13, 23, 0.00462], [14, 23, -0.01977], [15, 23, 0.00801], [21, 23, -0.28790],
    [22, 23, 0.00963], [14, 24, -0.00577], [15, 24, 0.00411], [21, 24, -0.19622],
    [22, 24, -0.02072], [23, 24, -0.13876], [5, 25, 0.04259], [11, 25, 0.00351],
    [13, 25, -0.00711], [14, 25, 0.00688], [15, 25, -0.02633], [17, 25, 0.00245],
    [21, 25, 0.00470], [22, 25, -0.06093], [23, 25, 0.02196], [24, 25, 0.00339],
    [5, 26, 0.00531], [14, 26, 0.00316], [15, 26, -0.05216], [17, 26, 0.00427],
    [22, 26, -0.01144], [5, 27, -0.10569], [11, 27, 0.00715], [13, 27, -0.01850],
    [14, 27, 0.00556], [15, 27, -0.09417], [17, 27, 0.00853], [21, 27, -0.00892],
    [22, 27, -0.22845], [23, 27, 0.05558], [24, 27, 0.01655], [25, 27, -0.43110],
    [26, 27, -0.07661], [14, 28, -0.00450], [15, 28, 0.00221], [21, 28, -0.05191],
    [22, 28, -0.00358], [23, 28, 0.01212], [24, 28, -0.01019], [25, 28, 0.00410],
    [27, 28, 0.01110], [4, 29, 0.00511], [5, 29, 0.02337], [11, 29, -0.03019],
    [12, 29, 0.00203], [13, 29, 0.01158], [14, 29, -0.16501], [15, 29, -0.01355],
    [18, 29, -0.00215], [21, 29, 0.02746], [22, 29, -0.03792], [23, 29, -0.12084],
    [24, 29, -0.05813], [25, 29, -0.04843], [26, 29, -0.01283], [27, 29, -0.08801],
    [28, 29, -0.03237], [11, 30, -0.01062], [13, 30, 0.00659], [14, 30, -0.05318],
    [15, 30, -0.00607], [21, 30, 0.00736], [22, 30, -0.00408], [23, 30, -0.04932],
    [24, 30, -0.01410], [25, 30, 0.01207], [27, 30, -0.00452], [28, 30, -0.01117],
    [29, 30, -0.42944], [5, 31, -0.02264], [15, 31, -0.00825], [22, 31, -0.00477],
    [27, 31, 0.00537], [29, 31, -0.00327], [5, 32, -0.07040], [14, 32, 0.00367],
    [15, 32, -0.02835], [17, 32, 0.00232], [22, 32, -0.00576], [27, 32, 0.01485],
    [29, 32, -0.01178], [30, 32, 0.00434], [31, 32, -0.00986], [15, 33, -0.01996],
    [27, 33, 0.00209], [32, 33, -0.00289], [2, 34, -0.00248], [4, 34, 0.00935],
    [5, 34, -0.46012], [15, 34, -0.01491], [21, 34, -0.05297], [22, 34, 0.01479],
    [23, 34, 0.01906], [24, 34, 0.01044], [25, 34, -0.01674], [27, 34, 0.06210],
    [28, 34, 0.00340], [29, 34, -0.01126], [31, 34, -0.00510], [32, 34, 0.01240],
    [4, 35, 0.00328], [5, 35, -0.01128], [11, 35, -0.01576], [13, 35, 0.01050],
    [14, 35, -0.07595], [15, 35, 0.03450], [17, 35, -0.00313], [21, 35, 0.00518],
    [22, 35, 0.02575], [23, 35, -0.18975], [24, 35, 0.08913], [25, 35, 0.01181],
    [26, 35, 0.01570], [27, 35, 0.03380], [28, 35, -0.00622], [29, 35, -0.54183],
    [30, 35, -0.18933], [32, 35, 0.00587], [34, 35, 0.00410], [3, 36, 0.01118],
    [4, 36, 0.00719], [6, 36, -0.00261], [7, 36, -0.00835], [9, 36, -0.39588],
    [10, 36, 0.00973], [13, 36, -0.00273], [18, 36, -0.01298], [19, 36, 0.01304],
    [0, 37, 0.00882], [2, 37, 0.02432], [4, 37, -0.09178], [5, 37, 0.00284],
    [9, 37, 0.00273], [10, 37, -0.00231], [11, 37, -0.07898], [12, 37, 0.00583],
    [13, 37, -0.02272], [14, 37, -0.15712], [15, 37, -0.07373], [16, 37, 0.00723],
    [17, 37, 0.00888], [18, 37, -0.00345], [22, 37, 0.00202], [23, 37, 0.00291],
    [26, 37, 0.00406], [27, 37, 0.00733], [29, 37, 0.03281], [30, 37, 0.01061],
    [35, 37, 0.01120], [0, 38, -0.30353], [1, 38, 0.01083], [2, 38, -0.83893],
    [3, 38, 0.00600], [4, 38, -0.63442], [5, 38, -0.00643], [7, 38, 0.01315],
    [9, 38, -0.01669], [13, 38, 0.00529], [14, 38, -0.01123], [15, 38, 0.00356],
    [18, 38, 0.00211], [19, 38, -0.00298], [20, 38, -0.00206], [34, 38, 0.00295],
    [36, 38, 0.00495], [37, 38, -0.02894], [0, 39, 0.03266], [2, 39, 0.09028],
    [4, 39, -0.34108], [5, 39, -0.01670], [9, 39, -0.00271], [11, 39, 0.01859],
    [13, 39, -0.00984], [14, 39, 0.02713], [15, 39, -0.00948], [18, 39, 0.00233],
    [19, 39, -0.00519], [22, 39, 0.00239], [27, 39, 0.00274], [29, 39, -0.00557],
    [34, 39, 0.00771], [35, 39, -0.00253], [37, 39, 0.07238], [38, 39, -0.10758],
    [1, 40, 0.00732], [2, 40, -0.00350], [3, 40, -0.02463], [4, 40, 0.01567],
    [6, 40, 0.00279], [8, 40, 0.00690], [9, 40, -0.08613], [10, 40, 0.00665],
    [11, 40, -0.42630], [12, 40, 0.06378], [13, 40, 0.30222], [14, 40, 0.03367],
    [15, 40, 0.01794], [18, 40, 0.01476], [20, 40, 0.00372], [22, 40, -0.00204],
    [23, 40, 0.00255], [25, 40, -0.00307], [27, 40, -0.00793], [29, 40, 0.01140],
    [30, 40, 0.00450], [35, 40, 0.00771], [36, 40, 0.03807], [37, 40, 0.03369],
    [39, 40, -0.00524], [1, 41, 0.00281], [3, 41, -0.00653], [4, 41, 0.00398],
    [7, 41, 0.01293], [8, 41, 0.00275], [9, 41, -0.05545], [10, 41, -0.02163],
    [11, 41, -0.01215], [12, 41, 0.01030], [13, 41, 0.05593], [15, 41, 0.00407],
    [18, 41, 0.01781], [19, 41, -0.00224], [36, 41, -0.00779], [38, 41, 0.00251],
    [40, 41, -0.08340], [3, 42, -0.01937], [8, 42, -0.00211], [9, 42, 0.00650],
    [10, 42, -0.01503], [11, 42, -0.19510], [12, 42, -0.07897], [13, 42, 0.07751],
    [14, 42, 0.01552], [15, 42, 0.00316], [18, 42, -0.00758], [19, 42, -0.00293],
    [20, 42, 0.00665], [29, 42, 0.00576], [30, 42, 0.00207], [35, 42, 0.00317],
    [37, 42, 0.01537], [39, 42, -0.00347], [40, 42, 0.10362], [41, 42, 0.01012],
    [11, 43, 0.00441], [13, 43, -0.17061], [14, 43, 0.01045], [15, 43, -0.00794],
    [16, 43, -0.49911], [17, 43, 0.26404], [18, 43, 0.01145], [27, 43, 0.00435],
    [37, 43, 0.01072], [2, 44, -0.00837], [3, 44, 0.03107], [4, 44, 0.02395],
    [6, 44, 0.00872], [7, 44, 0.01446], [8, 44, 0.03056], [9, 44, -0.48843],
    [10, 44, 0.00927], [11, 44, 0.46485], [12, 44, 0.00861], [13, 44, 0.08299],
    [14, 44, -0.03801], [15, 44, 0.01314], [18, 44, 0.12126], [19, 44, -0.01246],
    [20, 44, -0.01273], [27, 44, -0.00328], [29, 44, -0.01594], [30, 44, -0.00494],
    [35, 44, -0.00597], [36, 44, -0.10922], [37, 44, -0.03698], [38, 44, 0.01159],
    [39, 44, 0.01197], [40, 44, 0.10422], [41, 44, 0.13823], [42, 44, -0.06283],
    [43, 44, 0.00511], [0, 45, -0.00294], [2, 45, 0.00429], [3, 45, -0.08375],
    [6, 45, -0.00233], [7, 45, -0.05982], [8, 45, -0.00376], [9, 45, 0.31124],
    [10, 45, 0.03921], [11, 45, 0.16212], [12, 45, -0.00711], [13, 45, -0.03206],
    [14, 45, -0.01281], [18, 45, -0.01115], [19, 45, 0.02740], [20, 45, 0.03122],
    [29, 45, -0.00511], [35, 45, -0.00244], [36, 45, 0.15045], [37, 45, -0.01272],
    [38, 45, -0.01207], [39, 45, 0.00363], [40, 45, -0.05478], [41, 45, -0.13613],
    [42, 45, -0.02594], [44, 45, -0.25345], [0, 46, -0.00384], [1, 46, 0.01416],
    [2, 46, 0.00435], [3, 46, -0.07027], [4, 46, 0.00383], [7, 46, 0.23937],
    [8, 46, 0.00510], [9, 46, -0.04526], [10, 46, -0.59946], [11, 46, 0.04242],
    [13, 46, 0.01210], [14, 46, -0.00345], [18, 46, 0.01049], [20, 46, 0.03199],
    [36, 46, 0.04206], [37, 46, -0.00331], [40, 46, 0.02523], [41, 46, 0.03155],
    [42, 46, -0.01266], [44, 46, 0.06770], [45, 46, -0.02359], [11, 47, 0.01636],
    [13, 47, 0.00585], [16, 47, -0.00279], [18, 47, -0.94827], [19, 47, -0.22395],
    [42, 47, -0.00268], [44, 47, 0.01346], [45, 47, 0.00487], [9, 48, -0.00667],
    [13, 48, -0.00328], [16, 48, 0.00221], [18, 48, 0.03833], [19, 48, -0.35761],
    [43, 48, -0.00234], [44, 48, 0.00337], [45, 48, -0.00315], [47, 48, -0.03245],
    [4, 49, 0.00327], [8, 49, -0.00486], [9, 49, -0.08861], [11, 49, -0.13156],
    [12, 49, -0.01802], [13, 49, 0.05925], [14, 49, 0.01038], [18, 49, 0.01381],
    [19, 49, -0.01040], [29, 49, 0.00385], [35, 49, 0.00216], [36, 49, -0.01372],
    [37, 49, 0.01037], [40, 49, -0.02547], [41, 49, 0.02907], [42, 49, 0.03142],
    [44, 49, 0.05793], [45, 49, -0.00974], [46, 49, 0.01007], [0, 50, 0.00235],
    [2, 50, 0.00454], [3, 50, 0.01576], [4, 50, -0.02083], [6, 50, -0.00880],
    [7, 50, 0.02782], [8, 50, -0.03337], [9, 50, 0.08413], [10, 50, -0.03410],
    [11, 50, -0.60808], [12, 50, -0.00749], [13, 50, -0.08172], [14, 50, 0.04951],
    [15, 50, -0.01585], [18, 50, -0.10811], [19, 50, -0.02280], [20, 50, -0.00548],
    [27, 50, 0.00356], [29, 50, 0.02068], [30, 50, 0.00648], [35, 50, 0.00796],
    [36, 50, 0.00792], [37, 50, 0.04857], [38, 50, -0.00691], [39, 50, -0.01449],
    [40, 50, -0.11079], [41, 50, -0.10895], [42, 50, 0.08277], [43, 50, -0.00528],
    [44, 50, -0.80058], [45, 50, -0.15191], [46, 50, -0.08445], [47, 50, -0.01881],
    [49, 50, -0.07554],]
