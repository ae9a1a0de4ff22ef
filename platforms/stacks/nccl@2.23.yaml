# Adds PAT, and limits peer access on AMD hosts. From the sources of 2.23.4.
extends: nccl@2.21
version: "2.23"

settings:
  NCCL_PAT_ENABLE: 2
  NCCL_MAX_NCHANNELS: 64

channels:
  choice: {pat: NCCL_PAT_ENABLE, pat_per_rank: 2.8us, lone_gpu_exposes_latency: yes}
  estimates:
    tree:
      simple: {base: 8.4us, nvlink: 4us, pcie: 4us, network: 14us, shrink: []}
    pat:
      simple: {base: 8us, network: 4us, share: 0.85}
  hosts:
    amd: {socket_link: 16GB/s, far_peers_up_to: 2}
