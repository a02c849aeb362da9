#pragma once

#include "editors/common/view/gizmos.h"
#include "model/animation/posed_model.h"
#include "model/playback/live_battle.h"
#include "model/units/unit_template.h"

// Guides drawn around the subject of a preview, which stands at the origin and faces +Z.
namespace sandtable::editors {

/// Draws a ruler as tall as a person at X = `aside`, and an arrow on the floor that points
/// forwards, with its tip at Z = `ahead`.
void drawRuler(float aside, float ahead, viewport::Overlay& overlay);

/// Returns the world matrix of each node of the frame's first unit.
std::vector<glm::mat4> worldMatricesOf(const BattleFrame& battleFrame);

/// Returns the frame's first unit as a posed model, which shows the effects that a baked skin
/// cannot. `team` is the team's colour in linear light.
std::shared_ptr<const PosedModel> posedModelShownBy(const BattleFrame& battleFrame, glm::vec3 team);

/// Draws the bones of the frame's first unit.
void drawSkeleton(const BattleFrame& battleFrame, viewport::Overlay& overlay);

/// Draws the name and the axes of one node of the frame's first unit.
void drawNode(const BattleFrame& battleFrame, int node, viewport::Overlay& overlay);

/// Draws a unit's body cylinder and cone of fire. Its inherited fields must be filled in.
void drawReach(const UnitTemplate& unit, viewport::Overlay& overlay);

/// Returns gizmos for the sight, range, body size and spread of `shown`. Dragging one sets that
/// field in all the `edited` units.
std::vector<Gizmo> reachGizmos(const UnitTemplate& shown, const std::vector<RecordId>& edited);

} // namespace sandtable::editors
