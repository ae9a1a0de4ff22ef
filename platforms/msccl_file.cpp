#include "platforms/msccl_file.hpp"

#include "model/algorithms/msccl.hpp"
#include "platforms/import/paste.hpp"
#include "platforms/stack_file.hpp"
#include "platforms/text_file.hpp"

#include <algorithm>

namespace linkcast {
namespace {

using Element = pugi::xml_node;

/// MSCCL is built on this library, whose default buffers the proof assumes.
constexpr std::string_view host_library = "nccl";

constexpr int most_gpus = 1024;
constexpr int most_chunks = 1 << 16;
constexpr int most_blocks = 1024;
constexpr int most_steps = 1 << 16;
/// The proof keeps each contribution to each chunk of each GPU.
constexpr std::int64_t most_cells = std::int64_t{1} << 22;
constexpr std::int64_t most_contributions = std::int64_t{1} << 27;

class Reader {
 public:
  explicit Reader(const std::filesystem::path& path)
      : paste_(path, read_text_file(path)), document_(paste_.parse_xml()) {
    const std::string& text = paste_.text();
    const char* start = paste_.xml().data();
    for (auto at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 1))
      line_ends_.push_back(text.data() + at - start);
  }

  MscclProgram read() {
    const Element root = document_.document_element();
    if (std::string_view(root.name()) != "algo")
      throw error(root, "this is not an MSCCL algorithm, whose outer element is <algo>");
    read_header(root);
    const int ranks = number(root, "ngpus", 1, most_gpus);
    const std::int64_t cells = std::int64_t{ranks} * program_.chunks;
    if (cells > most_cells || (is_reduction(program_.op) && cells * ranks > most_contributions))
      throw error(root, "it has more GPUs and chunks than can be proved");
    for (const Element gpu : numbered(root, "gpu", ranks, ranks)) {
      auto& [scratch_chunks, blocks] = program_.gpus.emplace_back();
      scratch_chunks =
          number(gpu, "s_chunks", 0, std::min<int>(most_chunks, most_cells / ranks), 0);
      for (const Element block : numbered(gpu, "tb", 0, most_blocks))
        blocks.push_back(read_block(block));
    }
    return std::move(program_);
  }

 private:
  int line_of(Element element) const {
    return static_cast<int>(std::ranges::lower_bound(line_ends_, element.offset_debug()) -
                            line_ends_.begin()) +
           1;
  }
  Error error(Element element, std::string_view cause) const {
    return paste_.error(line_of(element), cause);
  }

  template <class Parse>
  auto value(Element element, const char* name, Parse parse) const {
    const pugi::xml_attribute attribute = element.attribute(name);
    if (!attribute) throw error(element, fmt::format("<{}> lacks {}", element.name(), name));
    try {
      return parse(std::string_view(attribute.value()));
    } catch (const Error& cause) {
      throw error(element, fmt::format("{}: {}", name, cause.what()));
    }
  }

  int number(Element element, const char* name, int least, int most,
             std::optional<int> fallback = {}) const {
    if (fallback && !element.attribute(name)) return *fallback;
    return value(element, name, [&](std::string_view text) {
      return static_cast<int>(parse_integer(text, least, most));
    });
  }

  std::vector<Element> children(Element parent, std::string_view name) const {
    std::vector<Element> all;
    for (const Element child : parent.children()) {
      if (child.type() != pugi::node_element) continue;
      if (child.name() != name)
        throw error(child, fmt::format("<{}> holds <{}>, not {}", parent.name(), name,
                                       in_quotes(child.name())));
      all.push_back(child);
    }
    return all;
  }

  /// The children by their ids, which must count from 0.
  std::vector<Element> numbered(Element parent, std::string_view name, int least, int most) const {
    std::vector<Element> by_id(least);
    for (const Element child : children(parent, name)) {
      const std::size_t id = number(child, "id", 0, most - 1);
      by_id.resize(std::max(by_id.size(), id + 1));
      if (!std::exchange(by_id[id], child).empty())
        throw error(child, fmt::format("another <{}> has id {}", name, id));
    }
    if (const auto gap = std::ranges::find_if(by_id, &Element::empty); gap != by_id.end())
      throw error(parent, fmt::format("there is no <{}> with id {}", name, gap - by_id.begin()));
    return by_id;
  }

  void read_header(Element root) {
    using enum Collective;
    constexpr auto names =
        vocabulary<int>("collective", "allreduce", "allgather", "reduce_scatter", "reducescatter",
                        "alltoall", "broadcast", "reduce", "gather", "scatter");
    constexpr std::array ops{allreduce, allgather, reduce_scatter, reduce_scatter, alltoall,
                             bcast,     reduce,    gather,         scatter};
    constexpr auto kernel_protocols = vocabulary<int>("protocol", "LL", "LL128", "Simple");
    program_.name = root.attribute("name").value();
    program_.op = ops[value(root, "coll", [&](auto text) { return names.parse(text); })];
    program_.protocol = static_cast<Protocol>(
        1 + value(root, "proto", [&](auto text) { return kernel_protocols.parse(text); }));
    program_.chunks = number(root, "nchunksperloop", 1, most_chunks);
    program_.channels = number(root, "nchannels", 1, most_blocks);
    program_.in_place = number(root, "inplace", 0, 1) == 1;
    program_.out_of_place = number(root, "outofplace", 0, 1, 0) == 1 || !program_.in_place;
    // Generators write 0 for no limit.
    const auto limit = [&](const char* name) {
      if (!root.attribute(name)) return 0_B;
      return std::min(
          largest_size, value(root, name, [](std::string_view text) {
            return Bytes(static_cast<std::uint64_t>(std::clamp(parse_number(text), 0.0, 0x1p60)));
          }));
    };
    program_.least_bytes = limit("minBytes");
    if (const Bytes most = limit("maxBytes"); most > 0_B) program_.most_bytes = most;
  }

  MscclProgram::Block read_block(Element element) const {
    MscclProgram::Block block{line_of(element), number(element, "send", nobody, most_ranks),
                              number(element, "recv", nobody, most_ranks),
                              number(element, "chan", 0, program_.channels - 1)};
    for (const Element step : children(element, "step")) block.steps.push_back(read_step(step));
    return block;
  }

  MscclProgram::Instruction read_step(Element element) const {
    constexpr auto areas = vocabulary<MscclProgram::Area>("buffer", "i", "o", "s");
    const auto place = [&](const char* buffer, const char* offset) -> MscclProgram::Place {
      return {value(element, buffer, [&](auto text) { return areas.parse(text); }),
              number(element, offset, -most_chunks, most_chunks)};
    };
    MscclProgram::Instruction step;
    step.line = line_of(element);
    step.number = number(element, "s", 0, most_steps);
    step.type = value(element, "type", [](auto text) { return msccl_types.parse(text); });
    if (step.reads()) step.source = place("srcbuf", "srcoff");
    if (step.writes()) step.target = place("dstbuf", "dstoff");
    if (step.type != MscclProgram::Type::nop) step.count = number(element, "cnt", 0, most_chunks);
    step.needed_block = number(element, "depid", -1, most_blocks, -1);
    step.needed_step = number(element, "deps", -1, most_steps, -1);
    step.signals = number(element, "hasdep", 0, 1, 0) == 1;
    return step;
  }

  Paste paste_;
  pugi::xml_document document_;
  std::vector<std::ptrdiff_t> line_ends_;  ///< As offsets in the XML.
  MscclProgram program_;
};

}  // namespace

std::shared_ptr<const CustomAlgorithm> read_msccl_file(const std::filesystem::path& path) {
  static const Stack library = load_stack(host_library);
  MscclProgram program = Reader(path).read();
  const Bytes slot = slot_bytes(*library.channels, program.protocol);
  return msccl_algorithm(std::move(program), path.filename(), slot);
}

}  // namespace linkcast
