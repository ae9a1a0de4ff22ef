format: 1
summary: "Lassen: 4 V100 on 2 POWER9, 2 EDR ports (data of bienz2/BenchPress)"

# From bienz2/BenchPress and arXiv 2010.10378. The links and the fabric's taper are unchecked.
node:
  cpus: {count: 2, vendor: power, link: 32GB/s, memory: 170GB/s}
  bridges: {count: 2}
  gpus: {count: 4, model: V100, link: 75GB/s}
  nics: {count: 2, rate: edr, link: pcie4-x8}
  nvlink: {pairs: [[0, 1, 3], [2, 3, 3]]}
  peer_access: SYS

fabric: {kind: fat-tree, nodes_per_leaf: 18, oversubscription: 1.5, routing: adaptive, latency: 200ns}

estimate_costs: yes
