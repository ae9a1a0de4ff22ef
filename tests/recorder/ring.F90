! Passes ten reals to the right, and reduces five in place, through one of MPI's three interfaces.
program ring
#if defined(F08)
  use mpi_f08
  implicit none
  type(MPI_Request) :: requests(2)
  type(MPI_Comm) :: copy
#else
#if defined(MODULE)
  use mpi
  implicit none
#else
  implicit none
  include 'mpif.h'
#endif
  integer :: requests(2), copy
#endif
  integer :: rank, error
  double precision, asynchronous :: out(10), in(10)

  call MPI_Init(error)
  call MPI_Comm_dup(MPI_COMM_WORLD, copy, error)
  call MPI_Comm_rank(copy, rank, error)
  out = rank
  call MPI_Irecv(in, 10, MPI_DOUBLE_PRECISION, MPI_ANY_SOURCE, 0, copy, requests(1), error)
  call MPI_Isend(out, 10, MPI_DOUBLE_PRECISION, mod(rank + 1, 4), 0, copy, requests(2), error)
  call MPI_Waitall(2, requests, MPI_STATUSES_IGNORE, error)
  call MPI_Allreduce(MPI_IN_PLACE, in, 5, MPI_DOUBLE_PRECISION, MPI_SUM, copy, error)
  if (nint(in(1)) /= 6) stop 9
  call MPI_Finalize(error)
end program
