#pragma once

#include "model/assets/model.h"
#include "model/assets/model_record.h"

namespace sandtable {

/// Adds, turns and hangs nodes, and moves their pivots, as the records say, so that no mesh moves.
/// Added nodes come after their siblings. The model's first node must be a nameless root.
Diagnostics applyRigNodes(Model& model, const std::vector<const RigNode*>& records);

/// Each node's matrix at rest, in the space in which records give places. The model is an
/// assembly's.
std::vector<glm::mat4> matricesAsRecorded(const Model& model);

/// To the thousandth, as a place that the mouse has set is kept.
glm::dvec3 recordedPlace(glm::dvec3 point);

} // namespace sandtable
