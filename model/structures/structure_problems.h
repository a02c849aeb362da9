#pragma once

#include "model/structures/structure.h"

namespace sandtable {

/// What would not stand or fall as it was meant, in the structure and in its parts.
Diagnostics problemsOfStructure(const Structure& structure, const Record& project);

} // namespace sandtable
