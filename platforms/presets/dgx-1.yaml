format: 1
summary: 8 V100 in an NVLink cube mesh, 4 NICs of 100 Gb/s

# From NVIDIA's white paper "DGX-1 with Tesla V100 System Architecture": two Xeon E5-2698 v4.
node:
  cpus: {count: 2, vendor: intel, link: 38.4GB/s, memory: 68GB/s, speed: 35Gflops}
  bridges: {count: 2}
  switches: {count: 4, link: pcie3-x16}
  gpus: {count: 8, model: V100}
  nics: {count: 4, model: ConnectX-4}
  nvlink:
    pairs: [[0, 1, 1], [0, 2, 1], [0, 3, 2], [1, 2, 2], [1, 3, 1], [2, 3, 2],
            [4, 5, 1], [4, 6, 1], [4, 7, 2], [5, 6, 2], [5, 7, 1], [6, 7, 2],
            [0, 4, 2], [1, 5, 2], [2, 6, 1], [3, 7, 1]]

fabric: {kind: fat-tree, nodes_per_leaf: 4, oversubscription: 1, latency: 200ns}

estimate_costs: yes
