#pragma once

#include "editors/common/view/gizmos.h"
#include "model/animation/posed_model.h"
#include "model/chains/chain_set.h"

namespace sandtable::editors {

/// The logic model's nodes and its bound over the pose, and the line along which a shot would
/// leave.
void drawAim(const PosedModel& pose, const ChainSet& set, glm::vec3 target,
             viewport::Overlay& overlay);

/// It is dragged across the view.
Gizmo targetGizmo(const ChainSet& set, glm::vec3 target, const viewport::OrbitCamera& camera);

} // namespace sandtable::editors
