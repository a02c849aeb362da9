#pragma once

#include "model/simulation/step_input.h"

// What a unit shoots at, and what the buildings let it see.

namespace sandtable {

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

/// The rise and the run from the unit's shoulder to the point. Their `headingOf` is its degrees
/// above the horizon.
inline glm::vec2 slopeTo(const Battle& battle, const Units& units, UnitNumber unit,
                         glm::vec3 point) {
    return {point.y - shoulderOf(battle, units, unit).y,
            glm::distance(units.position[unit], {point.x, point.z})};
}

/// The nearest enemy in the unit's view within the squared limit, or none. `nearest` is the nearest
/// of all. A unit that lobs its shots needs no view.
UnitNumber nearestInView(const StepInput& input, const Body& self, UnitNumber nearest,
                         float squaredLimit, float reach);

/// The part that can be broken, if one such hides that enemy.
PartNumber partThatHides(const StepInput& input, UnitNumber unit, UnitNumber enemy);

/// Of those parts that stand and can be broken, the nearest in the highest storey, if any.
PartNumber partToBreak(const Town& town, Standing standing, PartRange parts, glm::vec2 from);

} // namespace sandtable
