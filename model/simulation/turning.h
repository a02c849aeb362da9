#pragma once

#include "model/simulation/squad.h"

// How a squad's bodies and turrets turn in one step, side by side. All angles are in degrees.
namespace sandtable {

struct BodyTurns {
    /// Changes `heading` and `lastWay`.
    void apply();

    PerSquad<float> heading{};
    PerSquad<float> wanted{};
    PerSquad<float> most{};
    PerSquad<float> slack{};   ///< It does not turn back against its last turn for less.
    PerSquad<float> lastWay{}; ///< The sign of that turn; 0 before the first.
};

/// A turret holds its bearing while the body turns under it, and comes back ahead without an aim.
struct TurretTurns {
    /// Changes `turret`, as the bodies go from one heading to the other.
    void apply(const PerSquad<float>& before, const PerSquad<float>& after);

    PerSquad<float> turret{}; ///< From the body's heading.
    PerSquad<float> bearing{};
    PerSquad<float> most{};
    PerSquad<std::int32_t> hasBearing{}; ///< As wide as the rest, for the compiler's sake.
};

} // namespace sandtable
