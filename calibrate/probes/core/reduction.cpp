#include "core/reduction.hpp"

#include <array>
#include <bit>
#include <cstring>
#include <stdexcept>

namespace linkcast::probes {
namespace {

constexpr std::array kTypeNames{"float32", "float64", "int32", "int64", "float16", "bfloat16"};
constexpr std::array kOperatorNames{"sum", "prod", "max", "min"};

Bytes width_of(Element type) {
  Bytes width = 2_B;
  with_native_type(type, [&](auto value) { width = Bytes{sizeof value}; });
  return width;
}

std::vector<int> small_numbers(Element type, int participant, Bytes size) {
  const Pattern random = noise(participant, pattern_length(size) / width_of(type).count);
  std::vector<int> numbers(random.size());
  for (std::size_t i = 0; i < random.size(); ++i) numbers[i] = 1 + static_cast<int>(random[i]) % 15;
  return numbers;
}

/// The bits of a positive whole number that a 16-bit floating-point type holds exactly.
std::uint16_t narrow_float(Element type, int number) {
  const auto bits = std::bit_cast<std::uint32_t>(static_cast<float>(number));
  if (type == Element::kBfloat16) return bits >> 16U;
  constexpr std::uint32_t kBiasDifference = (127U - 15U) << 23U;
  return (bits - kBiasDifference) >> 13U;
}

Pattern encode(Element type, const std::vector<int>& numbers) {
  Pattern pattern((width_of(type) * numbers.size()).count);
  std::byte* next = pattern.data();
  const auto append = [&](auto value) {
    std::memcpy(next, &value, sizeof value);
    next += sizeof value;
  };
  for (const int number : numbers) {
    const auto as_native = [&](auto zero) { append(static_cast<decltype(zero)>(number)); };
    if (!with_native_type(type, as_native)) append(narrow_float(type, number));
  }
  return pattern;
}

template <class T>
void fold(Operator op, T* total, const T* input, std::size_t count) {
  with_operator(op, [&](auto constant) {
    for (std::size_t i = 0; i < count; ++i) {
      total[i] = combine<decltype(constant)::value>(total[i], input[i]);
    }
  });
}

}  // namespace

Pattern operand(Element type, int participant, Bytes size) {
  return encode(type, small_numbers(type, participant, size));
}

Pattern reduced(Reduction reduction, int participants, Bytes size) {
  std::vector<int> total = small_numbers(reduction.type, 0, size);
  for (int participant = 1; participant < participants; ++participant) {
    const std::vector<int> input = small_numbers(reduction.type, participant, size);
    fold(reduction.op, total.data(), input.data(), total.size());
  }
  return encode(reduction.type, total);
}

void reduce_on_host(Reduction reduction, std::byte* total, const std::byte* input, Bytes size) {
  const bool native = with_native_type(reduction.type, [&](auto zero) {
    using T = decltype(zero);
    fold(reduction.op, reinterpret_cast<T*>(total), reinterpret_cast<const T*>(input),
         size.count / sizeof(T));
  });
  if (!native) throw std::invalid_argument("the host does not reduce 16-bit floats");
}

Summary sweep_reductions(Probe& probe, const Series& series, const std::vector<Element>& types,
                         Buffer& total, Buffer& input,
                         const std::function<void(Reduction, Bytes)>& reduce) {
  const auto sweep = [&](const Series& rows, Reduction reduction, const std::vector<Bytes>& sizes) {
    return probe.sweep(rows, sizes, [&](Bytes size) {
      total.fill(operand(reduction.type, 0, size), size);
      input.fill(operand(reduction.type, 1, size), size);
      reduce(reduction, size);
      total.expect(reduced(reduction, 2, size), size);
      return measure([&] { reduce(reduction, size); });
    });
  };
  const Summary largest = sweep(series, Reduction{}, probe.sizes());

  // One size that shows the fixed cost, one that fits the caches and one that does not.
  std::vector<Bytes> sizes{1_KiB, 256_KiB, 128_MiB};
  std::erase_if(sizes, [&](Bytes size) { return size > probe.max_size(); });
  for (const Element type : types) {
    for (const Operator op : {Operator::kSum, Operator::kProduct, Operator::kMax, Operator::kMin}) {
      if (type == Reduction{}.type && op == Reduction{}.op) continue;
      sweep(series.with("type", kTypeNames.at(static_cast<std::size_t>(type)))
                .with("operator", kOperatorNames.at(static_cast<std::size_t>(op))),
            {type, op}, sizes);
    }
  }
  return largest;
}

}  // namespace linkcast::probes
