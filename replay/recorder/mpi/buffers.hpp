#pragma once

#include "replay/recorder/log_format.hpp"

#include <mpi.h>

namespace linkcast::recorder {

/// The bytes that travel, which leaves out a derived type's gaps.
std::uint64_t size_of(MPI_Count count, MPI_Datatype type);

/// Asks the CUDA driver, if the process has loaded it, about the first byte of the data.
Place place_of(const void* buffer, MPI_Count count, MPI_Datatype type);

}  // namespace linkcast::recorder
