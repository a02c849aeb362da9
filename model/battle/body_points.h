#pragma once

#include "model/battle/frame.h"

// The points of a unit's body from which it looks and at which it is aimed.

namespace sandtable {

// Shots leave from the shoulder and are aimed at the chest. Both levels are fractions of the body's
// height.
constexpr float muzzleLevel = 0.78F;
constexpr float aimLevel = 0.6F;

/// The vector from the middle of a long body to the centre of its front end; zero for a round one.
inline glm::vec2 halfAxisOf(const Battle& battle, const Units& units, UnitNumber unit) {
    const float length = battle.batchOf(unit).stats.halfAxis;
    return length > 0 ? directionOf(units.heading[unit]) * length * battle.constants.size[unit]
                      : glm::vec2(0);
}

/// The point from which the unit looks and shoots.
inline glm::vec3 shoulderOf(const Battle& battle, const Units& units, UnitNumber unit) {
    return units.feet(unit) + glm::vec3(0, muzzleLevel * battle.heightOf(unit), 0);
}

/// The point on the unit at which enemies aim. For a unit in a garrison this is the shoulder, since
/// only that shows in the opening.
inline glm::vec3 chestOf(const Battle& battle, const Units& units, UnitNumber unit) {
    const float level = battle.batchOf(unit).firstFiringPosition ? muzzleLevel : aimLevel;
    return units.feet(unit) + glm::vec3(0, level * battle.heightOf(unit), 0);
}

/// The point that the unit aims at, on its target or on a part, or none. The choice of target is
/// read from `aiming`, and the target's position from `placed`.
inline std::optional<glm::vec3> aimOf(const Battle& battle, const Units& aiming,
                                      const Units& placed, UnitNumber unit) {
    if (aiming.target[unit] != noUnit) {
        return chestOf(battle, placed, aiming.target[unit]);
    }
    const PartNumber part = aiming.partAimedAt(unit);
    return part == noPart ? std::nullopt : std::optional(battle.buildings.aimPointOf(part));
}

/// The rise and the run from the unit's shoulder to the point. `headingOf` turns the result into
/// degrees above the horizon.
inline glm::vec2 slopeTo(const Battle& battle, const Units& units, UnitNumber unit,
                         glm::vec3 point) {
    return {point.y - shoulderOf(battle, units, unit).y,
            glm::distance(units.position[unit], {point.x, point.z})};
}

} // namespace sandtable
