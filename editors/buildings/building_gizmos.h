#pragma once

#include "editors/placement/army_gizmos.h"

namespace sandtable::editors {

/// For the selected buildings. They are not scaled, so without a mode of its own a gizmo turns.
std::vector<Gizmo> buildingGizmos(const Workbench& bench, GizmoMode mode,
                                  const ToolSettings& settings);

/// Applies a change to each of them.
Edit changeBuildings(const Workbench& bench, const std::function<void(Building&)>& change);

/// The edges of a box of the house's blueprint.
void drawBox(const BuildingInstance& instance, const Bounds& box, const viewport::Pen& pen,
             viewport::Overlay& overlay);

} // namespace sandtable::editors
