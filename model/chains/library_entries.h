#pragma once

#include "model/assembly/assembly.h"
#include "model/chains/chain_set.h"

namespace sandtable {

/// The key under which a game's library stores a chain set.
struct EntryId {
    QString unit;
    QString faction; ///< Empty for the entry that serves every faction without an entry of its own.
};

/// How a game keeps chain sets as the entries of a library. See `pluginBehaviour`.
struct LibraryEntries {
    using Subject = ChainSet;

    /// The game's own words for the editor.
    struct Wording {
        QString libraryFile; ///< The file that holds the library, for a hint to open it.
        QString faction;     ///< The label of a faction.
        QString shareAction; ///< The label of the action that copies a set to the other factions.
        QString shareHelp;
        QString shareEdit; ///< The name of that edit in the undo history.
        QString cloneHelp;
        QString cloneCaution;    ///< What the dialog for a new unit says about ids.
        QString cloneOntoItself; ///< What it says while the id is still the original's.
    };
    Wording wording{};

    /// The keys of the fields of a set that hold the two parts of its `EntryId`.
    QString unitKey{};
    QString factionKey{};

    std::function<bool(const ChainSet&, const Record& project)> isInLibrary =
        [](const ChainSet&, const Record&) { return false; };

    /// Returns the other sets in the set's library that are for the same unit.
    std::function<std::vector<const ChainSet*>(const ChainSet&, const Record& project)>
        otherFactionsOf =
            [](const ChainSet&, const Record&) { return std::vector<const ChainSet*>(); };

    /// Returns the path at which the game finds the set's model. Empty if the set does not say.
    std::function<QString(const ChainSet&)> modelPathOf = [](const ChainSet&) { return QString(); };

    // The remaining functions may be called only for a set that is in a library.

    std::function<EntryId(const ChainSet&)> idOf{};

    /// Returns the entry's name, as the user sees it.
    std::function<QString(const EntryId&)> nameOf{};

    /// Returns the set with the id in the library of `sibling`, or null.
    std::function<const ChainSet*(const EntryId&, const ChainSet& sibling, const Record& project)>
        setWithId{};

    /// Returns a new set with the id, which copies everything else from the original and its entry.
    std::function<ChainSet(const ChainSet& original, const EntryId&)> cloneAs{};

    /// Builds a model's record as it now is.
    using Assemble = std::function<AssemblyPtr(const ModelRecord&)>;

    /// Makes a set use the model: gives the model what the game needs, fits it to the size of the
    /// set's entry, and gives the chains its clips. Returns what was done, as sentences.
    std::function<QStringList(ChainSet&, ModelRecord&, const Record& project, const Assemble&)>
        useModel{};

    /// Returns the columns of the table that compares entries. One without `set` is read-only.
    std::function<std::vector<Field>()> comparedFields = [] { return std::vector<Field>(); };
};

} // namespace sandtable
