# Rates LL higher. From the sources of 2.21.5.
extends: nccl@2.20
version: "2.21"

channels:
  estimates:
    ring:
      ll: {share: 0.5}
    nvls:
      simple: {base: 25us}
    nvls-tree:
      simple: {base: 25us}
  generations:
    90: {ll: 141GB/s}
