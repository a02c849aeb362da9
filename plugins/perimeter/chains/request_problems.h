#pragma once

#include "model/core/record.h"

namespace sandtable::perimeter {

/// Reports the chains that the game requests of a chain set, and that the set lacks or cannot
/// reach.
void checkGameRequests(const Record& record, const Record& project, Diagnostics& problems);

} // namespace sandtable::perimeter
