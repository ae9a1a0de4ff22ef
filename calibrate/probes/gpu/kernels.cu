#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "gpu/kernels.hpp"

namespace linkcast::probes {
namespace {

constexpr unsigned kThreadsPerBlock = 256;

/// The elements that one 16-byte load brings in.
template <class T>
struct alignas(16) Pack {
  static constexpr unsigned kCount = 16 / sizeof(T);
  T values[kCount];
};

template <Operator Op, class T>
__device__ T combine_elements(T a, T b) {
  // Not every GPU has 16-bit arithmetic, and memory is the limit either way.
  using Wide = std::conditional_t<sizeof(T) == 2, float, T>;
  return static_cast<T>(combine<Op>(static_cast<Wide>(a), static_cast<Wide>(b)));
}

/// Each thread reduces one pack; the last takes the elements that do not fill one.
template <Operator Op, class T>
__global__ void reduce(T* __restrict__ total, const T* __restrict__ input, std::size_t count) {
  const std::size_t first = (std::size_t{blockIdx.x} * blockDim.x + threadIdx.x) * Pack<T>::kCount;
  if (first + Pack<T>::kCount > count) {
    for (std::size_t i = first; i < count; ++i) total[i] = combine_elements<Op>(total[i], input[i]);
    return;
  }
  auto result = *reinterpret_cast<const Pack<T>*>(total + first);
  const auto other = *reinterpret_cast<const Pack<T>*>(input + first);
  for (unsigned i = 0; i < Pack<T>::kCount; ++i) {
    result.values[i] = combine_elements<Op>(result.values[i], other.values[i]);
  }
  *reinterpret_cast<Pack<T>*>(total + first) = result;
}

__global__ void do_nothing() {}

template <class T>
void launch(Operator op, void* total, const void* input, std::size_t bytes, cudaStream_t stream) {
  constexpr std::size_t kBytesPerBlock = kThreadsPerBlock * sizeof(Pack<T>);
  const auto blocks = static_cast<unsigned>((bytes + kBytesPerBlock - 1) / kBytesPerBlock);
  with_operator(op, [&](auto constant) {
    reduce<decltype(constant)::value><<<blocks, kThreadsPerBlock, 0, stream>>>(
        static_cast<T*>(total), static_cast<const T*>(input), bytes / sizeof(T));
  });
}

}  // namespace

cudaError_t launch_reduction(Reduction reduction, void* total, const void* input, std::size_t bytes,
                             cudaStream_t stream) {
  const auto launch_as = [&](auto zero) {
    launch<decltype(zero)>(reduction.op, total, input, bytes, stream);
  };
  with_native_type(reduction.type, launch_as);
  if (reduction.type == Element::kFloat16) launch_as(__half{});
  if (reduction.type == Element::kBfloat16) launch_as(__nv_bfloat16{});
  return cudaGetLastError();
}

cudaError_t launch_empty_kernel(cudaStream_t stream) {
  do_nothing<<<1, 1, 0, stream>>>();
  return cudaGetLastError();
}

}  // namespace linkcast::probes
