#pragma once

#include "editors/common/gizmos.h"
#include "editors/common/selection.h"
#include "model/assets/model_record.h"
#include "model/simulation/live_battle.h"

namespace sandtable {

/// The outlines of the moment's first unit, which a game measures and does not draw.
void drawOutlines(const Moment& moment, Overlay& overlay);

/// A dot for each node that the record adds, and arrows that move the selected one. Nodes that
/// stand on one spot move together, as a turret's group and its logic twin should.
std::vector<Gizmo> rigGizmos(const Moment& moment, const ModelRecord& record,
                             const Selection& selection);

} // namespace sandtable
