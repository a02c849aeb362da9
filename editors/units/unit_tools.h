#pragma once

#include "editors/common/workbench.h"

namespace sandtable {

/// Adds the actions and summaries of teams, unit templates and their clips.
void installUnitTools(Workbench& bench);

} // namespace sandtable
