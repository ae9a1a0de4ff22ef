# Written by linkcast fit. latency_90 and rate_90 are 90% intervals.
format: 1
summary: "2 A100 without NVLink, 1 HDR NIC (data of thomaslie210/NCCL_Test_Results)"

node:
  cpus: {count: 2, vendor: amd, link: 72GB/s, memory: 205GB/s}
  bridges: {count: 4}
  gpus: {count: 2, model: A100-PCIe, under: [bridge0, bridge2]}
  nics: {count: 1, model: ConnectX-6, under: [bridge1]}
  peer_access: SYS

fabric: {kind: switch, latency: 200ns}
estimate_costs: no

costs:
  h2d: {latency: 6.485us, rate: 22.89 GB/s, origin: assumed}
  d2h: {latency: 6.918us, rate: 26.54 GB/s, origin: assumed}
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
  d2d: {latency: 9.678us, rate: 875.7 GB/s, origin: assumed}
  kernel_reduce: {latency: 9.438us, rate: 589.7 GB/s, origin: assumed}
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
  ipc_copy: {latency: 9.8 us, rate: 13.7 GB/s, rate_90: [12.39 GB/s, 15.15 GB/s], origin: fitted}
  shared_memory: {latency: 0.3us, rate: 11GB/s, origin: assumed}
  network:
    latency: 954.1 ns
    rate: 25 GB/s
    latency_90: [264.7 ns, 3.439 us]
    rate_90: [20.74 GB/s, 25 GB/s]
    origin: fitted
  gdr_read: {latency: 439.1 ns, latency_90: [118 ns, 1.634 us], origin: fitted}
  gdr_write: {latency: 548.4 ns, latency_90: [148 ns, 2.033 us], origin: fitted}
  pcie_duplex: {latency: 0 s, rate: 28.31 GB/s, rate_90: [26.54 GB/s, 31.89 GB/s], origin: fitted}

stacks:
  nccl:
    call: {latency: 9.844 us, latency_90: [8.216 us, 11.79 us], origin: fitted}
    flush: {latency: 990.9 ns, latency_90: [157 ns, 6.254 us], origin: fitted}
    group_start: {latency: 586.3 ns, latency_90: [86.13 ns, 3.992 us], origin: fitted}
    launch: {latency: 13.27 us, latency_90: [1.894 us, 93.03 us], origin: fitted}
    ll:
      origin: fitted
      segments:
        - {from: 0, latency: 1.66 us, rate: 4.194 GB/s, latency_90: [875.6 ns, 3.149 us], rate_90: [2.234 GB/s, 7.872 GB/s]}
        - {from: 11587, latency: 1.832 us, rate: 3.802 GB/s, latency_90: [966 ns, 3.474 us], rate_90: [2.026 GB/s, 7.136 GB/s]}
        - {from: 46346, latency: 2.686 us, rate: 2.593 GB/s, latency_90: [1.416 us, 5.093 us], rate_90: [1.381 GB/s, 4.867 GB/s]}
    ll_post:
      origin: fitted
      segments:
        - {from: 0, latency: 76.24 ns, rate: 1.79 GB/s, latency_90: [10.6 ns, 548.5 ns], rate_90: [1.332 GB/s, 2.405 GB/s]}
        - {from: 11587, latency: 68.36 ns, rate: 1.996 GB/s, latency_90: [9.502 ns, 491.8 ns], rate_90: [1.486 GB/s, 2.682 GB/s]}
        - {from: 23173, latency: 58.74 ns, rate: 2.323 GB/s, latency_90: [8.165 ns, 422.6 ns], rate_90: [1.729 GB/s, 3.122 GB/s]}
        - {from: 46346, latency: 50.97 ns, rate: 2.677 GB/s, latency_90: [7.086 ns, 366.7 ns], rate_90: [1.992 GB/s, 3.597 GB/s]}
    pcie: {latency: 593.2 ns, latency_90: [97.17 ns, 3.621 us], origin: fitted}
    peer_post: {latency: 496.6 ns, latency_90: [69.75 ns, 3.535 us], origin: fitted}
    peer_proxy:
      origin: fitted
      segments:
        - {from: 0, latency: 15.55 us, latency_90: [6.355 us, 38.03 us]}
        - {from: 2897, latency: 13.91 us, latency_90: [5.687 us, 34.03 us]}
        - {from: 5794, latency: 9.836 us, latency_90: [4.021 us, 24.06 us]}
        - {from: 11587, latency: 7.722 us, latency_90: [3.157 us, 18.89 us]}
        - {from: 23173, latency: 5.807 us, latency_90: [2.374 us, 14.2 us]}
    post: {latency: 2.449 us, latency_90: [997.4 ns, 6.013 us], origin: fitted}
    proxy: {latency: 635.4 ns, latency_90: [90.7 ns, 4.451 us], origin: fitted}
    send_recv:
      origin: fitted
      segments:
        - {from: 0, latency: 7.459 us, latency_90: [5.275 us, 10.55 us]}
        - {from: 2897, latency: 7.81 us, latency_90: [5.523 us, 11.04 us]}
        - {from: 5794, latency: 12.12 us, latency_90: [8.571 us, 17.14 us]}
        - {from: 46346, latency: 12.89 us, latency_90: [9.118 us, 18.23 us]}
        - {from: 92692, latency: 16.13 us, latency_90: [11.41 us, 22.81 us]}
        - {from: 370768, latency: 14.68 us, latency_90: [10.38 us, 20.75 us]}
    simple:
      origin: fitted
      segments:
        - {from: 0, latency: 2.891 us, rate: 13.87 GB/s, latency_90: [1.609 us, 5.193 us], rate_90: [8.148 GB/s, 23.62 GB/s]}
        - {from: 23173, latency: 2.591 us, rate: 15.48 GB/s, latency_90: [1.442 us, 4.654 us], rate_90: [9.092 GB/s, 26.36 GB/s]}
        - {from: 92692, latency: 2.087 us, rate: 19.21 GB/s, latency_90: [1.162 us, 3.749 us], rate_90: [11.29 GB/s, 32.71 GB/s]}
        - {from: 185384, latency: 2.298 us, rate: 17.45 GB/s, latency_90: [1.279 us, 4.127 us], rate_90: [10.25 GB/s, 29.72 GB/s]}
        - {from: 370768, latency: 3.33 us, rate: 12.05 GB/s, latency_90: [1.854 us, 5.981 us], rate_90: [7.075 GB/s, 20.51 GB/s]}
        - {from: 741535, latency: 2.714 us, rate: 14.78 GB/s, latency_90: [1.511 us, 4.874 us], rate_90: [8.681 GB/s, 25.16 GB/s]}
    simple_post: {latency: 184.4 ns, latency_90: [25.92 ns, 1.312 us], origin: fitted}
    simple_start: {latency: 9.643 us, latency_90: [5.578 us, 16.67 us], origin: fitted}

fit:
  # The measurements.
  sources:
    - a100-pcie-gdr-on-off/points.csv
  # Their largest jobs, their sizes, and half the 90% interval of log time in cross-validation.
  measured:
    - {stack: nccl, op: allgather, buffers: DD, nodes: 2, ranks: 2, from: 1024, to: 1070596096, scatter: 0.556}
    - {stack: nccl, op: allreduce, buffers: DD, nodes: 2, ranks: 2, from: 1024, to: 1070596096, scatter: 0.693}
    - {stack: nccl, op: alltoall, buffers: DD, nodes: 2, ranks: 2, from: 1024, to: 1070596096, scatter: 0.358}
    - {stack: nccl, op: bcast, buffers: DD, nodes: 2, ranks: 2, from: 1024, to: 1070596096, scatter: 0.515}
    - {stack: nccl, op: reduce, buffers: DD, nodes: 2, ranks: 2, from: 1024, to: 1070596096, scatter: 0.647}
    - {stack: nccl, op: reduce_scatter, buffers: DD, nodes: 2, ranks: 2, from: 1024, to: 1070596096, scatter: 0.454}
    - {stack: nccl, op: sendrecv, buffers: DD, nodes: 2, ranks: 2, from: 1024, to: 1070596096, scatter: 0.344}
  # Standard deviations of the parameters' logarithms.
  parameters:
    - {cost: ipc_copy, of: rate, deviation: 0.06126}
    - {cost: network, of: latency, deviation: 0.7794}
    - {cost: network, of: rate, deviation: 0.1135}
    - {cost: gdr_read, of: latency, deviation: 0.7987}
    - {cost: gdr_write, of: latency, deviation: 0.7963}
    - {cost: pcie_duplex, of: rate, deviation: 0.07238}
    - {stack: nccl, cost: call, of: latency, deviation: 0.1099}
    - {stack: nccl, cost: flush, of: latency, deviation: 1.12}
    - {stack: nccl, cost: group_start, of: latency, deviation: 1.166}
    - {stack: nccl, cost: launch, of: latency, deviation: 1.184}
    - {stack: nccl, cost: ll, of: latency, deviation: 0.389}
    - {stack: nccl, cost: ll, of: rate, deviation: 0.3828}
    - {stack: nccl, cost: ll_post, of: latency, deviation: 1.2}
    - {stack: nccl, cost: ll_post, of: rate, deviation: 0.1795}
    - {stack: nccl, cost: pcie, of: latency, deviation: 1.1}
    - {stack: nccl, cost: peer_post, of: latency, deviation: 1.193}
    - {stack: nccl, cost: peer_proxy, of: latency, deviation: 0.5438}
    - {stack: nccl, cost: post, of: latency, deviation: 0.5461}
    - {stack: nccl, cost: proxy, of: latency, deviation: 1.183}
    - {stack: nccl, cost: send_recv, of: latency, deviation: 0.2106}
    - {stack: nccl, cost: simple, of: latency, deviation: 0.356}
    - {stack: nccl, cost: simple, of: rate, deviation: 0.3235}
    - {stack: nccl, cost: simple_post, of: latency, deviation: 1.193}
    - {stack: nccl, cost: simple_start, of: latency, deviation: 0.3327}
  # Between two parameters, numbered from 0.
  correlations: [
    [0, 2, 0.04013], [1, 2, -0.03097], [0, 3, 0.00517], [1, 4, -0.02133],
    [2, 4, -0.01161], [0, 5, 0.03533], [1, 5, -0.03144], [2, 5, 0.03205],
    [3, 5, -0.01813], [4, 5, -0.01282], [0, 6, -0.01807], [1, 6, -0.03517],
    [2, 6, 0.00687], [3, 6, 0.00229], [4, 6, -0.01409], [5, 6, 0.03407],
    [0, 7, 0.03375], [1, 7, -0.00416], [2, 7, -0.01562], [3, 7, -0.02190],
    [5, 7, -0.12924], [6, 7, 0.01595], [0, 8, 0.00351], [1, 8, 0.00275],
    [2, 8, 0.00499], [5, 8, 0.00521], [6, 8, -0.07366], [7, 8, 0.00375],
    [0, 9, -0.05033], [2, 9, -0.03996], [5, 9, -0.04727], [6, 9, -0.50448],
    [7, 9, 0.00264], [0, 10, 0.00295], [1, 10, -0.01464], [2, 10, -0.00742],
    [3, 10, 0.00222], [4, 10, -0.00617], [5, 10, 0.00388], [6, 10, -0.14121],
    [7, 10, 0.01495], [8, 10, 0.00285], [0, 11, -0.00269], [1, 11, 0.00292],
    [5, 11, -0.00272], [6, 11, -0.11651], [7, 11, -0.00330], [8, 11, -0.00517],
    [10, 11, -0.01555], [1, 12, -0.00223], [2, 12, -0.00260], [6, 12, -0.01151],
    [7, 12, 0.00342], [11, 12, 0.00216], [0, 13, -0.00266], [1, 13, -0.00562],
    [2, 13, -0.00879], [3, 13, 0.00543], [4, 13, -0.00530], [5, 13, 0.01172],
    [6, 13, -0.16180], [7, 13, 0.03662], [8, 13, 0.01507], [10, 13, 0.02096],
    [11, 13, -0.04705], [12, 13, -0.01913], [0, 14, -0.01688], [1, 14, 0.01549],
    [2, 14, 0.00778], [4, 14, 0.00616], [5, 14, 0.00703], [6, 14, -0.24906],
    [7, 14, 0.00521], [8, 14, -0.02496], [10, 14, -0.08117], [11, 14, -0.03458],
    [12, 14, 0.00374], [13, 14, 0.05588], [0, 15, -0.00279], [1, 15, -0.00245],
    [2, 15, -0.08830], [3, 15, -0.00233], [5, 15, -0.01272], [7, 15, -0.01601],
    [8, 15, -0.00216], [10, 15, 0.00226], [13, 15, 0.00401], [0, 16, 0.00706],
    [1, 16, -0.06145], [2, 16, -0.07869], [3, 16, -0.01338], [4, 16, -0.02363],
    [5, 16, -0.03293], [6, 16, -0.03155], [7, 16, -0.08968], [8, 16, -0.07616],
    [9, 16, 0.00222], [10, 16, 0.03270], [11, 16, 0.02426], [13, 16, 0.04611],
    [14, 16, 0.06391], [15, 16, -0.14909], [0, 17, 0.04643], [1, 17, -0.30160],
    [2, 17, 0.07638], [3, 17, -0.01328], [4, 17, -0.14020], [5, 17, -0.01028],
    [6, 17, -0.15557], [7, 17, -0.08997], [8, 17, 0.01418], [9, 17, -0.00310],
    [10, 17, -0.08502], [11, 17, 0.00583], [12, 17, -0.01656], [13, 17, -0.21735],
    [14, 17, 0.08314], [15, 17, -0.01124], [16, 17, -0.25987], [1, 18, -0.03742],
    [2, 18, -0.02037], [4, 18, -0.01613], [5, 18, -0.02249], [6, 18, -0.02472],
    [10, 18, -0.01083], [13, 18, -0.00930], [14, 18, 0.01081], [16, 18, -0.04146],
    [17, 18, -0.24595], [0, 19, -0.04719], [1, 19, -0.00903], [2, 19, 0.01687],
    [4, 19, -0.00362], [6, 19, 0.11268], [7, 19, -0.00726], [8, 19, 0.03417],
    [9, 19, 0.00562], [10, 19, -0.04917], [11, 19, -0.02865], [13, 19, -0.01392],
    [14, 19, -0.21581], [15, 19, -0.00986], [16, 19, -0.29688], [17, 19, -0.03943],
    [18, 19, -0.00635], [0, 20, -0.02918], [1, 20, 0.00220], [2, 20, 0.01992],
    [3, 20, -0.01258], [5, 20, -0.05470], [6, 20, -0.02396], [7, 20, -0.08560],
    [8, 20, -0.02398], [9, 20, 0.00663], [10, 20, 0.02710], [11, 20, 0.01000],
    [12, 20, 0.00264], [13, 20, 0.02981], [14, 20, -0.03179], [15, 20, -0.01108],
    [16, 20, -0.02421], [17, 20, -0.05768], [18, 20, 0.00274], [19, 20, -0.07736],
    [0, 21, -0.15184], [1, 21, -0.00527], [2, 21, 0.04426], [3, 21, -0.00918],
    [4, 21, -0.00214], [5, 21, -0.09465], [6, 21, -0.02211], [7, 21, -0.06250],
    [8, 21, -0.03195], [9, 21, -0.02517], [10, 21, 0.02030], [11, 21, 0.01156],
    [13, 21, 0.01884], [14, 21, -0.02582], [15, 21, -0.00598], [16, 21, -0.03983],
    [17, 21, -0.01006], [18, 21, -0.00376], [19, 21, -0.01540], [20, 21, -0.22230],
    [0, 22, 0.01625], [2, 22, -0.07895], [3, 22, -0.00506], [5, 22, -0.03922],
    [6, 22, 0.00377], [7, 22, -0.03432], [10, 22, 0.00365], [13, 22, 0.00974],
    [14, 22, 0.00228], [15, 22, -0.00264], [16, 22, -0.00254], [17, 22, -0.02819],
    [20, 22, -0.01751], [21, 22, -0.01072], [0, 23, -0.14059], [1, 23, 0.02092],
    [2, 23, -0.24996], [3, 23, -0.01187], [4, 23, 0.00949], [5, 23, -0.04915],
    [6, 23, -0.19845], [7, 23, -0.07352], [8, 23, 0.03127], [9, 23, 0.01689],
    [10, 23, 0.05781], [11, 23, 0.03666], [12, 23, 0.00620], [13, 23, 0.07937],
    [14, 23, 0.03341], [15, 23, 0.02866], [16, 23, 0.10475], [17, 23, -0.09834],
    [18, 23, 0.01665], [19, 23, 0.00294], [20, 23, -0.12620], [21, 23, -0.09517],
    [22, 23, -0.06619],]
