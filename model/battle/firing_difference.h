#pragma once

#include "model/battle/battle.h"

// The fight reads two things of a unit's chains and curves: whether its firing chain lets a shot
// leave, and where its muzzle is. These functions compare all that decides those.
namespace sandtable {

/// Whether the shots of two batches with the same stats and keys leave at the same times and from
/// the same places.
bool areFiredAlike(const UnitBatch& a, const UnitBatch& b);

/// Whether the time or the start of the batch's shots depends on `Units::animation`.
bool firesByActions(const UnitBatch& batch);

} // namespace sandtable
