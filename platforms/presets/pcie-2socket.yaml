format: 1
extends: dgx-a100
summary: 8 A100 without NVLink, 4 behind a PCIe switch on each socket, 1 NIC of 200 Gb/s

node:
  bridges: {count: 2}
  switches: {count: 2}
  gpus: {model: A100-PCIe, memory: 1935GB/s}
  nics: {count: 1}
  nvlink: {to_switch: 0}

fabric: {nodes_per_leaf: 16}

costs:
  ipc_copy: {rate: 26GB/s}
