#pragma once

// The element types and operators of a reduction, shared by host and device code.

#include <cstdint>
#include <type_traits>

#ifdef __CUDACC__
#define LINKCAST_ON_HOST_AND_DEVICE __host__ __device__
#else
#define LINKCAST_ON_HOST_AND_DEVICE
#endif

namespace linkcast::probes {

enum class Element { kFloat32, kFloat64, kInt32, kInt64, kFloat16, kBfloat16 };
enum class Operator { kSum, kProduct, kMax, kMin };

struct Reduction {
  Element type = Element::kFloat32;
  Operator op = Operator::kSum;
};

template <Operator Op, class T>
LINKCAST_ON_HOST_AND_DEVICE constexpr T combine(T a, T b) {
  if constexpr (Op == Operator::kMax) {
    return a < b ? b : a;
  } else if constexpr (Op == Operator::kMin) {
    return b < a ? b : a;
  } else if constexpr (std::is_integral_v<T> && std::is_signed_v<T>) {
    // Repeating a reduction in place overflows, which only unsigned numbers may do.
    using Unsigned = std::make_unsigned_t<T>;
    return static_cast<T>(combine<Op>(static_cast<Unsigned>(a), static_cast<Unsigned>(b)));
  } else {
    return Op == Operator::kSum ? a + b : a * b;
  }
}

/// Calls `visit` with the operator as a compile-time constant.
template <class Visitor>
void with_operator(Operator op, Visitor&& visit) {
  if (op == Operator::kSum) visit(std::integral_constant<Operator, Operator::kSum>());
  if (op == Operator::kProduct) visit(std::integral_constant<Operator, Operator::kProduct>());
  if (op == Operator::kMax) visit(std::integral_constant<Operator, Operator::kMax>());
  if (op == Operator::kMin) visit(std::integral_constant<Operator, Operator::kMin>());
}

/// Calls `visit` with a value of the element's type, if C++ has one. Returns whether it did.
template <class Visitor>
bool with_native_type(Element type, Visitor&& visit) {
  if (type == Element::kFloat32) visit(float{});
  if (type == Element::kFloat64) visit(double{});
  if (type == Element::kInt32) visit(std::int32_t{});
  if (type == Element::kInt64) visit(std::int64_t{});
  return type != Element::kFloat16 && type != Element::kBfloat16;
}

}  // namespace linkcast::probes
