format: 1
summary: "2 A100 without NVLink, 1 HDR NIC (data of thomaslie210/NCCL_Test_Results)"

# From thomaslie210/NCCL_Test_Results. Its log shows peer access between the sockets, which NCCL
# allows on AMD hosts only.
node:
  cpus: {count: 2, vendor: amd, link: 72GB/s, memory: 205GB/s}
  bridges: {count: 4}
  gpus: {count: 2, model: A100-PCIe, under: [bridge0, bridge2]}
  nics: {count: 1, model: ConnectX-6, under: [bridge1]}
  peer_access: SYS

fabric: {kind: switch, latency: 200ns}

estimate_costs: yes
