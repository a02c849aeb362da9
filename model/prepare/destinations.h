#pragma once

#include "model/battle/battle.h"

namespace sandtable {

/// Moves the end of a `follow` order aside if a friendly army will already be standing there, and
/// warns of formations that cannot fit where they are sent. Call it once the timeline is compiled.
void arrangeDestinations(Battle& battle);

} // namespace sandtable
