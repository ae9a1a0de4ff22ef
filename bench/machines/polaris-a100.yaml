format: 1
summary: "Polaris: 4 A100, 2 Slingshot NICs (data of argonne-lcf)"

# From argonne-lcf/user-guides. The fabric's shape is that of a typical Slingshot dragonfly.
node:
  cpus: {count: 1, vendor: amd, memory: 205GB/s}
  bridges: {count: 6}
  gpus: {count: 4, model: A100-40GB, under: [bridge0, bridge1, bridge2, bridge3]}
  nics: {count: 2, model: Slingshot-11, under: [bridge4, bridge5]}
  nvlink: {each_pair: 4}

fabric: {kind: dragonfly, nodes_per_switch: 8, switches_per_group: 16, oversubscription: 1,
         routing: adaptive, latency: 350ns}

estimate_costs: yes
