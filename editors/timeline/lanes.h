#pragma once

#include "editors/common/tracks/lane.h"
#include "editors/common/workbench.h"

namespace sandtable::editors {

/// Returns the lanes of the battle's timeline, with orders as bars and keys as diamonds.
///
/// An army has a lane for its timed orders, one for each order with a trigger, one for its keys and
/// one for its morale; only the first is named. An army with none of these has an empty lane while
/// it is selected or a trigger watches it. The buildings that triggers watch follow; then the
/// shots, if there are any or the film is selected; and then the cameras.
std::vector<Lane> lanesOf(const Workbench& bench);

} // namespace sandtable::editors
