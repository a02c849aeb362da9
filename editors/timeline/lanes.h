#pragma once

#include "editors/common/tracks/lane.h"
#include "editors/common/workbench.h"

namespace sandtable::editors {

/// Returns the lanes of the battle's timeline, with orders as bars and keys as diamonds.
///
/// An army has a lane for its orders, one for each rout that waits for losses, and one for its
/// keys; only the first is named. An army with none of these has an empty lane while it is
/// selected. A lane for each camera follows.
std::vector<Lane> lanesOf(const Workbench& bench);

} // namespace sandtable::editors
