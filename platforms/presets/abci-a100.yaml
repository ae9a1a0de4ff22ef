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
      - {from: 0, latency: 6.598 us, rate: 6.242 GB/s, latency_90: [4.087 us, 10.65 us], rate_90: [2.44 GB/s, 15.97 GB/s]}
      - {from: 80264, latency: 8.566 us, rate: 10.33 GB/s, latency_90: [5.305 us, 13.83 us], rate_90: [4.039 GB/s, 26.43 GB/s]}
      - {from: 20547809, latency: 341.6 us, rate: 7.62 GB/s, latency_90: [211.6 us, 551.6 us], rate_90: [2.978 GB/s, 19.49 GB/s]}
  d2h_pageable:
    origin: fitted
    segments:
      - {from: 0, latency: 8.47 us, rate: 4.231 GB/s, latency_90: [5.646 us, 12.7 us], rate_90: [3.172 GB/s, 5.643 GB/s]}
      - {from: 11587, latency: 8.067 us, rate: 4.442 GB/s, latency_90: [5.378 us, 12.1 us], rate_90: [3.331 GB/s, 5.925 GB/s]}
      - {from: 20066, latency: 7.968 us, rate: 3.029 GB/s, latency_90: [5.312 us, 11.95 us], rate_90: [2.271 GB/s, 4.04 GB/s]}
      - {from: 23173, latency: 7.186 us, rate: 3.358 GB/s, latency_90: [4.791 us, 10.78 us], rate_90: [2.518 GB/s, 4.479 GB/s]}
      - {from: 92692, latency: 8.196 us, rate: 2.945 GB/s, latency_90: [5.464 us, 12.29 us], rate_90: [2.208 GB/s, 3.928 GB/s]}
      - {from: 113511, latency: 8.317 us, rate: 3.812 GB/s, latency_90: [5.545 us, 12.47 us], rate_90: [2.858 GB/s, 5.084 GB/s]}
      - {from: 1176515, latency: 56.58 us, rate: 5.546 GB/s, latency_90: [37.72 us, 84.87 us], rate_90: [4.158 GB/s, 7.397 GB/s]}
      - {from: 5932276, latency: 138.1 us, rate: 2.273 GB/s, latency_90: [92.04 us, 207.1 us], rate_90: [1.704 GB/s, 3.032 GB/s]}
      - {from: 11864551, latency: 48.97 us, rate: 5.705 GB/s, latency_90: [32.64 us, 73.45 us], rate_90: [4.277 GB/s, 7.608 GB/s]}
  d2d: {latency: 9.678us, rate: 703.7 GB/s, origin: assumed}
  kernel_reduce: {latency: 9.438us, rate: 473.9 GB/s, origin: assumed}
  host_copy:
    origin: fitted
    segments:
      - {from: 0, latency: 2.837 ns, rate: 431.6 GB/s, latency_90: [0.7613 ns, 10.57 ns], rate_90: [286.7 GB/s, 649.8 GB/s]}
      - {from: 313, latency: 5.58 ns, rate: 109.7 GB/s, latency_90: [1.497 ns, 20.8 ns], rate_90: [72.84 GB/s, 165.1 GB/s]}
      - {from: 28377, latency: 9.329 ns, rate: 31.32 GB/s, latency_90: [2.503 ns, 34.77 ns], rate_90: [20.81 GB/s, 47.15 GB/s]}
      - {from: 1112182, latency: 0 s, rate: 10.27 GB/s, latency_90: [0 s, 0 s], rate_90: [6.819 GB/s, 15.45 GB/s]}
      - {from: 5932276, latency: 0 s, rate: 7.197 GB/s, latency_90: [0 s, 0 s], rate_90: [4.781 GB/s, 10.83 GB/s]}
      - {from: 10273904, latency: 0 s, rate: 4.44 GB/s, latency_90: [0 s, 0 s], rate_90: [2.95 GB/s, 6.684 GB/s]}
      - {from: 58117981, latency: 242.9 us, rate: 6.036 GB/s, latency_90: [65.17 us, 905.3 us], rate_90: [4.01 GB/s, 9.086 GB/s]}
  host_reduce:
    origin: fitted
    segments:
      - {from: 0, latency: 4.981 ns, rate: 23.51 GB/s, latency_90: [1.342 ns, 18.49 ns]}
      - {from: 221, latency: 6.452 ns, rate: 33.34 GB/s, latency_90: [1.738 ns, 23.95 ns]}
      - {from: 28377, latency: 0 s, rate: 24.74 GB/s, latency_90: [0 s, 0 s]}
      - {from: 1112182, latency: 0 s, rate: 9.376 GB/s, latency_90: [0 s, 0 s]}
      - {from: 10273904, latency: 0 s, rate: 5.8 GB/s, latency_90: [0 s, 0 s]}
  first_touch:
    origin: fitted
    segments:
      - {from: 0, latency: 2.339 us, rate: 8.147 GB/s, rate_90: [4.352 GB/s, 15.25 GB/s]}
      - {from: 5136952, latency: 0 s, rate: 7.974 GB/s, rate_90: [4.26 GB/s, 14.93 GB/s]}
  gpu_switch: {latency: 135us, origin: assumed}
  ipc_copy:
    origin: fitted
    segments:
      - {from: 0, latency: 6.846 us, rate: 199.5 GB/s, latency_90: [5.158 us, 9.086 us], rate_90: [159.8 GB/s, 249.1 GB/s]}
      - {from: 46346, latency: 9.138 us, rate: 199.5 GB/s, latency_90: [6.885 us, 12.13 us], rate_90: [159.8 GB/s, 249.1 GB/s]}
      - {from: 92692, latency: 11.45 us, rate: 177.5 GB/s, latency_90: [8.627 us, 15.2 us], rate_90: [142.2 GB/s, 221.6 GB/s]}
  shared_memory:
    origin: fitted
    segments:
      - {from: 0, latency: 60.9 ns, rate: 5.715 GB/s, latency_90: [37.61 ns, 98.61 ns], rate_90: [4.879 GB/s, 6.694 GB/s]}
      - {from: 1, latency: 264.1 ns, rate: 4.407 GB/s, latency_90: [163.1 ns, 427.6 ns], rate_90: [3.762 GB/s, 5.162 GB/s]}
      - {from: 23, latency: 364.7 ns, rate: 3.192 GB/s, latency_90: [225.2 ns, 590.5 ns], rate_90: [2.725 GB/s, 3.739 GB/s]}
      - {from: 182, latency: 504.4 ns, rate: 2.308 GB/s, latency_90: [311.5 ns, 816.7 ns], rate_90: [1.97 GB/s, 2.703 GB/s]}
      - {from: 725, latency: 355.7 ns, rate: 3.272 GB/s, latency_90: [219.7 ns, 576 ns], rate_90: [2.793 GB/s, 3.833 GB/s]}
      - {from: 11587, latency: 246.1 ns, rate: 4.729 GB/s, latency_90: [152 ns, 398.5 ns], rate_90: [4.038 GB/s, 5.54 GB/s]}
      - {from: 185384, latency: 194 ns, rate: 5.715 GB/s, latency_90: [119.8 ns, 314.1 ns], rate_90: [4.879 GB/s, 6.694 GB/s]}
      - {from: 741535, latency: 211.5 ns, rate: 5.503 GB/s, latency_90: [130.6 ns, 342.5 ns], rate_90: [4.698 GB/s, 6.447 GB/s]}
  network:
    latency: 806.9 ns
    rate: 24.93 GB/s
    latency_90: [670.6 ns, 970.9 ns]
    rate_90: [22.88 GB/s, 25 GB/s]
    origin: fitted
  gdr_read: {latency: 1.554 us, latency_90: [1.26 us, 1.918 us], origin: fitted}
  gdr_write: {latency: 296.4 ns, latency_90: [87.05 ns, 1.009 us], origin: fitted}
  gdr_duplex: {latency: 0 s, rate: 15.44 GB/s, rate_90: [14.21 GB/s, 16.77 GB/s], origin: fitted}
  gdrcopy_h2d:
    origin: fitted
    segments:
      - {from: 0, latency: 212.8 ns, rate: 10.58 GB/s, latency_90: [175.5 ns, 258.1 ns], rate_90: [6.656 GB/s, 16.83 GB/s]}
      - {from: 5794, latency: 196.2 ns, rate: 10.58 GB/s, latency_90: [161.8 ns, 237.9 ns], rate_90: [6.656 GB/s, 16.83 GB/s]}
  gdrcopy_d2h:
    origin: fitted
    segments:
      - {from: 0, latency: 899 ns, rate: 474.9 MB/s, latency_90: [464.5 ns, 1.74 us], rate_90: [400.6 MB/s, 562.8 MB/s]}
      - {from: 2, latency: 1.91 us, rate: 364.1 MB/s, latency_90: [986.9 ns, 3.696 us], rate_90: [307.2 MB/s, 431.6 MB/s]}
      - {from: 23, latency: 1.52 us, rate: 457.6 MB/s, latency_90: [785.2 ns, 2.941 us], rate_90: [386.1 MB/s, 542.4 MB/s]}
      - {from: 182, latency: 1.349 us, rate: 474.9 MB/s, latency_90: [697.2 ns, 2.611 us], rate_90: [400.6 MB/s, 562.8 MB/s]}
      - {from: 725, latency: 1.465 us, rate: 474.9 MB/s, latency_90: [756.8 ns, 2.835 us], rate_90: [400.6 MB/s, 562.8 MB/s]}
      - {from: 5794, latency: 1.261 us, rate: 474.9 MB/s, latency_90: [651.6 ns, 2.441 us], rate_90: [400.6 MB/s, 562.8 MB/s]}

stacks:
  nccl:
    call: {latency: 8.107 us, latency_90: [7.586 us, 8.664 us], origin: fitted}
    flush: {latency: 5.858 us, latency_90: [817.7 ns, 41.97 us], origin: fitted}
    launch: {latency: 6.434 us, latency_90: [960.5 ns, 43.1 us], origin: fitted}
    ll:
      origin: fitted
      segments:
        - {from: 0, latency: 596.2 ns, rate: 5.432 GB/s, latency_90: [497.2 ns, 714.9 ns], rate_90: [4.709 GB/s, 6.264 GB/s]}
        - {from: 46, latency: 642.2 ns, rate: 5.042 GB/s, latency_90: [535.6 ns, 770.1 ns], rate_90: [4.372 GB/s, 5.815 GB/s]}
        - {from: 182, latency: 688.3 ns, rate: 4.704 GB/s, latency_90: [574.1 ns, 825.4 ns], rate_90: [4.079 GB/s, 5.426 GB/s]}
        - {from: 363, latency: 778.4 ns, rate: 4.16 GB/s, latency_90: [649.2 ns, 933.4 ns], rate_90: [3.607 GB/s, 4.798 GB/s]}
        - {from: 1449, latency: 665.8 ns, rate: 4.864 GB/s, latency_90: [555.2 ns, 798.3 ns], rate_90: [4.217 GB/s, 5.61 GB/s]}
        - {from: 5794, latency: 718.4 ns, rate: 4.508 GB/s, latency_90: [599.1 ns, 861.4 ns], rate_90: [3.909 GB/s, 5.199 GB/s]}
        - {from: 23173, latency: 789.1 ns, rate: 4.104 GB/s, latency_90: [658.1 ns, 946.2 ns], rate_90: [3.558 GB/s, 4.733 GB/s]}
        - {from: 46346, latency: 743.4 ns, rate: 4.356 GB/s, latency_90: [620 ns, 891.4 ns], rate_90: [3.777 GB/s, 5.024 GB/s]}
    ll128:
      origin: fitted
      segments:
        - {from: 0, latency: 992.4 ns, rate: 20.69 GB/s, latency_90: [535.6 ns, 1.839 us], rate_90: [10.86 GB/s, 39.39 GB/s]}
        - {from: 23173, latency: 1.275 us, rate: 16.1 GB/s, latency_90: [688.3 ns, 2.363 us], rate_90: [8.455 GB/s, 30.65 GB/s]}
        - {from: 185384, latency: 1.62 us, rate: 12.67 GB/s, latency_90: [874.4 ns, 3.001 us], rate_90: [6.655 GB/s, 24.13 GB/s]}
    ll128_start: {latency: 59.48 us, latency_90: [45.54 us, 77.68 us], origin: fitted}
    post:
      origin: fitted
      segments:
        - {from: 0, latency: 1.72 us, latency_90: [615.1 ns, 4.811 us]}
        - {from: 2897, latency: 2.051 us, latency_90: [733.4 ns, 5.736 us]}
    proxy: {latency: 682.4 ns, latency_90: [102.5 ns, 4.545 us], origin: fitted}
    simple:
      latency: 4.298 us
      rate: 15.74 GB/s
      latency_90: [2.229 us, 8.288 us]
      rate_90: [8.241 GB/s, 30.06 GB/s]
      origin: fitted
    simple_post: {latency: 285.8 ns, latency_90: [39.98 ns, 2.043 us], origin: fitted}
    simple_start: {latency: 39.88 us, latency_90: [31.09 us, 51.15 us], origin: fitted}
    tree_start: {latency: 6.309 us, latency_90: [1.777 us, 22.4 us], origin: fitted}
    ll_post: {latency: 454.5 ns, rate: 4.401 GB/s, origin: fitted}
  openmpi-ucx:
    call: {latency: 79.32 ns, latency_90: [13.15 ns, 478.5 ns], origin: fitted}
    gdr: {latency: 1.655 us, latency_90: [1.152 us, 2.377 us], origin: fitted}
    gpu_copy: {latency: 2.048 us, latency_90: [796.1 ns, 5.268 us], origin: fitted}
    ipc: {latency: 528.8 ns, latency_90: [92.36 ns, 3.028 us], origin: fitted}
    network_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 73.81 ns, rate: 2.683 GB/s, latency_90: [13.33 ns, 408.6 ns], rate_90: [1.736 GB/s, 4.147 GB/s]}
        - {from: 46, latency: 112.5 ns, rate: 1.761 GB/s, latency_90: [20.32 ns, 622.7 ns], rate_90: [1.139 GB/s, 2.721 GB/s]}
        - {from: 182, latency: 161.5 ns, rate: 1.226 GB/s, latency_90: [29.18 ns, 894.1 ns], rate_90: [793.5 MB/s, 1.895 GB/s]}
        - {from: 363, latency: 135.6 ns, rate: 1.461 GB/s, latency_90: [24.5 ns, 750.6 ns], rate_90: [945.1 MB/s, 2.257 GB/s]}
        - {from: 1449, latency: 114.3 ns, rate: 1.733 GB/s, latency_90: [20.65 ns, 632.7 ns], rate_90: [1.121 GB/s, 2.678 GB/s]}
        - {from: 2897, latency: 88.48 ns, rate: 2.238 GB/s, latency_90: [15.99 ns, 489.8 ns], rate_90: [1.448 GB/s, 3.459 GB/s]}
        - {from: 5794, latency: 31.57 ns, rate: 6.274 GB/s, latency_90: [5.703 ns, 174.7 ns], rate_90: [4.06 GB/s, 9.696 GB/s]}
    network_rendezvous:
      origin: fitted
      segments:
        - {from: 0, latency: 1.136 us, latency_90: [778.2 ns, 1.659 us]}
        - {from: 23173, latency: 1.532 us, latency_90: [1.049 us, 2.237 us]}
        - {from: 46346, latency: 1.68 us, latency_90: [1.15 us, 2.453 us]}
    network_staged_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 250.9 ns, latency_90: [162.1 ns, 388.3 ns]}
        - {from: 3, latency: 234.9 ns, latency_90: [151.8 ns, 363.6 ns]}
        - {from: 91, latency: 256.7 ns, latency_90: [165.9 ns, 397.4 ns]}
        - {from: 182, latency: 273.2 ns, latency_90: [176.5 ns, 422.8 ns]}
        - {from: 725, latency: 349.9 ns, latency_90: [226 ns, 541.6 ns]}
    node_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 121.5 ns, rate: 5.079 GB/s, latency_90: [57.6 ns, 256.1 ns], rate_90: [4.298 GB/s, 6.002 GB/s]}
        - {from: 2, latency: 103.6 ns, rate: 5.956 GB/s, latency_90: [49.12 ns, 218.4 ns], rate_90: [5.04 GB/s, 7.039 GB/s]}
        - {from: 23, latency: 126.3 ns, rate: 4.885 GB/s, latency_90: [59.9 ns, 266.3 ns], rate_90: [4.133 GB/s, 5.772 GB/s]}
        - {from: 182, latency: 164.5 ns, rate: 3.752 GB/s, latency_90: [77.99 ns, 346.8 ns], rate_90: [3.174 GB/s, 4.434 GB/s]}
        - {from: 363, latency: 177.2 ns, rate: 3.481 GB/s, latency_90: [84.05 ns, 373.7 ns], rate_90: [2.945 GB/s, 4.114 GB/s]}
        - {from: 1449, latency: 196.3 ns, rate: 3.142 GB/s, latency_90: [93.11 ns, 414 ns], rate_90: [2.659 GB/s, 3.714 GB/s]}
        - {from: 2897, latency: 179.6 ns, rate: 3.435 GB/s, latency_90: [85.18 ns, 378.7 ns], rate_90: [2.907 GB/s, 4.059 GB/s]}
        - {from: 5794, latency: 153.9 ns, rate: 4.008 GB/s, latency_90: [73 ns, 324.6 ns], rate_90: [3.392 GB/s, 4.737 GB/s]}
    node_rendezvous: {latency: 486.3 ns, latency_90: [151.5 ns, 1.561 us], origin: fitted}
    node_staged_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 892.5 ns, rate: 5.136 GB/s, latency_90: [228.1 ns, 3.493 us], rate_90: [1.974 GB/s, 13.36 GB/s]}
        - {from: 725, latency: 951.5 ns, rate: 4.818 GB/s, latency_90: [243.1 ns, 3.723 us], rate_90: [1.852 GB/s, 12.53 GB/s]}
    receive: {latency: 140.4 ns, latency_90: [126.4 ns, 155.9 ns], origin: fitted}
    send: {latency: 65.19 ns, latency_90: [14.44 ns, 294.3 ns], origin: fitted}

fit:
  # The measurements.
  sources:
    - abci-a100/points.csv
  # Their largest jobs, their sizes, and half the 90% interval of log time in cross-validation.
  measured:
    - {stack: nccl, op: allreduce, buffers: DD, nodes: 4, ranks: 32, from: 4, to: 33554432, scatter: 0.237}
    - {stack: nccl, op: bcast, buffers: DD, nodes: 4, ranks: 32, from: 4, to: 33554432, scatter: 0.343}
    - {stack: openmpi-ucx, op: allreduce, buffers: DD, nodes: 4, ranks: 32, from: 4, to: 33554432, scatter: 0.062}
    - {stack: openmpi-ucx, op: allreduce, buffers: HH, nodes: 4, ranks: 32, from: 4, to: 33554432, scatter: 0.162}
    - {stack: openmpi-ucx, op: bcast, buffers: DD, nodes: 4, ranks: 32, from: 1, to: 33554432, scatter: 0.126}
    - {stack: openmpi-ucx, op: bcast, buffers: HH, nodes: 4, ranks: 32, from: 1, to: 33554432, scatter: 0.387}
    - {stack: openmpi-ucx, op: bw, buffers: DD, nodes: 2, ranks: 16, from: 1, to: 4194304, scatter: 0.460}
    - {stack: openmpi-ucx, op: bw, buffers: HH, nodes: 2, ranks: 16, from: 1, to: 4194304, scatter: 0.633}
    - {stack: openmpi-ucx, op: latency, buffers: DD, nodes: 2, ranks: 16, from: 0, to: 4194304, scatter: 0.403}
    - {stack: openmpi-ucx, op: latency, buffers: HH, nodes: 2, ranks: 16, from: 0, to: 4194304, scatter: 0.490}
  # Standard deviations of the parameters' logarithms.
  parameters:
    - {cost: h2d_pageable, of: latency, deviation: 0.2912}
    - {cost: h2d_pageable, of: rate, deviation: 0.571}
    - {cost: d2h_pageable, of: latency, deviation: 0.2465}
    - {cost: d2h_pageable, of: rate, deviation: 0.1751}
    - {cost: ipc_copy, of: latency, deviation: 0.1721}
    - {cost: ipc_copy, of: rate, deviation: 0.1349}
    - {cost: host_copy, of: latency, deviation: 0.7998}
    - {cost: host_copy, of: rate, deviation: 0.2487}
    - {cost: host_reduce, of: latency, deviation: 0.7974}
    - {cost: shared_memory, of: latency, deviation: 0.293}
    - {cost: shared_memory, of: rate, deviation: 0.09616}
    - {cost: network, of: latency, deviation: 0.1125}
    - {cost: network, of: rate, deviation: 0.05216}
    - {cost: gdr_read, of: latency, deviation: 0.1278}
    - {cost: gdr_write, of: latency, deviation: 0.7447}
    - {cost: gdr_duplex, of: rate, deviation: 0.05027}
    - {cost: gdrcopy_h2d, of: latency, deviation: 0.1173}
    - {cost: gdrcopy_h2d, of: rate, deviation: 0.2819}
    - {cost: gdrcopy_d2h, of: latency, deviation: 0.4014}
    - {cost: gdrcopy_d2h, of: rate, deviation: 0.1033}
    - {cost: first_touch, of: rate, deviation: 0.3811}
    - {stack: nccl, cost: call, of: latency, deviation: 0.04039}
    - {stack: nccl, cost: flush, of: latency, deviation: 1.197}
    - {stack: nccl, cost: launch, of: latency, deviation: 1.156}
    - {stack: nccl, cost: ll, of: latency, deviation: 0.1104}
    - {stack: nccl, cost: ll, of: rate, deviation: 0.08672}
    - {stack: nccl, cost: ll128, of: latency, deviation: 0.3749}
    - {stack: nccl, cost: ll128, of: rate, deviation: 0.3915}
    - {stack: nccl, cost: ll128_start, of: latency, deviation: 0.1623}
    - {stack: nccl, cost: post, of: latency, deviation: 0.6252}
    - {stack: nccl, cost: proxy, of: latency, deviation: 1.153}
    - {stack: nccl, cost: simple, of: latency, deviation: 0.3992}
    - {stack: nccl, cost: simple, of: rate, deviation: 0.3933}
    - {stack: nccl, cost: simple_post, of: latency, deviation: 1.196}
    - {stack: nccl, cost: simple_start, of: latency, deviation: 0.1513}
    - {stack: nccl, cost: tree_start, of: latency, deviation: 0.7704}
    - {stack: openmpi-ucx, cost: call, of: latency, deviation: 1.092}
    - {stack: openmpi-ucx, cost: gdr, of: latency, deviation: 0.2203}
    - {stack: openmpi-ucx, cost: gpu_copy, of: latency, deviation: 0.5744}
    - {stack: openmpi-ucx, cost: ipc, of: latency, deviation: 1.061}
    - {stack: openmpi-ucx, cost: network_eager, of: latency, deviation: 1.04}
    - {stack: openmpi-ucx, cost: network_eager, of: rate, deviation: 0.2646}
    - {stack: openmpi-ucx, cost: network_rendezvous, of: latency, deviation: 0.2302}
    - {stack: openmpi-ucx, cost: network_staged_eager, of: latency, deviation: 0.2656}
    - {stack: openmpi-ucx, cost: node_eager, of: latency, deviation: 0.4535}
    - {stack: openmpi-ucx, cost: node_eager, of: rate, deviation: 0.1015}
    - {stack: openmpi-ucx, cost: node_rendezvous, of: latency, deviation: 0.709}
    - {stack: openmpi-ucx, cost: node_staged_eager, of: latency, deviation: 0.8294}
    - {stack: openmpi-ucx, cost: node_staged_eager, of: rate, deviation: 0.5812}
    - {stack: openmpi-ucx, cost: receive, of: latency, deviation: 0.06385}
    - {stack: openmpi-ucx, cost: send, of: latency, deviation: 0.9164}
  # Between two parameters, numbered from 0.
  correlations: [
    [0, 1, 0.00232], [0, 2, -0.16654], [1, 2, -0.01178], [0, 3, -0.01607],
    [1, 3, -0.67932], [2, 3, -0.02736], [0, 4, 0.19425], [1, 4, -0.00734],
    [2, 4, 0.53788], [3, 4, -0.00335], [2, 5, 0.00525], [4, 5, -0.01989],
    [0, 7, 0.00326], [1, 7, -0.04538], [2, 7, -0.01427], [3, 7, 0.01290],
    [4, 7, -0.00807], [4, 8, 0.00232], [1, 9, 0.00357], [2, 9, 0.00691],
    [3, 9, -0.06418], [4, 9, -0.01727], [6, 9, -0.00962], [7, 9, -0.03644],
    [8, 9, -0.03754], [3, 10, -0.07646], [7, 10, -0.62086], [8, 10, 0.00273],
    [9, 10, 0.00648], [1, 11, -0.00429], [3, 11, 0.00342], [4, 11, -0.00310],
    [6, 11, 0.00428], [7, 11, -0.02361], [8, 11, 0.01440], [9, 11, -0.02297],
    [10, 11, 0.02315], [10, 12, 0.00279], [11, 12, -0.08334], [1, 13, 0.00265],
    [2, 13, -0.00376], [3, 13, -0.00604], [4, 13, 0.01659], [5, 13, 0.00229],
    [7, 13, 0.00442], [8, 13, 0.00460], [9, 13, -0.02280], [11, 13, -0.35239],
    [12, 13, 0.05203], [0, 14, 0.00336], [2, 14, 0.00930], [4, 14, -0.03508],
    [11, 14, -0.07635], [12, 14, 0.00623], [13, 14, -0.01648], [2, 15, -0.00326],
    [4, 15, 0.01259], [5, 15, 0.02277], [9, 15, -0.00235], [11, 15, -0.00750],
    [12, 15, 0.00320], [13, 15, -0.02172], [14, 15, -0.07748], [9, 16, 0.00263],
    [11, 16, -0.00204], [14, 16, -0.00235], [15, 16, 0.03135], [4, 17, -0.00224],
    [5, 17, -0.00224], [11, 17, 0.00359], [13, 17, -0.12092], [14, 17, 0.01343],
    [15, 17, -0.08217], [16, 17, -0.47393], [3, 18, 0.00334], [4, 18, 0.00559],
    [8, 18, 0.00546], [9, 18, -0.06226], [11, 18, 0.02655], [13, 18, -0.00297],
    [16, 18, -0.03469], [17, 18, 0.01782], [3, 19, -0.00349], [4, 19, -0.00435],
    [7, 19, -0.00245], [8, 19, -0.00256], [9, 19, 0.04754], [11, 19, 0.00394],
    [13, 19, 0.01363], [16, 19, 0.00415], [17, 19, -0.00475], [18, 19, 0.37487],
    [0, 20, -0.01042], [1, 20, -0.15038], [2, 20, 0.01409], [3, 20, -0.03285],
    [7, 20, -0.14242], [9, 20, 0.02377], [10, 20, 0.03576], [11, 20, 0.00203],
    [5, 21, 0.01964], [14, 21, 0.00233], [15, 22, -0.02017], [4, 23, 0.00344],
    [5, 23, -0.17237], [15, 23, -0.00702], [21, 23, -0.11132], [5, 24, -0.00653],
    [11, 24, -0.00353], [13, 24, 0.00371], [14, 24, -0.01305], [15, 24, 0.00938],
    [21, 24, -0.28654], [5, 25, 0.00586], [14, 25, -0.00555], [15, 25, 0.00579],
    [21, 25, -0.19692], [23, 25, -0.03718], [24, 25, -0.14335], [5, 26, 0.03135],
    [11, 26, 0.00347], [13, 26, -0.00777], [14, 26, 0.00395], [15, 26, -0.03135],
    [17, 26, 0.00360], [21, 26, -0.00202], [23, 26, -0.00756], [24, 26, 0.02055],
    [5, 27, 0.00371], [14, 27, 0.00510], [15, 27, -0.05936], [17, 27, 0.00503],
    [23, 27, -0.00223], [25, 27, 0.00288], [26, 27, -0.00428], [5, 28, -0.05257],
    [11, 28, 0.00675], [13, 28, -0.01907], [15, 28, -0.10169], [16, 28, -0.00318],
    [17, 28, 0.01103], [21, 28, 0.00300], [22, 28, 0.00235], [23, 28, -0.35071],
    [24, 28, 0.04944], [25, 28, 0.02232], [26, 28, -0.43936], [27, 28, -0.07365],
    [4, 29, 0.00554], [5, 29, 0.01282], [11, 29, -0.03530], [12, 29, 0.00277],
    [13, 29, 0.01802], [14, 29, -0.17126], [15, 29, -0.02816], [21, 29, 0.03104],
    [22, 29, -0.00270], [23, 29, -0.02159], [24, 29, -0.13035], [25, 29, -0.08040],
    [26, 29, -0.02906], [27, 29, -0.02319], [28, 29, -0.03855], [5, 30, 0.00305],
    [11, 30, -0.00714], [13, 30, 0.00337], [14, 30, -0.03515], [15, 30, -0.00277],
    [21, 30, 0.00514], [23, 30, -0.00412], [24, 30, -0.02907], [25, 30, -0.01210],
    [26, 30, 0.00317], [28, 30, -0.02036], [29, 30, -0.41101], [5, 31, -0.02372],
    [15, 31, -0.00925], [23, 31, -0.00206], [28, 31, 0.00460], [29, 31, -0.00349],
    [5, 32, -0.07366], [14, 32, 0.00416], [15, 32, -0.03151], [17, 32, 0.00265],
    [22, 32, -0.00661], [28, 32, 0.01205], [29, 32, -0.01241], [30, 32, 0.00445],
    [31, 32, -0.01033], [15, 33, -0.02145], [22, 33, -0.00547], [28, 33, 0.00241],
    [32, 33, -0.00292], [2, 34, -0.00230], [4, 34, 0.00873], [5, 34, -0.44199],
    [15, 34, -0.01411], [21, 34, -0.04641], [23, 34, -0.04450], [24, 34, 0.01809],
    [25, 34, 0.01239], [26, 34, -0.01326], [28, 34, 0.07037], [29, 34, -0.00570],
    [31, 34, -0.00504], [32, 34, 0.01287], [4, 35, 0.00282], [5, 35, -0.00732],
    [11, 35, -0.01311], [13, 35, 0.00765], [14, 35, -0.06095], [15, 35, 0.04440],
    [17, 35, -0.00432], [23, 35, 0.02312], [24, 35, -0.17817], [25, 35, 0.11095],
    [26, 35, 0.00314], [27, 35, 0.02275], [28, 35, 0.00526], [29, 35, -0.61897],
    [30, 35, -0.13624], [32, 35, 0.00707], [2, 36, -0.00208], [3, 36, 0.01274],
    [4, 36, 0.00735], [6, 36, -0.00279], [7, 36, -0.00685], [9, 36, -0.40439],
    [10, 36, 0.00963], [11, 36, -0.00516], [18, 36, -0.01935], [19, 36, 0.00811],
    [20, 36, -0.00248], [0, 37, 0.00885], [2, 37, 0.02449], [4, 37, -0.09266],
    [5, 37, 0.00264], [11, 37, -0.07939], [12, 37, 0.00659], [13, 37, -0.01988],
    [14, 37, -0.14921], [15, 37, -0.08424], [17, 37, 0.01453], [26, 37, 0.00274],
    [27, 37, 0.00497], [28, 37, 0.01040], [29, 37, 0.03436], [30, 37, 0.00676],
    [35, 37, 0.00673], [0, 38, -0.30362], [1, 38, 0.01150], [2, 38, -0.84097],
    [3, 38, 0.00709], [4, 38, -0.63932], [5, 38, -0.00623], [7, 38, 0.01367],
    [9, 38, -0.01666], [13, 38, 0.00530], [14, 38, -0.01103], [15, 38, 0.00395],
    [18, 38, 0.00266], [19, 38, -0.00205], [20, 38, -0.00267], [34, 38, 0.00274],
    [36, 38, 0.00525], [37, 38, -0.02908], [0, 39, 0.03365], [2, 39, 0.09319],
    [4, 39, -0.35327], [5, 39, -0.01748], [9, 39, -0.00254], [11, 39, 0.01954],
    [13, 39, -0.01120], [14, 39, 0.02830], [15, 39, -0.01066], [18, 39, 0.00425],
    [19, 39, -0.00337], [23, 39, 0.00299], [29, 39, -0.00579], [34, 39, 0.00778],
    [35, 39, -0.00230], [37, 39, 0.07697], [38, 39, -0.11079], [1, 40, 0.00853],
    [2, 40, -0.00388], [3, 40, -0.02457], [4, 40, 0.01705], [6, 40, 0.00292],
    [7, 40, 0.00276], [8, 40, 0.00660], [9, 40, -0.10142], [10, 40, 0.00484],
    [11, 40, -0.47388], [12, 40, 0.06856], [13, 40, 0.31938], [14, 40, 0.03551],
    [15, 40, 0.02149], [17, 40, -0.00289], [18, 40, 0.01195], [20, 40, 0.00311],
    [24, 40, 0.00220], [26, 40, -0.00346], [28, 40, -0.00846], [29, 40, 0.01553],
    [30, 40, 0.00316], [35, 40, 0.00721], [36, 40, 0.04170], [37, 40, 0.03778],
    [39, 40, -0.00668], [1, 41, 0.00339], [3, 41, -0.00883], [4, 41, 0.00439],
    [7, 41, -0.00221], [9, 41, -0.05865], [10, 41, 0.00619], [11, 41, -0.13824],
    [12, 41, 0.02067], [13, 41, 0.09478], [14, 41, 0.01023], [15, 41, 0.00611],
    [18, 41, 0.00742], [19, 41, -0.00606], [28, 41, -0.00249], [29, 41, 0.00456],
    [35, 41, 0.00211], [36, 41, -0.00234], [37, 41, 0.01087], [38, 41, 0.00216],
    [39, 41, -0.00216], [40, 41, -0.06190], [1, 42, 0.00205], [3, 42, -0.01841],
    [7, 42, 0.00606], [10, 42, -0.02483], [11, 42, -0.20050], [12, 42, -0.08135],
    [13, 42, 0.08612], [14, 42, 0.01522], [15, 42, 0.00330], [18, 42, -0.00300],
    [20, 42, 0.00600], [29, 42, 0.00696], [35, 42, 0.00273], [37, 42, 0.01589],
    [39, 42, -0.00376], [40, 42, 0.11516], [41, 42, 0.03495], [4, 43, -0.00249],
    [9, 43, -0.00290], [11, 43, 0.00768], [13, 43, -0.26948], [14, 43, 0.01636],
    [15, 43, -0.00982], [16, 43, -0.70182], [17, 43, 0.35098], [18, 43, 0.02956],
    [19, 43, -0.00648], [26, 43, 0.00257], [28, 43, 0.00687], [37, 43, 0.01652],
    [39, 43, 0.00231], [40, 43, -0.00304], [2, 44, -0.00850], [3, 44, 0.03526],
    [4, 44, 0.02270], [6, 44, 0.00814], [7, 44, 0.01537], [8, 44, 0.02819],
    [9, 44, -0.50390], [10, 44, 0.01021], [11, 44, 0.40555], [12, 44, 0.00792],
    [13, 44, 0.08108], [14, 44, -0.03232], [15, 44, 0.02214], [16, 44, -0.00429],
    [18, 44, 0.07896], [19, 44, -0.02979], [20, 44, -0.01433], [28, 44, -0.00487],
    [29, 44, -0.01595], [30, 44, -0.00321], [35, 44, -0.00387], [36, 44, -0.11126],
    [37, 44, -0.03228], [38, 44, 0.01097], [39, 44, 0.01131], [40, 44, 0.10700],
    [41, 44, 0.08698], [42, 44, -0.05067], [43, 44, 0.00838], [0, 45, -0.00266],
    [2, 45, 0.00506], [3, 45, -0.07901], [6, 45, -0.00245], [7, 45, -0.04663],
    [8, 45, -0.00413], [9, 45, 0.31564], [10, 45, 0.02253], [11, 45, 0.17001],
    [12, 45, -0.01175], [13, 45, -0.05357], [14, 45, -0.01286], [18, 45, -0.01843],
    [19, 45, 0.02160], [20, 45, 0.02988], [29, 45, -0.00611], [35, 45, -0.00217],
    [36, 45, 0.14110], [37, 45, -0.01342], [38, 45, -0.01175], [39, 45, 0.00370],
    [40, 45, -0.08586], [41, 45, -0.17419], [42, 45, -0.03053], [44, 45, -0.29380],
    [0, 46, -0.00386], [1, 46, 0.01359], [2, 46, 0.00418], [3, 46, -0.06186],
    [4, 46, 0.00370], [7, 46, 0.23719], [8, 46, 0.00480], [9, 46, -0.04790],
    [10, 46, -0.58671], [11, 46, 0.03583], [13, 46, 0.01053], [14, 46, -0.00284],
    [15, 46, 0.00240], [18, 46, 0.00590], [20, 46, 0.03018], [36, 46, 0.04405],
    [37, 46, -0.00278], [40, 46, 0.02604], [41, 46, 0.00756], [42, 46, -0.01179],
    [44, 46, 0.06128], [45, 46, -0.01671], [4, 47, -0.00426], [11, 47, 0.03134],
    [14, 47, -0.00257], [16, 47, 0.01206], [17, 47, -0.00479], [18, 47, -0.95985],
    [19, 47, -0.48915], [36, 47, 0.00693], [39, 47, -0.00372], [42, 47, -0.00441],
    [43, 47, -0.01587], [44, 47, 0.03644], [45, 47, 0.00782], [46, 47, 0.00382],
    [4, 48, 0.00215], [9, 48, -0.00709], [13, 48, -0.00219], [16, 48, 0.00370],
    [18, 48, 0.04286], [19, 48, -0.31009], [43, 48, -0.00459], [44, 48, 0.00317],
    [45, 48, -0.00340], [47, 48, -0.03723], [4, 49, 0.00316], [8, 49, -0.00528],
    [9, 49, -0.08607], [11, 49, -0.14332], [12, 49, -0.01997], [13, 49, 0.05981],
    [14, 49, 0.01079], [15, 49, 0.00326], [18, 49, 0.01047], [19, 49, -0.00967],
    [29, 49, 0.00496], [36, 49, -0.01462], [37, 49, 0.01124], [39, 49, -0.00248],
    [40, 49, -0.03138], [41, 49, 0.05262], [42, 49, 0.03420], [44, 49, 0.05058],
    [45, 49, -0.02021], [46, 49, 0.00805], [0, 50, 0.00201], [2, 50, 0.00424],
    [3, 50, 0.01123], [4, 50, -0.01860], [6, 50, -0.00822], [7, 50, 0.02417],
    [8, 50, -0.03115], [9, 50, 0.08585], [10, 50, -0.03194], [11, 50, -0.56102],
    [12, 50, -0.00502], [13, 50, -0.07318], [14, 50, 0.04440], [15, 50, -0.02722],
    [16, 50, 0.00320], [18, 50, -0.05676], [20, 50, -0.00399], [28, 50, 0.00551],
    [29, 50, 0.02184], [30, 50, 0.00439], [35, 50, 0.00557], [36, 50, 0.01149],
    [37, 50, 0.04492], [38, 50, -0.00626], [39, 50, -0.01416], [40, 50, -0.10341],
    [41, 50, -0.03631], [42, 50, 0.07371], [43, 50, -0.00863], [44, 50, -0.78253],
    [45, 50, -0.12052], [46, 50, -0.07862], [47, 50, -0.05043], [49, 50, -0.06499],]
