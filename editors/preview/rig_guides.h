#pragma once

#include "editors/common/gizmos.h"
#include "editors/common/selection.h"
#include "model/assets/model_record.h"
#include "model/playback/live_battle.h"

namespace sandtable::editors {

/// The model's outlines, which a game measures and does not draw, with its nodes where those are.
void drawOutlines(const Model& model, const std::vector<glm::mat4>& nodes,
                  viewport::Overlay& overlay);

/// A dot for each node that the record adds or copies and each pivot that it moves, and arrows that
/// move the selected one. A group and its logic twin move together.
std::vector<Gizmo> rigGizmos(const BattleFrame& battleFrame, const ModelRecord& record,
                             const Selection& selection);

} // namespace sandtable::editors
