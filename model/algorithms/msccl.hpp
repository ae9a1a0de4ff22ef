#pragma once

#include "model/algorithms/custom.hpp"

#include <memory>

namespace linkcast {

/// An algorithm as MSCCL describes it: for each GPU, thread blocks that each run a list of steps
/// over equal chunks of three buffers.
struct MscclProgram {
  enum class Area { input, output, scratch };
  enum class Type { s, r, rcs, rrs, rrc, rrcs, cpy, re, nop };

  struct Place {
    Area area = Area::input;
    int offset = 0;

    bool operator==(const Place&) const = default;
  };

  struct Instruction {
    int line = 0;
    int number = 0;
    Type type = Type::nop;
    Place source;
    Place target;
    int count = 0;
    int needed_block = -1;  ///< It starts after a step of another thread block.
    int needed_step = -1;
    bool signals = false;

    bool receives() const { return type >= Type::r && type <= Type::rrcs; }
    bool sends() const {
      return type == Type::s || (receives() && type != Type::r && type != Type::rrc);
    }
    bool reads() const { return type != Type::r && type != Type::rcs && type != Type::nop; }
    bool writes() const { return type != Type::s && type != Type::rrs && type != Type::nop; }
  };

  struct Block {
    int line = 0;
    Rank to = nobody;
    Rank from = nobody;
    int channel = 0;
    std::vector<Instruction> steps;
  };

  struct Gpu {
    int scratch_chunks = 0;
    std::vector<Block> blocks;  ///< By their ids.
  };

  std::string name;
  Collective op = Collective::allreduce;
  Protocol protocol = Protocol::simple;
  int chunks = 1;  ///< In the larger of the input and the output.
  int channels = 1;
  bool in_place = false;
  bool out_of_place = false;
  Bytes least_bytes;
  Bytes most_bytes = largest_size;
  std::vector<Gpu> gpus;

  /// Whether an input or output holds one rank's block, and not all of them.
  bool is_one_block(Area area) const;
};

inline constexpr auto msccl_types = vocabulary<MscclProgram::Type>(
    "type of step", "s", "r", "rcs", "rrs", "rrc", "rrcs", "cpy", "re", "nop");

/// Throws for what MSCCL could not run: a chunk outside its buffer, a missing peer and the like.
void check_structure(const MscclProgram& program);

/// `slot` is the most data in one message of its protocol, which the proof assumes.
std::shared_ptr<const CustomAlgorithm> msccl_algorithm(MscclProgram program, std::string name,
                                                       Bytes slot);

}  // namespace linkcast
