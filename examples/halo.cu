// Heat spreads through a box that is split over MPI ranks. Each step exchanges the blocks' faces,
// straight from GPU memory, so it needs a CUDA-aware MPI. Compiled as C++, it runs on the host.
//
//     nvcc -O2 --extended-lambda -ccbin mpicxx halo.cu -o halo
//     mpicxx -O2 -x c++ halo.cu -o halo
//     mpirun -np 8 ./halo [EDGE [STEPS]]

#include <mpi.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <utility>
#include <vector>

#ifdef __CUDACC__
#define EVERYWHERE __host__ __device__

void check(cudaError_t status) {
  if (status == cudaSuccess) return;
  std::fprintf(stderr, "halo: %s\n", cudaGetErrorString(status));
  std::exit(1);
}

/// Before MPI_Init, which offers CUDA IPC only to a process that has a GPU.
void choose_gpu() {
  const char* local_rank = std::getenv("OMPI_COMM_WORLD_LOCAL_RANK");
  if (local_rank == nullptr) local_rank = std::getenv("SLURM_LOCALID");
  if (local_rank == nullptr) local_rank = std::getenv("MPI_LOCALRANKID");
  int gpus = 0;
  check(cudaGetDeviceCount(&gpus));
  check(cudaSetDevice(local_rank != nullptr ? std::atoi(local_rank) % gpus : 0));
}

double* allocate(long count) {
  double* values = nullptr;
  check(cudaMalloc(&values, count * sizeof(double)));
  return values;
}

template <class Body>
__global__ void run(int edge, Body body) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  if (x < edge) body(x, blockIdx.y, blockIdx.z);
}

template <class Body>
void for_each(int edge, int layers, Body body) {
  run<<<dim3((edge + 127) / 128, edge, layers), 128>>>(edge, body);
}

void finish() { check(cudaDeviceSynchronize()); }

void fetch(const double* values, std::vector<double>& copy) {
  check(cudaMemcpy(copy.data(), values, copy.size() * sizeof(double), cudaMemcpyDeviceToHost));
}
#else
#define EVERYWHERE

void choose_gpu() {}
double* allocate(long count) { return new double[count](); }

template <class Body>
void for_each(int edge, int layers, Body body) {
  for (int z = 0; z < layers; ++z) {
    for (int y = 0; y < edge; ++y) {
      for (int x = 0; x < edge; ++x) body(x, y, z);
    }
  }
}

void finish() {}
void fetch(const double* values, std::vector<double>& copy) {
  copy.assign(values, values + copy.size());
}
#endif

constexpr int faces = 6;  // The lower and upper one of each axis.

/// A cube of cells inside one layer of its neighbours' cells.
struct Block {
  int edge;
  double* cells = allocate((edge + 2L) * (edge + 2) * (edge + 2));

  EVERYWHERE double& at(int x, int y, int z) const {
    return cells[((z + 1L) * (edge + 2) + y + 1) * (edge + 2) + x + 1];
  }

  /// A cell of a face: the block's own, or with `outside` the neighbour's beyond it.
  EVERYWHERE double& on_face(int face, int u, int v, int outside) const {
    const int w = face % 2 == 0 ? -outside : edge - 1 + outside;
    return face < 2 ? at(w, u, v) : face < 4 ? at(u, w, v) : at(u, v, w);
  }
};

struct Halo {
  MPI_Comm grid;
  int neighbours[faces];
  double* out;
  double* in;
};

void exchange(Block block, Halo halo) {
  const int edge = block.edge;
  const int size = edge * edge;
  for_each(edge, faces, [=] EVERYWHERE(int u, int v, int face) {
    halo.out[face * size + v * edge + u] = block.on_face(face, u, v, 0);
  });
  finish();
  MPI_Request requests[2 * faces];
  for (int face = 0; face < faces; ++face) {
    MPI_Irecv(halo.in + face * size, size, MPI_DOUBLE, halo.neighbours[face], face ^ 1, halo.grid,
              &requests[face]);
  }
  for (int face = 0; face < faces; ++face) {
    MPI_Isend(halo.out + face * size, size, MPI_DOUBLE, halo.neighbours[face], face, halo.grid,
              &requests[faces + face]);
  }
  MPI_Waitall(2 * faces, requests, MPI_STATUSES_IGNORE);
  // The walls of the box let no heat through.
  for_each(edge, faces, [=] EVERYWHERE(int u, int v, int face) {
    const double* source = halo.neighbours[face] == MPI_PROC_NULL ? halo.out : halo.in;
    block.on_face(face, u, v, 1) = source[face * size + v * edge + u];
  });
}

void diffuse(Block from, Block to) {
  for_each(from.edge, from.edge, [=] EVERYWHERE(int x, int y, int z) {
    to.at(x, y, z) = from.at(x, y, z) / 4 +
                     (from.at(x - 1, y, z) + from.at(x + 1, y, z) + from.at(x, y - 1, z) +
                      from.at(x, y + 1, z) + from.at(x, y, z - 1) + from.at(x, y, z + 1)) /
                         8;
  });
}

void fill(Block block, double heat) {
  for_each(block.edge, block.edge,
           [=] EVERYWHERE(int x, int y, int z) { block.at(x, y, z) = heat; });
}

/// The mean over the block. It uses up the halo's outgoing buffer.
double mean_heat(Block block, Halo halo) {
  const int edge = block.edge;
  for_each(edge, 1, [=] EVERYWHERE(int x, int y, int) {
    double sum = 0;
    for (int z = 0; z < edge; ++z) sum += block.at(x, y, z);
    halo.out[y * edge + x] = sum / edge;
  });
  std::vector<double> columns(edge * edge);
  fetch(halo.out, columns);
  double sum = 0;
  for (const double column : columns) sum += column;
  return sum / columns.size();
}

int main(int argc, char** argv) {
  const int edge = argc > 1 ? std::atoi(argv[1]) : 128;
  const int steps = argc > 2 ? std::atoi(argv[2]) : 1000;
  if (edge < 1 || edge > 2048 || steps < 0) {
    std::fprintf(stderr, "usage: halo [EDGE from 1 to 2048 [STEPS]]\n");
    return 2;
  }
  choose_gpu();
  Block now{edge};
  Block next{edge};
  Halo halo{MPI_COMM_NULL, {}, allocate(faces * edge * edge), allocate(faces * edge * edge)};

  MPI_Init(&argc, &argv);
  const double start = MPI_Wtime();
  int rank = 0;
  int ranks = 0;
  int shape[3] = {};
  const int periodic[3] = {};
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  MPI_Dims_create(ranks, 3, shape);
  MPI_Cart_create(MPI_COMM_WORLD, 3, shape, periodic, 0, &halo.grid);
  for (int axis = 0; axis < 3; ++axis)
    MPI_Cart_shift(halo.grid, axis, 1, &halo.neighbours[2 * axis], &halo.neighbours[2 * axis + 1]);

  fill(now, rank == 0 ? 1 : 0);
  for (int step = 0; step < steps; ++step) {
    exchange(now, halo);
    diffuse(now, next);
    std::swap(now, next);
  }
  const double own = mean_heat(now, halo);
  double total = 0;
  MPI_Allreduce(&own, &total, 1, MPI_DOUBLE, MPI_SUM, halo.grid);
  if (rank == 0) {
    std::printf("%d x %d x %d blocks, %d steps in %.6f s; the first keeps %.6f of %.6f\n", shape[0],
                shape[1], shape[2], steps, MPI_Wtime() - start, own, total);
  }
  MPI_Finalize();
  return std::abs(total - 1) < 1e-9 ? 0 : 1;
}
