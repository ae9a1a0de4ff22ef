#pragma once

#include "replay/program.hpp"

#include <span>

namespace linkcast {

/// One rank's part in an instance of a collective, with the totals that OTF2 records for it.
struct RecordedPart {
  Operation* operation;
  Bytes sent;
  Bytes received;
};

/// Works out the buffer sizes of one instance, whose parts are in the communicator's order.
///
/// Score-P records what a rank would send and receive if it exchanged with every rank directly:
/// with itself too, unless the call was in place.
void infer_sizes(std::span<const RecordedPart> parts, Program& program);

}  // namespace linkcast
