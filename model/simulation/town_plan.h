#pragma once

#include "model/simulation/battle.h"

namespace sandtable {

/// Stands the project's buildings on the battle's ground, and levels that under them. The models
/// must have been loaded.
void raiseTown(Battle& battle, AssetCache& assets);

} // namespace sandtable
