format: 1
extends: openmpi@1.8.5
version: "1.7.3"
summary: Open MPI over ob1, before GPU reductions and GPUDirect RDMA

settings:
  btl_smcuda_cuda_max_send_size: 32K
  btl_openib_want_cuda_gdr: absent
  btl_openib_cuda_rdma_limit: absent

traits:
  btl_openib_want_cuda_gdr: 0
  btl_openib_cuda_rdma_limit: 0

suggestions:
  gpu_direct: []

gpu_collectives:
  - when: reduction
    handling: unsupported
    reason: the CPU would read GPU memory and crash; use 1.8.5 or later, or copy to the host by hand (--set staging=manual)
  - when: not blocking
    handling: unsupported
    reason: non-blocking collectives take GPU buffers from 1.8.3 on
