#pragma once

#include "model/chains/chain_set.h"

namespace sandtable {

/// What a game files a chain set under.
struct EntryId {
    QString unit;
    QString faction; ///< Empty for the entry of all factions that have none of their own.
};

/// How a game keeps chain sets as the entries of a library. See `pluginBehaviour`.
struct LibraryEntries {
    using Subject = ChainSet;

    std::function<bool(const ChainSet&, const Record& project)> isInLibrary =
        [](const ChainSet&, const Record&) { return false; };

    /// The other sets of the set's library for the same unit.
    std::function<std::vector<const ChainSet*>(const ChainSet&, const Record& project)>
        otherFactionsOf =
            [](const ChainSet&, const Record&) { return std::vector<const ChainSet*>(); };

    /// Where the game finds the set's model. Empty if the set does not say.
    std::function<QString(const ChainSet&)> modelPathOf = [](const ChainSet&) { return QString(); };

    // The remaining functions may be called only for a set that is in a library.

    std::function<EntryId(const ChainSet&)> idOf{};

    /// The entry's name, as the user sees it.
    std::function<QString(const EntryId&)> nameOf{};

    /// The set with that id in the library of `sibling`, or null.
    std::function<const ChainSet*(const EntryId&, const ChainSet& sibling, const Record& project)>
        holderOf{};

    /// A new set for that id, which takes all else from the original and its entry.
    std::function<ChainSet(const ChainSet& original, const EntryId&)> cloneAs{};
};

} // namespace sandtable
