#pragma once

#include "editors/common/view/gizmos.h"
#include "model/animation/posed_model.h"
#include "model/chains/chain_set.h"

namespace sandtable::editors {

/// Draws the logic model's nodes and bounding outline over the pose, and the line along which a
/// shot would leave.
void drawAim(const PosedModel& pose, const ChainSet& set, glm::vec3 target,
             viewport::Overlay& overlay);

/// Returns the gizmo for the turret's target, which is dragged in the plane that faces the camera.
Gizmo targetGizmo(const ChainSet& set, glm::vec3 target, const viewport::OrbitCamera& camera);

} // namespace sandtable::editors
