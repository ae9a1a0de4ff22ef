# Written by linkcast fit. latency_90 and rate_90 are 90% intervals.
format: 1
summary: "Alps: 4 GH200, 4 Slingshot NICs (data of boeschf and eth-cscs)"

node:
  cpus: {count: 4, vendor: arm, link: 150GB/s, memory: 512GB/s, speed: 49Gflops}
  bridges: {count: 4}
  gpus: {count: 4, model: GH200}
  nics: {count: 4, model: Slingshot-11}
  nvlink: {each_pair: 6}

fabric:
  kind: dragonfly
  nodes_per_switch: 4
  switches_per_group: 32
  oversubscription: 1
  routing: adaptive
  latency: 350ns

estimate_costs: no

costs:
  h2d: {latency: 6.485us, rate: 327.1 GB/s, origin: assumed}
  d2h: {latency: 6.918us, rate: 379.1 GB/s, origin: assumed}
  h2d_pageable:
    origin: fitted
    segments:
      - {from: 0, latency: 2.279 us, rate: 13.42 GB/s, latency_90: [2.279 us, 3.594 us], rate_90: [5.122 GB/s, 35.17 GB/s]}
      - {from: 80264, latency: 2.959 us, rate: 15.32 GB/s, latency_90: [2.959 us, 4.665 us], rate_90: [5.848 GB/s, 40.15 GB/s]}
      - {from: 20547809, latency: 118 us, rate: 15.32 GB/s, latency_90: [118 us, 186.1 us], rate_90: [5.848 GB/s, 40.15 GB/s]}
  d2h_pageable:
    origin: fitted
    segments:
      - {from: 0, latency: 2.665 us, rate: 17.08 GB/s, latency_90: [2.665 us, 3.871 us], rate_90: [6.62 GB/s, 44.05 GB/s]}
      - {from: 20066, latency: 2.632 us, rate: 13.53 GB/s, latency_90: [2.632 us, 3.824 us], rate_90: [5.244 GB/s, 34.89 GB/s]}
      - {from: 113511, latency: 2.671 us, rate: 17.08 GB/s, latency_90: [2.671 us, 3.881 us], rate_90: [6.62 GB/s, 44.05 GB/s]}
      - {from: 1176515, latency: 18.17 us, rate: 17.08 GB/s, latency_90: [18.17 us, 26.4 us], rate_90: [6.62 GB/s, 44.05 GB/s]}
  d2d: {latency: 4.417 us, rate: 1.81 TB/s, latency_90: [3.285 us, 7.144 us], origin: fitted}
  kernel_reduce: {latency: 9.438us, rate: 1.219 TB/s, origin: assumed}
  host_copy:
    origin: fitted
    segments:
      - {from: 0, latency: 3.537 ns, rate: 561 GB/s, rate_90: [209.6 GB/s, 1.501 TB/s]}
      - {from: 313, latency: 6.956 ns, rate: 142.5 GB/s, rate_90: [53.25 GB/s, 381.4 GB/s]}
      - {from: 28377, latency: 11.63 ns, rate: 30.54 GB/s, rate_90: [11.41 GB/s, 81.72 GB/s]}
      - {from: 1112182, latency: 0 s, rate: 10.01 GB/s, rate_90: [3.74 GB/s, 26.79 GB/s]}
      - {from: 10273904, latency: 0 s, rate: 6.174 GB/s, rate_90: [2.307 GB/s, 16.53 GB/s]}
      - {from: 58117981, latency: 212.3 us, rate: 8.393 GB/s, rate_90: [3.136 GB/s, 22.46 GB/s]}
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
      - {from: 0, latency: 9.528 us, rate: 356.9 GB/s, latency_90: [6.376 us, 14.24 us], rate_90: [194.5 GB/s, 370 GB/s]}
      - {from: 6, latency: 8.757 us, rate: 356.9 GB/s, latency_90: [5.86 us, 13.09 us], rate_90: [194.5 GB/s, 370 GB/s]}
      - {from: 1449, latency: 10.61 us, rate: 356.9 GB/s, latency_90: [7.099 us, 15.85 us], rate_90: [194.5 GB/s, 370 GB/s]}
  shared_memory:
    latency: 292.8 ns
    rate: 23.52 GB/s
    latency_90: [79.7 ns, 1.075 us]
    rate_90: [20.94 GB/s, 26.42 GB/s]
    origin: fitted
  network:
    latency: 421.5 ns
    rate: 23.68 GB/s
    latency_90: [126.9 ns, 1.401 us]
    rate_90: [22.2 GB/s, 25 GB/s]
    origin: fitted
  gdr_read: {latency: 0.5us, rate: unlimited, origin: assumed}
  gdr_write: {latency: 509.1 ns, latency_90: [145.1 ns, 1.786 us], origin: fitted}

stacks:
  nccl:
    call: {latency: 3.656 us, latency_90: [2.287 us, 5.842 us], origin: fitted}
    flush: {latency: 10.12 us, latency_90: [3.383 us, 30.29 us], origin: fitted}
    host_memory: {latency: 1.159 us, latency_90: [167.6 ns, 8.019 us], origin: fitted}
    launch: {latency: 5.256 us, latency_90: [786.8 ns, 35.11 us], origin: fitted}
    ll:
      origin: fitted
      segments:
        - {from: 0, latency: 587.6 ns, rate: 11.05 GB/s, latency_90: [322.6 ns, 1.071 us], rate_90: [8.57 GB/s, 14.24 GB/s]}
        - {from: 12, latency: 652 ns, rate: 9.956 GB/s, latency_90: [357.9 ns, 1.188 us], rate_90: [7.724 GB/s, 12.83 GB/s]}
        - {from: 23, latency: 716.5 ns, rate: 9.06 GB/s, latency_90: [393.3 ns, 1.305 us], rate_90: [7.029 GB/s, 11.68 GB/s]}
        - {from: 182, latency: 743.2 ns, rate: 8.735 GB/s, latency_90: [408 ns, 1.354 us], rate_90: [6.776 GB/s, 11.26 GB/s]}
        - {from: 725, latency: 671.4 ns, rate: 9.669 GB/s, latency_90: [368.5 ns, 1.223 us], rate_90: [7.501 GB/s, 12.46 GB/s]}
        - {from: 1449, latency: 605.4 ns, rate: 10.72 GB/s, latency_90: [332.3 ns, 1.103 us], rate_90: [8.319 GB/s, 13.82 GB/s]}
        - {from: 2897, latency: 517.3 ns, rate: 12.55 GB/s, latency_90: [283.9 ns, 942.3 ns], rate_90: [9.736 GB/s, 16.18 GB/s]}
        - {from: 5794, latency: 485.6 ns, rate: 13.37 GB/s, latency_90: [266.6 ns, 884.6 ns], rate_90: [10.37 GB/s, 17.23 GB/s]}
        - {from: 11587, latency: 540.1 ns, rate: 12.02 GB/s, latency_90: [296.5 ns, 983.9 ns], rate_90: [9.325 GB/s, 15.49 GB/s]}
    ll128:
      latency: 872 ns
      rate: 28.54 GB/s
      latency_90: [451.7 ns, 1.684 us]
      rate_90: [14.8 GB/s, 55.02 GB/s]
      origin: fitted
    ll128_start: {latency: 16.54 us, latency_90: [5.188 us, 52.71 us], origin: fitted}
    ll_post:
      origin: fitted
      segments:
        - {from: 0, latency: 38.98 ns, rate: 1.316 GB/s, rate_90: [1.097 GB/s, 1.578 GB/s]}
        - {from: 5794, latency: 54.1 ns, rate: 948.1 MB/s, rate_90: [790.3 MB/s, 1.137 GB/s]}
    post:
      origin: fitted
      segments:
        - {from: 0, latency: 1.997 us, latency_90: [1.28 us, 3.117 us]}
        - {from: 182, latency: 2.599 us, latency_90: [1.665 us, 4.056 us]}
        - {from: 5794, latency: 3.868 us, latency_90: [2.479 us, 6.037 us]}
        - {from: 23173, latency: 2.311 us, latency_90: [1.481 us, 3.606 us]}
    proxy: {latency: 664.1 ns, latency_90: [115 ns, 3.833 us], origin: fitted}
    simple:
      origin: fitted
      segments:
        - {from: 0, latency: 3.947 us, rate: 13.92 GB/s, latency_90: [2.142 us, 7.272 us], rate_90: [11.7 GB/s, 16.55 GB/s]}
        - {from: 185384, latency: 3.7 us, rate: 14.84 GB/s, latency_90: [2.008 us, 6.817 us], rate_90: [12.48 GB/s, 17.66 GB/s]}
        - {from: 741535, latency: 3.578 us, rate: 15.35 GB/s, latency_90: [1.942 us, 6.591 us], rate_90: [12.91 GB/s, 18.26 GB/s]}
    simple_post:
      origin: fitted
      segments:
        - {from: 0, latency: 1.627 us, latency_90: [615.6 ns, 4.302 us]}
        - {from: 23173, latency: 1.491 us, latency_90: [564.2 ns, 3.943 us]}
    simple_start: {latency: 2.066 us, latency_90: [292.8 ns, 14.57 us], origin: fitted}
    tree_start: {latency: 950.6 ns, latency_90: [159.3 ns, 5.672 us], origin: fitted}
  openmpi:
    call: {latency: 92.74 ns, latency_90: [13 ns, 661.6 ns], origin: fitted}
    gpu_copy: {latency: 71.06 ns, latency_90: [10.7 ns, 471.7 ns], origin: fitted}
    ipc:
      origin: fitted
      segments:
        - {from: 0, latency: 260.3 ns, rate: 3.168 GB/s, latency_90: [37.44 ns, 1.81 us], rate_90: [2.569 GB/s, 3.907 GB/s]}
        - {from: 92692, latency: 285.3 ns, rate: 2.891 GB/s, latency_90: [41.03 ns, 1.984 us], rate_90: [2.344 GB/s, 3.565 GB/s]}
        - {from: 185384, latency: 309.4 ns, rate: 2.666 GB/s, latency_90: [44.5 ns, 2.152 us], rate_90: [2.162 GB/s, 3.287 GB/s]}
        - {from: 370768, latency: 332.1 ns, rate: 2.483 GB/s, latency_90: [47.76 ns, 2.31 us], rate_90: [2.014 GB/s, 3.062 GB/s]}
        - {from: 741535, latency: 365.2 ns, rate: 2.258 GB/s, latency_90: [52.52 ns, 2.54 us], rate_90: [1.831 GB/s, 2.785 GB/s]}
        - {from: 1483069, latency: 407.1 ns, rate: 2.026 GB/s, latency_90: [58.53 ns, 2.831 us], rate_90: [1.643 GB/s, 2.499 GB/s]}
        - {from: 2966138, latency: 427.9 ns, rate: 1.928 GB/s, latency_90: [61.53 ns, 2.975 us], rate_90: [1.563 GB/s, 2.377 GB/s]}
    network_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 973.5 ns, rate: 2.232 GB/s, latency_90: [891.1 ns, 1.063 us], rate_90: [1.365 GB/s, 3.648 GB/s]}
        - {from: 5794, latency: 1.029 us, rate: 2.11 GB/s, latency_90: [942.4 ns, 1.125 us], rate_90: [1.291 GB/s, 3.449 GB/s]}
        - {from: 23173, latency: 903.6 ns, rate: 2.404 GB/s, latency_90: [827.1 ns, 987.1 ns], rate_90: [1.471 GB/s, 3.93 GB/s]}
    network_rendezvous:
      origin: fitted
      segments:
        - {from: 0, latency: 355.5 ns, rate: 2.849 GB/s, latency_90: [52.72 ns, 2.397 us], rate_90: [2.318 GB/s, 3.503 GB/s]}
        - {from: 185384, latency: 387.9 ns, rate: 2.611 GB/s, latency_90: [57.53 ns, 2.615 us], rate_90: [2.124 GB/s, 3.21 GB/s]}
        - {from: 370768, latency: 402.7 ns, rate: 2.515 GB/s, latency_90: [59.73 ns, 2.715 us], rate_90: [2.046 GB/s, 3.091 GB/s]}
        - {from: 741535, latency: 450.8 ns, rate: 2.247 GB/s, latency_90: [66.86 ns, 3.04 us], rate_90: [1.828 GB/s, 2.762 GB/s]}
    network_staged: {latency: 574.4 ns, latency_90: [86.83 ns, 3.8 us], origin: fitted}
    network_staged_eager: {latency: 51.99 ns, latency_90: [7.301 ns, 370.3 ns], origin: fitted}
    node_eager:
      origin: fitted
      segments:
        - {from: 0, latency: 991.2 ns, rate: 5.5 GB/s, latency_90: [904.6 ns, 1.086 us]}
        - {from: 182, latency: 1.011 us, rate: 5.39 GB/s, latency_90: [923 ns, 1.108 us]}
    node_rendezvous:
      origin: fitted
      segments:
        - {from: 0, latency: 1.016 us, latency_90: [842.1 ns, 1.227 us]}
        - {from: 5794, latency: 1.09 us, latency_90: [902.9 ns, 1.316 us]}
    receive: {latency: 732.3 ns, latency_90: [594.8 ns, 901.7 ns], origin: fitted}
    send: {latency: 70.16 ns, latency_90: [12.51 ns, 393.7 ns], origin: fitted}

fit:
  # The measurements.
  sources:
    - alps-gh200-2025/points.csv
  # Their largest jobs, their sizes, and half the 90% interval of log time in cross-validation.
  measured:
    - {stack: nccl, op: allreduce, buffers: DD, nodes: 4, ranks: 16, from: 8, to: 4294967296, scatter: 0.138}
    - {stack: openmpi, op: alltoall, buffers: DD, nodes: 2, ranks: 8, from: 8, to: 8388608, scatter: 0.406}
    - {stack: openmpi, op: alltoall, buffers: HH, nodes: 2, ranks: 8, from: 8, to: 8388608, scatter: 0.067}
    - {stack: openmpi, op: bw, buffers: DD, nodes: 2, ranks: 2, from: 1, to: 4194304, scatter: 1.388}
    - {stack: openmpi, op: bw, buffers: HH, nodes: 2, ranks: 2, from: 1, to: 4194304, scatter: 0.035}
  # Standard deviations of the parameters' logarithms.
  parameters:
    - {cost: h2d_pageable, of: latency, deviation: 0.2768}
    - {cost: h2d_pageable, of: rate, deviation: 0.5856}
    - {cost: d2h_pageable, of: latency, deviation: 0.227}
    - {cost: d2h_pageable, of: rate, deviation: 0.5761}
    - {cost: d2d, of: latency, deviation: 0.2923}
    - {cost: ipc_copy, of: latency, deviation: 0.2442}
    - {cost: ipc_copy, of: rate, deviation: 0.3691}
    - {cost: host_copy, of: rate, deviation: 0.5985}
    - {cost: shared_memory, of: latency, deviation: 0.791}
    - {cost: shared_memory, of: rate, deviation: 0.07062}
    - {cost: network, of: latency, deviation: 0.7299}
    - {cost: network, of: rate, deviation: 0.03935}
    - {cost: gdr_write, of: latency, deviation: 0.7631}
    - {stack: nccl, cost: call, of: latency, deviation: 0.285}
    - {stack: nccl, cost: flush, of: latency, deviation: 0.6663}
    - {stack: nccl, cost: host_memory, of: latency, deviation: 1.176}
    - {stack: nccl, cost: launch, of: latency, deviation: 1.154}
    - {stack: nccl, cost: ll, of: latency, deviation: 0.3646}
    - {stack: nccl, cost: ll, of: rate, deviation: 0.1543}
    - {stack: nccl, cost: ll128, of: latency, deviation: 0.3999}
    - {stack: nccl, cost: ll128, of: rate, deviation: 0.3991}
    - {stack: nccl, cost: ll128_start, of: latency, deviation: 0.7047}
    - {stack: nccl, cost: ll_post, of: rate, deviation: 0.1107}
    - {stack: nccl, cost: post, of: latency, deviation: 0.2706}
    - {stack: nccl, cost: proxy, of: latency, deviation: 1.066}
    - {stack: nccl, cost: simple, of: latency, deviation: 0.3715}
    - {stack: nccl, cost: simple, of: rate, deviation: 0.1054}
    - {stack: nccl, cost: simple_post, of: latency, deviation: 0.591}
    - {stack: nccl, cost: simple_start, of: latency, deviation: 1.188}
    - {stack: nccl, cost: tree_start, of: latency, deviation: 1.086}
    - {stack: openmpi, cost: call, of: latency, deviation: 1.194}
    - {stack: openmpi, cost: gpu_copy, of: latency, deviation: 1.151}
    - {stack: openmpi, cost: ipc, of: latency, deviation: 1.179}
    - {stack: openmpi, cost: ipc, of: rate, deviation: 0.1274}
    - {stack: openmpi, cost: network_eager, of: latency, deviation: 0.05375}
    - {stack: openmpi, cost: network_eager, of: rate, deviation: 0.2987}
    - {stack: openmpi, cost: network_rendezvous, of: latency, deviation: 1.16}
    - {stack: openmpi, cost: network_rendezvous, of: rate, deviation: 0.1255}
    - {stack: openmpi, cost: network_staged, of: latency, deviation: 1.149}
    - {stack: openmpi, cost: network_staged_eager, of: latency, deviation: 1.193}
    - {stack: openmpi, cost: node_eager, of: latency, deviation: 0.05558}
    - {stack: openmpi, cost: node_rendezvous, of: latency, deviation: 0.1144}
    - {stack: openmpi, cost: receive, of: latency, deviation: 0.1264}
    - {stack: openmpi, cost: send, of: latency, deviation: 1.048}
  # Between two parameters, numbered from 0.
  correlations: [
    [0, 1, -0.01730], [0, 2, -0.16382], [1, 2, -0.01281], [0, 3, -0.00808],
    [1, 3, -0.04477], [2, 3, -0.03984], [0, 4, -0.07677], [1, 4, -0.02204],
    [2, 4, -0.06431], [3, 4, -0.01718], [0, 5, 0.01862], [1, 5, -0.00538],
    [2, 5, 0.01057], [3, 5, -0.00663], [4, 5, -0.00622], [5, 7, -0.00261],
    [0, 8, -0.00317], [4, 8, -0.00418], [5, 8, 0.08734], [2, 9, 0.00232],
    [5, 9, 0.02799], [8, 9, -0.00261], [0, 10, -0.01211], [1, 10, -0.01198],
    [2, 10, -0.01240], [3, 10, -0.01119], [4, 10, -0.01981], [5, 10, 0.08544],
    [7, 10, 0.00215], [8, 10, -0.02153], [9, 10, 0.01458], [0, 11, -0.01965],
    [2, 11, -0.01148], [4, 11, 0.00553], [5, 11, 0.03030], [6, 11, 0.05500],
    [8, 11, 0.02073], [9, 11, 0.00479], [10, 11, -0.03322], [4, 12, 0.00225],
    [5, 12, -0.01045], [8, 12, 0.00224], [10, 12, -0.11697], [11, 12, -0.00983],
    [5, 13, 0.00244], [6, 13, -0.03533], [10, 13, 0.02749], [12, 13, 0.02330],
    [5, 14, -0.00601], [6, 14, 0.12564], [10, 14, -0.04682], [11, 14, -0.05906],
    [12, 14, -0.04050], [13, 14, -0.00646], [10, 15, 0.01960], [11, 15, -0.00703],
    [12, 15, 0.01645], [13, 15, -0.00535], [14, 15, 0.00303], [6, 16, 0.02627],
    [10, 16, 0.01149], [11, 16, 0.00257], [12, 16, 0.00971], [13, 16, -0.19197],
    [14, 16, -0.18629], [15, 16, -0.02691], [5, 17, -0.00447], [6, 17, 0.02855],
    [10, 17, -0.04998], [11, 17, -0.00437], [12, 17, -0.04235], [13, 17, -0.91468],
    [14, 17, 0.03937], [15, 17, 0.01478], [16, 17, 0.01066], [6, 18, 0.01137],
    [10, 18, 0.00435], [12, 18, 0.00369], [13, 18, -0.35208], [14, 18, 0.01473],
    [17, 18, 0.23515], [6, 19, -0.01340], [6, 20, -0.06577], [11, 20, -0.00364],
    [13, 20, -0.00248], [14, 20, -0.00808], [17, 20, 0.00267], [6, 21, -0.77834],
    [10, 21, -0.00336], [11, 21, -0.04329], [12, 21, -0.00356], [13, 21, -0.08608],
    [14, 21, -0.09343], [16, 21, -0.01968], [17, 21, 0.08527], [18, 21, 0.03261],
    [19, 21, -0.03272], [20, 21, -0.05474], [5, 22, 0.00615], [8, 22, -0.00226],
    [10, 22, 0.08167], [11, 22, -0.02758], [12, 22, 0.06834], [13, 22, -0.02992],
    [14, 22, -0.03482], [15, 22, -0.10713], [16, 22, -0.07588], [17, 22, 0.06130],
    [18, 22, -0.00499], [21, 22, 0.00452], [0, 23, 0.00244], [1, 23, 0.00340],
    [2, 23, 0.00292], [3, 23, 0.00320], [4, 23, 0.00582], [5, 23, -0.02249],
    [6, 23, -0.00727], [8, 23, 0.00704], [9, 23, -0.00386], [10, 23, -0.28204],
    [11, 23, 0.05778], [12, 23, -0.23677], [13, 23, 0.07032], [14, 23, 0.12328],
    [15, 23, -0.06006], [16, 23, -0.03598], [17, 23, -0.10476], [18, 23, 0.01126],
    [22, 23, -0.49276], [0, 24, 0.00278], [1, 24, 0.00229], [2, 24, 0.00265],
    [3, 24, 0.00213], [4, 24, 0.00370], [5, 24, -0.01718], [8, 24, 0.00369],
    [9, 24, -0.00292], [10, 24, -0.19230], [11, 24, -0.01616], [12, 24, -0.16295],
    [13, 24, 0.03830], [14, 24, -0.06659], [15, 24, 0.02704], [16, 24, 0.01596],
    [17, 24, -0.06962], [18, 24, 0.00607], [21, 24, -0.00586], [22, 24, 0.11235],
    [23, 24, -0.38925], [6, 25, 0.03158], [10, 25, -0.01785], [12, 25, -0.01514],
    [14, 25, -0.45333], [15, 25, 0.00268], [16, 25, -0.05242], [17, 25, 0.00912],
    [18, 25, 0.00495], [20, 25, -0.00203], [21, 25, -0.02341], [22, 25, -0.02151],
    [23, 25, 0.05599], [24, 25, -0.02488], [5, 26, -0.00266], [6, 26, -0.67339],
    [11, 26, -0.07948], [13, 26, 0.00516], [14, 26, -0.09910], [15, 26, 0.00203],
    [16, 26, -0.11034], [17, 26, 0.01471], [18, 26, 0.00532], [19, 26, 0.00910],
    [20, 26, 0.04447], [21, 26, 0.52834], [22, 26, 0.01028], [23, 26, 0.00227],
    [24, 26, -0.00256], [25, 26, -0.16771], [1, 27, -0.00266], [2, 27, -0.00209],
    [3, 27, -0.00251], [4, 27, -0.00462], [5, 27, 0.01702], [6, 27, -0.00909],
    [8, 27, -0.00581], [9, 27, 0.00292], [10, 27, 0.22000], [11, 27, -0.06094],
    [12, 27, 0.18486], [13, 27, -0.05812], [14, 27, -0.21899], [15, 27, 0.02238],
    [16, 27, 0.02276], [17, 27, 0.08737], [18, 27, -0.00846], [21, 27, 0.01346],
    [22, 27, 0.39743], [23, 27, -0.79446], [24, 27, 0.30392], [25, 27, -0.09728],
    [26, 27, 0.02726], [6, 28, 0.00917], [11, 28, 0.00241], [13, 28, -0.00874],
    [14, 28, -0.07065], [16, 28, -0.01686], [17, 28, 0.01158], [18, 28, 0.00406],
    [21, 28, -0.00577], [22, 28, 0.00389], [23, 28, -0.00364], [25, 28, -0.02274],
    [26, 28, -0.07265], [4, 29, 0.00219], [5, 29, -0.01018], [6, 29, 0.00717],
    [8, 29, 0.00218], [10, 29, -0.11392], [11, 29, -0.00963], [12, 29, -0.09652],
    [13, 29, -0.04464], [14, 29, -0.03416], [15, 29, 0.02845], [16, 29, 0.01560],
    [17, 29, 0.01124], [18, 29, 0.03447], [22, 29, 0.09153], [23, 29, -0.20841],
    [24, 29, -0.15868], [25, 29, -0.01685], [26, 29, -0.00669], [27, 29, 0.17173],
    [4, 30, -0.00256], [5, 30, 0.06115], [8, 30, -0.01350], [9, 30, 0.00910],
    [10, 30, -0.01368], [11, 30, 0.00923], [23, 30, 0.00428], [24, 30, 0.00243],
    [27, 30, -0.00348], [0, 31, -0.08022], [1, 31, -0.02406], [2, 31, -0.14414],
    [3, 31, -0.02372], [4, 31, -0.05500], [5, 31, -0.03346], [10, 31, -0.01785],
    [11, 31, -0.01353], [12, 31, 0.00228], [23, 31, 0.00435], [24, 31, 0.00375],
    [27, 31, -0.00317], [29, 31, 0.00222], [0, 32, -0.05932], [1, 32, -0.01668],
    [2, 32, -0.05049], [3, 32, -0.01297], [4, 32, -0.04066], [5, 32, -0.05320],
    [8, 32, 0.00574], [9, 32, 0.00287], [10, 32, -0.00522], [11, 32, 0.00725],
    [30, 32, 0.00429], [31, 32, -0.04432], [0, 33, 0.02070], [2, 33, 0.02698],
    [3, 33, -0.00218], [4, 33, -0.10058], [5, 33, -0.13731], [8, 33, -0.01527],
    [9, 33, -0.00272], [10, 33, -0.07986], [11, 33, 0.00997], [12, 33, 0.00924],
    [13, 33, -0.00217], [14, 33, 0.00330], [17, 33, 0.00395], [22, 33, -0.00670],
    [23, 33, 0.02288], [24, 33, 0.01519], [27, 33, -0.01796], [29, 33, 0.00900],
    [30, 33, -0.00988], [31, 33, -0.08998], [32, 33, -0.07197], [0, 34, 0.00721],
    [1, 34, 0.00306], [2, 34, 0.00890], [3, 34, 0.00277], [4, 34, 0.00540],
    [5, 34, 0.09208], [7, 34, 0.00513], [8, 34, 0.00377], [9, 34, 0.01269],
    [10, 34, -0.26229], [11, 34, 0.02448], [12, 34, 0.03046], [13, 34, -0.00717],
    [14, 34, 0.01132], [15, 34, -0.00524], [16, 34, -0.00297], [17, 34, 0.01301],
    [22, 34, -0.02181], [23, 34, 0.07474], [24, 34, 0.05008], [25, 34, 0.00470],
    [27, 34, -0.05855], [29, 34, 0.02967], [30, 34, -0.00380], [31, 34, 0.01136],
    [32, 34, 0.01314], [33, 34, 0.01104], [0, 35, 0.00481], [2, 35, 0.00560],
    [4, 35, 0.00218], [5, 35, 0.07681], [7, 35, -0.10004], [8, 35, -0.09148],
    [9, 35, 0.01154], [10, 35, -0.08718], [12, 35, 0.01025], [13, 35, -0.00241],
    [14, 35, 0.00432], [17, 35, 0.00438], [22, 35, -0.00702], [23, 35, 0.02440],
    [24, 35, 0.01686], [27, 35, -0.01897], [29, 35, 0.00998], [30, 35, -0.00932],
    [31, 35, 0.00699], [32, 35, 0.00934], [34, 35, -0.04509], [5, 36, 0.00363],
    [6, 36, -0.00409], [8, 36, -0.00244], [10, 36, -0.00708], [11, 36, -0.07407],
    [14, 36, 0.00484], [21, 36, 0.00325], [24, 36, 0.00304], [26, 36, 0.00591],
    [27, 36, 0.00243], [34, 36, 0.00394], [35, 36, 0.00357], [0, 37, 0.00203],
    [2, 37, 0.00245], [4, 37, 0.00201], [5, 37, 0.01989], [7, 37, -0.40819],
    [8, 37, -0.02619], [9, 37, 0.00370], [10, 37, -0.09004], [11, 37, 0.01629],
    [12, 37, 0.01035], [13, 37, -0.00244], [14, 37, 0.00341], [17, 37, 0.00442],
    [22, 37, -0.00768], [23, 37, 0.02604], [24, 37, 0.01701], [27, 37, -0.02052],
    [29, 37, 0.01008], [30, 37, -0.00258], [31, 37, 0.00317], [32, 37, 0.00344],
    [33, 37, 0.00514], [34, 37, 0.03444], [35, 37, 0.06082], [36, 37, -0.16696],
    [1, 38, -0.02512], [2, 38, 0.00444], [3, 38, -0.02453], [4, 38, -0.03160],
    [5, 38, -0.02570], [6, 38, -0.00314], [8, 38, -0.00449], [10, 38, -0.02407],
    [11, 38, -0.05629], [12, 38, 0.00360], [14, 38, 0.00459], [21, 38, 0.00256],
    [23, 38, 0.00402], [24, 38, 0.00592], [26, 38, 0.00455], [27, 38, -0.00223],
    [29, 38, 0.00351], [30, 38, -0.00282], [31, 38, -0.03480], [32, 38, -0.02296],
    [33, 38, -0.17653], [34, 38, 0.00374], [36, 38, 0.00434], [0, 39, -0.02512],
    [2, 39, -0.08988], [3, 39, -0.00387], [4, 39, -0.00967], [5, 39, 0.00234],
    [11, 39, 0.00215], [31, 39, -0.01828], [32, 39, -0.00757], [33, 39, 0.00391],
    [38, 39, 0.00259], [0, 40, 0.00498], [2, 40, 0.00634], [5, 40, 0.10915],
    [8, 40, -0.13679], [9, 40, 0.01696], [10, 40, -0.01533], [11, 40, 0.01343],
    [23, 40, 0.00495], [24, 40, 0.00266], [27, 40, -0.00407], [30, 40, -0.00678],
    [31, 40, 0.00736], [32, 40, 0.01191], [33, 40, -0.00711], [34, 40, 0.00289],
    [35, 40, 0.05807], [36, 40, 0.00284], [37, 40, 0.01941], [5, 41, 0.01709],
    [8, 41, -0.08554], [9, 41, -0.00693], [10, 41, 0.01092], [23, 41, -0.00299],
    [24, 41, -0.00214], [27, 41, 0.00230], [34, 41, -0.00280], [35, 41, 0.01354],
    [36, 41, -0.00524], [37, 41, -0.04484], [40, 41, 0.01675], [0, 42, -0.00766],
    [1, 42, 0.00715], [2, 42, 0.00561], [3, 42, 0.00817], [4, 42, 0.01261],
    [5, 42, -0.81854], [6, 42, -0.00216], [7, 42, 0.00293], [8, 42, -0.18319],
    [9, 42, -0.03178], [10, 42, -0.09770], [11, 42, -0.03624], [12, 42, 0.01197],
    [13, 42, -0.00280], [14, 42, 0.00697], [17, 42, 0.00512], [21, 42, 0.00204],
    [22, 42, -0.00700], [23, 42, 0.02564], [24, 42, 0.01968], [26, 42, 0.00317],
    [27, 42, -0.01937], [29, 42, 0.01166], [30, 42, -0.07022], [31, 42, -0.02418],
    [32, 42, -0.07417], [33, 42, 0.10938], [34, 42, -0.10824], [35, 42, -0.08278],
    [36, 42, -0.00408], [37, 42, -0.02124], [38, 42, 0.02788], [40, 42, -0.11673],
    [41, 42, -0.01309], [0, 43, -0.00726], [1, 43, -0.00489], [2, 43, -0.03194],
    [3, 43, -0.00598], [4, 43, -0.01018], [5, 43, 0.34875], [8, 43, -0.06956],
    [9, 43, -0.05174], [10, 43, -0.07999], [11, 43, -0.03087], [12, 43, 0.00982],
    [13, 43, -0.00230], [14, 43, 0.00578], [17, 43, 0.00420], [22, 43, -0.00570],
    [23, 43, 0.02094], [24, 43, 0.01614], [26, 43, 0.00269], [27, 43, -0.01580],
    [29, 43, 0.00956], [30, 43, -0.04756], [32, 43, 0.02821], [33, 43, -0.05791],
    [34, 43, -0.06745], [35, 43, -0.04914], [36, 43, -0.00385], [37, 43, -0.01289],
    [38, 43, -0.01385], [39, 43, -0.00330], [40, 43, -0.08268], [41, 43, -0.01254],
    [42, 43, -0.43482],]
