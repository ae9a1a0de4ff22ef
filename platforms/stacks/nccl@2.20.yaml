# Retunes the Simple tree and the NVLS tree. From the sources of 2.20.5.
extends: nccl@2.18
version: "2.20"

channels:
  estimates:
    tree:
      simple: {nvlink: 28us, pcie: 28us, network: 28us}
    nvls-tree:
      simple: {network: 14us, share: 0.833}
