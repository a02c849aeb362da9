#pragma once

#include "editors/common/tool.h"
#include "model/placement/placement.h"

namespace sandtable::editors {

enum class GizmoMode { Shape, Move, Turn, Scale };

/// For the selected armies that are neither locked nor hidden. Only a lone army has shape handles.
std::vector<Gizmo> armyGizmos(const Workbench& bench, const Heightfield& ground, GizmoMode mode,
                              const ToolSettings& settings);

/// Applies a change to each of those armies.
Edit changeArmies(const Workbench& bench, const std::function<void(Placement&)>& change);

} // namespace sandtable::editors
