#pragma once

#include "model/assets/model.h"
#include "model/curves/curve_set.h"
#include "model/units/feed.h"
#include "model/units/unit_template.h"

// The nodes that Add Turret Rig gives a model, as a battle uses them.
namespace sandtable {

/// Returns curves for the model's turret rig, or none if it has no such rig. `isEased` is for a
/// unit that aims with its whole body, whose turret would otherwise jump from target to target.
std::optional<FedCurves> turretCurvesOf(const Model& model, bool isEased);

/// Makes the unit aim by the model's turret rig and fire from its muzzle, if the model has one.
/// Fields that are set stay as they are.
SANDTABLE_API void useTurretRig(UnitTemplate& unit, const Model& model);

} // namespace sandtable
