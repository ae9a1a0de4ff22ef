format: 1
extends: openmpi@4.1
version: "5.0"
summary: Open MPI over ob1, with HAN; between nodes it stages through TCP's buffers

settings:
  coll_han_priority: 35
  btl_tcp_eager_limit: 64K
  btl_tcp_max_send_size: 128K
  btl_openib_eager_limit: absent
  btl_openib_max_send_size: absent
  btl_openib_want_cuda_gdr: absent
  btl_openib_cuda_rdma_limit: absent

rules_file: {before_forced: no}

traits:
  stages_results_off_root: no

suggestions:
  gpu_direct: []
  blocks: [btl_smcuda_cuda_max_send_size=1M]

paths:
  network:
    - {when: buffers == HH and bytes < btl_tcp_eager_limit, transport: direct, eager: yes, overhead: network_eager}
    - {when: buffers == HH, transport: direct, handshakes: 2, overhead: network_rendezvous}
    - {when: bytes < btl_tcp_eager_limit, transport: staged, through: pageable, eager: yes, overhead: network_staged_eager}
    - {transport: staged, through: pageable, block: btl_tcp_max_send_size, handshakes: 2, overhead: network_staged}
