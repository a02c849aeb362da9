#pragma once

#include "model/simulation/missiles/shots.h"

// The damage that shots and blows do, and the collapses that follow.

namespace sandtable {

/// Takes health from a unit that is not protected, and kills it if none is left. The body then
/// falls with its own velocity plus `push`, which is in m/s.
void damageUnit(const Battle& battle, UnitNumber victim, UnitNumber attacker, float damage,
                glm::vec3 push, Frame& next);

/// Takes health from a part that can break, and breaks it if none is left.
void damagePart(const Battle& battle, PartNumber part, float damage, Frame& next);

/// The side of a unit from which it is attacked.
enum class Quarter { Front, Flank, Rear };

/// `source` is the unit vector from the unit towards its attacker.
Quarter quarterOf(const Units& units, UnitNumber unit, glm::vec2 source);

/// The share of blows and arrows from that direction that the unit stops.
float blockShareOf(const StepInput& input, UnitNumber unit, glm::vec2 source);

/// Applies the direct damage and the blast of a shot that has just ended.
void applyHit(const StepInput& input, const Shot& shot, HitResult hit, Frame& next);

/// Kills the garrisons of the parts that fall on this frame.
void applyCollapses(const Battle& battle, Frame& next);

} // namespace sandtable
