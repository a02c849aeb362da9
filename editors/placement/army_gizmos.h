#pragma once

#include "editors/common/view/tool.h"
#include "model/placement/placement.h"

namespace sandtable::editors {

/// What the gizmos of the selected armies or buildings change.
enum class GizmoMode { Shape, Move, Turn, Scale };

/// Returns the gizmos of the movable selected armies: those that are not locked, hidden or
/// garrisons. Shape handles appear only when there is exactly one.
std::vector<Gizmo> armyGizmos(const Workbench& bench, const Heightfield& ground, GizmoMode mode,
                              const ToolSettings& settings);

/// Returns an edit that applies `change` to each movable selected army.
Edit changeArmies(const Workbench& bench, const std::function<void(Placement&)>& change);

} // namespace sandtable::editors
