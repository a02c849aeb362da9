#pragma once

#include "model/simulation/perception/targeting.h"

// Who fights whom, hand to hand.
namespace sandtable {

/// Finds, by unit, which of its attackers it has room for. The lowest numbers keep their places.
void settleMeleeClaims(const Battle& battle, const Frame& frame, std::vector<MeleeClaims>& claims);

/// The vector across the gap between the axes of the unit and of a living opponent.
glm::vec2 offsetToOpponent(const UnitContext& context, UnitNumber opponent);

/// The length of that vector within which the unit can strike the opponent.
float reachAgainst(const UnitContext& context, UnitNumber opponent);

/// Turns an aim at the nearest enemy into one at an opponent who has room for the unit. An enemy
/// who is attacking the unit, and one whom nobody attacks, come before a slightly nearer one.
void chooseOpponent(const UnitContext& context, Aim& aim);

} // namespace sandtable
