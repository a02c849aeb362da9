#pragma once

#include "editors/common/gizmos.h"
#include "model/animation/posed_model.h"
#include "model/playback/live_battle.h"
#include "model/units/unit_template.h"

// What is drawn round the subject of a preview, which stands at the origin and faces +Z.
namespace sandtable::editors {

/// A post as tall as a person, at that distance to the side, and an arrow that points ahead, with
/// its tip at that distance.
void drawRuler(float aside, float ahead, viewport::Overlay& overlay);

/// The nodes of the moment's first unit, in the scene.
std::vector<glm::mat4> nodesOf(const BattleFrame& battleFrame);

/// That unit with what its baked figure cannot show. `team` is in linear light.
std::shared_ptr<const PosedModel> posedModelShownBy(const BattleFrame& battleFrame, glm::vec3 team);

/// The bones of the moment's first unit.
void drawSkeleton(const BattleFrame& battleFrame, viewport::Overlay& overlay);

/// A node of that unit, with its name and its axes.
void drawNode(const BattleFrame& battleFrame, int node, viewport::Overlay& overlay);

/// Draws the body and the cone of fire of a unit, whose inherited fields are filled in.
void drawReach(const UnitTemplate& unit, viewport::Overlay& overlay);

/// For its sight, range, body and spread. Dragging one sets that field of all the `edited` units.
std::vector<Gizmo> reachGizmos(const UnitTemplate& shown, const std::vector<RecordId>& edited);

} // namespace sandtable::editors
