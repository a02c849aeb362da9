#pragma once

#include "model/battle/frame.h"
#include "model/platform/export.h"

// Animates units that have no chain set: which clip each plays, and how far into it.
namespace sandtable {

/// Whether the unit shows as moving. One with inertia may shuffle a little without.
inline bool isUnderWay(const UnitBatch& batch, const Units& units, UnitNumber unit) {
    const float fastestShuffle = *batch.stats.melee ? 1.7F : 0.3F; // m/s.
    return batch.stats.hasInertia
               ? units.state[unit] == UnitState::Run ||
                     (units.state[unit] == UnitState::Attack && units.speed[unit] > fastestShuffle)
               : units.speed[unit] > 0;
}

/// The unit's animation on frame 0.
Animation firstAnimation(const Battle& battle, UnitNumber unit);

/// Animates units of one batch in `next`, where their state and position must already be final.
void animate(const Battle& battle, UnitRange units, const Frame& previous, Frame& next);

/// How much of the previous clip still shows, from 1 down to 0.
SANDTABLE_API float fadingShare(const Battle& battle, const Animation& animation, int frame);

} // namespace sandtable
