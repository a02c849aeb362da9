#pragma once

#include "model/simulation/shared/army_context.h"

// How friendly armies in ranks keep off each other.
namespace sandtable {

/// Takes from the way to the goal whatever would lead into a friendly army alongside. Returns none
/// if the army must wait behind one that is going into the same fight.
std::optional<glm::vec2> keepClearOfFriends(const ArmyContext& context, const RanksState& ranks,
                                            glm::vec2 goal);

/// The goal, or else a point to the side if the army must first get past the end of friends who
/// stand before it. It goes through friends only if the goal lies beyond them.
glm::vec2 wayRoundFriends(const ArmyContext& context, const RanksState& ranks, glm::vec2 goal);

/// Where the front must go if the army has halted on top of friends who were there first, or none.
std::optional<glm::vec2> placeClearOfFriends(const ArmyContext& context, const RanksState& ranks);

} // namespace sandtable
