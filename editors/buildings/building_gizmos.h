#pragma once

#include "editors/placement/army_gizmos.h"

namespace sandtable::editors {

/// Returns the gizmos of the selected buildings. Buildings cannot be reshaped or scaled, so every
/// mode but Move gives a gizmo that turns them.
std::vector<Gizmo> buildingGizmos(const Workbench& bench, GizmoMode mode,
                                  const ToolSettings& settings);

/// Returns an edit that applies `change` to each selected building.
Edit changeBuildings(const Workbench& bench, const std::function<void(Building&)>& change);

/// Draws the edges of a box that is given in the building's local space.
void drawBox(const BuildingInstance& instance, const Bounds& box, const viewport::Pen& pen,
             viewport::Overlay& overlay);

} // namespace sandtable::editors
