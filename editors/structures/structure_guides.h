#pragma once

#include "editors/common/view/gizmos.h"
#include "editors/structures/structure_preview.h"

namespace sandtable::editors {

/// Draws the volumes of a standing member, coloured by role.
void drawVolumes(const StructureEditorState& editor, const StructurePreview& preview, int member,
                 const Selection& selection, viewport::Overlay& overlay);
/// Draws a line from the member through each of its fix bones to the bone's supporters. The line is
/// red if the bone rests on nothing.
void drawSupportLinks(const StructureEditorState& editor, const StructurePreview& preview,
                      int member, bool showsThrough, viewport::Overlay& overlay);
/// Outlines the plan's cutting planes where they pass through the bounds.
void drawPlan(const CutPlan& plan, const Bounds& bounds, viewport::Overlay& overlay);

/// Returns a dot for each bone, firing position and volume of the selected member. Whichever of
/// these, or of the slots, is selected also gets grips that move, turn and resize it.
std::vector<Gizmo> structureGizmos(const StructureEditorState& editor,
                                   const StructurePreview& preview, const Selection& selection);

} // namespace sandtable::editors
