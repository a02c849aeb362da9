#pragma once

#include "model/chains/chain_set.h"
#include "model/chains/library_entries.h"
#include "plugins/perimeter/chains/chain_library.h"

namespace sandtable::perimeter {

/// The library entry that a chain set is written as, and that entry's model data.
struct EntrySettings : ExtensionData<EntrySettings> {
    static std::vector<Field> fields();

    Setting<Reference<ChainLibrary>> library;
    Setting<QString> entry;
    Setting<QString> copyOf; ///< The entry that supplies all other fields, if not the set's own.
    Setting<QString> modelName;
    Setting<QString> logicName;
    Setting<double> boundScale{1};
    Setting<double> boundRadius{0};
    Setting<bool> isOwnHologram{
        false}; ///< Unset, it is on in a mod that has a new model for the set.
};

/// The set's key in a library: `SOLDIER`, or `FRAME@EXODUS0` with a belligerent.
QString entryKeyOf(const ChainSet& set);

LibraryEntries libraryEntries();

} // namespace sandtable::perimeter
