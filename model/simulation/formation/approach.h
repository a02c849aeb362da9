#pragma once

#include "model/navigation/nav_grid.h"
#include "model/simulation/shared/army_context.h"

// How an army in ranks picks an enemy army, and comes at it.
namespace sandtable {

/// Where the middle of a formation's front should go, and how it should face.
struct Approach {
    std::optional<glm::vec2> goal{}; ///< None to stay.
    std::optional<float> heading{};  ///< None to face along the way.
};

/// Whether the army's weapons reach no further than the next man.
bool isHandToHand(const Stats& stats);

/// Whether the other army is an enemy that has men left and does not flee.
bool isWorthAttacking(const ArmyContext& context, ArmyNumber other);

/// The nearest enemy army within that many metres, or none. One that is straight ahead, and the
/// `current` choice, count as nearer. One that no path leads to counts as much further.
std::optional<ArmyNumber> chooseEnemyArmy(const ArmyContext& context, const NavGrid& navGrid,
                                          std::optional<ArmyNumber> current, float within);

/// Comes at the nearest side of the enemy, square on. `halfWidth` is that of the army's own front.
Approach approachToFight(const ArmyContext& context, const RanksState& ranks, ArmyNumber enemy,
                         float halfWidth);

/// Comes within range of `point`, and faces it.
Approach approachToShoot(const ArmyContext& context, const RanksState& ranks, glm::vec2 point);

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
