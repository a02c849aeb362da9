#pragma once

#include "model/battle/frame.h"

// The brute-force search that the spatial grid is checked and timed against.
namespace sandtable {

/// A unit's nearest enemy and nearest friend.
struct NearestPair {
    UnitNumber enemy = noUnit;
    UnitNumber friendly = noUnit;
};

/// Returns, for each living unit, the nearest living enemy within its sight and the nearest living
/// friend within a third of its sight. The lower unit number wins a tie.
std::vector<NearestPair> scanAllPairs(const Battle& battle, const Frame& frame);

} // namespace sandtable
