#include "replay/traces/chakra_file.hpp"

#include "model/names.hpp"
#include "replay/traces/compressed_file.hpp"

#include <protozero/pbf_reader.hpp>

#include <cmath>

namespace linkcast::chakra {
namespace {

using protozero::pbf_reader;
using protozero::tag_and_type;
using Wire = protozero::pbf_wire_type;

constexpr std::uint32_t number(std::uint32_t field) { return tag_and_type(field, Wire::varint); }
constexpr std::uint32_t sized(std::uint32_t field) {
  return tag_and_type(field, Wire::length_delimited);
}

constexpr std::pair<std::string_view, std::optional<std::int64_t> Node::*> numbers[] = {
    {"comm_type", &Node::comm_type}, {"comm_size", &Node::comm_size},
    {"comm_src", &Node::comm_src},   {"comm_dst", &Node::comm_dst},
    {"comm_tag", &Node::comm_tag},   {"is_cpu_op", &Node::is_cpu_op},
    {"num_ops", &Node::num_ops},     {"tid", &Node::tid},
    {"stream", &Node::stream}};

/// Writers differ in which of the schema's types they use for a number. Skips any other field.
std::optional<std::int64_t> read_number(pbf_reader& attribute) {
  switch (attribute.tag_and_type()) {
    case number(7):
    case number(9):
    case number(11):
    case number(13):
    case number(27):
      return attribute.get_int64();
    case number(15):
    case number(17):
      return attribute.get_sint64();
    case tag_and_type(3, Wire::fixed64):
      return std::llround(attribute.get_double());
    case tag_and_type(5, Wire::fixed32):
      return std::llround(attribute.get_float());
    case tag_and_type(19, Wire::fixed32):
    case tag_and_type(23, Wire::fixed32):
      return attribute.get_sfixed32();
    case tag_and_type(21, Wire::fixed64):
    case tag_and_type(25, Wire::fixed64):
      return attribute.get_sfixed64();
    default:
      attribute.skip();
      return std::nullopt;
  }
}

std::string_view read_text(pbf_reader& message) {
  const protozero::data_view view = message.get_view();
  return {view.data(), view.size()};
}

void read_attribute(pbf_reader attribute, Node& node) {
  std::string_view name;
  std::string_view text;
  std::optional<std::int64_t> value;
  while (attribute.next()) {
    if (attribute.tag_and_type() == sized(1)) {
      name = read_text(attribute);
    } else if (attribute.tag_and_type() == sized(29)) {
      text = read_text(attribute);
    } else if (const auto found = read_number(attribute)) {
      value = found;
    }
  }
  if (name == "pg_name") node.pg_name = value ? std::to_string(*value) : std::string(text);
  for (const auto& [known, member] : numbers) {
    if (name == known) node.*member = value;
  }
}

void read_ids(pbf_reader& message, std::vector<std::uint64_t>& ids) {
  if (message.wire_type() == Wire::varint) return ids.push_back(message.get_uint64());
  for (const std::uint64_t id : message.get_packed_uint64()) ids.push_back(id);
}

Node read_node(pbf_reader message) {
  Node node;
  while (message.next()) {
    switch (message.tag_and_type()) {
      case number(1):
        node.id = message.get_uint64();
        break;
      case sized(2):
        node.name = read_text(message);
        break;
      case number(3):
        node.type = static_cast<NodeType>(message.get_enum());
        break;
      case number(4):
      case sized(4):
        read_ids(message, node.control_dependencies);
        break;
      case number(5):
      case sized(5):
        read_ids(message, node.data_dependencies);
        break;
      case number(7):
        node.duration = Seconds(1e-6 * static_cast<double>(message.get_uint64()));
        break;
      case sized(8):
        if (pbf_reader inputs = message.get_message();
            node.name.find("process_group") != std::string::npos &&
            inputs.next(1, Wire::length_delimited)) {
          node.inputs = read_text(inputs);
        }
        break;
      case sized(10):
        read_attribute(message.get_message(), node);
        break;
      default:
        message.skip();
    }
  }
  return node;
}

}  // namespace

// Each message follows its length. The first is about the file, and the others are nodes.
std::vector<Node> read_nodes(const std::filesystem::path& path) {
  const std::string bytes = read_unpacked(path);
  const char* const end = bytes.data() + bytes.size();
  std::vector<Node> nodes;
  for (const char* next = bytes.data(); next != end;) {
    const std::ptrdiff_t offset = next - bytes.data();
    try {
      const std::uint64_t size = protozero::decode_varint(&next, end);
      if (size > static_cast<std::uint64_t>(end - next)) throw protozero::end_of_buffer_exception();
      if (offset > 0) nodes.push_back(read_node({next, size}));
      next += size;
    } catch (const protozero::exception&) {
      throw bad_input("{}: the message at byte {}, after {}, is cut short or is not Chakra's",
                      path.string(), offset, counted(nodes.size(), "node"));
    }
  }
  if (nodes.empty())
    throw bad_input("{}: there are no nodes in it; is it cut short?", path.string());
  return nodes;
}

}  // namespace linkcast::chakra
