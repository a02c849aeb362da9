#pragma once

#include "model/core/record_type.h"

namespace sandtable::perimeter {

/// An AttributeLibrary or an Extra file, whose entries are the project's chain sets.
struct ChainLibrary : RecordOf<ChainLibrary> {
    static const RecordType& recordType();

    Setting<FilePath> file;
    Setting<BulkOf<FileCopy>> original; ///< The file as it was when imported or written back.
    Setting<QString> written; ///< The entries that Write Back has changed, parted by spaces.
};

} // namespace sandtable::perimeter
