#pragma once

#include "model/chains/library_entries.h"

namespace sandtable::perimeter {

/// See `LibraryEntries::useModel`.
QStringList useModel(ChainSet& set, ModelRecord& record, const Record& project,
                     const LibraryEntries::Assemble& assemble);

} // namespace sandtable::perimeter
