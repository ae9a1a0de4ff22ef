#pragma once

// What a recording adds to plain OTF2. docs/record.md describes each name.

#include <array>
#include <string_view>

namespace linkcast::recorder {

/// An archive's property; its value is the version of these additions.
inline constexpr const char* format_property = "LINKCAST::FORMAT";
inline constexpr const char* format_version = "1";
inline constexpr const char* stack_property = "LINKCAST::STACK";

enum class Attribute {
  memory,
  gpu,
  gpu_address,
  result_memory,
  result_gpu,
  result_gpu_address,
  strided,
  send_mode,
  bytes,
  peer,
  communicator,
  request,
  idle_calls,
  unmodelled,
};
inline constexpr auto attribute_names = std::to_array<std::string_view>(
    {"linkcast::memory", "linkcast::gpu", "linkcast::gpu_address", "linkcast::result_memory",
     "linkcast::result_gpu", "linkcast::result_gpu_address", "linkcast::strided",
     "linkcast::send_mode", "linkcast::bytes", "linkcast::peer", "linkcast::communicator",
     "linkcast::request", "linkcast::idle_calls", "linkcast::unmodelled"});

enum class Parameter { block_to, block_from, neighbour_to, neighbour_from, neighbour_end };
inline constexpr auto parameter_names = std::to_array<std::string_view>(
    {"linkcast::block_to", "linkcast::block_from", "linkcast::neighbour_to",
     "linkcast::neighbour_from", "linkcast::neighbour_end"});

inline constexpr auto memory_names =
    std::to_array<std::string_view>({"none", "host", "device", "managed"});
inline constexpr auto send_mode_names =
    std::to_array<std::string_view>({"standard", "synchronous", "buffered"});

}  // namespace linkcast::recorder
