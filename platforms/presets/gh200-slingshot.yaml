format: 1
summary: 4 GH200 with 6 NVLinks between each two, 4 Slingshot NICs of 200 Gb/s

# An HPE Cray EX254n node. The link between CPUs is assumed.
node:
  cpus: {count: 4, vendor: arm, link: 150GB/s, memory: 512GB/s, speed: 49Gflops}
  bridges: {count: 4}
  gpus: {count: 4, model: GH200}
  nics: {count: 4, model: Slingshot-11}
  nvlink: {each_pair: 6}

# A switch has 64 ports: 16 for NICs, 31 into its group and the rest to other groups.
fabric: {kind: dragonfly, nodes_per_switch: 4, switches_per_group: 32, oversubscription: 1,
         routing: adaptive, latency: 350ns}

estimate_costs: yes
