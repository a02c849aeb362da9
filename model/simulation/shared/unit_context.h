#pragma once

#include "model/simulation/shared/step_input.h"
#include "model/simulation/spatial/spatial_entry.h"

namespace sandtable {

/// What the systems need at hand while they decide for one living unit in one step.
struct UnitContext {
    UnitContext(const StepInput& stepInput, const SpatialEntry& entry, Units& nextUnits)
        : input(stepInput), battle(input.battle), previous(input.previous.units), next(nextUnits),
          self(entry), unit(entry.unit), step(input.step()), batch(battle.batchOf(unit)),
          keyed(battle.keyedPropertiesOf(unit, step)), formation(input.formations[batch.army]),
          command(formation.command ? &battle.timeline.commands[batch.army][*formation.command]
                                    : nullptr) {}

    /// Whether the unit has somewhere to get to before it may go after anybody.
    [[nodiscard]] bool isUnderOrders() const {
        return next.pursuit[unit] == PursuitState::UnderOrders;
    }

    /// The state of the unit's army. The battle must use tactics, as it must for `show`.
    [[nodiscard]] const ArmyState& army() const { return input.armies[batch.army]; }

    /// Records what the unit is doing.
    void show(Activity activity) const { next.conduct[unit].activity = activity; }

    const StepInput& input;
    const Battle& battle;
    const Units& previous;
    Units& next; ///< Only this unit's entries may be read or written.
    const SpatialEntry& self;
    UnitNumber unit;
    int step; ///< The frame that is being made.
    const UnitBatch& batch;
    KeyedProperties keyed;
    const FormationState& formation;
    const Command* command; ///< The order in force; null before the army's first.
};

} // namespace sandtable
