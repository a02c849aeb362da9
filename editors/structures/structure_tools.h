#pragma once

#include "editors/structures/structure_desk.h"

namespace sandtable {

/// Gives the outliner and the form what they need for structures, parts and all within them.
void installStructureTools(Workbench& bench, StructureDesk& desk, QWidget* window);

} // namespace sandtable
