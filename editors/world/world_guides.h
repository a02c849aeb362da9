#pragma once

#include "editors/common/view/tool.h"
#include "editors/placement/army_gizmos.h"

namespace sandtable::editors {

/// Returns the river, lake or road at the point, or `RecordId::None`.
RecordId waterOrRoadAt(const Project& project, const Heightfield& ground, glm::vec2 point);

/// Draws the lines of the selected rivers, roads and fences, and the outlines of the selected
/// scatters.
void drawWorldLines(const Workbench& bench, viewport::Overlay& overlay);

/// Returns a dot for each control point of those lines, and the mode's gizmos for the selected
/// props.
std::vector<Gizmo> worldGizmos(const Workbench& bench, GizmoMode mode,
                               const ToolSettings& settings);

/// Returns points round the selected props and along the selected lines, for a camera to frame.
std::vector<glm::vec3> selectedWorldPoints(const Workbench& bench);

/// Returns an edit that moves each selected prop to `moved(itsPoint)`.
Edit moveProps(const Workbench& bench, const std::function<glm::vec2(glm::vec2)>& moved);

} // namespace sandtable::editors
