format: 1
extends: dgx-a100
node:
  nics:
    rate: &rate 100Gbps
fabric:
  kind: graph
  switches:
    - {name: leaf1, nodes: "gpu[1-2]", cables: [{to: leaf2, count: 2, rate: *rate}]}
    - name: leaf2
      nodes: gpu[3-4]
node_types:
  old: {nodes: gpu4, like: dgx-1}
slowed:
  gpu2 nic0: 50%
