# Adds PXN, and LL for small sends. From the sources of 2.12.12 and 2.14.3.
extends: nccl@2.8
version: "2.12"

settings:
  NCCL_PXN_DISABLE: 0
  NCCL_P2P_PXN_LEVEL: 2
  NCCL_NCHANNELS_PER_NET_PEER: 2
  NCCL_P2P_LL_THRESHOLD: 16K

channels:
  transports: {no_relays: NCCL_PXN_DISABLE, relay_level: NCCL_P2P_PXN_LEVEL}
  peers: {network_channels: NCCL_NCHANNELS_PER_NET_PEER, ll_limit: NCCL_P2P_LL_THRESHOLD}
  generations:
    70: {tree_ll128_GBps: [20, 20, 20], ring_ll128_GBps: [20, 20, 20]}
    80: {tree_GBps: [24, 23.6, 17.8], tree_ll128_GBps: [20, 20, 20], ring_ll128_GBps: [20, 20, 20]}
