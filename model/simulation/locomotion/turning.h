#pragma once

#include "model/geometry/lanes.h"

// How a squad's bodies and turrets turn in one step, side by side. All angles are in degrees.
namespace sandtable {

struct BodyTurns {
    /// Changes `heading` and `lastWay`.
    void apply();

    PerLane<float> heading{};
    PerLane<float> wanted{};
    PerLane<float> most{};
    PerLane<float> slack{};   ///< It does not turn back against its last turn for less.
    PerLane<float> lastWay{}; ///< The sign of that turn; 0 before the first.
};

/// A turret holds its bearing while the body turns under it, and comes back ahead without an aim.
struct TurretTurns {
    /// Changes `turret`, as the bodies go from one heading to the other.
    void apply(const PerLane<float>& before, const PerLane<float>& after);

    PerLane<float> turret{}; ///< From the body's heading.
    PerLane<float> bearing{};
    PerLane<float> most{};
    PerLane<std::int32_t> hasBearing{}; ///< As wide as the rest, for the compiler's sake.
};

} // namespace sandtable
