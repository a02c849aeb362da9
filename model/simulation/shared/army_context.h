#pragma once

#include "model/simulation/shared/army_census.h"

#include <span>

namespace sandtable {

/// What the systems need at hand while they decide for one army in one step.
struct ArmyContext {
    [[nodiscard]] int step() const { return previous.number + 1; }
    [[nodiscard]] const Army& army() const { return battle.armies[number]; }
    [[nodiscard]] const Stats& stats() const { return battle.statsOfArmy(number); }
    [[nodiscard]] const ArmyCensus& own() const { return census[number]; }

    /// Whether this is one of the steps, that many seconds apart, on which the army does costly
    /// thinking. Armies take turns by their seeds, so that one army's edit changes no other's.
    [[nodiscard]] bool isTurnEvery(float seconds) const {
        const int steps = battle.stepsIn(seconds);
        const float offset = battle.batches[army().mainBatch].rng.uniform();
        return (step() + static_cast<int>(offset * static_cast<float>(steps))) % steps == 0;
    }

    const Battle& battle;
    const Frame& previous;
    std::span<const ArmyCensus> census; ///< Of `previous`; empty without tactics and triggers.
    ArmyNumber number;
};

} // namespace sandtable
