format: 1
summary: "8 RTX PRO 6000 on PCIe 5, no NIC (data of mghpcc/aicr-benchmarks)"

# From mghpcc/aicr-benchmarks, and the data sheets of the GPU and of AMD's EPYC 9005.
node:
  cpus: {count: 2, vendor: amd, link: 128GB/s, memory: 576GB/s}
  bridges: {count: 8}
  gpus: {count: 8, model: RTX-PRO-6000, link: pcie5-x16, memory: 1597GB/s, compute_capability: 120}
  peer_access: SYS

estimate_costs: yes
