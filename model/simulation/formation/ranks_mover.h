#pragma once

#include "model/simulation/pathing/navigation.h"
#include "model/simulation/shared/army_context.h"
#include "model/simulation/shared/survey.h"

namespace sandtable {

/// What an order has an army in ranks do.
struct RanksPlan {
    /// Which enemies the army goes for, once it has come to the end of any path.
    enum class Seeks { Nobody, EnemyInSight, AnyEnemy };

    Seeks seeks = Seeks::Nobody;
    bool marchesAhead = false; ///< Without an enemy, it goes on along its ordered heading.
    bool hurries = false;
    bool fights = true; ///< It stops on its path for whoever comes to grips with it.
};

/// What the army's formation changes in a step.
struct RanksOutput {
    FormationState& formation;
    RanksState& ranks;
    std::span<RankSlot> rankSlots; ///< By unit.
    std::span<RankPlace> places;   ///< By unit.
};

/// Moves an army in ranks on by one step, and gives each of its men a slot. Without a `plan`, the
/// men act singly, and form up again once there is one.
void moveRanks(const ArmyContext& context, const Navigation& navigation,
               const std::optional<RanksPlan>& plan, const RanksOutput& output);

} // namespace sandtable
