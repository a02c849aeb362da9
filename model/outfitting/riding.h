#pragma once

#include "model/outfitting/outfitting.h"

namespace sandtable {

/// Seats a rider on a mount, and makes clips in which both play each action. The mount sets the
/// pace of its gaits and falls, and the rider that of his blows, shots and reactions. When the
/// mount falls, he is thrown clear and plays his own death. `bare` is the mount's model as it was
/// before anything was added to it.
void seat(const CarriedRecipe& rider, const OutfittedModel& own, const Model& bare, Model& model,
          OutfittedModel& mount);

} // namespace sandtable
