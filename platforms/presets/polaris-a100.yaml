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
      - {from: 0, latency: 12.03 us, rate: 13.93 GB/s, latency_90: [7.427 us, 19.49 us]}
      - {from: 46, latency: 10.28 us, rate: 16.31 GB/s, latency_90: [6.343 us, 16.65 us]}
      - {from: 725, latency: 11.53 us, rate: 14.53 GB/s, latency_90: [7.117 us, 18.68 us]}
      - {from: 2897, latency: 12.98 us, rate: 12.92 GB/s, latency_90: [8.008 us, 21.02 us]}
  d2h:
    origin: fitted
    segments:
      - {from: 0, latency: 15.87 us, rate: 13.18 GB/s, latency_90: [9.815 us, 25.67 us]}
      - {from: 23, latency: 14.99 us, rate: 13.96 GB/s, latency_90: [9.269 us, 24.25 us]}
      - {from: 46, latency: 13.51 us, rate: 15.49 GB/s, latency_90: [8.353 us, 21.85 us]}
      - {from: 91, latency: 12.59 us, rate: 16.62 GB/s, latency_90: [7.782 us, 20.36 us]}
      - {from: 725, latency: 15.78 us, rate: 13.26 GB/s, latency_90: [9.755 us, 25.52 us]}
      - {from: 2897, latency: 19.04 us, rate: 10.99 GB/s, latency_90: [11.77 us, 30.8 us]}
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
  d2d: {latency: 5.859 us, rate: 703.7 GB/s, latency_90: [3.605 us, 9.521 us], origin: fitted}
  kernel_reduce:
    latency: 9.554 us
    rate: 473.9 GB/s
    latency_90: [5.833 us, 15.65 us]
    origin: fitted
  host_copy:
    origin: fitted
    segments:
      - {from: 0, latency: 2.069 ns, rate: 618.2 GB/s, rate_90: [249.1 GB/s, 1.534 TB/s]}
      - {from: 313, latency: 4.069 ns, rate: 157.1 GB/s, rate_90: [63.3 GB/s, 389.7 GB/s]}
      - {from: 28377, latency: 6.804 ns, rate: 57.52 GB/s, rate_90: [23.18 GB/s, 142.7 GB/s]}
      - {from: 1112182, latency: 0 s, rate: 18.85 GB/s, rate_90: [7.598 GB/s, 46.78 GB/s]}
      - {from: 10273904, latency: 0 s, rate: 11.63 GB/s, rate_90: [4.688 GB/s, 28.86 GB/s]}
      - {from: 47458203, latency: 0 s, rate: 8.389 GB/s, rate_90: [3.381 GB/s, 20.81 GB/s]}
      - {from: 58117981, latency: 172.2 us, rate: 11.4 GB/s, rate_90: [4.596 GB/s, 28.29 GB/s]}
      - {from: 189832809, latency: 212.3 us, rate: 9.25 GB/s, rate_90: [3.728 GB/s, 22.95 GB/s]}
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
      - {from: 0, latency: 6.489 us, rate: 246.7 GB/s, latency_90: [4.036 us, 10.43 us]}
      - {from: 46346, latency: 9.004 us, rate: 246.7 GB/s, latency_90: [5.601 us, 14.48 us]}
  shared_memory:
    origin: fitted
    segments:
      - {from: 0, latency: 222.3 ns, rate: 5.181 GB/s, latency_90: [62.23 ns, 794.1 ns], rate_90: [3.469 GB/s, 7.738 GB/s]}
      - {from: 46, latency: 302.4 ns, rate: 5.029 GB/s, latency_90: [84.66 ns, 1.08 us], rate_90: [3.367 GB/s, 7.511 GB/s]}
      - {from: 182, latency: 387 ns, rate: 3.93 GB/s, latency_90: [108.3 ns, 1.382 us], rate_90: [2.631 GB/s, 5.87 GB/s]}
      - {from: 11587, latency: 521.8 ns, rate: 2.914 GB/s, latency_90: [146.1 ns, 1.864 us], rate_90: [1.951 GB/s, 4.353 GB/s]}
      - {from: 46346, latency: 475.9 ns, rate: 3.195 GB/s, latency_90: [133.2 ns, 1.7 us], rate_90: [2.139 GB/s, 4.772 GB/s]}
      - {from: 92692, latency: 371.3 ns, rate: 4.096 GB/s, latency_90: [104 ns, 1.326 us], rate_90: [2.742 GB/s, 6.117 GB/s]}
      - {from: 185384, latency: 327.2 ns, rate: 4.648 GB/s, latency_90: [91.59 ns, 1.169 us], rate_90: [3.112 GB/s, 6.942 GB/s]}
      - {from: 370768, latency: 421.5 ns, rate: 3.608 GB/s, latency_90: [118 ns, 1.506 us], rate_90: [2.416 GB/s, 5.389 GB/s]}
      - {from: 2966138, latency: 448.6 ns, rate: 3.39 GB/s, latency_90: [125.6 ns, 1.602 us], rate_90: [2.27 GB/s, 5.064 GB/s]}
      - {from: 5932276, latency: 302.9 ns, rate: 5.021 GB/s, latency_90: [84.79 ns, 1.082 us], rate_90: [3.362 GB/s, 7.499 GB/s]}
  network:
    latency: 1.933 us
    rate: 21.66 GB/s
    latency_90: [974.8 ns, 3.833 us]
    rate_90: [10.16 GB/s, 25 GB/s]
    origin: fitted
  gdr_read: {latency: 481.3 ns, latency_90: [129.2 ns, 1.794 us], origin: fitted}
  gdr_write:
    latency: 459.7 ns
    rate: 16.51 GB/s
    latency_90: [123.6 ns, 1.71 us]
    rate_90: [12.44 GB/s, 21.92 GB/s]
    origin: fitted

stacks:
  cray-mpich:
    call: {latency: 102.2 ns, latency_90: [14.22 ns, 734 ns], origin: fitted}
    gdr:
      origin: fitted
      segments:
        - {from: 0, latency: 2.669 us, latency_90: [1.702 us, 4.186 us]}
        - {from: 725, latency: 6.473 us, latency_90: [4.127 us, 10.15 us]}
        - {from: 11587, latency: 3.958 us, latency_90: [2.524 us, 6.209 us]}
    gpu_copy: {latency: 2.235 us, latency_90: [1.115 us, 4.481 us], origin: fitted}
    gpu_reduce:
      origin: fitted
      segments:
        - {from: 0, latency: 155.6 us, latency_90: [82.85 us, 292.4 us]}
        - {from: 46346, latency: 141.7 us, latency_90: [75.43 us, 266.2 us]}
        - {from: 1483069, latency: 123.1 us, latency_90: [65.51 us, 231.2 us]}
    ipc:
      origin: fitted
      segments:
        - {from: 0, latency: 5.12 us, latency_90: [732.1 ns, 35.81 us]}
        - {from: 23173, latency: 4.141 us, latency_90: [592 ns, 28.96 us]}
    network_eager: {latency: 93.79 ns, latency_90: [13.21 ns, 666.1 ns], origin: fitted}
    network_rendezvous: {latency: 532.2 ns, latency_90: [74.12 ns, 3.821 us], origin: fitted}
    node_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 60.55 ns, rate: 2.654 GB/s, latency_90: [8.473 ns, 432.8 ns], rate_90: [1.114 GB/s, 6.326 GB/s]}
        - {from: 5794, latency: 101.4 ns, rate: 1.585 GB/s, latency_90: [14.19 ns, 724.8 ns], rate_90: [665.1 MB/s, 3.777 GB/s]}
    node_rendezvous: {latency: 435.1 ns, latency_90: [62.68 ns, 3.02 us], origin: fitted}
    node_staged_eager:
      latency: 95.05 ns
      rate: 24.37 GB/s
      latency_90: [13.29 ns, 679.7 ns]
      origin: fitted
    receive: {latency: 684.2 ns, latency_90: [141 ns, 3.319 us], origin: fitted}
    send: {latency: 78.28 ns, latency_90: [11.56 ns, 530.2 ns], origin: fitted}
  nccl:
    call: {latency: 2.513 us, latency_90: [404.4 ns, 15.62 us], origin: fitted}
    flush: {latency: 6.328 us, latency_90: [900.1 ns, 44.49 us], origin: fitted}
    group_start: {latency: 1.026 us, latency_90: [143.1 ns, 7.359 us], origin: fitted}
    launch: {latency: 4.038 us, latency_90: [564.7 ns, 28.87 us], origin: fitted}
    ll:
      origin: fitted
      segments:
        - {from: 0, latency: 638.8 ns, rate: 8.565 GB/s, latency_90: [333.5 ns, 1.224 us], rate_90: [4.452 GB/s, 16.48 GB/s]}
        - {from: 363, latency: 810.1 ns, rate: 6.754 GB/s, latency_90: [422.9 ns, 1.552 us], rate_90: [3.511 GB/s, 12.99 GB/s]}
        - {from: 1449, latency: 971.3 ns, rate: 5.633 GB/s, latency_90: [507 ns, 1.861 us], rate_90: [2.928 GB/s, 10.84 GB/s]}
        - {from: 2897, latency: 1.138 us, rate: 4.806 GB/s, latency_90: [594.3 ns, 2.181 us], rate_90: [2.498 GB/s, 9.245 GB/s]}
        - {from: 11587, latency: 1.358 us, rate: 4.03 GB/s, latency_90: [708.8 ns, 2.601 us], rate_90: [2.095 GB/s, 7.752 GB/s]}
    ll_post: {latency: 32.69 ns, rate: 59.36 GB/s, rate_90: [22.15 GB/s, 159 GB/s], origin: fitted}
    peer_post:
      origin: fitted
      segments:
        - {from: 0, latency: 340.1 ns, rate: 7.936 GB/s, latency_90: [48.02 ns, 2.408 us], rate_90: [5.171 GB/s, 12.18 GB/s]}
        - {from: 185384, latency: 462.5 ns, rate: 5.836 GB/s, latency_90: [65.3 ns, 3.275 us], rate_90: [3.803 GB/s, 8.958 GB/s]}
        - {from: 370768, latency: 518.2 ns, rate: 5.209 GB/s, latency_90: [73.17 ns, 3.67 us], rate_90: [3.394 GB/s, 7.994 GB/s]}
        - {from: 1483069, latency: 540.4 ns, rate: 4.994 GB/s, latency_90: [76.3 ns, 3.827 us], rate_90: [3.254 GB/s, 7.666 GB/s]}
        - {from: 11864551, latency: 553.9 ns, rate: 4.873 GB/s, latency_90: [78.21 ns, 3.923 us], rate_90: [3.175 GB/s, 7.479 GB/s]}
    peer_proxy:
      origin: fitted
      segments:
        - {from: 0, latency: 55.83 us, latency_90: [8.366 us, 372.5 us]}
        - {from: 23, latency: 58.91 us, latency_90: [8.829 us, 393.1 us]}
        - {from: 363, latency: 13.67 us, latency_90: [2.048 us, 91.21 us]}
        - {from: 2897, latency: 10.81 us, latency_90: [1.619 us, 72.11 us]}
        - {from: 23173, latency: 8.692 us, latency_90: [1.303 us, 58 us]}
    post:
      origin: fitted
      segments:
        - {from: 0, latency: 10.77 us, latency_90: [8.337 us, 13.91 us]}
        - {from: 12, latency: 9.567 us, latency_90: [7.406 us, 12.36 us]}
        - {from: 91, latency: 9.622 us, latency_90: [7.449 us, 12.43 us]}
        - {from: 725, latency: 9.407 us, latency_90: [7.282 us, 12.15 us]}
        - {from: 2897, latency: 9.952 us, latency_90: [7.704 us, 12.85 us]}
        - {from: 5794, latency: 15.78 us, latency_90: [12.22 us, 20.38 us]}
        - {from: 11587, latency: 14.64 us, latency_90: [11.33 us, 18.91 us]}
        - {from: 23173, latency: 16.11 us, latency_90: [12.47 us, 20.8 us]}
        - {from: 92692, latency: 17.29 us, latency_90: [13.39 us, 22.34 us]}
    proxy: {latency: 452.3 ns, latency_90: [63.21 ns, 3.236 us], origin: fitted}
    simple:
      latency: 1.723 us
      rate: 38.72 GB/s
      latency_90: [893 ns, 3.325 us]
      rate_90: [20.05 GB/s, 74.74 GB/s]
      origin: fitted
    simple_post: {latency: 330.3 ns, latency_90: [46.2 ns, 2.361 us], origin: fitted}
    simple_start: {latency: 1.845 us, latency_90: [256.3 ns, 13.28 us], origin: fitted}
    tree_start: {latency: 910.1 ns, latency_90: [127.6 ns, 6.493 us], origin: fitted}

fit:
  # The measurements.
  sources:
    - polaris-a100/points.csv
  # Their largest jobs, their sizes, and half the 90% interval of log time in cross-validation.
  measured:
    - {stack: cray-mpich, op: allgather, buffers: DD, nodes: 2, ranks: 8, from: 32, to: 536870912, scatter: 0.147}
    - {stack: cray-mpich, op: allgather, buffers: HH, nodes: 2, ranks: 8, from: 32, to: 536870912, scatter: 0.181}
    - {stack: cray-mpich, op: allreduce, buffers: DD, nodes: 2, ranks: 8, from: 4, to: 536870912, scatter: 0.257}
    - {stack: cray-mpich, op: allreduce, buffers: HH, nodes: 2, ranks: 8, from: 4, to: 536870912, scatter: 0.507}
    - {stack: cray-mpich, op: alltoall, buffers: DD, nodes: 2, ranks: 8, from: 32, to: 536870912, scatter: 0.331}
    - {stack: cray-mpich, op: alltoall, buffers: HH, nodes: 2, ranks: 8, from: 32, to: 536870912, scatter: 0.590}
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
    - {cost: host_copy, of: rate, deviation: 0.5524}
    - {cost: shared_memory, of: latency, deviation: 0.774}
    - {cost: shared_memory, of: rate, deviation: 0.2439}
    - {cost: network, of: latency, deviation: 0.4162}
    - {cost: network, of: rate, deviation: 0.46}
    - {cost: gdr_read, of: latency, deviation: 0.7997}
    - {cost: gdr_write, of: latency, deviation: 0.7986}
    - {cost: gdr_write, of: rate, deviation: 0.1722}
    - {stack: cray-mpich, cost: call, of: latency, deviation: 1.199}
    - {stack: cray-mpich, cost: gdr, of: latency, deviation: 0.2736}
    - {stack: cray-mpich, cost: gpu_copy, of: latency, deviation: 0.4228}
    - {stack: cray-mpich, cost: gpu_reduce, of: latency, deviation: 0.3833}
    - {stack: cray-mpich, cost: ipc, of: latency, deviation: 1.182}
    - {stack: cray-mpich, cost: network_eager, of: latency, deviation: 1.192}
    - {stack: cray-mpich, cost: network_rendezvous, of: latency, deviation: 1.198}
    - {stack: cray-mpich, cost: node_eager, of: latency, deviation: 1.196}
    - {stack: cray-mpich, cost: node_eager, of: rate, deviation: 0.5279}
    - {stack: cray-mpich, cost: node_rendezvous, of: latency, deviation: 1.178}
    - {stack: cray-mpich, cost: node_staged_eager, of: latency, deviation: 1.196}
    - {stack: cray-mpich, cost: receive, of: latency, deviation: 0.9601}
    - {stack: cray-mpich, cost: send, of: latency, deviation: 1.163}
    - {stack: nccl, cost: call, of: latency, deviation: 1.111}
    - {stack: nccl, cost: flush, of: latency, deviation: 1.186}
    - {stack: nccl, cost: group_start, of: latency, deviation: 1.198}
    - {stack: nccl, cost: launch, of: latency, deviation: 1.196}
    - {stack: nccl, cost: ll, of: latency, deviation: 0.3952}
    - {stack: nccl, cost: ll, of: rate, deviation: 0.3977}
    - {stack: nccl, cost: ll_post, of: rate, deviation: 0.5991}
    - {stack: nccl, cost: peer_post, of: latency, deviation: 1.19}
    - {stack: nccl, cost: peer_post, of: rate, deviation: 0.2604}
    - {stack: nccl, cost: peer_proxy, of: latency, deviation: 1.154}
    - {stack: nccl, cost: post, of: latency, deviation: 0.1556}
    - {stack: nccl, cost: proxy, of: latency, deviation: 1.196}
    - {stack: nccl, cost: simple, of: latency, deviation: 0.3996}
    - {stack: nccl, cost: simple, of: rate, deviation: 0.3999}
    - {stack: nccl, cost: simple_post, of: latency, deviation: 1.196}
    - {stack: nccl, cost: simple_start, of: latency, deviation: 1.2}
    - {stack: nccl, cost: tree_start, of: latency, deviation: 1.194}
  # Between two parameters, numbered from 0.
  correlations: [
    [0, 1, -0.04964], [0, 2, 0.01612], [1, 2, 0.01742], [0, 3, 0.03879],
    [1, 3, 0.04192], [2, 3, -0.02741], [0, 6, -0.00511], [1, 6, -0.00552],
    [2, 6, 0.00367], [3, 6, 0.00325], [5, 7, -0.29231], [6, 7, -0.00509],
    [0, 8, -0.00240], [1, 8, -0.00259], [2, 8, -0.00364], [3, 8, -0.01082],
    [5, 8, -0.00539], [6, 8, -0.17889], [7, 8, -0.05767], [5, 9, 0.04344],
    [6, 9, 0.01578], [7, 9, -0.44910], [8, 9, -0.03358], [2, 10, -0.00401],
    [3, 10, -0.00351], [2, 11, -0.00379], [3, 11, -0.00325], [6, 11, 0.00204],
    [8, 11, -0.00970], [0, 12, 0.00861], [1, 12, 0.00931], [2, 12, -0.00419],
    [3, 12, -0.02542], [6, 12, 0.00356], [8, 12, -0.02231], [10, 12, -0.00232],
    [11, 12, -0.00204], [6, 13, -0.00892], [7, 13, 0.00489], [8, 13, -0.04988],
    [0, 14, 0.02947], [1, 14, 0.03185], [2, 14, -0.01590], [3, 14, -0.01948],
    [6, 14, 0.01289], [8, 14, 0.04450], [9, 14, 0.00351], [10, 14, -0.04930],
    [11, 14, -0.04743], [0, 15, -0.22705], [1, 15, -0.24537], [2, 15, -0.19710],
    [3, 15, -0.16372], [6, 15, -0.01283], [8, 15, -0.02863], [9, 15, 0.01017],
    [10, 15, -0.02369], [11, 15, -0.02233], [12, 15, -0.03427], [14, 15, -0.16323],
    [0, 16, 0.01112], [1, 16, 0.01201], [2, 16, 0.00519], [3, 16, -0.04925],
    [4, 16, -0.05456], [6, 16, 0.00282], [8, 16, -0.02518], [12, 16, -0.10350],
    [14, 16, -0.00390], [15, 16, -0.04531], [0, 17, 0.02669], [1, 17, 0.02885],
    [2, 17, -0.01410], [3, 17, -0.03994], [6, 17, 0.00301], [12, 17, -0.01532],
    [14, 17, -0.03874], [15, 17, -0.11315], [16, 17, -0.02171], [1, 18, -0.00207],
    [2, 18, 0.00215], [3, 18, 0.00281], [6, 18, -0.00785], [7, 18, -0.01191],
    [8, 18, -0.08374], [9, 18, -0.03112], [12, 18, 0.00221], [14, 18, 0.00430],
    [15, 18, 0.00730], [16, 18, 0.00271], [7, 19, -0.01643], [8, 19, -0.00984],
    [9, 19, -0.00235], [18, 19, 0.00234], [1, 20, -0.00215], [2, 20, 0.00213],
    [3, 20, 0.00274], [6, 20, -0.01880], [7, 20, 0.01065], [8, 20, -0.06811],
    [9, 20, 0.00457], [13, 20, -0.00349], [14, 20, 0.00453], [15, 20, 0.00803],
    [16, 20, 0.00237], [18, 20, -0.00407], [0, 21, -0.00552], [1, 21, -0.00596],
    [2, 21, 0.00536], [3, 21, 0.00525], [6, 21, -0.03355], [7, 21, 0.01855],
    [8, 21, -0.08676], [9, 21, -0.01589], [12, 21, 0.00278], [14, 21, 0.00707],
    [15, 21, -0.00282], [16, 21, 0.00353], [17, 21, 0.00332], [18, 21, -0.00222],
    [20, 21, -0.00730], [5, 22, 0.01157], [6, 22, -0.00593], [7, 22, -0.07243],
    [8, 22, -0.01391], [9, 22, -0.01754], [15, 22, -0.00242], [18, 22, 0.00242],
    [19, 22, -0.00375], [20, 22, 0.00420], [21, 22, -0.00477], [0, 23, -0.00656],
    [1, 23, -0.00709], [2, 23, -0.00518], [3, 23, 0.00881], [12, 23, 0.00206],
    [14, 23, 0.00352], [15, 23, -0.05044], [16, 23, 0.00257], [17, 23, 0.00602],
    [2, 24, 0.00307], [3, 24, 0.00399], [5, 24, 0.01328], [6, 24, -0.12090],
    [7, 24, 0.01599], [8, 24, -0.57882], [9, 24, -0.00463], [11, 24, 0.00591],
    [12, 24, 0.01306], [13, 24, -0.02658], [14, 24, -0.00604], [15, 24, -0.05463],
    [16, 24, 0.01411], [17, 24, -0.00536], [18, 24, -0.03583], [19, 24, 0.00515],
    [20, 24, -0.05419], [21, 24, -0.05210], [22, 24, -0.00264], [23, 24, 0.00265],
    [0, 25, -0.00361], [1, 25, -0.00390], [2, 25, 0.00415], [3, 25, 0.00427],
    [6, 25, -0.05421], [7, 25, -0.01101], [8, 25, -0.19010], [9, 25, -0.03265],
    [12, 25, 0.00467], [13, 25, -0.00830], [14, 25, -0.13564], [15, 25, -0.00622],
    [16, 25, 0.00583], [18, 25, -0.01959], [19, 25, 0.00267], [20, 25, -0.01780],
    [21, 25, -0.02027], [24, 25, -0.12634], [6, 26, 0.01264], [7, 26, 0.00407],
    [8, 26, -0.07066], [9, 26, 0.00238], [11, 26, -0.01874], [12, 26, -0.00566],
    [13, 26, 0.00353], [14, 26, -0.00225], [15, 26, 0.00271], [16, 26, 0.00257],
    [18, 26, 0.00591], [20, 26, 0.00481], [21, 26, 0.00611], [24, 26, 0.04089],
    [25, 26, 0.01343], [8, 27, 0.00347], [12, 27, -0.04308], [16, 27, 0.00439],
    [24, 27, -0.00202], [26, 27, 0.00508], [26, 28, -0.00742], [12, 29, -0.00597],
    [27, 29, -0.00843], [6, 30, 0.00496], [8, 30, -0.02776], [11, 30, -0.00783],
    [18, 30, 0.00232], [21, 30, 0.00240], [24, 30, 0.01607], [25, 30, 0.00528],
    [26, 30, -0.05438], [27, 30, 0.00420], [28, 30, 0.00244], [8, 31, -0.00731],
    [11, 31, -0.00215], [24, 31, 0.00423], [26, 31, -0.01422], [30, 31, -0.00640],
    [26, 32, 0.00338], [26, 33, -0.01503], [28, 33, -0.00812], [30, 33, 0.00505],
    [8, 34, 0.00212], [12, 34, 0.00209], [26, 34, -0.00777], [27, 34, -0.03246],
    [28, 34, -0.00597], [29, 34, -0.01749], [30, 34, 0.00591], [33, 34, -0.01814],
    [11, 35, 0.00220], [26, 35, -0.03362], [28, 35, -0.01801], [30, 35, 0.01104],
    [31, 35, 0.00307], [33, 35, -0.03681], [34, 35, -0.02705], [6, 36, 0.01963],
    [7, 36, 0.00633], [8, 36, -0.10985], [9, 36, 0.00370], [10, 36, -0.00223],
    [11, 36, -0.04931], [12, 36, 0.00812], [13, 36, 0.00548], [14, 36, -0.00240],
    [15, 36, 0.00414], [16, 36, 0.00228], [18, 36, 0.00919], [20, 36, 0.00747],
    [21, 36, 0.00950], [24, 36, 0.06357], [25, 36, 0.02088], [26, 36, -0.27324],
    [27, 36, -0.04713], [28, 36, -0.02669], [29, 36, -0.06270], [30, 36, -0.06945],
    [31, 36, -0.01219], [32, 36, -0.01526], [33, 36, -0.05521], [34, 36, -0.05641],
    [35, 36, -0.12091], [6, 37, 0.00239], [8, 37, -0.01339], [11, 37, -0.00421],
    [24, 37, 0.00775], [25, 37, 0.00254], [26, 37, -0.02779], [27, 37, 0.00230],
    [30, 37, -0.01161], [31, 37, -0.00318], [34, 37, 0.00223], [35, 37, 0.00325],
    [36, 37, -0.07300], [12, 38, -0.02115], [16, 38, 0.00219], [27, 38, -0.00525],
    [29, 38, -0.00275], [34, 38, -0.01212], [35, 38, -0.00218], [36, 38, -0.00470],
    [12, 39, -0.01673], [8, 40, 0.00248], [12, 40, -0.03186], [16, 40, 0.00325],
    [26, 40, 0.00514], [27, 40, -0.01143], [29, 40, -0.00231], [30, 40, 0.00242],
    [34, 40, -0.00866], [35, 40, 0.00201], [36, 40, -0.02974], [12, 41, -0.00366],
    [36, 41, -0.00424], [6, 42, 0.00302], [8, 42, -0.01688], [11, 42, -0.00496],
    [24, 42, 0.00977], [25, 42, 0.00321], [26, 42, -0.03325], [30, 42, -0.01483],
    [31, 42, -0.00397], [33, 42, 0.00321], [34, 42, 0.00288], [35, 42, 0.00706],
    [36, 42, -0.02777], [37, 42, -0.00734],]
