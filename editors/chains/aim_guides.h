#pragma once

#include "editors/common/gizmos.h"
#include "model/assets/articulation.h"
#include "model/chains/chain_set.h"

namespace sandtable {

/// The logic model's nodes and its bound over the pose, and the line along which a shot would
/// leave.
void drawAim(const Articulation& pose, const ChainSet& set, glm::vec3 target, Overlay& overlay);

/// It is dragged across the view.
Gizmo targetGizmo(const ChainSet& set, glm::vec3 target, const OrbitCamera& camera);

} // namespace sandtable
