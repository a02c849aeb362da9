#pragma once

#include "model/chains/chain_set.h"
#include "model/core/output_files.h"
#include "plugins/perimeter/archive/archive.h"
#include "plugins/perimeter/chains/entry_settings.h"

#include <map>

namespace sandtable::perimeter {

constexpr const char* libraryName = "AttributeLibrary";
constexpr const char* unitPrefix = "UNIT_ATTRIBUTE_";
constexpr const char* belligerentPrefix = "BELLIGERENT_";

/// A library's definition of one unit for one belligerent, which is the game's word for a faction.
struct Entry {
    QString key;                    ///< In the form that `entryKeyOf` returns.
    const Value* element = nullptr; ///< The whole element of the `types` array.
    const Value* body = nullptr;    ///< The element's `second` struct, which holds the attributes.
};

/// A parsed AttributeLibrary file, or a mod's Extra file, with its entries indexed by key.
struct Library {
    /// Returns the entry with the key, or null. If the key is repeated the first wins, as in the
    /// game.
    [[nodiscard]] const Entry* find(const QString& key) const;
    /// Like `find`, but falls back on the same unit's entry for no belligerent, and then on its
    /// entry for another belligerent.
    [[nodiscard]] const Entry* nearest(const QString& key) const;

    /// Returns the entry that the set's export starts from: the one that its `copyOf` names, or
    /// else the `nearest` to its key. Null if there is neither.
    [[nodiscard]] const Entry* originOf(const ChainSet& set) const;

    Archive archive;
    const Value* types = nullptr; ///< The archive's array of entries.
    std::vector<Entry> entries{};
    std::map<QString, std::size_t> byKey{}; ///< Indices in `entries`.
};

using LibraryPtr = std::shared_ptr<const Library>;

Result<LibraryPtr> parseLibrary(const QByteArray& bytes, const QString& path);

/// Parses the record's `original`. The result is cached for as long as those bytes live. A record
/// without an original gives a library with no entries.
Result<LibraryPtr> libraryOf(const ChainLibrary& record);

/// Returns the chain sets that are exported into the library, by entry key. If several sets have
/// the same key, the first wins.
std::map<QString, const ChainSet*> setsOf(const ChainLibrary& record, const Record& project);

/// Returns the library's file name in the game: the imported file's name if that is one of the four
/// that the game reads, and otherwise `libraryName`.
QString gameFileName(const ChainLibrary& record);

/// Whether the library is an Extra file: a mod's list of the entries that it replaces.
bool isExtra(const ChainLibrary& record);

/// Returns the folder of the game whose stock models the library's entries name. Empty if the
/// folder is not known.
QString stockFolderOf(const ChainLibrary& record);

/// Describes the imported file at `path`, for an export that patches it.
Origin originOf(const QString& path, const Library& library);

/// Returns the race of the entry key's belligerent, which is also the name of its texture folder.
/// Empty for Exodus, whose textures a model has by default.
QString raceOf(const QString& key);

/// Returns the game's or mod's folder whose `Scripts` holds the library. Empty if the library is
/// not in a `Scripts` folder.
QString gameFolderOf(const QString& libraryPath);

/// Returns the path of the set's model file. It is looked for in the library's game or mod, and
/// then in the game folder that the user has chosen. Empty if neither has the file.
QString stockModelOf(const ChainSet& set, const QString& libraryPath);

} // namespace sandtable::perimeter
