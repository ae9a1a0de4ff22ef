# yaml-language-server: $schema=../../schemas/plan.json
format: 1
summary: A network for training on 1,024 GPUs
workloads: [../workloads/llm-training.yaml]
base: {platform: dgx-h100, nodes: 128, stack: nccl}
target: 3.2 s

# The prices are made up. Put in those of your own quotes.
currency: USD
prices: {node: 250000}

axes:
  network:
    200G: {nics.rate: 200Gbps, price: {nic: 1000, switch_port: 450, cable: 500}}
    400G: {nics.rate: 400Gbps, price: {nic: 1700, switch_port: 700, cable: 1100}}
  nics.count: [1, 2, 4, 8]
  oversubscription: [1, 2, 3, 4, 8]
  leaves:
    4 nodes: {nodes_per_leaf: 4}
    8 nodes: {nodes_per_leaf: 8}
    16 nodes: {nodes_per_leaf: 16}
    rails of 8: {nodes_per_leaf: 8, rails: yes}
    rails of 32: {nodes_per_leaf: 32, rails: yes}
