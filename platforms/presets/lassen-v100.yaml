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
    latency: 4.393 us
    rate: 54.51 GB/s
    latency_90: [2.848 us, 6.775 us]
    rate_90: [20.73 GB/s, 75 GB/s]
    origin: fitted
  d2h:
    origin: fitted
    segments:
      - {from: 0, latency: 9.303 us, rate: 46.99 GB/s, latency_90: [6.004 us, 14.42 us], rate_90: [17.78 GB/s, 55.77 GB/s]}
      - {from: 182, latency: 8.843 us, rate: 49.43 GB/s, latency_90: [5.707 us, 13.7 us], rate_90: [18.7 GB/s, 58.67 GB/s]}
      - {from: 363, latency: 8.369 us, rate: 52.24 GB/s, latency_90: [5.401 us, 12.97 us], rate_90: [19.77 GB/s, 62 GB/s]}
      - {from: 725, latency: 7.577 us, rate: 57.7 GB/s, latency_90: [4.89 us, 11.74 us], rate_90: [21.83 GB/s, 68.48 GB/s]}
      - {from: 1449, latency: 6.463 us, rate: 63.19 GB/s, latency_90: [4.171 us, 10.01 us], rate_90: [23.91 GB/s, 75 GB/s]}
      - {from: 2897, latency: 5.323 us, rate: 63.19 GB/s, latency_90: [3.435 us, 8.248 us], rate_90: [23.91 GB/s, 75 GB/s]}
      - {from: 5794, latency: 4.649 us, rate: 63.19 GB/s, latency_90: [3 us, 7.203 us], rate_90: [23.91 GB/s, 75 GB/s]}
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
      - {from: 0, latency: 11.28 us, rate: 53.56 GB/s, latency_90: [7.082 us, 17.98 us], rate_90: [20.27 GB/s, 65.13 GB/s]}
      - {from: 23173, latency: 10.81 us, rate: 55.89 GB/s, latency_90: [6.786 us, 17.23 us], rate_90: [21.15 GB/s, 67.97 GB/s]}
      - {from: 46346, latency: 11.3 us, rate: 53.5 GB/s, latency_90: [7.089 us, 18 us], rate_90: [20.25 GB/s, 65.06 GB/s]}
      - {from: 370768, latency: 10.81 us, rate: 55.92 GB/s, latency_90: [6.782 us, 17.22 us], rate_90: [21.16 GB/s, 68.01 GB/s]}
  shared_memory:
    origin: fitted
    segments:
      - {from: 0, latency: 482.6 ns, rate: 6.838 GB/s, latency_90: [170.8 ns, 1.363 us], rate_90: [3.402 GB/s, 13.74 GB/s]}
      - {from: 12, latency: 455.1 ns, rate: 7.252 GB/s, latency_90: [161.1 ns, 1.286 us], rate_90: [3.608 GB/s, 14.58 GB/s]}
      - {from: 23, latency: 430.8 ns, rate: 7.66 GB/s, latency_90: [152.5 ns, 1.217 us], rate_90: [3.811 GB/s, 15.4 GB/s]}
      - {from: 363, latency: 514 ns, rate: 6.42 GB/s, latency_90: [181.9 ns, 1.452 us], rate_90: [3.194 GB/s, 12.91 GB/s]}
      - {from: 11587, latency: 534.3 ns, rate: 6.176 GB/s, latency_90: [189.1 ns, 1.509 us], rate_90: [3.073 GB/s, 12.42 GB/s]}
      - {from: 23173, latency: 626.6 ns, rate: 5.267 GB/s, latency_90: [221.8 ns, 1.77 us], rate_90: [2.62 GB/s, 10.59 GB/s]}
      - {from: 46346, latency: 671.1 ns, rate: 4.917 GB/s, latency_90: [237.5 ns, 1.896 us], rate_90: [2.446 GB/s, 9.884 GB/s]}
      - {from: 185384, latency: 562.9 ns, rate: 5.862 GB/s, latency_90: [199.3 ns, 1.59 us], rate_90: [2.916 GB/s, 11.78 GB/s]}
      - {from: 370768, latency: 519 ns, rate: 6.359 GB/s, latency_90: [183.7 ns, 1.466 us], rate_90: [3.163 GB/s, 12.78 GB/s]}
  network:
    latency: 246.6 ns
    rate: 12.25 GB/s
    latency_90: [98.59 ns, 616.8 ns]
    rate_90: [5.489 GB/s, 12.5 GB/s]
    origin: fitted
  gdr_read: {latency: 233.2 ns, latency_90: [63.82 ns, 852.1 ns], origin: fitted}
  gdr_write: {latency: 392.2 ns, latency_90: [107.2 ns, 1.435 us], origin: fitted}

stacks:
  mvapich2-gdr:
    gdr:
      origin: fitted
      segments:
        - {from: 0, latency: 697.7 ns, latency_90: [103.2 ns, 4.718 us]}
        - {from: 46, latency: 792.4 ns, latency_90: [117.2 ns, 5.359 us]}
        - {from: 182, latency: 941.7 ns, latency_90: [139.2 ns, 6.368 us]}
        - {from: 363, latency: 1.036 us, latency_90: [153.1 ns, 7.003 us]}
        - {from: 725, latency: 1.163 us, latency_90: [172 ns, 7.864 us]}
        - {from: 1449, latency: 1.429 us, latency_90: [211.4 ns, 9.666 us]}
        - {from: 2897, latency: 1.673 us, latency_90: [247.4 ns, 11.31 us]}
    gpu_copy: {latency: 853.2 ns, latency_90: [134.3 ns, 5.421 us], origin: fitted}
    ipc: {latency: 1 us, latency_90: [140 ns, 7.144 us], origin: fitted}
    network_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 653.7 ns, latency_90: [91.46 ns, 4.672 us]}
        - {from: 46, latency: 701 ns, latency_90: [98.07 ns, 5.01 us]}
        - {from: 91, latency: 761.3 ns, latency_90: [106.5 ns, 5.441 us]}
        - {from: 182, latency: 957.8 ns, latency_90: [134 ns, 6.846 us]}
        - {from: 363, latency: 1.242 us, latency_90: [173.8 ns, 8.878 us]}
        - {from: 1449, latency: 1.562 us, latency_90: [218.6 ns, 11.17 us]}
        - {from: 2897, latency: 1.918 us, latency_90: [268.4 ns, 13.71 us]}
        - {from: 5794, latency: 2.04 us, latency_90: [285.4 ns, 14.58 us]}
    network_rendezvous:
      origin: fitted
      segments:
        - {from: 0, latency: 3.348 us, latency_90: [466.8 ns, 24.01 us]}
        - {from: 46346, latency: 2.852 us, latency_90: [397.6 ns, 20.46 us]}
    network_staged: {latency: 405.7 ns, latency_90: [56.41 ns, 2.918 us], origin: fitted}
    node_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 65.97 ns, rate: 4.169 GB/s, latency_90: [9.302 ns, 467.8 ns], rate_90: [1.641 GB/s, 10.59 GB/s]}
        - {from: 5794, latency: 63.87 ns, rate: 4.306 GB/s, latency_90: [9.006 ns, 452.9 ns], rate_90: [1.695 GB/s, 10.94 GB/s]}
    node_rendezvous: {latency: 792.9 ns, latency_90: [112.6 ns, 5.585 us], origin: fitted}
    node_staged: {latency: 71.45 ns, latency_90: [9.931 ns, 514.1 ns], origin: fitted}
    node_staged_eager:
      latency: 171 ns
      rate: 16.08 GB/s
      latency_90: [23.78 ns, 1.23 us]
      rate_90: [6.001 GB/s, 43.1 GB/s]
      origin: fitted
    receive: {latency: 95.86 ns, latency_90: [15.45 ns, 594.9 ns], origin: fitted}
    send: {latency: 95.86 ns, latency_90: [15.45 ns, 594.9 ns], origin: fitted}
  openmpi-ucx:
    gdr: {latency: 4.219 us, latency_90: [587.8 ns, 30.28 us], origin: fitted}
    gpu_copy: {latency: 745.1 ns, latency_90: [140.5 ns, 3.951 us], origin: fitted}
    ipc:
      origin: fitted
      segments:
        - {from: 0, latency: 5.003 us, latency_90: [702.7 ns, 35.61 us]}
        - {from: 185384, latency: 4.462 us, latency_90: [626.7 ns, 31.76 us]}
    network_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 441.3 ns, latency_90: [61.74 ns, 3.155 us]}
        - {from: 12, latency: 399.3 ns, latency_90: [55.87 ns, 2.854 us]}
        - {from: 91, latency: 439.4 ns, latency_90: [61.48 ns, 3.141 us]}
        - {from: 182, latency: 964.8 ns, latency_90: [135 ns, 6.896 us]}
        - {from: 363, latency: 1.146 us, latency_90: [160.4 ns, 8.195 us]}
        - {from: 725, latency: 1.401 us, latency_90: [196 ns, 10.01 us]}
        - {from: 1449, latency: 1.917 us, latency_90: [268.2 ns, 13.7 us]}
        - {from: 2897, latency: 2.753 us, latency_90: [385.1 ns, 19.68 us]}
        - {from: 5794, latency: 3.382 us, latency_90: [473.2 ns, 24.18 us]}
    network_rendezvous:
      origin: fitted
      segments:
        - {from: 0, latency: 3.686 us, latency_90: [513.9 ns, 26.44 us]}
        - {from: 46346, latency: 3.935 us, latency_90: [548.6 ns, 28.22 us]}
    network_staged_eager: {latency: 162.2 ns, latency_90: [22.65 ns, 1.161 us], origin: fitted}
    node_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 100.1 ns, rate: 2.747 GB/s, latency_90: [14.11 ns, 710 ns], rate_90: [1.082 GB/s, 6.978 GB/s]}
        - {from: 725, latency: 89.26 ns, rate: 3.081 GB/s, latency_90: [12.58 ns, 633.1 ns], rate_90: [1.213 GB/s, 7.825 GB/s]}
        - {from: 1449, latency: 80.09 ns, rate: 3.434 GB/s, latency_90: [11.29 ns, 568.1 ns], rate_90: [1.352 GB/s, 8.722 GB/s]}
        - {from: 5794, latency: 70.15 ns, rate: 3.92 GB/s, latency_90: [9.89 ns, 497.6 ns], rate_90: [1.543 GB/s, 9.957 GB/s]}
    node_rendezvous: {latency: 407.2 ns, latency_90: [57.78 ns, 2.869 us], origin: fitted}
    node_staged_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 2.288 us, rate: 1.202 GB/s, latency_90: [318.9 ns, 16.41 us], rate_90: [449.5 MB/s, 3.214 GB/s]}
        - {from: 363, latency: 1.888 us, rate: 1.457 GB/s, latency_90: [263.1 ns, 13.54 us], rate_90: [544.8 MB/s, 3.895 GB/s]}
        - {from: 1449, latency: 1.572 us, rate: 1.749 GB/s, latency_90: [219.1 ns, 11.28 us], rate_90: [654.2 MB/s, 4.677 GB/s]}
        - {from: 2897, latency: 1.227 us, rate: 2.242 GB/s, latency_90: [171 ns, 8.802 us], rate_90: [838.4 MB/s, 5.994 GB/s]}
        - {from: 5794, latency: 897.3 ns, rate: 3.065 GB/s, latency_90: [125.1 ns, 6.437 us], rate_90: [1.146 GB/s, 8.195 GB/s]}
    receive: {latency: 174.2 ns, latency_90: [27.99 ns, 1.084 us], origin: fitted}
    send: {latency: 174.2 ns, latency_90: [27.99 ns, 1.084 us], origin: fitted}

fit:
  # The measurements.
  sources:
    - lassen-v100/points.csv
  # Their largest jobs, their sizes, and half the 90% interval of log time in cross-validation.
  measured:
    - {op: d2h, from: 4, to: 524288, scatter: 1.518}
    - {op: h2d, from: 4, to: 524288, scatter: 1.571}
    - {stack: mvapich2-gdr, op: latency, buffers: DD, nodes: 2, ranks: 2, from: 4, to: 524288, scatter: 3.042}
    - {stack: mvapich2-gdr, op: latency, buffers: HH, nodes: 2, ranks: 2, from: 4, to: 524288, scatter: 1.178}
    - {stack: openmpi-ucx, op: latency, buffers: DD, nodes: 2, ranks: 2, from: 4, to: 524288, scatter: 0.090}
    - {stack: openmpi-ucx, op: latency, buffers: HH, nodes: 2, ranks: 2, from: 4, to: 524288, scatter: 0.957}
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
