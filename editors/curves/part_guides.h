#pragma once

#include "editors/common/view/gizmos.h"
#include "editors/curves/curve_editor_state.h"

// The guides and gizmos that are drawn over the model in the Curves workspace.
namespace sandtable::editors {

/// Draws the model's lights and a box round the current node. For a rotation or a translation it
/// also draws the axis and the swept range, with a mark for each KeyPoint.
void drawPart(const CurveEditorState& editor, viewport::Overlay& overlay);

/// Returns the gizmos for a rotation or a translation: a dot that drags the part, the tip of the
/// axis, and dots that choose one of the node's own axes.
std::vector<Gizmo> partGizmos(CurveEditorState& editor);

/// Returns the corners of a posed node's bounding box, or without a node those of the whole model.
std::vector<glm::vec3> cornersOf(const PosedModel& pose, std::optional<int> node);

/// Formats an angle, a distance or a level, with its unit.
QString amountText(CurveType type, double amount);

} // namespace sandtable::editors
