format: 1
summary: "Leonardo Booster: 4 A100, 4 HDR100 ports (data of DanieleDeSensi/blink)"

# From CINECA's description and arXiv 2408.14090. A cell of its Dragonfly+ is a pod here.
node:
  cpus: {count: 1, vendor: intel, memory: 205GB/s}
  bridges: {count: 4}
  switches: {count: 4, link: pcie4-x16}
  gpus: {count: 4, model: A100}
  nics: {count: 4, rate: hdr100, link: pcie4-x8}
  nvlink: {each_pair: 4}

fabric: {kind: fat-tree, nodes_per_leaf: 10, nodes_per_pod: 180, oversubscription: 1,
         routing: adaptive, latency: 200ns}

estimate_costs: yes
