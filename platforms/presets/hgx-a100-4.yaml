format: 1
summary: 4 A100 with 4 NVLinks between each two, 4 NICs of 200 Gb/s

# NVIDIA's HGX A100 4-GPU board on two EPYC Rome, each GPU behind a PCIe switch with a NIC.
node:
  cpus: {count: 2, vendor: amd, link: 72GB/s, memory: 205GB/s, speed: 36Gflops}
  bridges: {count: 4}
  switches: {count: 4, link: pcie4-x16}
  gpus: {count: 4, model: A100}
  nics: {count: 4, model: ConnectX-6}
  nvlink: {each_pair: 4}

fabric: {kind: fat-tree, nodes_per_leaf: 5, oversubscription: 1, latency: 200ns}

estimate_costs: yes
