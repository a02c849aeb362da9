#pragma once

#include "model/battle/battle.h"
#include "model/battle/cosmetics.h"
#include "model/platform/export.h"

// Finds what an edit has changed about a battle's frames. Whatever is added to `Battle` for a step
// to read must be compared by one of these functions.
namespace sandtable {

/// The first frame whose fight may differ between two battles, or none if they are fought alike
/// throughout.
SANDTABLE_API std::optional<int> firstDifference(const Battle& a, const Battle& b);

/// What may differ in the frames before `firstDifference`, which must not be 0.
SANDTABLE_API Cosmetics differingCosmetics(const Battle& a, const Battle& b);

} // namespace sandtable
