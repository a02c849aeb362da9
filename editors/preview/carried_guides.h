#pragma once

#include "editors/common/view/gizmos.h"
#include "model/battle/battle_frame.h"

namespace sandtable::editors {

/// Returns arrows that move a rider or an attachment of the frame's first unit, and rings that turn
/// it. Empty if the record is neither, or the unit does not carry it.
std::vector<Gizmo> carriedGizmos(const BattleFrame& battleFrame, const Record& record);

} // namespace sandtable::editors
