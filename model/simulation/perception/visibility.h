#pragma once

#include "model/simulation/shared/step_input.h"

// What a unit shoots at, and what the buildings let it see.

namespace sandtable {

/// The nearest enemy within the squared limit that no building hides, or none. `nearest` is the
/// nearest enemy whether hidden or not. A unit that lobs its shots ignores buildings.
UnitNumber nearestInView(const StepInput& input, const SpatialEntry& self, UnitNumber nearest,
                         float squaredLimit, float verticalReach);

/// The first part between the unit and the enemy, if it can be broken; otherwise none.
PartNumber partThatHides(const StepInput& input, UnitNumber unit, UnitNumber enemy);

/// Chooses among `parts` that stand and can be broken: the nearest in the highest storey, or none.
PartNumber partToBreak(const BuildingSet& buildings, IntactParts intact, PartRange parts,
                       glm::vec2 from);

} // namespace sandtable
