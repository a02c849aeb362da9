#pragma once

#include "editors/placement/army_gizmos.h"

namespace sandtable {

/// For the selected buildings. They are not scaled, so without a mode of its own a gizmo turns.
std::vector<Gizmo> buildingGizmos(const Workbench& bench, GizmoMode mode,
                                  const ToolSettings& settings);

/// Applies a change to each of them.
Edit changeBuildings(const Workbench& bench, const std::function<void(Building&)>& change);

/// The edges of a box of the house's blueprint.
void drawBox(const House& house, const Bounds& box, const Pen& pen, Overlay& overlay);

} // namespace sandtable
