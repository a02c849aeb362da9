#pragma once

#include "model/simulation/shared/step_input.h"

// What a unit shoots at, and what the buildings let it see.

namespace sandtable {

/// The nearest enemy in the unit's view within the squared limit, or none. `nearest` is the nearest
/// of all. A unit that lobs its shots needs no view.
UnitNumber nearestInView(const StepInput& input, const SpatialEntry& self, UnitNumber nearest,
                         float squaredLimit, float reach);

/// The part that can be broken, if one such hides that enemy.
PartNumber partThatHides(const StepInput& input, UnitNumber unit, UnitNumber enemy);

/// Of those parts that stand and can be broken, the nearest in the highest storey, if any.
PartNumber partToBreak(const BuildingSet& buildings, IntactParts intact, PartRange parts,
                       glm::vec2 from);

} // namespace sandtable
