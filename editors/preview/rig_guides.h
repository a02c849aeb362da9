#pragma once

#include "editors/common/selection.h"
#include "editors/common/view/gizmos.h"
#include "model/assets/model.h"
#include "model/assets/model_record.h"
#include "model/playback/live_battle.h"

namespace sandtable::editors {

/// Draws a box around each of the model's outlines, which are meshes that a game measures but does
/// not draw. `nodes` holds the world matrix of each node.
void drawOutlines(const Model& model, const std::vector<glm::mat4>& nodes,
                  viewport::Overlay& overlay);

/// Returns a dot for each node that the record adds or copies and each pivot that it moves, and
/// arrows that move the selected one. A node called `group X` moves together with `logic X`.
std::vector<Gizmo> rigGizmos(const BattleFrame& battleFrame, const ModelRecord& record,
                             const Selection& selection);

} // namespace sandtable::editors
