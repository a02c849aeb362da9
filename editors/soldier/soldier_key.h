#pragma once

#include "editors/common/workbench.h"
#include "model/placement/army_key.h"

namespace sandtable::editors {

/// Returns an edit that changes the selected soldier's key at the playhead, creating the key if he
/// has none there. A soldier must be selected.
Edit keySoldier(const Workbench& bench, const std::function<void(ArmyKey&)>& change);

/// Returns the selected soldier's key at the playhead, or null.
const ArmyKey* soldierKey(const Workbench& bench);

} // namespace sandtable::editors
