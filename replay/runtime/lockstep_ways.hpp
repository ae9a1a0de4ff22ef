#pragma once

#include "replay/runtime/bundle_survey.hpp"

namespace linkcast {

/// The numbers of bundles that move in lockstep. The first leads.
using BundleGroup = std::vector<std::size_t>;

/// Groups the bundles that mirror each other: at each hop they carry as much, pay the same, and
/// share each resource with the same hops of the same groups. Capacities may differ, and so may the
/// sharing of the fabric's links unless `minds_fabric`.
std::vector<BundleGroup> group_bundles(const ChannelPlan& plan, const BundleSurvey& survey,
                                       bool minds_fabric);

/// The ways of the leaders' messages.
JointWays join_ways(const BundleSurvey& survey, std::span<const BundleGroup> groups);

}  // namespace linkcast
