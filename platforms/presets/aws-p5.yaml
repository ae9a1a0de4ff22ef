format: 1
summary: 8 H100 on NVSwitch, 32 EFA devices as 8 NICs of 400 Gb/s

# An EC2 p5.48xlarge. Each GPU shares a PCIe switch with four EFA devices of 100 Gb/s, over which
# AWS's NCCL plug-in stripes every message, so they are one NIC here.
node:
  cpus: {count: 2, vendor: amd, link: 72GB/s, memory: 205GB/s, speed: 42Gflops}
  bridges: {count: 8}
  switches: {count: 8, link: pcie4-x16}
  gpus: {count: 8, model: H100}
  nics: {count: 8, rate: 400Gbps, link: 63GB/s}
  nvlink: {to_switch: 18}

# EFA sprays packets over many paths. AWS publishes neither the tree's shape nor its latencies.
fabric: {kind: fat-tree, nodes_per_leaf: 4, oversubscription: 1, routing: adaptive, latency: 1us}

estimate_costs: yes
costs:
  network: {latency: 10us}
