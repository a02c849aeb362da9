#pragma once

#include "model/core/record.h"

namespace sandtable {

/// Whether the record, or one within it, sets a field that only a game reads. That is so for all
/// that was imported from a game's files.
SANDTABLE_API bool belongsToGame(const Record& record);

} // namespace sandtable
