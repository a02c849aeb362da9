#pragma once

#include "editors/common/view/gizmos.h"
#include "editors/curves/curve_editor_state.h"

// What is drawn on the model in the Curves workspace, and dragged there.
namespace sandtable::editors {

/// A box round the node in hand, a motion's axis and swept range with a mark for each point, and
/// the model's lights.
void drawPart(const CurveEditorState& editor, viewport::Overlay& overlay);

/// For a motion: a dot that holds the part wherever it is dragged, the tip of the axis, and a dot
/// that chooses each of the node's own axes.
std::vector<Gizmo> partGizmos(CurveEditorState& editor);

/// The corners of that box, or without a node of the whole model's.
std::vector<glm::vec3> cornersOf(const PosedModel& pose, std::optional<int> node);

/// An angle, a distance or a level, with its unit.
QString amountText(CurveType type, double amount);

} // namespace sandtable::editors
