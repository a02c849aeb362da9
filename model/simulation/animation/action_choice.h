#pragma once

#include "model/battle/frame.h"

// Decides what a unit is seen to do. It affects the fight only where `firesByActions` holds.
namespace sandtable {

/// The action that a unit shows on a frame.
struct ActionCue {
    UnitAction action = UnitAction::Idle;
    /// The phase, where the battle dictates it. Otherwise the clip plays on by itself.
    std::optional<float> phase{};
    bool restarts = false;     ///< The clip starts anew, even if the action has not changed.
    std::optional<int> clip{}; ///< The clip to play, for `UnitAction::Keyed`.
};

/// Whether the unit shows as moving. One with inertia may shuffle a little without.
inline bool isUnderWay(const UnitBatch& batch, const Units& units, UnitNumber unit) {
    const float fastestShuffle = *batch.stats.melee ? 1.7F : 0.3F; // m/s.
    return batch.stats.hasInertia
               ? units.state[unit] == UnitState::Run ||
                     (units.state[unit] == UnitState::Attack && units.speed[unit] > fastestShuffle)
               : units.speed[unit] > 0;
}

/// The action of the unit's state. A state without clips borrows the idle ones, except death, which
/// keeps the last pose. A unit that fires on the move shows as running.
[[gnu::always_inline]] inline UnitAction plainActionOf(const UnitBatch& batch, const Units& units,
                                                       UnitNumber unit) {
    const UnitAction action =
        isUnderWay(batch, units, unit) ? UnitAction::Run : actionOf(units.state[unit]);
    return action == UnitAction::Dead || batch.appearance.has(action) ? action : UnitAction::Idle;
}

/// Whether the batch's units show more than their state's clips at their own pace.
inline bool needsCues(const UnitBatch& batch) {
    return batch.appearance.acts || *batch.stats.melee || *batch.stats.volley ||
           batch.stats.strikeAt.isSet();
}

/// The phase at which a unit that attacks has its attack clip, counted so that the clip shows its
/// strike just as the blow lands or the shot leaves. The clip plays faster if attacks are too
/// frequent. A phase of 1 or more lies between two attacks. The unit's reload must be finite.
float attackPhaseOf(const Battle& battle, const Units& units, UnitNumber unit, int clip);

/// Chooses among the actions that the unit has clips for. Its state in `next` must be final.
ActionCue chooseAction(const Battle& battle, const UnitBatch& batch, UnitNumber unit,
                       const Frame& previous, const Frame& next);

} // namespace sandtable
