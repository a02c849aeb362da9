#pragma once

#include "model/battle/frame.h"

// The plain scan that the spatial index is checked and timed against.
namespace sandtable {

struct NearestPair {
    UnitNumber enemy = noUnit;
    UnitNumber comrade = noUnit;
};

/// For each living unit, the nearest living enemy within its sight and friend within a third of
/// that, the lower number on a tie.
std::vector<NearestPair> scanAllPairs(const Battle& battle, const Frame& frame);

} // namespace sandtable
