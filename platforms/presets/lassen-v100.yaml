# Written by linkcast fit. latency_90 and rate_90 are 90% intervals.
format: 1
summary: "Lassen: 4 V100 on 2 POWER9, 2 EDR ports (data of bienz2/BenchPress)"

node:
  cpus: {count: 2, vendor: power, link: 32GB/s, memory: 170GB/s}
  bridges: {count: 2}
  gpus: {count: 4, model: V100, link: 75GB/s}
  nics: {count: 2, rate: edr, link: pcie4-x8}
  nvlink:
    pairs: [[0, 1, 3], [2, 3, 3]]
  peer_access: SYS

fabric:
  kind: fat-tree
  nodes_per_leaf: 18
  oversubscription: 1.5
  routing: adaptive
  latency: 200ns

estimate_costs: no

costs:
  h2d:
    origin: fitted
    segments:
      - {from: 0, latency: 2.046 us, rate: 54.51 GB/s, latency_90: [1.326 us, 3.155 us], rate_90: [20.73 GB/s, 75 GB/s]}
      - {from: 6, latency: 1.8 us, rate: 54.51 GB/s, latency_90: [1.167 us, 2.777 us], rate_90: [20.73 GB/s, 75 GB/s]}
      - {from: 1449, latency: 1.988 us, rate: 54.51 GB/s, latency_90: [1.289 us, 3.067 us], rate_90: [20.73 GB/s, 75 GB/s]}
      - {from: 11587, latency: 1.826 us, rate: 54.51 GB/s, latency_90: [1.184 us, 2.817 us], rate_90: [20.73 GB/s, 75 GB/s]}
  d2h:
    origin: fitted
    segments:
      - {from: 0, latency: 2.13 us, rate: 63.19 GB/s, latency_90: [1.375 us, 3.301 us], rate_90: [23.91 GB/s, 75 GB/s]}
      - {from: 363, latency: 1.921 us, rate: 63.19 GB/s, latency_90: [1.24 us, 2.977 us], rate_90: [23.91 GB/s, 75 GB/s]}
      - {from: 1449, latency: 1.748 us, rate: 63.19 GB/s, latency_90: [1.128 us, 2.709 us], rate_90: [23.91 GB/s, 75 GB/s]}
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
  d2d: {latency: 9.678us, rate: 407.3 GB/s, origin: assumed}
  kernel_reduce: {latency: 9.438us, rate: 274.3 GB/s, origin: assumed}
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
  ipc_copy:
    origin: fitted
    segments:
      - {from: 0, latency: 12.47 us, rate: 48.47 GB/s, latency_90: [7.825 us, 19.87 us], rate_90: [18.34 GB/s, 58.94 GB/s]}
      - {from: 23173, latency: 11.86 us, rate: 50.95 GB/s, latency_90: [7.443 us, 18.9 us], rate_90: [19.28 GB/s, 61.97 GB/s]}
      - {from: 370768, latency: 10.97 us, rate: 55.09 GB/s, latency_90: [6.884 us, 17.48 us], rate_90: [20.85 GB/s, 67 GB/s]}
  shared_memory:
    origin: fitted
    segments:
      - {from: 0, latency: 499.4 ns, rate: 6.608 GB/s, latency_90: [176.8 ns, 1.411 us], rate_90: [3.287 GB/s, 13.28 GB/s]}
      - {from: 12, latency: 456.1 ns, rate: 7.235 GB/s, latency_90: [161.5 ns, 1.289 us], rate_90: [3.599 GB/s, 14.54 GB/s]}
      - {from: 23, latency: 397.5 ns, rate: 8.302 GB/s, latency_90: [140.7 ns, 1.123 us], rate_90: [4.13 GB/s, 16.69 GB/s]}
      - {from: 363, latency: 473.9 ns, rate: 6.964 GB/s, latency_90: [167.7 ns, 1.339 us], rate_90: [3.465 GB/s, 14 GB/s]}
  network:
    latency: 246.6 ns
    rate: 12.25 GB/s
    latency_90: [98.59 ns, 616.8 ns]
    rate_90: [5.489 GB/s, 12.5 GB/s]
    origin: fitted
  gdr_read: {latency: 338.9 ns, latency_90: [92.76 ns, 1.238 us], origin: fitted}
  gdr_write: {latency: 348 ns, latency_90: [95.11 ns, 1.273 us], origin: fitted}

stacks:
  mvapich2-gdr:
    gdr:
      origin: fitted
      segments:
        - {from: 0, latency: 610.5 ns, latency_90: [90.28 ns, 4.129 us]}
        - {from: 46, latency: 692.3 ns, latency_90: [102.4 ns, 4.681 us]}
        - {from: 182, latency: 917.9 ns, latency_90: [135.7 ns, 6.207 us]}
        - {from: 725, latency: 1.057 us, latency_90: [156.3 ns, 7.147 us]}
        - {from: 1449, latency: 1.409 us, latency_90: [208.4 ns, 9.531 us]}
        - {from: 2897, latency: 1.692 us, latency_90: [250.2 ns, 11.44 us]}
    gpu_copy: {latency: 354.5 ns, latency_90: [55.79 ns, 2.252 us], origin: fitted}
    ipc: {latency: 1 us, latency_90: [140 ns, 7.144 us], origin: fitted}
    network_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 639.4 ns, latency_90: [89.46 ns, 4.57 us]}
        - {from: 46, latency: 692.3 ns, latency_90: [96.86 ns, 4.948 us]}
        - {from: 182, latency: 947.3 ns, latency_90: [132.5 ns, 6.77 us]}
        - {from: 363, latency: 1.127 us, latency_90: [157.6 ns, 8.053 us]}
        - {from: 1449, latency: 1.567 us, latency_90: [219.3 ns, 11.2 us]}
        - {from: 2897, latency: 2.023 us, latency_90: [283.1 ns, 14.46 us]}
        - {from: 5794, latency: 2.174 us, latency_90: [304.2 ns, 15.54 us]}
    network_rendezvous:
      origin: fitted
      segments:
        - {from: 0, latency: 3.633 us, latency_90: [506.5 ns, 26.05 us]}
        - {from: 23173, latency: 3.367 us, latency_90: [469.4 ns, 24.15 us]}
        - {from: 46346, latency: 2.894 us, latency_90: [403.4 ns, 20.75 us]}
        - {from: 92692, latency: 2.486 us, latency_90: [346.6 ns, 17.83 us]}
    network_staged: {latency: 257.3 ns, latency_90: [35.78 ns, 1.851 us], origin: fitted}
    node_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 83.99 ns, rate: 3.274 GB/s, latency_90: [11.84 ns, 595.6 ns], rate_90: [1.289 GB/s, 8.32 GB/s]}
        - {from: 2897, latency: 70.56 ns, rate: 3.898 GB/s, latency_90: [9.949 ns, 500.4 ns], rate_90: [1.534 GB/s, 9.903 GB/s]}
        - {from: 5794, latency: 67.16 ns, rate: 4.095 GB/s, latency_90: [9.47 ns, 476.3 ns], rate_90: [1.611 GB/s, 10.4 GB/s]}
    node_rendezvous: {latency: 1.228 us, latency_90: [174.3 ns, 8.648 us], origin: fitted}
    node_staged: {latency: 42.14 ns, latency_90: [5.856 ns, 303.2 ns], origin: fitted}
    node_staged_eager:
      latency: 85.88 ns
      rate: 32.02 GB/s
      latency_90: [11.94 ns, 617.6 ns]
      rate_90: [11.95 GB/s, 85.81 GB/s]
      origin: fitted
    receive: {latency: 99.56 ns, latency_90: [16.04 ns, 617.8 ns], origin: fitted}
    send: {latency: 99.56 ns, latency_90: [16.04 ns, 617.8 ns], origin: fitted}
  openmpi-ucx:
    gdr:
      origin: fitted
      segments:
        - {from: 0, latency: 4.297 us, latency_90: [598.6 ns, 30.84 us]}
        - {from: 46346, latency: 4.464 us, latency_90: [621.8 ns, 32.04 us]}
        - {from: 185384, latency: 3.848 us, latency_90: [536 ns, 27.62 us]}
    gpu_copy: {latency: 2.631 us, latency_90: [496.2 ns, 13.95 us], origin: fitted}
    ipc: {latency: 2.234 us, latency_90: [313.8 ns, 15.9 us], origin: fitted}
    network_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 574.8 ns, latency_90: [80.41 ns, 4.108 us]}
        - {from: 12, latency: 443.6 ns, latency_90: [62.06 ns, 3.171 us]}
        - {from: 91, latency: 508.9 ns, latency_90: [71.2 ns, 3.638 us]}
        - {from: 182, latency: 1.028 us, latency_90: [143.8 ns, 7.35 us]}
        - {from: 363, latency: 1.235 us, latency_90: [172.8 ns, 8.827 us]}
        - {from: 725, latency: 1.495 us, latency_90: [209.2 ns, 10.69 us]}
        - {from: 1449, latency: 2.019 us, latency_90: [282.5 ns, 14.43 us]}
        - {from: 2897, latency: 2.851 us, latency_90: [398.8 ns, 20.38 us]}
        - {from: 5794, latency: 4.448 us, latency_90: [622.3 ns, 31.8 us]}
    network_rendezvous:
      origin: fitted
      segments:
        - {from: 0, latency: 3.554 us, latency_90: [495.5 ns, 25.49 us]}
        - {from: 23173, latency: 4.14 us, latency_90: [577.2 ns, 29.7 us]}
    network_staged_eager: {latency: 500 ns, latency_90: [69.82 ns, 3.581 us], origin: fitted}
    node_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 195.6 ns, rate: 1.406 GB/s, latency_90: [27.58 ns, 1.387 us], rate_90: [553.5 MB/s, 3.571 GB/s]}
        - {from: 23, latency: 246.5 ns, rate: 1.116 GB/s, latency_90: [34.75 ns, 1.748 us], rate_90: [439.3 MB/s, 2.834 GB/s]}
        - {from: 363, latency: 193.7 ns, rate: 1.419 GB/s, latency_90: [27.31 ns, 1.374 us], rate_90: [558.8 MB/s, 3.605 GB/s]}
        - {from: 725, latency: 123.2 ns, rate: 2.232 GB/s, latency_90: [17.37 ns, 874 ns], rate_90: [878.7 MB/s, 5.669 GB/s]}
        - {from: 1449, latency: 99.77 ns, rate: 2.756 GB/s, latency_90: [14.07 ns, 707.7 ns], rate_90: [1.085 GB/s, 7.001 GB/s]}
        - {from: 5794, latency: 73.98 ns, rate: 3.717 GB/s, latency_90: [10.43 ns, 524.7 ns], rate_90: [1.463 GB/s, 9.442 GB/s]}
    node_rendezvous: {latency: 376.1 ns, latency_90: [53.38 ns, 2.65 us], origin: fitted}
    node_staged_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 8.33 us, rate: 330.1 MB/s, latency_90: [1.161 us, 59.77 us], rate_90: [123.5 MB/s, 882.7 MB/s]}
        - {from: 91, latency: 7.63 us, rate: 360.4 MB/s, latency_90: [1.063 us, 54.74 us], rate_90: [134.8 MB/s, 963.7 MB/s]}
        - {from: 182, latency: 6.859 us, rate: 400.9 MB/s, latency_90: [956 ns, 49.21 us], rate_90: [150 MB/s, 1.072 GB/s]}
        - {from: 363, latency: 5.739 us, rate: 479.1 MB/s, latency_90: [800 ns, 41.18 us], rate_90: [179.2 MB/s, 1.281 GB/s]}
        - {from: 725, latency: 4.256 us, rate: 646.2 MB/s, latency_90: [593.1 ns, 30.53 us], rate_90: [241.7 MB/s, 1.728 GB/s]}
        - {from: 1449, latency: 2.772 us, rate: 992.1 MB/s, latency_90: [386.3 ns, 19.89 us], rate_90: [371.1 MB/s, 2.653 GB/s]}
        - {from: 2897, latency: 1.651 us, rate: 1.666 GB/s, latency_90: [230.1 ns, 11.85 us], rate_90: [622.9 MB/s, 4.453 GB/s]}
        - {from: 5794, latency: 969.6 ns, rate: 2.836 GB/s, latency_90: [135.1 ns, 6.956 us], rate_90: [1.061 GB/s, 7.583 GB/s]}
    receive: {latency: 127.8 ns, latency_90: [20.54 ns, 795.7 ns], origin: fitted}
    send: {latency: 127.8 ns, latency_90: [20.54 ns, 795.7 ns], origin: fitted}

fit:
  # The measurements.
  sources:
    - lassen-v100/points.csv
  # Their largest jobs, their sizes, and half the 90% interval of log time in cross-validation.
  measured:
    - {op: d2h, from: 4, to: 524288, scatter: 2.452}
    - {op: h2d, from: 4, to: 524288, scatter: 2.408}
    - {stack: mvapich2-gdr, op: latency, buffers: DD, nodes: 2, ranks: 2, from: 4, to: 524288, scatter: 1.950}
    - {stack: mvapich2-gdr, op: latency, buffers: HH, nodes: 2, ranks: 2, from: 4, to: 524288, scatter: 1.023}
    - {stack: openmpi-ucx, op: latency, buffers: DD, nodes: 2, ranks: 2, from: 4, to: 524288, scatter: 0.056}
    - {stack: openmpi-ucx, op: latency, buffers: HH, nodes: 2, ranks: 2, from: 4, to: 524288, scatter: 0.974}
  # Standard deviations of the parameters' logarithms.
  parameters:
    - {cost: h2d, of: latency, deviation: 0.2634}
    - {cost: h2d, of: rate, deviation: 0.5878}
    - {cost: d2h, of: latency, deviation: 0.2662}
    - {cost: d2h, of: rate, deviation: 0.5908}
    - {cost: ipc_copy, of: latency, deviation: 0.2832}
    - {cost: ipc_copy, of: rate, deviation: 0.5907}
    - {cost: shared_memory, of: latency, deviation: 0.6313}
    - {cost: shared_memory, of: rate, deviation: 0.4244}
    - {cost: network, of: latency, deviation: 0.5573}
    - {cost: network, of: rate, deviation: 0.4881}
    - {cost: gdr_read, of: latency, deviation: 0.7877}
    - {cost: gdr_write, of: latency, deviation: 0.7885}
    - {stack: mvapich2-gdr, cost: gdr, of: latency, deviation: 1.162}
    - {stack: mvapich2-gdr, cost: gpu_copy, of: latency, deviation: 1.124}
    - {stack: mvapich2-gdr, cost: ipc, of: latency, deviation: 1.195}
    - {stack: mvapich2-gdr, cost: network_eager, of: latency, deviation: 1.196}
    - {stack: mvapich2-gdr, cost: network_rendezvous, of: latency, deviation: 1.198}
    - {stack: mvapich2-gdr, cost: network_staged, of: latency, deviation: 1.199}
    - {stack: mvapich2-gdr, cost: node_eager, of: latency, deviation: 1.191}
    - {stack: mvapich2-gdr, cost: node_eager, of: rate, deviation: 0.5669}
    - {stack: mvapich2-gdr, cost: node_rendezvous, of: latency, deviation: 1.187}
    - {stack: mvapich2-gdr, cost: node_staged, of: latency, deviation: 1.2}
    - {stack: mvapich2-gdr, cost: node_staged_eager, of: latency, deviation: 1.199}
    - {stack: mvapich2-gdr, cost: node_staged_eager, of: rate, deviation: 0.5992}
    - {stack: mvapich2-gdr, cost: receive, of: latency, deviation: 1.11}
    - {stack: mvapich2-gdr, cost: send, of: latency, deviation: 1.11}
    - {stack: openmpi-ucx, cost: gdr, of: latency, deviation: 1.198}
    - {stack: openmpi-ucx, cost: gpu_copy, of: latency, deviation: 1.014}
    - {stack: openmpi-ucx, cost: ipc, of: latency, deviation: 1.193}
    - {stack: openmpi-ucx, cost: network_eager, of: latency, deviation: 1.196}
    - {stack: openmpi-ucx, cost: network_rendezvous, of: latency, deviation: 1.198}
    - {stack: openmpi-ucx, cost: network_staged_eager, of: latency, deviation: 1.197}
    - {stack: openmpi-ucx, cost: node_eager, of: latency, deviation: 1.191}
    - {stack: openmpi-ucx, cost: node_eager, of: rate, deviation: 0.5667}
    - {stack: openmpi-ucx, cost: node_rendezvous, of: latency, deviation: 1.187}
    - {stack: openmpi-ucx, cost: node_staged_eager, of: latency, deviation: 1.198}
    - {stack: openmpi-ucx, cost: node_staged_eager, of: rate, deviation: 0.5979}
    - {stack: openmpi-ucx, cost: receive, of: latency, deviation: 1.112}
    - {stack: openmpi-ucx, cost: send, of: latency, deviation: 1.112}
  # Between two parameters, numbered from 0.
  correlations: [
    [0, 1, -0.02472], [0, 2, -0.04040], [2, 3, -0.02199], [0, 4, 0.00814],
    [2, 4, 0.00575], [4, 5, -0.02731], [2, 6, -0.00337], [4, 6, -0.00465],
    [6, 7, -0.05222], [0, 8, -0.01352], [6, 8, 0.05283], [0, 9, -0.00232],
    [1, 9, -0.00404], [2, 9, -0.00399], [3, 9, -0.00346], [8, 9, -0.12765],
    [0, 10, -0.00867], [6, 10, 0.00267], [8, 10, -0.04732], [9, 10, -0.00330],
    [6, 11, 0.00234], [8, 11, -0.04412], [9, 11, -0.00362], [10, 11, -0.02917],
    [6, 12, 0.00373], [8, 12, -0.05989], [9, 12, 0.00446], [10, 12, -0.04290],
    [11, 12, -0.04316], [0, 13, -0.03530], [2, 13, -0.03825], [4, 13, -0.03698],
    [5, 13, -0.01026], [6, 13, -0.00448], [8, 13, -0.00344], [9, 13, -0.01059],
    [4, 14, -0.01904], [5, 14, -0.00531], [13, 14, -0.01523], [6, 15, 0.00255],
    [8, 15, -0.04132], [9, 15, 0.00298], [10, 15, 0.00224], [11, 15, 0.00211],
    [12, 15, 0.00289], [8, 16, -0.00957], [9, 16, -0.01134], [9, 17, -0.00285],
    [13, 17, -0.00400], [6, 18, -0.05847], [7, 18, 0.00466], [8, 18, 0.00602],
    [6, 19, -0.04112], [7, 19, 0.00328], [8, 19, 0.00423], [18, 19, -0.01087],
    [6, 20, -0.01049], [7, 20, -0.04933], [13, 21, -0.00243], [0, 22, -0.00316],
    [2, 22, -0.00343], [13, 22, -0.00935], [2, 23, -0.00213], [13, 23, -0.00580],
    [6, 24, -0.18659], [8, 24, -0.06940], [10, 24, -0.00695], [11, 24, -0.00710],
    [12, 24, -0.01142], [13, 24, -0.00312], [15, 24, -0.00776], [18, 24, -0.04727],
    [19, 24, -0.03324], [20, 24, -0.00276], [6, 25, -0.18659], [8, 25, -0.06940],
    [10, 25, -0.00695], [11, 25, -0.00710], [12, 25, -0.01142], [13, 25, -0.00312],
    [15, 25, -0.00776], [18, 25, -0.04727], [19, 25, -0.03324], [20, 25, -0.00276],
    [24, 25, -0.16943], [8, 26, -0.00725], [9, 26, -0.00969], [0, 27, -0.13936],
    [1, 27, 0.00350], [2, 27, -0.08828], [3, 27, 0.00201], [4, 27, -0.04913],
    [5, 27, -0.00924], [6, 27, -0.00689], [8, 27, -0.01452], [9, 27, 0.00230],
    [10, 27, -0.01109], [13, 27, 0.01059], [24, 27, 0.00254], [25, 27, 0.00254],
    [0, 28, 0.00276], [4, 28, -0.02812], [5, 28, -0.00527], [27, 28, -0.01991],
    [6, 29, 0.00248], [8, 29, -0.04113], [9, 29, 0.00302], [10, 29, 0.00202],
    [12, 29, 0.00250], [24, 29, 0.00201], [25, 29, 0.00201], [8, 30, -0.00958],
    [9, 30, -0.01139], [0, 31, -0.01425], [2, 31, 0.00249], [8, 31, -0.00467],
    [10, 31, -0.00333], [27, 31, -0.01789], [6, 32, -0.05757], [7, 32, 0.00460],
    [8, 32, 0.00436], [18, 32, 0.00344], [19, 32, 0.00242], [24, 32, 0.01027],
    [25, 32, 0.01027], [27, 32, 0.00208], [6, 33, -0.04148], [7, 33, 0.00331],
    [8, 33, 0.00314], [18, 33, 0.00248], [24, 33, 0.00740], [25, 33, 0.00740],
    [32, 33, -0.01101], [6, 34, -0.01036], [7, 34, -0.04930], [20, 34, 0.00260],
    [24, 34, 0.00242], [25, 34, 0.00242], [0, 35, -0.00832], [2, 35, -0.01102],
    [27, 35, -0.02846], [0, 36, -0.00416], [2, 36, -0.00551], [27, 36, -0.01423],
    [0, 37, -0.00347], [6, 37, -0.18471], [8, 37, -0.05902], [12, 37, 0.00237],
    [18, 37, 0.01032], [19, 37, 0.00726], [20, 37, 0.00243], [24, 37, 0.03759],
    [25, 37, 0.03759], [27, 37, -0.00993], [29, 37, -0.00819], [32, 37, -0.04690],
    [33, 37, -0.03380], [34, 37, -0.00278], [0, 38, -0.00347], [6, 38, -0.18471],
    [8, 38, -0.05902], [12, 38, 0.00237], [18, 38, 0.01032], [19, 38, 0.00726],
    [20, 38, 0.00243], [24, 38, 0.03759], [25, 38, 0.03759], [27, 38, -0.00993],
    [29, 38, -0.00819], [32, 38, -0.04690], [33, 38, -0.03380], [34, 38, -0.00278],
    [37, 38, -0.16556],]
