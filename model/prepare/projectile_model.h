#pragma once

#include "model/battle/appearance.h"

namespace sandtable {

/// Finds which way a model points: along its longest side, towards the end that is thinner.
/// `metres` is the length to scale it to.
ProjectileModel projectileModelOf(std::shared_ptr<const BakedSkin> bakedSkin, float metres);

} // namespace sandtable
