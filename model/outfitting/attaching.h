#pragma once

#include "model/outfitting/outfitting.h"

namespace sandtable {

/// Fixes an attachment to its bone, or else to the right hand, or else to the root. Its first clip
/// plays along with each of the carrier's. `model` and `bones` are the carrier's.
void attach(const CarriedRecipe& attachment, const OutfittedModel& own, const Humanoid& bones,
            Model& model, OutfittedModel& carrier);

} // namespace sandtable
