#include "model/algorithms/custom.hpp"

#include "model/channels/channel_model.hpp"

namespace linkcast {

Bytes slot_bytes(const ChannelModel& model, Protocol protocol) {
  const ProtocolTraits& traits = model[protocol];
  const auto slot = static_cast<double>((traits.buffer / slots_of(protocol)).value);
  return Bytes(static_cast<std::uint64_t>(slot * traits.payload));
}

}  // namespace linkcast
