format: 1
extends: mvapich2@2.1
name: mvapich2-gdr
version: "2.3"
summary: MVAPICH2-GDR; closed, so known from its user guides only

# From the 2.1a and 2.3.7 user guides. GPU support is on here, as in every job that uses this build.
settings:
  MV2_USE_CUDA: 1
  MV2_USE_GPUDIRECT: 1
  MV2_GPUDIRECT_LIMIT: 8K
  MV2_GDRCOPY_LIMIT: 8K
  MV2_CUDA_IPC_THRESHOLD: 32K
  MV2_CUDA_IPC_BUFFERED: absent
  MV2_CUDA_IPC_SYNC_LIMIT: absent
  MV2_CUDA_IPC_BUFFERED_LIMIT: absent

suggestions:
  all: [MV2_GPUDIRECT_LIMIT=1024G, MV2_CUDA_BLOCK_SIZE=1M, MV2_CUDA_IPC_THRESHOLD=1]

paths:
  node:
    - {when: buffers == HH and bytes < eager_limit, transport: direct, eager: yes, overhead: node_eager}
    - {when: buffers == HH, transport: direct, handshakes: 1, overhead: node_rendezvous}
    - {when: MV2_CUDA_IPC and peer_access and bytes >= MV2_CUDA_IPC_THRESHOLD, transport: direct, handshakes: 1, overhead: ipc}
    - {when: gdrcopy and bytes <= MV2_GDRCOPY_LIMIT, transport: staged, through: gdrcopy, eager: yes, overhead: node_staged_eager}
    - {when: bytes < eager_limit, transport: staged, eager: yes, overhead: node_staged_eager}
    - {transport: staged, block: 128K, handshakes: 2, overhead: node_staged}
  network:
    - {when: buffers == HH and bytes < eager_limit, transport: direct, eager: yes, overhead: network_eager}
    - {when: buffers == HH, transport: direct, handshakes: 2, overhead: network_rendezvous}
    - {when: MV2_USE_GPUDIRECT and gdr and bytes <= MV2_GPUDIRECT_LIMIT and bytes < eager_limit, transport: direct, eager: yes, overhead: gdr}
    - {when: MV2_USE_GPUDIRECT and gdr and bytes <= MV2_GPUDIRECT_LIMIT, transport: direct, handshakes: 2, overhead: gdr}
    - {when: bytes < eager_limit, transport: staged, eager: yes, overhead: network_staged_eager}
    - {transport: staged, block: MV2_CUDA_BLOCK_SIZE, handshakes: 2, overhead: network_staged}
