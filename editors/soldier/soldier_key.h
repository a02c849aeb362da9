#pragma once

#include "editors/common/workbench.h"
#include "model/placement/army_key.h"

namespace sandtable::editors {

/// Changes the selected soldier's key at the playhead, which is made if he has none there. There
/// must be such a soldier.
Edit keySoldier(const Workbench& bench, const std::function<void(ArmyKey&)>& change);

/// That key, or null.
const ArmyKey* soldierKey(const Workbench& bench);

} // namespace sandtable::editors
