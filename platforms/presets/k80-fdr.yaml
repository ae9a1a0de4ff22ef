format: 1
summary: 4 K80 boards (8 GPUs) behind PCIe switches, 1 FDR NIC, no GPUDirect RDMA

# Each board has a PCIe switch of its own for its two GPUs. The CPUs are Xeon Haswell.
node:
  cpus: {count: 2, vendor: intel, link: 38.4GB/s, memory: 68GB/s, speed: 37Gflops}
  bridges: {count: 2}
  switches: {count: 6, under: [bridge0, bridge1, switch0, switch0, switch1, switch1], link: pcie3-x16}
  gpus: {count: 8, model: K80, under: [switch2, switch3, switch4, switch5]}
  nics: {count: 1, model: ConnectX-3, under: [bridge1]}
  gdr: no

fabric: {kind: fat-tree, nodes_per_leaf: 18, oversubscription: 1, latency: 200ns}

estimate_costs: yes
