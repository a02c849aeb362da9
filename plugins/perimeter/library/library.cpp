#include "plugins/perimeter/library/library.h"

#include "model/core/folders.h"
#include "model/core/text.h"
#include "model/games/game_folders.h"
#include "plugins/perimeter/game.h"

#include <QDir>
#include <mutex>

namespace sandtable::perimeter {
namespace {

QString keyOf(const Archive& archive, const Value* first) {
    const auto nameOf = [&](const char* field, const char* prefix) {
        const QString name = archive.string(archive.field(first, field));
        return name.isEmpty()            ? QString("NONE")
               : name.startsWith(prefix) ? name.mid(qsizetype(qstrlen(prefix)))
                                         : name;
    };
    const QString belligerent = nameOf("belligerent", belligerentPrefix);
    return nameOf("attributeID", unitPrefix) +
           (belligerent == "NONE" ? QString() : '@' + belligerent);
}

} // namespace

const Entry* Library::find(const QString& key) const {
    const auto found = byKey.find(key);
    return found == byKey.end() ? nullptr : &entries[found->second];
}

const Entry* Library::nearest(const QString& key) const {
    const QString unit = key.section('@', 0, 0);
    if (const Entry* entry = find(key) ? find(key) : find(unit)) {
        return entry;
    }
    const auto other = byKey.lower_bound(unit + '@');
    return other != byKey.end() && other->first.startsWith(unit + '@') ? &entries[other->second]
                                                                       : nullptr;
}

const Entry* Library::originOf(const ChainSet& set) const {
    const Entry* copied = find(*EntrySettings::of(set).copyOf);
    return copied ? copied : nearest(entryKeyOf(set));
}

Result<LibraryPtr> parseLibrary(const QByteArray& bytes, const QString& path) {
    return Archive::parse(bytes, path).and_then([&](Archive parsed) -> Result<LibraryPtr> {
        auto library = std::make_shared<Library>(Library{std::move(parsed)});
        const Archive& archive = library->archive;
        library->types = archive.field(archive.field(&archive.root(), libraryName), "types");
        if (!library->types || library->types->kind != Value::Kind::Array) {
            return failure(
                Text::tr("the file lacks the array \"types\" within \"%1\", so it is no library")
                    .arg(libraryName),
                path, 1);
        }
        for (const Value& element : library->types->items) {
            const Value* body = archive.field(&element, "second");
            if (body && body->kind == Value::Kind::Struct) {
                library->entries.push_back(
                    {keyOf(archive, archive.field(&element, "first")), &element, body});
                library->byKey.try_emplace(library->entries.back().key,
                                           library->entries.size() - 1);
            }
        }
        return library;
    });
}

Result<LibraryPtr> libraryOf(const ChainLibrary& record) {
    const Bulk& original = *record.original;
    if (original.failure) {
        return Failure(*original.failure);
    }
    if (!original.data) {
        return parseLibrary(
            libraryName + QByteArray(" = {\r\n\ttypes = {\r\n\t\t0;\r\n\t};\r\n};\r\n"), {});
    }
    static std::mutex mutex;
    static std::map<std::weak_ptr<const BulkData>, Result<LibraryPtr>, std::owner_less<>> parsed;
    const std::scoped_lock lock(mutex);
    if (!parsed.contains(original.data)) {
        std::erase_if(parsed, [](const auto& entry) { return entry.first.expired(); });
        parsed.emplace(original.data, parseLibrary(original.data->bytes(), record.file->absolute));
    }
    return parsed.at(original.data);
}

std::map<QString, const ChainSet*> setsOf(const ChainLibrary& record, const Record& project) {
    std::map<QString, const ChainSet*> sets;
    for (const ChainSet* set : project.all<ChainSet>()) {
        if (EntrySettings::of(*set).library->name == record.name && set->targetsGame()) {
            sets.try_emplace(entryKeyOf(*set), set);
        }
    }
    return sets;
}

QString gameFileName(const ChainLibrary& record) {
    for (const char* suffix : {"Campaign", "Extra", "ExtraCampaign"}) {
        if (const QString name = QString(libraryName) + suffix;
            name.compare(QFileInfo(record.file->absolute).fileName(), Qt::CaseInsensitive) == 0) {
            return name;
        }
    }
    return libraryName;
}

bool isExtra(const ChainLibrary& record) {
    return gameFileName(record).contains("Extra");
}

QString stockFolderOf(const ChainLibrary& record) {
    const QString own = gameFolderOf(record.file->absolute);
    if (own.isEmpty() || !isExtra(record)) {
        return own.isEmpty() ? folderOf(game()) : own;
    }
    // In a collected project, a mod lies among copies of the game's files, as it did in the game.
    return isCollected(own) ? QDir::cleanPath(own + "/../..") : folderOf(game());
}

Origin originOf(const QString& path, const Library& library) {
    // A merge of two sets of changes can leave an array with the wrong count, so it must be parsed.
    return {path, library.archive.bytes(),
            [](const QByteArray& bytes) { return parseLibrary(bytes, {}).has_value(); }};
}

QString gameFolderOf(const QString& libraryPath) {
    const QFileInfo folder(QFileInfo(libraryPath).path());
    return folder.fileName().compare("Scripts", Qt::CaseInsensitive) == 0 ? folder.path()
                                                                          : QString();
}

QString stockModelOf(const ChainSet& set, const QString& libraryPath) {
    for (const QString& folder : {gameFolderOf(libraryPath), folderOf(game())}) {
        if (QString path = folder.isEmpty()
                               ? folder
                               : resolveIgnoringCase(folder, *EntrySettings::of(set).modelName);
            QFileInfo(path).isFile()) {
            return path;
        }
    }
    return {};
}

QString raceOf(const QString& key) {
    const QString belligerent = key.section('@', 1);
    return belligerent.startsWith("HARKBACKHOOD") || belligerent == "EMPIRE4" ? "Harkbackhood"
           : belligerent.startsWith("EMPIRE")                                 ? "Empire"
                                                                              : "";
}

} // namespace sandtable::perimeter
