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
      - {from: 0, latency: 6.827 us, rate: 6.163 GB/s, latency_90: [4.229 us, 11.02 us], rate_90: [2.396 GB/s, 15.86 GB/s]}
      - {from: 80264, latency: 8.862 us, rate: 10.5 GB/s, latency_90: [5.49 us, 14.31 us], rate_90: [4.08 GB/s, 27.01 GB/s]}
      - {from: 20547809, latency: 353.5 us, rate: 7.524 GB/s, latency_90: [219 us, 570.6 us], rate_90: [2.925 GB/s, 19.36 GB/s]}
  d2h_pageable:
    origin: fitted
    segments:
      - {from: 0, latency: 8.3 us, rate: 4.232 GB/s, latency_90: [5.549 us, 12.42 us], rate_90: [3.158 GB/s, 5.672 GB/s]}
      - {from: 20066, latency: 8.199 us, rate: 2.885 GB/s, latency_90: [5.481 us, 12.26 us], rate_90: [2.153 GB/s, 3.867 GB/s]}
      - {from: 23173, latency: 7.421 us, rate: 3.188 GB/s, latency_90: [4.961 us, 11.1 us], rate_90: [2.379 GB/s, 4.272 GB/s]}
      - {from: 92692, latency: 8.202 us, rate: 2.884 GB/s, latency_90: [5.483 us, 12.27 us], rate_90: [2.152 GB/s, 3.865 GB/s]}
      - {from: 113511, latency: 8.323 us, rate: 3.734 GB/s, latency_90: [5.564 us, 12.45 us], rate_90: [2.786 GB/s, 5.004 GB/s]}
      - {from: 1176515, latency: 56.62 us, rate: 5.432 GB/s, latency_90: [37.85 us, 84.7 us], rate_90: [4.053 GB/s, 7.28 GB/s]}
      - {from: 5932276, latency: 118.5 us, rate: 2.595 GB/s, latency_90: [79.25 us, 177.3 us], rate_90: [1.936 GB/s, 3.477 GB/s]}
      - {from: 23729102, latency: 58.54 us, rate: 5.255 GB/s, latency_90: [39.13 us, 87.56 us], rate_90: [3.921 GB/s, 7.042 GB/s]}
  d2d: {latency: 9.678us, rate: 703.7 GB/s, origin: assumed}
  kernel_reduce: {latency: 9.438us, rate: 473.9 GB/s, origin: assumed}
  host_copy:
    origin: fitted
    segments:
      - {from: 0, latency: 3.142 ns, rate: 349.5 GB/s, latency_90: [0.8429 ns, 11.71 ns], rate_90: [243.8 GB/s, 501.1 GB/s]}
      - {from: 313, latency: 6.179 ns, rate: 88.8 GB/s, latency_90: [1.658 ns, 23.03 ns], rate_90: [61.94 GB/s, 127.3 GB/s]}
      - {from: 28377, latency: 10.33 ns, rate: 22.8 GB/s, latency_90: [2.772 ns, 38.51 ns], rate_90: [15.9 GB/s, 32.69 GB/s]}
      - {from: 1112182, latency: 0 s, rate: 7.473 GB/s, latency_90: [0 s, 0 s], rate_90: [5.213 GB/s, 10.71 GB/s]}
      - {from: 5932276, latency: 0 s, rate: 5.703 GB/s, latency_90: [0 s, 0 s], rate_90: [3.978 GB/s, 8.175 GB/s]}
      - {from: 10273904, latency: 0 s, rate: 3.518 GB/s, latency_90: [0 s, 0 s], rate_90: [2.454 GB/s, 5.044 GB/s]}
      - {from: 23729102, latency: 0 s, rate: 3.847 GB/s, latency_90: [0 s, 0 s], rate_90: [2.684 GB/s, 5.516 GB/s]}
      - {from: 58117981, latency: 226 us, rate: 5.23 GB/s, latency_90: [60.63 us, 842.4 us], rate_90: [3.648 GB/s, 7.498 GB/s]}
  host_reduce:
    origin: fitted
    segments:
      - {from: 0, latency: 4.882 ns, rate: 23.51 GB/s, latency_90: [1.312 ns, 18.17 ns], rate_90: [8.797 GB/s, 62.83 GB/s]}
      - {from: 221, latency: 6.323 ns, rate: 33.34 GB/s, latency_90: [1.699 ns, 23.53 ns], rate_90: [12.48 GB/s, 89.1 GB/s]}
      - {from: 28377, latency: 0 s, rate: 24.74 GB/s, latency_90: [0 s, 0 s], rate_90: [9.257 GB/s, 66.12 GB/s]}
      - {from: 1112182, latency: 0 s, rate: 9.376 GB/s, latency_90: [0 s, 0 s], rate_90: [3.508 GB/s, 25.06 GB/s]}
      - {from: 10273904, latency: 0 s, rate: 5.8 GB/s, latency_90: [0 s, 0 s], rate_90: [2.17 GB/s, 15.5 GB/s]}
  first_touch:
    origin: fitted
    segments:
      - {from: 0, latency: 3.375 us, rate: 8.213 GB/s, rate_90: [4.227 GB/s, 15.96 GB/s]}
      - {from: 5136952, latency: 0 s, rate: 5.572 GB/s, rate_90: [2.868 GB/s, 10.83 GB/s]}
  gpu_switch: {latency: 135us, origin: assumed}
  ipc_copy:
    origin: fitted
    segments:
      - {from: 0, latency: 7.38 us, rate: 200.7 GB/s, latency_90: [5.458 us, 9.98 us], rate_90: [158.3 GB/s, 254.5 GB/s]}
      - {from: 46346, latency: 9.152 us, rate: 200.7 GB/s, latency_90: [6.768 us, 12.38 us], rate_90: [158.3 GB/s, 254.5 GB/s]}
      - {from: 92692, latency: 10.92 us, rate: 180.8 GB/s, latency_90: [8.076 us, 14.77 us], rate_90: [142.5 GB/s, 229.2 GB/s]}
  shared_memory:
    origin: fitted
    segments:
      - {from: 0, latency: 95.61 ns, rate: 6.534 GB/s, latency_90: [55.65 ns, 164.3 ns], rate_90: [5.403 GB/s, 7.9 GB/s]}
      - {from: 2, latency: 114.3 ns, rate: 6.534 GB/s, latency_90: [66.55 ns, 196.4 ns], rate_90: [5.403 GB/s, 7.9 GB/s]}
      - {from: 3, latency: 157.3 ns, rate: 6.534 GB/s, latency_90: [91.56 ns, 270.3 ns], rate_90: [5.403 GB/s, 7.9 GB/s]}
      - {from: 23, latency: 221.6 ns, rate: 4.939 GB/s, latency_90: [129 ns, 380.8 ns], rate_90: [4.085 GB/s, 5.972 GB/s]}
      - {from: 46, latency: 244 ns, rate: 4.486 GB/s, latency_90: [142 ns, 419.2 ns], rate_90: [3.71 GB/s, 5.424 GB/s]}
      - {from: 182, latency: 352 ns, rate: 3.11 GB/s, latency_90: [204.9 ns, 604.7 ns], rate_90: [2.572 GB/s, 3.761 GB/s]}
      - {from: 725, latency: 300.6 ns, rate: 3.641 GB/s, latency_90: [175 ns, 516.5 ns], rate_90: [3.011 GB/s, 4.403 GB/s]}
      - {from: 11587, latency: 211 ns, rate: 5.187 GB/s, latency_90: [122.8 ns, 362.6 ns], rate_90: [4.29 GB/s, 6.272 GB/s]}
      - {from: 92692, latency: 190.8 ns, rate: 5.737 GB/s, latency_90: [111.1 ns, 327.8 ns], rate_90: [4.744 GB/s, 6.936 GB/s]}
      - {from: 185384, latency: 168.5 ns, rate: 6.498 GB/s, latency_90: [98.05 ns, 289.4 ns], rate_90: [5.374 GB/s, 7.857 GB/s]}
  network:
    latency: 666.3 ns
    rate: 25 GB/s
    latency_90: [559.5 ns, 793.5 ns]
    rate_90: [22.49 GB/s, 25 GB/s]
    origin: fitted
  gdr_read: {latency: 1.587 us, latency_90: [1.273 us, 1.979 us], origin: fitted}
  gdr_write: {latency: 466 ns, latency_90: [135.7 ns, 1.6 us], origin: fitted}
  gdr_duplex: {latency: 0 s, rate: 16.56 GB/s, rate_90: [15.13 GB/s, 18.12 GB/s], origin: fitted}
  gdrcopy_h2d:
    latency: 237.7 ns
    rate: 10.78 GB/s
    latency_90: [185.6 ns, 304.3 ns]
    rate_90: [6.51 GB/s, 17.86 GB/s]
    origin: fitted
  gdrcopy_d2h:
    origin: fitted
    segments:
      - {from: 0, latency: 1.137 us, rate: 478.8 MB/s, latency_90: [607.7 ns, 2.126 us], rate_90: [406.8 MB/s, 563.6 MB/s]}
      - {from: 2, latency: 2.13 us, rate: 364.7 MB/s, latency_90: [1.139 us, 3.984 us], rate_90: [309.8 MB/s, 429.2 MB/s]}
      - {from: 23, latency: 1.762 us, rate: 440.9 MB/s, latency_90: [941.8 ns, 3.295 us], rate_90: [374.6 MB/s, 519 MB/s]}
      - {from: 182, latency: 1.622 us, rate: 478.8 MB/s, latency_90: [867.3 ns, 3.034 us], rate_90: [406.8 MB/s, 563.6 MB/s]}
      - {from: 725, latency: 1.709 us, rate: 454.5 MB/s, latency_90: [913.8 ns, 3.197 us], rate_90: [386.1 MB/s, 534.9 MB/s]}
      - {from: 5794, latency: 1.573 us, rate: 478.8 MB/s, latency_90: [841.1 ns, 2.942 us], rate_90: [406.8 MB/s, 563.6 MB/s]}

stacks:
  nccl:
    call: {latency: 8.083 us, latency_90: [7.52 us, 8.688 us], origin: fitted}
    launch: {latency: 7.863 us, latency_90: [1.206 us, 51.28 us], origin: fitted}
    ll:
      origin: fitted
      segments:
        - {from: 0, latency: 618.9 ns, rate: 5.232 GB/s, latency_90: [511.6 ns, 748.7 ns], rate_90: [4.496 GB/s, 6.089 GB/s]}
        - {from: 91, latency: 669.3 ns, rate: 4.838 GB/s, latency_90: [553.2 ns, 809.7 ns], rate_90: [4.157 GB/s, 5.631 GB/s]}
        - {from: 363, latency: 768.9 ns, rate: 4.212 GB/s, latency_90: [635.5 ns, 930.1 ns], rate_90: [3.619 GB/s, 4.902 GB/s]}
        - {from: 1449, latency: 702.8 ns, rate: 4.608 GB/s, latency_90: [580.9 ns, 850.2 ns], rate_90: [3.959 GB/s, 5.362 GB/s]}
        - {from: 5794, latency: 746.8 ns, rate: 4.336 GB/s, latency_90: [617.3 ns, 903.4 ns], rate_90: [3.726 GB/s, 5.046 GB/s]}
        - {from: 46346, latency: 721 ns, rate: 4.492 GB/s, latency_90: [595.9 ns, 872.2 ns], rate_90: [3.859 GB/s, 5.227 GB/s]}
    ll128:
      origin: fitted
      segments:
        - {from: 0, latency: 1.298 us, rate: 15.59 GB/s, latency_90: [696 ns, 2.422 us], rate_90: [8.178 GB/s, 29.72 GB/s]}
        - {from: 23173, latency: 1.59 us, rate: 12.73 GB/s, latency_90: [852.6 ns, 2.967 us], rate_90: [6.676 GB/s, 24.26 GB/s]}
        - {from: 185384, latency: 1.936 us, rate: 10.45 GB/s, latency_90: [1.038 us, 3.613 us], rate_90: [5.483 GB/s, 19.93 GB/s]}
    ll128_start: {latency: 58.97 us, latency_90: [44.63 us, 77.9 us], origin: fitted}
    ll_post:
      origin: fitted
      segments:
        - {from: 0, latency: 356.9 ns, rate: 5.763 GB/s, latency_90: [49.96 ns, 2.55 us]}
        - {from: 46346, latency: 409.7 ns, rate: 5.021 GB/s, latency_90: [57.35 ns, 2.927 us]}
    post:
      origin: fitted
      segments:
        - {from: 0, latency: 2.046 us, latency_90: [1.383 us, 3.027 us]}
        - {from: 5794, latency: 2.126 us, latency_90: [1.437 us, 3.145 us]}
    proxy: {latency: 728.7 ns, latency_90: [130.3 ns, 4.075 us], origin: fitted}
    simple:
      latency: 5.53 us
      rate: 12.05 GB/s
      latency_90: [2.867 us, 10.66 us]
      rate_90: [6.323 GB/s, 22.98 GB/s]
      origin: fitted
    simple_start: {latency: 39.69 us, latency_90: [30.32 us, 51.95 us], origin: fitted}
    tree_start: {latency: 5.328 us, latency_90: [1.299 us, 21.86 us], origin: fitted}
  openmpi-ucx:
    call: {latency: 68.73 ns, latency_90: [10.99 ns, 429.7 ns], origin: fitted}
    gdr:
      origin: fitted
      segments:
        - {from: 0, latency: 1.729 us, latency_90: [1.233 us, 2.425 us]}
        - {from: 92692, latency: 1.988 us, latency_90: [1.418 us, 2.787 us]}
    gpu_copy: {latency: 2.124 us, latency_90: [802.1 ns, 5.623 us], origin: fitted}
    ipc: {latency: 818.2 ns, latency_90: [147.7 ns, 4.533 us], origin: fitted}
    network_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 93.71 ns, rate: 1.804 GB/s, latency_90: [16 ns, 548.8 ns], rate_90: [1.375 GB/s, 2.366 GB/s]}
        - {from: 46, latency: 133.5 ns, rate: 1.266 GB/s, latency_90: [22.8 ns, 782 ns], rate_90: [964.6 MB/s, 1.661 GB/s]}
        - {from: 725, latency: 124 ns, rate: 1.363 GB/s, latency_90: [21.18 ns, 726.4 ns], rate_90: [1.038 GB/s, 1.788 GB/s]}
        - {from: 1449, latency: 104.9 ns, rate: 1.611 GB/s, latency_90: [17.91 ns, 614.3 ns], rate_90: [1.228 GB/s, 2.114 GB/s]}
        - {from: 2897, latency: 78.48 ns, rate: 2.153 GB/s, latency_90: [13.4 ns, 459.6 ns], rate_90: [1.641 GB/s, 2.825 GB/s]}
        - {from: 5794, latency: 40.26 ns, rate: 4.198 GB/s, latency_90: [6.875 ns, 235.8 ns], rate_90: [3.199 GB/s, 5.508 GB/s]}
    network_rendezvous:
      origin: fitted
      segments:
        - {from: 0, latency: 1.881 us, latency_90: [1.249 us, 2.834 us]}
        - {from: 23173, latency: 2.041 us, latency_90: [1.355 us, 3.074 us]}
    network_staged_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 246.2 ns, latency_90: [212 ns, 286 ns]}
        - {from: 3, latency: 234.6 ns, latency_90: [201.9 ns, 272.4 ns]}
        - {from: 91, latency: 257.6 ns, latency_90: [221.8 ns, 299.2 ns]}
        - {from: 182, latency: 279.3 ns, latency_90: [240.5 ns, 324.4 ns]}
        - {from: 363, latency: 390.2 ns, latency_90: [336 ns, 453.2 ns]}
        - {from: 1449, latency: 449.8 ns, latency_90: [387.2 ns, 522.4 ns]}
    node_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 109.1 ns, rate: 3.929 GB/s, latency_90: [44.92 ns, 264.9 ns], rate_90: [3.173 GB/s, 4.865 GB/s]}
        - {from: 46, latency: 114.6 ns, rate: 3.739 GB/s, latency_90: [47.2 ns, 278.3 ns], rate_90: [3.02 GB/s, 4.63 GB/s]}
        - {from: 182, latency: 144.4 ns, rate: 2.969 GB/s, latency_90: [59.45 ns, 350.5 ns], rate_90: [2.398 GB/s, 3.676 GB/s]}
        - {from: 725, latency: 114.6 ns, rate: 3.739 GB/s, latency_90: [47.2 ns, 278.3 ns], rate_90: [3.02 GB/s, 4.63 GB/s]}
        - {from: 1449, latency: 125.5 ns, rate: 3.414 GB/s, latency_90: [51.69 ns, 304.8 ns], rate_90: [2.758 GB/s, 4.228 GB/s]}
        - {from: 2897, latency: 114.6 ns, rate: 3.739 GB/s, latency_90: [47.2 ns, 278.3 ns], rate_90: [3.02 GB/s, 4.63 GB/s]}
        - {from: 5794, latency: 96.79 ns, rate: 4.428 GB/s, latency_90: [39.86 ns, 235 ns], rate_90: [3.576 GB/s, 5.482 GB/s]}
    node_rendezvous: {latency: 734.2 ns, latency_90: [304.4 ns, 1.77 us], origin: fitted}
    node_staged_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 521 ns, rate: 6.379 GB/s, latency_90: [100.6 ns, 2.7 us], rate_90: [2.447 GB/s, 16.63 GB/s]}
        - {from: 725, latency: 600.3 ns, rate: 5.537 GB/s, latency_90: [115.9 ns, 3.11 us], rate_90: [2.123 GB/s, 14.44 GB/s]}
    receive: {latency: 153.7 ns, latency_90: [87.22 ns, 270.8 ns], origin: fitted}
    send: {latency: 164.9 ns, latency_90: [102.8 ns, 264.4 ns], origin: fitted}

fit:
  # The measurements.
  sources:
    - abci-a100/points.csv
  # Their largest jobs, their sizes, and half the 90% interval of log time in cross-validation.
  measured:
    - {stack: nccl, op: allreduce, buffers: DD, nodes: 4, ranks: 32, from: 4, to: 33554432, scatter: 0.246}
    - {stack: nccl, op: bcast, buffers: DD, nodes: 4, ranks: 32, from: 4, to: 33554432, scatter: 0.310}
    - {stack: openmpi-ucx, op: allreduce, buffers: DD, nodes: 4, ranks: 32, from: 4, to: 33554432, scatter: 0.088}
    - {stack: openmpi-ucx, op: allreduce, buffers: HH, nodes: 4, ranks: 32, from: 4, to: 33554432, scatter: 0.183}
    - {stack: openmpi-ucx, op: bcast, buffers: DD, nodes: 4, ranks: 32, from: 1, to: 33554432, scatter: 0.130}
    - {stack: openmpi-ucx, op: bcast, buffers: HH, nodes: 4, ranks: 32, from: 1, to: 33554432, scatter: 0.317}
    - {stack: openmpi-ucx, op: bw, buffers: DD, nodes: 2, ranks: 16, from: 1, to: 4194304, scatter: 0.529}
    - {stack: openmpi-ucx, op: bw, buffers: HH, nodes: 2, ranks: 16, from: 1, to: 4194304, scatter: 0.647}
    - {stack: openmpi-ucx, op: latency, buffers: DD, nodes: 2, ranks: 16, from: 0, to: 4194304, scatter: 0.431}
    - {stack: openmpi-ucx, op: latency, buffers: HH, nodes: 2, ranks: 16, from: 0, to: 4194304, scatter: 0.485}
  # Standard deviations of the parameters' logarithms.
  parameters:
    - {cost: h2d_pageable, of: latency, deviation: 0.2911}
    - {cost: h2d_pageable, of: rate, deviation: 0.5744}
    - {cost: d2h_pageable, of: latency, deviation: 0.2448}
    - {cost: d2h_pageable, of: rate, deviation: 0.178}
    - {cost: ipc_copy, of: latency, deviation: 0.1834}
    - {cost: ipc_copy, of: rate, deviation: 0.1444}
    - {cost: host_copy, of: latency, deviation: 0.7999}
    - {cost: host_copy, of: rate, deviation: 0.219}
    - {cost: host_reduce, of: latency, deviation: 0.7989}
    - {cost: host_reduce, of: rate, deviation: 0.5976}
    - {cost: shared_memory, of: latency, deviation: 0.329}
    - {cost: shared_memory, of: rate, deviation: 0.1155}
    - {cost: network, of: latency, deviation: 0.1062}
    - {cost: network, of: rate, deviation: 0.06442}
    - {cost: gdr_read, of: latency, deviation: 0.1341}
    - {cost: gdr_write, of: latency, deviation: 0.7499}
    - {cost: gdr_duplex, of: rate, deviation: 0.05484}
    - {cost: gdrcopy_h2d, of: latency, deviation: 0.1503}
    - {cost: gdrcopy_h2d, of: rate, deviation: 0.3067}
    - {cost: gdrcopy_d2h, of: latency, deviation: 0.3806}
    - {cost: gdrcopy_d2h, of: rate, deviation: 0.09906}
    - {cost: first_touch, of: rate, deviation: 0.4038}
    - {stack: nccl, cost: call, of: latency, deviation: 0.04388}
    - {stack: nccl, cost: launch, of: latency, deviation: 1.14}
    - {stack: nccl, cost: ll, of: latency, deviation: 0.1158}
    - {stack: nccl, cost: ll, of: rate, deviation: 0.0922}
    - {stack: nccl, cost: ll128, of: latency, deviation: 0.379}
    - {stack: nccl, cost: ll128, of: rate, deviation: 0.3922}
    - {stack: nccl, cost: ll128_start, of: latency, deviation: 0.1693}
    - {stack: nccl, cost: ll_post, of: latency, deviation: 1.195}
    - {stack: nccl, cost: post, of: latency, deviation: 0.2381}
    - {stack: nccl, cost: proxy, of: latency, deviation: 1.046}
    - {stack: nccl, cost: simple, of: latency, deviation: 0.3993}
    - {stack: nccl, cost: simple, of: rate, deviation: 0.3922}
    - {stack: nccl, cost: simple_start, of: latency, deviation: 0.1637}
    - {stack: nccl, cost: tree_start, of: latency, deviation: 0.8582}
    - {stack: openmpi-ucx, cost: call, of: latency, deviation: 1.114}
    - {stack: openmpi-ucx, cost: gdr, of: latency, deviation: 0.2055}
    - {stack: openmpi-ucx, cost: gpu_copy, of: latency, deviation: 0.5919}
    - {stack: openmpi-ucx, cost: ipc, of: latency, deviation: 1.041}
    - {stack: openmpi-ucx, cost: network_eager, of: latency, deviation: 1.074}
    - {stack: openmpi-ucx, cost: network_eager, of: rate, deviation: 0.1651}
    - {stack: openmpi-ucx, cost: network_rendezvous, of: latency, deviation: 0.2491}
    - {stack: openmpi-ucx, cost: network_staged_eager, of: latency, deviation: 0.09101}
    - {stack: openmpi-ucx, cost: node_eager, of: latency, deviation: 0.5393}
    - {stack: openmpi-ucx, cost: node_eager, of: rate, deviation: 0.1299}
    - {stack: openmpi-ucx, cost: node_rendezvous, of: latency, deviation: 0.5351}
    - {stack: openmpi-ucx, cost: node_staged_eager, of: latency, deviation: 1}
    - {stack: openmpi-ucx, cost: node_staged_eager, of: rate, deviation: 0.5826}
    - {stack: openmpi-ucx, cost: receive, of: latency, deviation: 0.3444}
    - {stack: openmpi-ucx, cost: send, of: latency, deviation: 0.2872}
  # Between two parameters, numbered from 0.
  correlations: [
    [0, 2, -0.17231], [1, 2, -0.00975], [0, 3, -0.01512], [1, 3, -0.64011],
    [2, 3, -0.02912], [0, 4, 0.17285], [1, 4, -0.00564], [2, 4, 0.48577],
    [3, 4, -0.00208], [2, 5, 0.00562], [4, 5, -0.01936], [0, 7, 0.00261],
    [1, 7, -0.03999], [2, 7, -0.01050], [3, 7, -0.05210], [4, 7, -0.00681],
    [7, 9, -0.00591], [1, 10, 0.00210], [2, 10, 0.00743], [3, 10, -0.04459],
    [4, 10, -0.01546], [7, 10, -0.01739], [0, 11, 0.00235], [1, 11, -0.00204],
    [3, 11, -0.02872], [7, 11, -0.59881], [9, 11, 0.00522], [10, 11, -0.01177],
    [1, 12, -0.00377], [3, 12, 0.01337], [4, 12, -0.01073], [7, 12, -0.00630],
    [9, 12, -0.01119], [10, 12, 0.01001], [11, 12, 0.00479], [3, 13, 0.00218],
    [6, 13, 0.00202], [7, 13, 0.00365], [8, 13, 0.00771], [10, 13, 0.04122],
    [12, 13, -0.10374], [2, 14, -0.00301], [3, 14, -0.00500], [4, 14, 0.01322],
    [5, 14, 0.00244], [7, 14, 0.00404], [8, 14, 0.00371], [9, 14, 0.00501],
    [10, 14, 0.01691], [11, 14, -0.00215], [12, 14, -0.43751], [13, 14, 0.05450],
    [0, 15, 0.00250], [2, 15, 0.00712], [4, 15, -0.02428], [12, 15, -0.05235],
    [13, 15, 0.00540], [14, 15, -0.00914], [2, 16, -0.00446], [4, 16, 0.01558],
    [5, 16, 0.02107], [10, 16, 0.00238], [12, 16, -0.02392], [13, 16, 0.00331],
    [14, 16, -0.02919], [15, 16, -0.06458], [14, 17, -0.21815], [15, 17, 0.00659],
    [16, 17, 0.04462], [12, 18, 0.00258], [15, 18, 0.00598], [16, 18, -0.09275],
    [17, 18, -0.53457], [10, 19, -0.04299], [12, 19, -0.00369], [13, 19, -0.00242],
    [14, 19, -0.00735], [17, 19, -0.02236], [18, 19, 0.01395], [3, 20, -0.00260],
    [4, 20, -0.00634], [8, 20, -0.00208], [10, 20, 0.04183], [12, 20, 0.00912],
    [14, 20, 0.01483], [17, 20, -0.00731], [19, 20, 0.12117], [0, 21, -0.00903],
    [1, 21, -0.13022], [2, 21, 0.01214], [3, 21, -0.04568], [7, 21, -0.12727],
    [10, 21, 0.01555], [11, 21, 0.02226], [12, 21, -0.00219], [5, 22, 0.01726],
    [15, 22, 0.00650], [16, 22, 0.00206], [4, 23, 0.00223], [5, 23, -0.13344],
    [12, 23, 0.00215], [14, 23, -0.00331], [16, 23, -0.02380], [18, 23, 0.00222],
    [22, 23, -0.12417], [5, 24, -0.01037], [12, 24, -0.01041], [14, 24, 0.00832],
    [15, 24, -0.04664], [16, 24, 0.00351], [22, 24, -0.28703], [23, 24, 0.00964],
    [5, 25, 0.00436], [12, 25, -0.00235], [15, 25, -0.01048], [16, 25, 0.00239],
    [22, 25, -0.19795], [23, 25, -0.04109], [24, 25, -0.14700], [5, 26, 0.03910],
    [12, 26, 0.00329], [14, 26, -0.00583], [16, 26, -0.01667], [22, 26, 0.00464],
    [23, 26, -0.05566], [24, 26, 0.01660], [25, 26, 0.00303], [5, 27, 0.00642],
    [16, 27, -0.05760], [17, 27, -0.00235], [18, 27, 0.00534], [23, 27, -0.01278],
    [24, 27, -0.00331], [5, 28, -0.11664], [12, 28, 0.01070], [14, 28, -0.01527],
    [15, 28, 0.01510], [16, 28, -0.06845], [18, 28, 0.00638], [22, 28, -0.01252],
    [23, 28, -0.20429], [24, 28, 0.05884], [25, 28, 0.02193], [26, 28, -0.38989],
    [27, 28, -0.07824], [15, 29, -0.00885], [22, 29, -0.04787], [23, 29, -0.00467],
    [24, 29, 0.00578], [25, 29, -0.01009], [26, 29, 0.00282], [28, 29, 0.01135],
    [5, 30, 0.05699], [12, 30, -0.01335], [14, 30, -0.00390], [15, 30, -0.10132],
    [16, 30, 0.02064], [17, 30, 0.00326], [22, 30, 0.02175], [23, 30, -0.07545],
    [24, 30, -0.07154], [25, 30, -0.02435], [26, 30, -0.04471], [27, 30, 0.02066],
    [28, 30, -0.25562], [29, 30, -0.01579], [4, 31, 0.00289], [5, 31, -0.00499],
    [12, 31, -0.02270], [13, 31, 0.00236], [14, 31, 0.01615], [15, 31, -0.11176],
    [16, 31, -0.01268], [17, 31, -0.00217], [22, 31, 0.01850], [23, 31, -0.00243],
    [24, 31, -0.12985], [25, 31, -0.02893], [26, 31, 0.00230], [27, 31, -0.01199],
    [28, 31, 0.03040], [29, 31, -0.02460], [30, 31, -0.28117], [5, 32, -0.02156],
    [16, 32, -0.00803], [23, 32, -0.00465], [28, 32, 0.00513], [30, 32, -0.00224],
    [5, 33, -0.06752], [15, 33, 0.00251], [16, 33, -0.03254], [18, 33, 0.00302],
    [23, 33, -0.00585], [28, 33, 0.01505], [30, 33, -0.00932], [32, 33, -0.01043],
    [2, 34, -0.00257], [4, 34, 0.00886], [5, 34, -0.46011], [16, 34, -0.01341],
    [22, 34, -0.05320], [23, 34, 0.01583], [24, 34, 0.01920], [25, 34, 0.01038],
    [26, 34, -0.01542], [27, 34, -0.00214], [28, 34, 0.06628], [29, 34, 0.00316],
    [30, 34, -0.02424], [32, 34, -0.00502], [33, 34, 0.01116], [4, 35, 0.00407],
    [5, 35, -0.01414], [12, 35, -0.02788], [13, 35, 0.00294], [14, 35, 0.01925],
    [15, 35, -0.13271], [16, 35, 0.01758], [22, 35, 0.01328], [23, 35, 0.02829],
    [24, 35, -0.25677], [25, 35, 0.06876], [27, 35, 0.00219], [28, 35, 0.05404],
    [29, 35, -0.02049], [30, 35, -0.27843], [31, 35, -0.36846], [33, 35, 0.00205],
    [34, 35, 0.00452], [3, 36, 0.01222], [4, 36, 0.00648], [7, 36, -0.00456],
    [10, 36, -0.41515], [11, 36, 0.00339], [12, 36, 0.00753], [13, 36, -0.00310],
    [14, 36, -0.00242], [19, 36, -0.00668], [20, 36, 0.00928], [21, 36, -0.00202],
    [0, 37, 0.01202], [2, 37, 0.03388], [4, 37, -0.11643], [5, 37, 0.00358],
    [12, 37, -0.07218], [13, 37, 0.00743], [14, 37, -0.02290], [15, 37, -0.15480],
    [16, 37, -0.10443], [17, 37, 0.01045], [18, 37, 0.01023], [23, 37, 0.00203],
    [24, 37, 0.00800], [27, 37, 0.00692], [28, 37, 0.00498], [30, 37, 0.01692],
    [31, 37, 0.02186], [33, 37, 0.00295], [35, 37, 0.02207], [0, 38, -0.29651],
    [1, 38, 0.00969], [2, 38, -0.83347], [3, 38, 0.00497], [4, 38, -0.58277],
    [5, 38, -0.00673], [7, 38, 0.01259], [10, 38, -0.00746], [12, 38, -0.00395],
    [13, 38, 0.00225], [14, 38, 0.00554], [15, 38, -0.00844], [16, 38, 0.00552],
    [20, 38, -0.00284], [34, 38, 0.00308], [36, 38, 0.00493], [37, 38, -0.04050],
    [0, 39, 0.03969], [2, 39, 0.11154], [4, 39, -0.38451], [5, 39, -0.01855],
    [10, 39, -0.00272], [12, 39, 0.01122], [14, 39, -0.01144], [15, 39, 0.02034],
    [16, 39, -0.01394], [20, 39, -0.00582], [23, 39, 0.00278], [28, 39, 0.00348],
    [30, 39, -0.00339], [31, 39, -0.00229], [34, 39, 0.00858], [35, 39, -0.00299],
    [37, 39, 0.09750], [38, 39, -0.13385], [1, 40, 0.00637], [2, 40, -0.00307],
    [3, 40, -0.01974], [4, 40, 0.01107], [9, 40, 0.00673], [10, 40, -0.06708],
    [11, 40, 0.00311], [12, 40, -0.58242], [13, 40, 0.06542], [14, 40, 0.27297],
    [15, 40, 0.03064], [16, 40, 0.01529], [19, 40, 0.00210], [21, 40, 0.00309],
    [24, 40, 0.00610], [26, 40, -0.00205], [28, 40, -0.00662], [30, 40, 0.00750],
    [31, 40, 0.01321], [35, 40, 0.01630], [36, 40, 0.03074], [37, 40, 0.04255],
    [39, 40, -0.00535], [0, 41, -0.00205], [1, 41, 0.00605], [2, 41, 0.00351],
    [3, 41, -0.03725], [7, 41, -0.00560], [8, 41, 0.00463], [10, 41, 0.04624],
    [11, 41, 0.00377], [12, 41, -0.08192], [13, 41, 0.02139], [14, 41, 0.04426],
    [15, 41, 0.00422], [16, 41, 0.00266], [19, 41, -0.00222], [21, 41, 0.00852],
    [35, 41, 0.00233], [36, 41, -0.00341], [37, 41, 0.00577], [38, 41, 0.00238],
    [40, 41, -0.10831], [3, 42, -0.02176], [7, 42, -0.00863], [9, 42, -0.00768],
    [10, 42, -0.00210], [11, 42, -0.00635], [12, 42, -0.18242], [13, 42, -0.09604],
    [14, 42, 0.08057], [15, 42, 0.00955], [16, 42, 0.00439], [21, 42, 0.00740],
    [30, 42, 0.00242], [31, 42, 0.00414], [35, 42, 0.00509], [37, 42, 0.01316],
    [39, 42, -0.00204], [40, 42, 0.10702], [41, 42, 0.01635], [4, 43, -0.00296],
    [12, 43, 0.00251], [14, 43, -0.26785], [15, 43, 0.01121], [16, 43, 0.00493],
    [17, 43, -0.15823], [18, 43, 0.11529], [19, 43, 0.00718], [20, 43, -0.00582],
    [28, 43, 0.00408], [30, 43, 0.00300], [31, 43, -0.00203], [35, 43, -0.00257],
    [37, 43, 0.01865], [39, 43, 0.00232], [2, 44, -0.01091], [3, 44, 0.03860],
    [4, 44, 0.01573], [6, 44, -0.01044], [7, 44, 0.02329], [8, 44, -0.04141],
    [10, 44, -0.64951], [11, 44, 0.00809], [13, 44, -0.05304], [19, 44, 0.03732],
    [20, 44, -0.02382], [21, 44, -0.01556], [36, 44, -0.10857], [38, 44, -0.00303],
    [39, 44, 0.00319], [40, 44, 0.02811], [41, 44, -0.03397], [42, 44, 0.00430],
    [1, 45, -0.00273], [2, 45, 0.00302], [3, 45, -0.05992], [7, 45, -0.04026],
    [10, 45, 0.23927], [11, 45, 0.01397], [12, 45, 0.06926], [13, 45, -0.01898],
    [14, 45, -0.03849], [15, 45, -0.00346], [19, 45, -0.01016], [20, 45, 0.01470],
    [21, 45, 0.02336], [36, 45, 0.12233], [37, 45, -0.00479], [38, 45, -0.01091],
    [40, 45, -0.05623], [41, 45, -0.16428], [42, 45, -0.00941], [44, 45, -0.50072],
    [0, 46, -0.00400], [1, 46, 0.01543], [2, 46, 0.00525], [3, 46, -0.09121],
    [7, 46, 0.23686], [9, 46, -0.00560], [10, 46, -0.01785], [11, 46, -0.62627],
    [12, 46, -0.01027], [13, 46, -0.00931], [21, 46, 0.03733], [36, 46, 0.04421],
    [38, 46, -0.00279], [40, 46, 0.01380], [41, 46, 0.00463], [42, 46, -0.01171],
    [44, 46, -0.01313], [45, 46, -0.00889], [4, 47, -0.00211], [10, 47, -0.00460],
    [12, 47, 0.00334], [14, 47, -0.00261], [17, 47, -0.00490], [18, 47, 0.00303],
    [19, 47, -0.96456], [20, 47, -0.23655], [39, 47, -0.00207], [44, 47, 0.00635],
    [10, 48, -0.00415], [14, 48, -0.00300], [19, 48, 0.04354], [20, 48, -0.32676],
    [44, 48, 0.00282], [47, 48, -0.03993], [0, 49, -0.00339], [2, 49, -0.00748],
    [3, 49, -0.02394], [4, 49, 0.01172], [6, 49, -0.01613], [7, 49, -0.02171],
    [8, 49, -0.05848], [10, 49, -0.31129], [11, 49, 0.00339], [12, 49, -0.08522],
    [13, 49, -0.12003], [14, 49, -0.02279], [15, 49, 0.00465], [16, 49, -0.00383],
    [19, 49, 0.02213], [21, 49, 0.00984], [35, 49, 0.00207], [36, 49, 0.01778],
    [37, 49, 0.00665], [38, 49, -0.01443], [41, 49, -0.12103], [42, 49, 0.02238],
    [44, 49, 0.43144], [45, 49, 0.09162], [46, 49, 0.08062], [47, 49, 0.00498],
    [0, 50, 0.00350], [2, 50, 0.00764], [3, 50, 0.02519], [4, 50, -0.01233],
    [6, 50, 0.01566], [7, 50, 0.02242], [8, 50, 0.05696], [10, 50, 0.26133],
    [11, 50, -0.00416], [12, 50, -0.01369], [13, 50, 0.11738], [14, 50, 0.02961],
    [16, 50, 0.00408], [19, 50, -0.02148], [20, 50, -0.01018], [21, 50, -0.01013],
    [36, 50, -0.02333], [38, 50, 0.01434], [39, 50, -0.00317], [40, 50, -0.01659],
    [41, 50, 0.12230], [42, 50, -0.00843], [44, 50, -0.49105], [45, 50, -0.09845],
    [46, 50, -0.08137], [47, 50, -0.00680], [49, 50, -0.93039],]
