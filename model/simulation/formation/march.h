#pragma once

#include "model/simulation/formation/ranked_army.h"

// How the front of an army in ranks turns and moves in one step.
namespace sandtable {

/// Turns the formation no faster than its outer men can run.
void wheel(RankedArmy& army);

/// Moves the front towards its steer point, or brings it to a halt if there is none.
void march(RankedArmy& army, bool hurries);

} // namespace sandtable
