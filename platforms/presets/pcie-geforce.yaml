format: 1
summary: 8 GTX 1080 Ti in pairs behind PCIe switches on two sockets, no NIC

# The CPUs are Xeon Broadwell. `--with nics.count=1` adds Ethernet.
node:
  cpus: {count: 2, vendor: intel, link: 32GB/s, memory: 68GB/s, speed: 33Gflops}
  bridges: {count: 2}
  switches: {count: 4, link: pcie3-x16}
  gpus: {count: 8, model: GTX-1080Ti}
  nics: {count: 0, under: bridges, rate: 10Gbps, link: pcie3-x8}

fabric: {kind: switch, latency: 1us}

estimate_costs: yes
