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

/// Whether the other army is an enemy that has men left within reach, and has not broken.
bool isWorthAttacking(const ArmyContext& context, ArmyNumber other);

/// The nearest enemy army within that many metres, or none. One that is straight ahead, and the
/// `current` choice, count as nearer. One whose front is taken counts as further, and one that no
/// path leads to as much further.
std::optional<ArmyNumber> chooseEnemyArmy(const ArmyContext& context, const NavGrid& navGrid,
                                          std::optional<ArmyNumber> current, float within);

/// Comes square on at the nearest side of the enemy, or from beside him at a flank if his front is
/// taken. `halfWidth` is that of the army's own front.
Approach approachToFight(const ArmyContext& context, const RanksState& ranks, ArmyNumber enemy,
                         float halfWidth);

/// Comes within range of `point`, and faces it.
Approach approachWithinRange(const ArmyContext& context, const RanksState& ranks, glm::vec2 point);

/// Comes within range of the enemy army. If nobody can shoot from there, it goes on by stages.
Approach approachToShoot(const ArmyContext& context, RanksState& ranks, ArmyNumber enemy,
                         bool holdsFire);

} // namespace sandtable
