#include "plugins/perimeter/export/mod_export.h"

#include "model/core/encoding.h"
#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "model/formats/import.h"
#include "model/formats/text_merge.h"
#include "plugins/perimeter/export/library_export.h"
#include "plugins/perimeter/library/library_writer.h"
#include "plugins/perimeter/m3d/model_export.h"
#include "plugins/perimeter/m3d/model_reader.h"
#include "plugins/perimeter/mod_paths.h"

namespace sandtable::perimeter {
namespace {

/// Converts a path from a library entry to a path within a mod. Fails if it leads outside.
Result<QString> pathInMod(const QString& gamePath) {
    const QString path = QDir::cleanPath(QString(gamePath).replace('\\', '/'));
    if (path.startsWith('/') || path.startsWith("..") || path.contains(':')) {
        return failure(Text::tr("the path %1 leads out of the game's folder; give one within it")
                           .arg(gamePath));
    }
    const QString main = m3d::mainFolder;
    return path.startsWith(main, Qt::CaseInsensitive) ? main + path.mid(main.size()) : path;
}

/// Fills in the set's model and logic paths from its entry. The set gets a new path if it has none,
/// or if it would share the entry's path with a set that uses a different model.
void assignPaths(ChainSet& set, const Library& library, const Project& project, bool hasLogic) {
    const Entry* entry = library.originOf(set);
    const ModelRecord& model = *set.model->in(project);
    const auto assignPath = [&](Setting<QString> EntrySettings::*member, const char* field,
                                const char* extension) {
        const QString own = library.archive.string(library.archive.field(
            library.archive.field(entry ? entry->body : nullptr, "modelData"), field));
        Setting<QString>& setting = EntrySettings::edit(set).*member;
        const QString path = setting->isEmpty() ? own : *setting;
        const bool isShared =
            path == own && std::ranges::any_of(project.all<ChainSet>(), [&](const ChainSet* other) {
                const ModelRecord* otherModel = other->model->in(project);
                return other->id != set.id &&
                       (EntrySettings::of(*other).*member)->compare(path, Qt::CaseInsensitive) ==
                           0 &&
                       (!otherModel || otherModel->file->absolute != model.file->absolute);
            });
        const QString stem =
            m3d::fileStem(isShared ? model.name + '_' + entryKeyOf(set) : model.name);
        setting.set(isShared || path.isEmpty()
                        ? QString(m3d::mainFolder + stem + extension).replace('/', '\\')
                        : path);
    };
    assignPath(&EntrySettings::modelName, "modelName", ".m3d");
    if (hasLogic) {
        assignPath(&EntrySettings::logicName, "logicName", ".l3d");
    }
}

/// Whether the model record is still as importing the game's library made it.
bool isGamesOwn(const ModelRecord& model, const ChainSet& set, const QString& game) {
    const std::shared_ptr<ModelRecord> stock =
        recordAsAuthored(resolveIgnoringCase(game, *EntrySettings::of(set).modelName));
    stock->name = model.name;
    stock->height = model.height;
    stock->textures =
        model.textures->absolute.startsWith(game + '/') ? model.textures : stock->textures;
    return !game.isEmpty() && sameContent(model, *stock);
}

/// Returns a texture's path in the mod: in the race's folder, or in `Textures` beside the model.
/// The game looks in the race's folder first, and a mod may not have a `Textures` folder beside a
/// model that lies deeper than the main folder.
QString texturePath(const QString& name, const QString& modelPath, const ChainSet& set,
                    const ModelRecord& model, const QString& game) {
    if (name.contains('/')) {
        return m3d::mainFolder + name;
    }
    const QString race = raceOf(entryKeyOf(set));
    const QString ofRace = m3d::mainFolder + (race.isEmpty() ? "Exodus" : race) + '/' + name;
    const QString beside =
        QDir::cleanPath(QFileInfo(modelPath).path() + '/' + m3d::textureFolder + name);
    return model.textures.isSet() || (!isAllowedInMod(beside) && isAllowedInMod(ofRace)) ||
                   (!game.isEmpty() && QFileInfo::exists(resolveIgnoringCase(game, ofRace)))
               ? ofRace
               : beside;
}

/// Writes the set's model, logic model and textures, unless the model is an unchanged stock one.
Status writeModelOf(ChainSet& set, const LibraryExport& exported, const ExportJob& job,
                    ExportFolder& folder) {
    const ModelRecord* model = set.model->in(*job.battle->project);
    const QString game = stockFolderOf(exported.record);
    if (!model || isGamesOwn(*model, set, game)) {
        return {};
    }
    const m3d::TextureType type = *static_cast<const ModOptions&>(*job.options).textureType;
    return m3d::filesOf(*model, job, std::nullopt, type)
        .and_then([&](const m3d::ModelFiles& files) {
            if (!EntrySettings::of(set).isOwnHologram.isSet() &&
                !m3d::isModel(model->file->absolute, headOf(model->file->absolute))) {
                EntrySettings::edit(set).isOwnHologram.set(true);
            }
            assignPaths(set, *exported.library, *job.battle->project, !files.logic.isEmpty());
            return pathInMod(*EntrySettings::of(set).modelName).and_then([&](const QString& path) {
                Status status = folder.write(path, files.model);
                if (status && !files.logic.isEmpty()) {
                    status = pathInMod(*EntrySettings::of(set).logicName)
                                 .and_then([&](const QString& logic) {
                                     return folder.write(logic, files.logic);
                                 });
                }
                for (const auto& [name, bytes] : files.textures) {
                    status = status
                                 ? folder.write(texturePath(name, path, set, *model, game), bytes)
                                 : status;
                }
                return status;
            });
        });
}

/// The contents of one of the mod's Extra files: `entries`, written in the layout of `library`.
struct Extra {
    LibraryPtr library;
    ChangedEntries entries;
    Origin origin{}; ///< Set only if the Extra file itself was imported.
};

/// Merges into each changed entry the edits made to the game's library file since the import,
/// because a mod's entry replaces the game's entirely. The mod's changes win any conflict.
void addEditsOnDisk(const LibraryExport& exported, ChangedEntries& changed) {
    const Library& imported = *exported.library;
    const QByteArray onDisk = withoutUtf16(readFile(exported.record.file->absolute).value_or(""));
    if (onDisk == imported.archive.bytes()) {
        return;
    }
    const LibraryPtr edited = parseLibrary(onDisk, {}).value_or(nullptr);
    for (auto& [key, text] : changed) {
        const Entry* before = imported.find(key);
        if (const Entry* now = edited ? edited->find(key) : nullptr; before && now) {
            ChangedEntries merged{
                {key,
                 mergeTexts(imported.archive[before->element->text].toByteArray(), text,
                            edited->archive[now->element->text].toByteArray(), MergeWinner::Ours)
                     .bytes}};
            text = parseLibrary(extraLibrary(imported, merged), {}) ? merged[key] : text;
        }
    }
}

/// Writes the models of one library's sets, and adds its changed entries to `extras`, which is
/// keyed by path within the mod.
Status exportChanges(const LibraryExport& exported, const ExportJob& job, ExportFolder& folder,
                     std::map<QString, Extra>& extras) {
    std::map<QString, ChainSet> setsWithPaths;
    std::map<QString, const ChainSet*> sets;
    for (const auto& [key, set] : exported.sets) {
        if (Status status = writeModelOf(setsWithPaths[key] = *set, exported, job, folder);
            !status) {
            return status;
        }
        sets[key] = &setsWithPaths[key];
    }
    const QString name = gameFileName(exported.record);
    const QStringList written = exported.record.written->split(' ');
    const Library& library = *exported.library;
    return changedEntries(library, exported.stock.get(), sets).map([&](ChangedEntries changed) {
        // Every entry of an Extra file is a change to the game, and overrides the same entry from
        // another library.
        const bool isExtra = perimeter::isExtra(exported.record);
        for (const Entry& entry : library.entries) {
            if ((isExtra || written.contains(entry.key)) &&
                (!job.only || sets.contains(entry.key))) {
                changed.try_emplace(entry.key, library.archive[entry.element->text].toByteArray());
            }
        }
        Extra& extra = extras[QString("Scripts/%1Extra%2")
                                  .arg(libraryName, name.endsWith("Campaign") ? "Campaign" : "")];
        extra.library = isExtra || !extra.library ? exported.library : extra.library;
        if (isExtra) {
            std::swap(extra.entries, changed);
            extra.origin = originOf(exported.record.file->absolute, library);
        } else {
            addEditsOnDisk(exported, changed);
        }
        extra.entries.merge(changed);
    });
}

/// Writes an Extra file. A file without entries is written only to replace an earlier export's.
Status writeExtra(const QString& path, const Extra& extra, const ExportJob& job,
                  ExportFolder& folder) {
    if (extra.entries.empty()) {
        job.warn(Text::tr("no entry of the library has changed, so the mod has none"));
    }
    return extra.entries.empty() && !QDir(job.target).exists(path)
               ? Status()
               : folder.write(path, extraLibrary(*extra.library, extra.entries), extra.origin);
}

} // namespace

const RecordType& ModOptions::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "perimeter-mod",
            .label = Text::tr("Mod options"),
            .create = createRecord<ModOptions>,
            .fields = {field(
                           &ModOptions::title,
                           {.key = "name",
                            .label = Text::tr("Name"),
                            .help = Text::tr(
                                "The mod's name. Mods load in alphabetical order of their names."),
                            .whenUnset = Text::tr("The folder's"),
                            .isFreeText = true}),
                       field(&ModOptions::version, {.key = "version",
                                                    .label = Text::tr("Version"),
                                                    .help = Text::tr("The mod's version."),
                                                    .isFreeText = true}),
                       TextureChoice::textureField()},
            .single = true};
    });
}

Status exportMod(const ExportJob& job, OutputFiles& output) {
    const auto& options = static_cast<const ModOptions&>(*job.options);
    const QString title = options.title->isEmpty() ? QDir(job.target).dirName() : *options.title;
    const QString ini = QString("[Mod]\r\nname=%1\r\nversion=%2\r\n")
                            .arg(title.simplified(), options.version->simplified());
    if (QDir(job.target).dirName().compare("publish", Qt::CaseInsensitive) == 0) {
        return failure(Text::tr("the game never loads a mod named publish; choose another name"));
    }
    if (const QStringList disallowed = disallowedFilesIn(job.target); !disallowed.isEmpty()) {
        job.warn(Text::tr("the game disables the mod until these files are moved out of it: %1")
                     .arg(disallowed.mid(0, 6).join(", ") + (disallowed.size() > 6 ? "…" : "")));
    }
    ExportFolder folder(job.target, true, output);
    // An existing mod.ini may have a description and other keys, which overwriting would lose.
    const Result<QByteArray> iniThere =
        readFileAllowingEmpty(resolveIgnoringCase(job.target, "mod.ini"));
    const bool keepsIni =
        iniThere && *iniThere != ini.toUtf8() && !options.title.isSet() && !options.version.isSet();
    std::map<QString, Extra> extras;
    Status status = (keepsIni ? Status() : folder.write("mod.ini", ini.toUtf8())).and_then([&] {
        return forEachLibraryExport(job, [&](const LibraryExport& exported) {
            return exportChanges(exported, job, folder, extras);
        });
    });
    for (const auto& [path, extra] : extras) {
        status = status ? writeExtra(path, extra, job, folder) : status;
    }
    return status;
}

} // namespace sandtable::perimeter
