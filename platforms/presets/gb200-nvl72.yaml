format: 1
summary: 4 GB200 and 4 NICs of 400 Gb/s; NVLink joins the 18 nodes of a rack

# A compute tray of NVIDIA's GB200 NVL72. The link between CPUs is assumed.
node:
  cpus: {count: 2, vendor: arm, link: 150GB/s, memory: 512GB/s, speed: 49Gflops}
  bridges: {count: 4}
  gpus: {count: 4, model: GB200}
  nics: {count: 4, model: ConnectX-7}
  nvlink: {to_switch: 18, domain: 18}

fabric: {kind: fat-tree, rails: yes, nodes_per_leaf: 18, oversubscription: 1, latency: 200ns}

estimate_costs: yes
