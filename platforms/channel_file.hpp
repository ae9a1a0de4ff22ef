#pragma once

#include "model/channels/channel_model.hpp"
#include "model/condition.hpp"
#include "platforms/field.hpp"

namespace linkcast {

/// The `channels` section of a stack file. A value that names a setting stands for its value.
ChannelModel read_channel_model(const Field& field, const Settings& settings);

}  // namespace linkcast
