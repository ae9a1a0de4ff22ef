format: 1
summary: "ABCI 2.0: 8 A100 on NVSwitch, 4 HDR NICs (data of aistabci/abci2.0benchmark)"

# From aistabci/abci2.0benchmark and abci-docs. The switches and the fabric's shape are inferred.
node:
  cpus: {count: 2, vendor: intel, link: 67GB/s, memory: 205GB/s}
  bridges: {count: 4}
  switches: {count: 4, link: pcie4-x16}
  gpus: {count: 8, model: A100-40GB}
  nics: {count: 4, model: ConnectX-6}
  nvlink: {to_switch: 12}

fabric: {kind: fat-tree, nodes_per_leaf: 5, oversubscription: 1, latency: 200ns}

estimate_costs: yes
