# Adds Blackwell, and refuses settings that leave no algorithm. From the sources of 2.27.7.
extends: nccl@2.23
version: "2.27"

# That of the example tuner plug-in, which is taken to be loaded.
rules_file: {format: nccl-tuner, setting: NCCL_TUNER_CONFIG_FILE}
settings: {NCCL_TUNER_CONFIG_FILE: none}

channels:
  choice: {falls_back_to_ring: no}
  estimates:
    pat:
      simple: {share: 0.75}
  generations:
    100:
      nvlink: 40.1GB/s
      speeds_in_node_GBps: [90, 80, 70, 60, 50, 40, 30, 24, 20, 19, 18]
      speeds_between_nodes_GBps: [96, 48, 45.1, 42, 40, 30, 24, 22, 20, 17.5, 15, 12, 6, 3, 2.4, 1.2, 0.24, 0.12]
      split_few: 25GB/s
      split_many: 50GB/s
      double_again: 45GB/s
      ll: 282GB/s
      tree_GBps: [77.4, 82.8, 72]
      tree_ll128_GBps: [73.4, 73.4, 58]
      ring_ll128_GBps: [73.4, 73.4, 73.4]
      ring_plateau: 1.4
      nvls_channels: 24
      ll128_over_relay: yes
