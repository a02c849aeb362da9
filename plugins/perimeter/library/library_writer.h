#pragma once

#include "plugins/perimeter/library/library.h"

#include <set>

namespace sandtable::perimeter {

/// The new text of each entry that differs from the library's or is missing from it, by key.
using ChangedEntries = std::map<QString, QByteArray>;

/// Patches each set into its entry, and returns the entries that change. An entry that the library
/// lacks starts as a copy of the unit's entry for another belligerent, or else of the entry in
/// `stock`, the game's own library, which may be null. Fails if there is neither, since an entry
/// that has only a chain set's fields crashes the game.
Result<ChangedEntries> changedEntries(const Library& library, const Library* stock,
                                      const std::map<QString, const ChainSet*>& sets);

/// Returns the library's original bytes, with the changed entries replaced or appended.
QByteArray wholeLibrary(const Library& library, const ChangedEntries& changed);

/// Returns the bytes of an Extra file: the library with only the changed entries.
QByteArray extraLibrary(const Library& library, const ChangedEntries& changed);

/// Matches each of the owner's groups or chains to the array element that it overwrites: the
/// element with the same name, or else an unclaimed one at the same index. A new group or chain
/// gets null. `value` is the owner's struct in the archive.
std::vector<const Value*> originsOf(const Record& owner, const Archive& archive,
                                    const Value& value);

} // namespace sandtable::perimeter
