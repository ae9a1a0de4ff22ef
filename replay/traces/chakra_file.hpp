#pragma once

#include "model/units.hpp"

#include <filesystem>
#include <optional>
#include <vector>

namespace linkcast::chakra {

/// With the numbers of Chakra's schema.
enum class NodeType { invalid, metadata, load, store, compute, send, receive, collective };

struct Node {
  std::uint64_t id = 0;
  std::string name;
  NodeType type = NodeType::invalid;
  std::vector<std::uint64_t> control_dependencies;
  std::vector<std::uint64_t> data_dependencies;
  Seconds duration;
  std::string inputs;  ///< Of a node that describes process groups.

  // Attributes.
  std::optional<std::int64_t> comm_type;
  std::optional<std::int64_t> comm_size;
  std::optional<std::int64_t> comm_src;
  std::optional<std::int64_t> comm_dst;
  std::optional<std::int64_t> comm_tag;
  std::optional<std::int64_t> is_cpu_op;
  std::optional<std::int64_t> num_ops;
  std::optional<std::int64_t> tid;
  std::optional<std::int64_t> stream;
  std::string pg_name;
};

/// The nodes of one rank's execution trace, gzipped or not.
std::vector<Node> read_nodes(const std::filesystem::path& path);

}  // namespace linkcast::chakra
