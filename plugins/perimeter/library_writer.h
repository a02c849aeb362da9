#pragma once

#include "plugins/perimeter/library.h"

#include <set>

namespace sandtable::perimeter {

/// The text of each set's entry that is not as the library has it, by key.
using ChangedEntries = std::map<QString, QByteArray>;

/// An entry that the library lacks is a copy of the unit's entry for another belligerent, or else
/// of the one in `stock`, the game's own library, which may be null. It fails without either, since
/// an entry that has only a set's fields crashes the game.
Result<ChangedEntries> changedEntries(const Library& library, const Library* stock,
                                      const std::map<QString, const ChainSet*>& sets);

/// The library's own bytes, but for those entries.
QByteArray wholeLibrary(const Library& library, const ChangedEntries& changed);

/// The same with only those entries.
QByteArray extraLibrary(const Library& library, const ChangedEntries& changed);

/// For each of the owner's groups or chains, the element of its list in the archive that it is
/// written over: its namesake, or else an unclaimed one in its place. Null for a new one.
std::vector<const Value*> originsOf(const Record& owner, const Archive& archive,
                                    const Value& value);

} // namespace sandtable::perimeter
