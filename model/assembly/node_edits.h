#pragma once

#include "model/assets/model.h"
#include "model/assets/model_record.h"
#include "model/platform/export.h"

namespace sandtable {

/// Adds, rotates and reparents nodes, and moves their pivots, as the records say, without moving
/// any mesh. Added nodes come after their siblings. The model's first node must be a nameless root.
Diagnostics applyRigNodes(Model& model, const std::vector<const RigNode*>& records);

/// Returns each node's rest matrix in the space in which records give positions. `model` must come
/// from an `Assembly`.
SANDTABLE_API std::vector<glm::mat4> restMatricesInRecordSpace(const Model& model);

/// Rounds and clamps a position that was set with the mouse, to three decimals, for a record.
SANDTABLE_API glm::dvec3 roundedPosition(glm::dvec3 point);

} // namespace sandtable
