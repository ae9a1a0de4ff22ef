#pragma once

#include <cuda_runtime_api.h>

#include <cstddef>

#include "core/operators.hpp"

namespace linkcast::probes {

/// Queues `total[i] = total[i] op input[i]`. Both buffers must be aligned to 16 bytes.
cudaError_t launch_reduction(Reduction reduction, void* total, const void* input, std::size_t bytes,
                             cudaStream_t stream);

/// Queues a kernel that does nothing.
cudaError_t launch_empty_kernel(cudaStream_t stream);

}  // namespace linkcast::probes
