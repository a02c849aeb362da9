#pragma once

#include "model/geometry/lanes.h"
#include "model/platform/export.h"

// How the bodies and turrets of a block of units turn in one step, with one unit in each SIMD lane.
// All angles are in degrees.
namespace sandtable {

/// Turns each body from `heading` towards `wanted`.
struct SANDTABLE_API BodyTurns {
    /// Updates `heading` and `lastTurnSign`.
    void apply();

    PerLane<float> heading{};
    PerLane<float> wanted{};
    PerLane<float> maxTurn{};
    PerLane<float> slack{};        ///< A body does not reverse its last turn for less than this.
    PerLane<float> lastTurnSign{}; ///< 0 before the first turn.
};

/// Turns each turret towards `bearing`. A turret holds its bearing while the body turns under it,
/// and returns to straight ahead when it has no aim.
struct SANDTABLE_API TurretTurns {
    /// Updates `turret`, given the bodies' headings before and after their turn.
    void apply(const PerLane<float>& before, const PerLane<float>& after);

    PerLane<float> turret{}; ///< Relative to the body's heading.
    PerLane<float> bearing{};
    PerLane<float> maxTurn{};
    PerLane<std::int32_t> hasBearing{}; ///< As wide as a float, so that the loops vectorise.
};

} // namespace sandtable
