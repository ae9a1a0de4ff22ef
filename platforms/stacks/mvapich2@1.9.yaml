format: 1
extends: mvapich2@2.1
version: "1.9"
summary: MVAPICH2; each process must choose its one GPU before MPI_Init
one_gpu_a_rank: it binds each process to one GPU in MPI_Init; run a rank for each GPU, use 2.0 or later, or copy to the host by hand (--set staging=manual)
