#pragma once

#include <functional>
#include <vector>

#include "core/buffer.hpp"
#include "core/operators.hpp"
#include "core/probe.hpp"

namespace linkcast::probes {

/// One participant's input to a reduction of `size` bytes: whole numbers from 1 to 15, so that sums
/// and a product of two are exact in every type, whatever the order.
Pattern operand(Element type, int participant, Bytes size);
/// The result of reducing the operands of participants 0 to `participants` - 1.
Pattern reduced(Reduction reduction, int participants, Bytes size);

/// `total[i] = total[i] op input[i]` on one core, for the types that C++ has.
void reduce_on_host(Reduction reduction, std::byte* total, const std::byte* input, Bytes size);

/// Checks and times `reduce`, which folds `input` into `total` and waits for the result: the sum of
/// floats at every size, and each other type and operator at a few. Returns the time for the sum of
/// floats at the largest size.
Summary sweep_reductions(Probe& probe, const Series& series, const std::vector<Element>& types,
                         Buffer& total, Buffer& input,
                         const std::function<void(Reduction, Bytes)>& reduce);

}  // namespace linkcast::probes
