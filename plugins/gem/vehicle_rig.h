#pragma once

#include "model/units/game_units.h"
#include "plugins/gem/definition.h"

namespace sandtable::gem {

/// Gives the unit its muzzle, and curves that aim the gun within its limits and roll the wheels,
/// as the game does by the names of the bones.
void addVehicleRig(NewUnit& made, const Definition& entity, const Model& model);

} // namespace sandtable::gem
