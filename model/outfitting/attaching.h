#pragma once

#include "model/outfitting/outfitting.h"

namespace sandtable {

/// Fixes an attachment to its bone, or else to the right hand of `carrier.body`, or else to the
/// carrier's back. It stands upright in the rest pose, but lies across a hand as a weapon is
/// gripped. Its first clip plays along with each of the carrier's. `model` is the carrier's.
void attach(const CarriedRecipe& attachment, const OutfittedModel& own, Model& model,
            OutfittedModel& carrier);

} // namespace sandtable
