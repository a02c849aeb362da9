#pragma once

#include "model/chains/chain_set.h"
#include "model/core/output_files.h"
#include "plugins/perimeter/archive.h"
#include "plugins/perimeter/chains/entry_settings.h"

#include <map>

namespace sandtable::perimeter {

constexpr const char* libraryName = "AttributeLibrary";
constexpr const char* unitPrefix = "UNIT_ATTRIBUTE_";
constexpr const char* belligerentPrefix = "BELLIGERENT_";

/// One unit of one belligerent.
struct Entry {
    QString key; ///< As `entryKeyOf` gives it.
    const Value* element = nullptr;
    const Value* body = nullptr;
};

/// An AttributeLibrary, or an Extra file.
struct Library {
    /// Of a repeated key the first, as in the game. Null if there is none.
    [[nodiscard]] const Entry* find(const QString& key) const;
    /// That, or else the unit's entry for some other belligerent.
    [[nodiscard]] const Entry* nearest(const QString& key) const;

    /// The entry that the set is written over: the one that it is a copy of, or else the nearest.
    [[nodiscard]] const Entry* originOf(const ChainSet& set) const;

    Archive archive;
    const Value* types = nullptr;
    std::vector<Entry> entries{};
    std::map<QString, std::size_t> byKey{};
};

using LibraryPtr = std::shared_ptr<const Library>;

Result<LibraryPtr> parseLibrary(const QByteArray& bytes, const QString& path);

/// The record's original, parsed once for as long as the record's copy lives. Without an original,
/// it is a library with no entries.
Result<LibraryPtr> libraryOf(const ChainLibrary& record);

/// The sets that are written into it, by key. Of several with one key, the first.
std::map<QString, const ChainSet*> setsOf(const ChainLibrary& record, const Record& project);

/// The name that the game reads it by: the imported file's if that is one of the four, and else the
/// main one.
QString gameFileName(const ChainLibrary& record);

/// Whether it is a mod's list of changed entries.
bool isExtra(const ChainLibrary& record);

/// The folder of the game whose own models the library's entries name. Empty if it is not known.
QString stockFolderOf(const ChainLibrary& record);

/// The imported file, for an export that patches it.
Origin originOf(const QString& path, const Library& library);

/// The folder of that key's textures. Empty for the race whose textures a model has by default.
QString raceOf(const QString& key);

/// The game's folder, if the library lies in its `Scripts`. Empty otherwise.
QString gameFolderOf(const QString& libraryPath);

/// The file of the set's model: in its library's game or mod, or else in the game that the user has
/// chosen. Empty if neither has it.
QString stockModelOf(const ChainSet& set, const QString& libraryPath);

} // namespace sandtable::perimeter
