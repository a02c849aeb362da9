#pragma once

#include "model/structures/structure.h"

namespace sandtable {

/// Returns the problems that would keep the structure or its parts from standing or falling as
/// intended.
Diagnostics problemsOfStructure(const Structure& structure, const Record& project);

} // namespace sandtable
