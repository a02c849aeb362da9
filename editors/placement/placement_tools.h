#pragma once

#include "editors/common/workbench.h"

namespace sandtable::editors {

/// Registers Add Army and Mix In, and each army's colour and count in the outliner.
void installPlacementTools(Workbench& bench);

} // namespace sandtable::editors
