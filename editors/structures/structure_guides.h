#pragma once

#include "editors/common/gizmos.h"
#include "editors/structures/diorama.h"

namespace sandtable {

/// The volumes of a member that stands, coloured by role.
void drawVolumes(const StructureDesk& desk, const Diorama& diorama, int member,
                 const Selection& selection, Overlay& overlay);
/// A line from the member through each of its fix bones to what that rests on: red if on nothing.
void drawFootings(const StructureDesk& desk, const Diorama& diorama, int member, bool showsThrough,
                  Overlay& overlay);
/// Where the planes of a cut would pass through those bounds.
void drawPlan(const CutPlan& plan, const Bounds& bounds, Overlay& overlay);

/// A dot for each bone, firing position and volume of the selected member, and grips that move,
/// turn and size whichever of them or of the slots is selected.
std::vector<Gizmo> structureGizmos(const StructureDesk& desk, const Diorama& diorama,
                                   const Selection& selection);

} // namespace sandtable
