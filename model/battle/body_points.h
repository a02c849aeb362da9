#pragma once

#include "model/battle/frame.h"

// The points of a unit's body from which it looks and at which it is aimed.

namespace sandtable {

// Shots leave from the shoulder and are aimed at the chest. Both are shares of the body's height.
constexpr float muzzleLevel = 0.78F;
constexpr float aimLevel = 0.6F;

/// Where it looks from.
inline glm::vec3 shoulderOf(const Battle& battle, const Units& units, UnitNumber unit) {
    return units.feet(unit) + glm::vec3(0, muzzleLevel * battle.heightOf(unit), 0);
}

/// Where it is aimed at. Of a garrison, only what shows in the opening can be.
inline glm::vec3 chestOf(const Battle& battle, const Units& units, UnitNumber unit) {
    const float level = battle.batchOf(unit).firstFiringPosition ? muzzleLevel : aimLevel;
    return units.feet(unit) + glm::vec3(0, level * battle.heightOf(unit), 0);
}

/// The point on the unit's target, or on the part that it fires at, as `aiming` has those. The
/// target stands where `placed` has it.
inline std::optional<glm::vec3> aimOf(const Battle& battle, const Units& aiming,
                                      const Units& placed, UnitNumber unit) {
    if (aiming.target[unit] != noUnit) {
        return chestOf(battle, placed, aiming.target[unit]);
    }
    const PartNumber part = aiming.partAimedAt(unit);
    return part == noPart ? std::nullopt : std::optional(battle.buildings.markOf(part));
}

/// The rise and the run from the unit's shoulder to the point. Their `headingOf` is its degrees
/// above the horizon.
inline glm::vec2 slopeTo(const Battle& battle, const Units& units, UnitNumber unit,
                         glm::vec3 point) {
    return {point.y - shoulderOf(battle, units, unit).y,
            glm::distance(units.position[unit], {point.x, point.z})};
}

} // namespace sandtable
