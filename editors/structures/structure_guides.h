#pragma once

#include "editors/common/view/gizmos.h"
#include "editors/structures/structure_preview.h"

namespace sandtable::editors {

/// The volumes of a member that stands, coloured by role.
void drawVolumes(const StructureEditorState& editor, const StructurePreview& preview, int member,
                 const Selection& selection, viewport::Overlay& overlay);
/// A line from the member through each of its fix bones to what that rests on: red if on nothing.
void drawSupportLinks(const StructureEditorState& editor, const StructurePreview& preview,
                      int member, bool showsThrough, viewport::Overlay& overlay);
/// Where the planes of a cut would pass through those bounds.
void drawPlan(const CutPlan& plan, const Bounds& bounds, viewport::Overlay& overlay);

/// A dot for each bone, firing position and volume of the selected member, and grips that move,
/// turn and size whichever of them or of the slots is selected.
std::vector<Gizmo> structureGizmos(const StructureEditorState& editor,
                                   const StructurePreview& preview, const Selection& selection);

} // namespace sandtable::editors
