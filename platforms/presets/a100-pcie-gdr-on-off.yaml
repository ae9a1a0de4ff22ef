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
  ipc_copy: {latency: 9.8 us, rate: 13.72 GB/s, rate_90: [12.38 GB/s, 15.21 GB/s], origin: fitted}
  shared_memory: {latency: 0.3us, rate: 11GB/s, origin: assumed}
  network:
    latency: 1.047 us
    rate: 25 GB/s
    latency_90: [294.6 ns, 3.719 us]
    rate_90: [20.8 GB/s, 25 GB/s]
    origin: fitted
  gdr_read: {latency: 438.6 ns, latency_90: [117.9 ns, 1.632 us], origin: fitted}
  gdr_write: {latency: 573 ns, latency_90: [154.9 ns, 2.119 us], origin: fitted}
  pcie_duplex: {latency: 0 s, rate: 28.23 GB/s, rate_90: [26.54 GB/s, 31.84 GB/s], origin: fitted}

stacks:
  nccl:
    call: {latency: 9.895 us, latency_90: [8.276 us, 11.83 us], origin: fitted}
    flush: {latency: 1.026 us, latency_90: [164.1 ns, 6.414 us], origin: fitted}
    group_start: {latency: 579 ns, latency_90: [85 ns, 3.943 us], origin: fitted}
    launch: {latency: 13.28 us, latency_90: [1.897 us, 92.97 us], origin: fitted}
    ll:
      origin: fitted
      segments:
        - {from: 0, latency: 1.678 us, rate: 4.235 GB/s, latency_90: [885.8 ns, 3.178 us], rate_90: [2.256 GB/s, 7.95 GB/s]}
        - {from: 11587, latency: 1.853 us, rate: 3.834 GB/s, latency_90: [978.4 ns, 3.51 us], rate_90: [2.043 GB/s, 7.198 GB/s]}
        - {from: 46346, latency: 2.74 us, rate: 2.594 GB/s, latency_90: [1.446 us, 5.189 us], rate_90: [1.382 GB/s, 4.869 GB/s]}
    ll_post:
      origin: fitted
      segments:
        - {from: 0, latency: 76.3 ns, rate: 1.783 GB/s, latency_90: [10.61 ns, 548.9 ns], rate_90: [1.344 GB/s, 2.366 GB/s]}
        - {from: 11587, latency: 68.01 ns, rate: 2.001 GB/s, latency_90: [9.454 ns, 489.2 ns], rate_90: [1.508 GB/s, 2.654 GB/s]}
        - {from: 23173, latency: 58.5 ns, rate: 2.326 GB/s, latency_90: [8.132 ns, 420.8 ns], rate_90: [1.753 GB/s, 3.086 GB/s]}
        - {from: 46346, latency: 50.77 ns, rate: 2.68 GB/s, latency_90: [7.057 ns, 365.2 ns], rate_90: [2.02 GB/s, 3.556 GB/s]}
    pcie: {latency: 579.2 ns, latency_90: [94.51 ns, 3.55 us], origin: fitted}
    peer_post: {latency: 502.5 ns, latency_90: [70.59 ns, 3.577 us], origin: fitted}
    peer_proxy:
      origin: fitted
      segments:
        - {from: 0, latency: 15.59 us, latency_90: [6.646 us, 36.59 us]}
        - {from: 2897, latency: 13.94 us, latency_90: [5.941 us, 32.71 us]}
        - {from: 5794, latency: 9.821 us, latency_90: [4.186 us, 23.04 us]}
        - {from: 11587, latency: 7.711 us, latency_90: [3.287 us, 18.09 us]}
        - {from: 23173, latency: 5.755 us, latency_90: [2.453 us, 13.5 us]}
    post: {latency: 2.258 us, latency_90: [739 ns, 6.901 us], origin: fitted}
    proxy: {latency: 740.3 ns, latency_90: [107.6 ns, 5.092 us], origin: fitted}
    send_recv:
      origin: fitted
      segments:
        - {from: 0, latency: 7.453 us, latency_90: [5.295 us, 10.49 us]}
        - {from: 2897, latency: 7.819 us, latency_90: [5.556 us, 11.01 us]}
        - {from: 5794, latency: 12.13 us, latency_90: [8.619 us, 17.07 us]}
        - {from: 46346, latency: 12.89 us, latency_90: [9.162 us, 18.15 us]}
        - {from: 92692, latency: 16.13 us, latency_90: [11.46 us, 22.71 us]}
        - {from: 370768, latency: 14.69 us, latency_90: [10.44 us, 20.67 us]}
    simple:
      origin: fitted
      segments:
        - {from: 0, latency: 3.08 us, rate: 13.14 GB/s, latency_90: [1.719 us, 5.519 us], rate_90: [7.697 GB/s, 22.45 GB/s]}
        - {from: 23173, latency: 2.642 us, rate: 15.33 GB/s, latency_90: [1.474 us, 4.733 us], rate_90: [8.975 GB/s, 26.17 GB/s]}
        - {from: 92692, latency: 2.104 us, rate: 19.25 GB/s, latency_90: [1.174 us, 3.769 us], rate_90: [11.27 GB/s, 32.86 GB/s]}
        - {from: 185384, latency: 2.308 us, rate: 17.55 GB/s, latency_90: [1.288 us, 4.135 us], rate_90: [10.27 GB/s, 29.96 GB/s]}
        - {from: 370768, latency: 3.361 us, rate: 12.05 GB/s, latency_90: [1.876 us, 6.022 us], rate_90: [7.054 GB/s, 20.57 GB/s]}
        - {from: 741535, latency: 2.741 us, rate: 14.77 GB/s, latency_90: [1.53 us, 4.911 us], rate_90: [8.65 GB/s, 25.22 GB/s]}
    simple_post: {latency: 184.3 ns, latency_90: [25.91 ns, 1.31 us], origin: fitted}
    simple_start: {latency: 9.412 us, latency_90: [5.477 us, 16.17 us], origin: fitted}

fit:
  # The measurements.
  sources:
    - a100-pcie-gdr-on-off/points.csv
  # Their largest jobs, their sizes, and half the 90% interval of log time in cross-validation.
  measured:
    - {stack: nccl, op: allgather, buffers: DD, nodes: 2, ranks: 2, from: 1024, to: 1070596096, scatter: 0.559}
    - {stack: nccl, op: allreduce, buffers: DD, nodes: 2, ranks: 2, from: 1024, to: 1070596096, scatter: 0.696}
    - {stack: nccl, op: alltoall, buffers: DD, nodes: 2, ranks: 2, from: 1024, to: 1070596096, scatter: 0.355}
    - {stack: nccl, op: bcast, buffers: DD, nodes: 2, ranks: 2, from: 1024, to: 1070596096, scatter: 0.519}
    - {stack: nccl, op: reduce, buffers: DD, nodes: 2, ranks: 2, from: 1024, to: 1070596096, scatter: 0.648}
    - {stack: nccl, op: reduce_scatter, buffers: DD, nodes: 2, ranks: 2, from: 1024, to: 1070596096, scatter: 0.458}
    - {stack: nccl, op: sendrecv, buffers: DD, nodes: 2, ranks: 2, from: 1024, to: 1070596096, scatter: 0.341}
  # Standard deviations of the parameters' logarithms.
  parameters:
    - {cost: ipc_copy, of: rate, deviation: 0.06265}
    - {cost: network, of: latency, deviation: 0.7707}
    - {cost: network, of: rate, deviation: 0.1117}
    - {cost: gdr_read, of: latency, deviation: 0.7986}
    - {cost: gdr_write, of: latency, deviation: 0.7951}
    - {cost: pcie_duplex, of: rate, deviation: 0.0733}
    - {stack: nccl, cost: call, of: latency, deviation: 0.1086}
    - {stack: nccl, cost: flush, of: latency, deviation: 1.114}
    - {stack: nccl, cost: group_start, of: latency, deviation: 1.166}
    - {stack: nccl, cost: launch, of: latency, deviation: 1.183}
    - {stack: nccl, cost: ll, of: latency, deviation: 0.3883}
    - {stack: nccl, cost: ll, of: rate, deviation: 0.3828}
    - {stack: nccl, cost: ll_post, of: latency, deviation: 1.2}
    - {stack: nccl, cost: ll_post, of: rate, deviation: 0.1719}
    - {stack: nccl, cost: pcie, of: latency, deviation: 1.102}
    - {stack: nccl, cost: peer_post, of: latency, deviation: 1.193}
    - {stack: nccl, cost: peer_proxy, of: latency, deviation: 0.5184}
    - {stack: nccl, cost: post, of: latency, deviation: 0.679}
    - {stack: nccl, cost: proxy, of: latency, deviation: 1.172}
    - {stack: nccl, cost: send_recv, of: latency, deviation: 0.2078}
    - {stack: nccl, cost: simple, of: latency, deviation: 0.3545}
    - {stack: nccl, cost: simple, of: rate, deviation: 0.3253}
    - {stack: nccl, cost: simple_post, of: latency, deviation: 1.192}
    - {stack: nccl, cost: simple_start, of: latency, deviation: 0.3291}
  # Between two parameters, numbered from 0.
  correlations: [
    [0, 1, 0.00340], [0, 2, 0.03869], [1, 2, -0.03045], [0, 3, 0.00633],
    [2, 3, 0.00207], [1, 4, -0.03088], [2, 4, -0.00940], [0, 5, -0.01951],
    [1, 5, 0.01797], [2, 5, 0.02306], [3, 5, -0.01701], [4, 5, 0.00787],
    [0, 6, -0.02005], [1, 6, -0.03610], [2, 6, 0.00941], [4, 6, -0.01447],
    [5, 6, 0.06106], [0, 7, 0.04234], [1, 7, -0.01248], [2, 7, -0.01212],
    [3, 7, -0.02332], [4, 7, -0.00495], [5, 7, -0.12302], [6, 7, 0.01348],
    [0, 8, 0.00300], [1, 8, 0.00344], [2, 8, 0.00492], [5, 8, 0.00297],
    [6, 8, -0.07313], [7, 8, 0.00444], [0, 9, -0.04949], [2, 9, -0.04074],
    [5, 9, -0.04772], [6, 9, -0.50978], [7, 9, 0.00271], [0, 10, 0.00312],
    [1, 10, -0.01948], [2, 10, -0.00637], [3, 10, 0.00200], [4, 10, -0.00778],
    [5, 10, 0.01734], [6, 10, -0.14341], [7, 10, 0.01371], [8, 10, 0.00283],
    [1, 11, 0.00201], [5, 11, -0.00451], [6, 11, -0.11583], [7, 11, -0.00356],
    [8, 11, -0.00544], [10, 11, -0.01615], [1, 12, -0.00359], [2, 12, -0.00236],
    [5, 12, 0.00371], [6, 12, -0.01167], [7, 12, 0.00315], [11, 12, 0.00219],
    [1, 13, -0.03638], [2, 13, -0.00213], [3, 13, 0.00422], [4, 13, -0.01453],
    [5, 13, 0.03627], [6, 13, -0.16567], [7, 13, 0.02898], [8, 13, 0.01567],
    [10, 13, 0.01583], [11, 13, -0.05095], [12, 13, -0.02077], [0, 14, -0.01694],
    [1, 14, 0.01742], [2, 14, 0.00628], [4, 14, 0.00701], [5, 14, -0.00668],
    [6, 14, -0.24452], [7, 14, 0.00718], [8, 14, -0.02475], [10, 14, -0.08222],
    [11, 14, -0.03371], [12, 14, 0.00384], [13, 14, 0.05903], [0, 15, -0.00231],
    [1, 15, -0.00329], [2, 15, -0.09038], [3, 15, -0.00241], [5, 15, -0.01165],
    [7, 15, -0.01684], [10, 15, 0.00208], [13, 15, 0.00304], [0, 16, 0.00817],
    [1, 16, -0.06399], [2, 16, -0.07519], [3, 16, -0.01451], [4, 16, -0.02562],
    [5, 16, 0.00820], [6, 16, -0.02760], [7, 16, -0.09839], [8, 16, -0.07725],
    [10, 16, 0.03555], [11, 16, 0.02375], [13, 16, 0.03492], [14, 16, 0.06326],
    [15, 16, -0.15540], [0, 17, 0.04362], [1, 17, -0.33507], [2, 17, 0.06649],
    [3, 17, -0.00906], [4, 17, -0.13355], [5, 17, -0.16345], [6, 17, -0.15623],
    [7, 17, -0.06328], [8, 17, 0.01384], [10, 17, -0.08293], [11, 17, 0.00886],
    [12, 17, -0.01523], [13, 17, -0.15402], [14, 17, 0.07856], [15, 17, -0.00724],
    [16, 17, -0.24628], [0, 18, 0.00286], [1, 18, -0.06089], [2, 18, -0.01853],
    [4, 18, -0.02431], [5, 18, 0.01552], [6, 18, -0.02853], [7, 18, -0.00975],
    [8, 18, 0.00269], [10, 18, -0.01533], [12, 18, -0.00282], [13, 18, -0.02864],
    [14, 18, 0.01381], [15, 18, -0.00252], [16, 18, -0.05051], [17, 18, -0.26330],
    [0, 19, -0.04648], [1, 19, -0.00891], [2, 19, 0.01799], [4, 19, -0.00362],
    [5, 19, 0.00439], [6, 19, 0.11239], [7, 19, -0.00712], [8, 19, 0.03484],
    [9, 19, 0.00567], [10, 19, -0.05099], [11, 19, -0.02925], [13, 19, -0.01553],
    [14, 19, -0.21412], [15, 19, -0.00909], [16, 19, -0.30048], [17, 19, -0.03586],
    [18, 19, -0.00714], [0, 20, -0.02621], [1, 20, -0.00374], [2, 20, 0.02309],
    [3, 20, -0.01329], [5, 20, -0.05243], [6, 20, -0.02721], [7, 20, -0.09161],
    [8, 20, -0.02414], [9, 20, 0.00673], [10, 20, 0.02656], [11, 20, 0.01006],
    [12, 20, 0.00239], [13, 20, 0.02406], [14, 20, -0.03078], [15, 20, -0.01164],
    [16, 20, -0.02854], [17, 20, -0.03707], [18, 20, -0.00278], [19, 20, -0.07901],
    [0, 21, -0.13884], [1, 21, -0.00705], [2, 21, 0.04423], [3, 21, -0.00922],
    [4, 21, -0.00276], [5, 21, -0.09562], [6, 21, -0.02300], [7, 21, -0.06360],
    [8, 21, -0.03171], [9, 21, -0.02512], [10, 21, 0.02035], [11, 21, 0.01132],
    [13, 21, 0.01761], [14, 21, -0.02477], [15, 21, -0.00590], [16, 21, -0.04113],
    [17, 21, -0.00315], [18, 21, -0.00543], [19, 21, -0.01682], [20, 21, -0.22402],
    [0, 22, 0.01902], [1, 22, -0.00371], [2, 22, -0.07916], [3, 22, -0.00538],
    [5, 22, -0.03700], [6, 22, 0.00295], [7, 22, -0.03694], [10, 22, 0.00322],
    [13, 22, 0.00728], [14, 22, 0.00289], [15, 22, -0.00283], [16, 22, -0.00416],
    [17, 22, -0.02005], [18, 22, -0.00289], [20, 22, -0.01884], [21, 22, -0.01074],
    [0, 23, -0.13894], [1, 23, 0.01047], [2, 23, -0.24712], [3, 23, -0.01314],
    [4, 23, 0.00347], [5, 23, -0.04224], [6, 23, -0.20504], [7, 23, -0.08303],
    [8, 23, 0.03185], [9, 23, 0.01723], [10, 23, 0.05651], [11, 23, 0.03673],
    [12, 23, 0.00569], [13, 23, 0.06801], [14, 23, 0.03650], [15, 23, 0.02886],
    [16, 23, 0.09646], [17, 23, -0.05857], [18, 23, 0.00683], [20, 23, -0.13385],
    [21, 23, -0.09270], [22, 23, -0.06983],]
