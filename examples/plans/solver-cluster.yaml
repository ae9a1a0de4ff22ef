# yaml-language-server: $schema=../../schemas/plan.json
format: 1
summary: A network for a solver and an FFT on 128 GPUs
workloads:
  - {file: ../workloads/halo-3d.yaml, weight: 4}
  - ../workloads/fft-3d.yaml
base: {platform: dgx-h100, nodes: 16, stack: nccl}
target: 550 ms

# The prices are made up. Put in those of your own quotes.
currency: USD
prices: {node: 250000}

axes:
  network:
    200G: {nics.rate: 200Gbps, price: {nic: 1000, switch_port: 450, cable: 500}}
    400G: {nics.rate: 400Gbps, price: {nic: 1700, switch_port: 700, cable: 1100}}
  nics.count: [2, 4, 8]
  oversubscription: [1, 2, 4]

assumptions:
  routing: [static, hashed]
