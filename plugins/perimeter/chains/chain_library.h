#pragma once

#include "model/core/record_type.h"

namespace sandtable::perimeter {

/// The record of an imported AttributeLibrary or Extra file, whose entries are chain sets in the
/// project.
struct ChainLibrary : RecordOf<ChainLibrary> {
    static const RecordType& recordType();

    Setting<FilePath> file;
    Setting<BulkOf<FileCopy>> original; ///< The file as it was when imported or written back.
    Setting<QString> written; ///< Keys of entries that Write Back changed, separated by spaces.
};

} // namespace sandtable::perimeter
