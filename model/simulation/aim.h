#pragma once

#include "model/simulation/step_input.h"

// What a unit shoots at, and what the buildings let it see.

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
    const float level = battle.armyOf(unit).firstPost ? muzzleLevel : aimLevel;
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
    return part == noPart ? std::nullopt : std::optional(battle.town.markOf(part));
}

/// Degrees above the horizon from the unit's shoulder to the point.
inline float elevationOf(const Battle& battle, const Units& units, UnitNumber unit,
                         glm::vec3 point) {
    return headingOf({point.y - shoulderOf(battle, units, unit).y,
                      glm::distance(units.position[unit], {point.x, point.z})});
}

/// The nearest enemy in the unit's view within the squared limit, or none. `nearest` is the nearest
/// of all. A unit that lobs its shots needs no view.
UnitNumber nearestInView(const StepInput& input, const Body& self, UnitNumber nearest,
                         float squaredLimit, float reach);

/// The part that can be broken, if one such hides that enemy.
PartNumber partThatHides(const StepInput& input, UnitNumber unit, UnitNumber enemy);

/// Of those parts that stand and can be broken, the nearest in the highest storey, if any.
PartNumber partToBreak(const Town& town, Standing standing, PartRange parts, glm::vec2 from);

/// Where `aimOf` is on the ground, for a unit that has chosen in this step.
inline std::optional<glm::vec2> spotAimedAt(const StepInput& input, const Units& next,
                                            UnitNumber unit) {
    if (const Body* target = input.index.bodyOf(next.target[unit])) {
        return target->position;
    }
    const PartNumber part = next.partAimedAt(unit);
    return part == noPart ? std::nullopt : std::optional(onGround(input.battle.town.markOf(part)));
}

} // namespace sandtable
