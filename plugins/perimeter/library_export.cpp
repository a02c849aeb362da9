#include "plugins/perimeter/library_export.h"

#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "plugins/perimeter/library_writer.h"
#include "plugins/perimeter/m3d/model_export.h"
#include "plugins/perimeter/m3d/model_reader.h"

namespace sandtable::perimeter {
namespace {

/// A library with the sets that go into it.
struct Shipment {
    ChainLibrary record;
    LibraryPtr library;
    std::map<QString, const ChainSet*> sets;
};

Result<std::vector<Shipment>> shipmentsOf(const ExportJob& job) {
    const Project& project = *job.battle->project;
    const auto isLeftOut = [&](const Record& record) {
        return job.only && !findRecord(record, job.only->id);
    };
    const ChainLibrary none;
    std::vector<const ChainLibrary*> records = project.all<ChainLibrary>();
    const auto* onlySet = dynamic_cast<const ChainSet*>(job.only);
    if (records.empty() || (onlySet && !onlySet->library.isSet())) {
        records = {&none};
    }
    std::vector<Shipment> shipments;
    for (const ChainLibrary* record : records) {
        std::map<QString, const ChainSet*> sets = setsOf(*record, project);
        std::erase_if(sets, [&](const auto& entry) {
            return isLeftOut(*record) && isLeftOut(*entry.second);
        });
        const Result<LibraryPtr> library = libraryOf(*record);
        if (!library) {
            return Failure(library.error());
        }
        if (!sets.empty() || (record != &none && !isLeftOut(*record))) {
            shipments.push_back({*record, *library, std::move(sets)});
        }
    }
    if (shipments.empty()) {
        return failure(
            Text::tr("there is no library, and no chain set with the game's timing, to export"));
    }
    return shipments;
}

void warnOfGaps(const ExportJob& job, const std::vector<Shipment>& shipments) {
    for (const ChainSet* set : job.battle->project->all<ChainSet>()) {
        const auto own = std::ranges::find_if(shipments, [&](const Shipment& each) {
            return each.sets.contains(set->key()) && each.sets.at(set->key()) == set;
        });
        if (own == shipments.end() && !job.only) {
            job.warn(
                Text::tr(
                    "%1 is left out; give it the game's timing, a library and an entry of its own")
                    .arg(set->name));
        } else if (own != shipments.end() && !own->library->nearest(set->key())) {
            job.warn(
                Text::tr("%1 has no entry to start from, so the game gives all its other fields "
                         "their defaults; import the game's library, and name an entry of it")
                    .arg(set->name));
        }
    }
}

/// Refuses a second file of one name, which would replace the first.
class Folder {
public:
    Folder(const QString& root, OutputFiles& output) : m_root(root), m_output(output) {}

    Status write(const QString& relative, const QByteArray& bytes) {
        const auto [earlier, isNew] = m_written.try_emplace(relative.toLower(), bytes);
        if (!isNew && earlier->second != bytes) {
            return failure(Text::tr("two different files would both be %1; export them one at a "
                                    "time, or give them different paths")
                               .arg(relative));
        }
        return isNew ? m_output.write(m_root.filePath(relative), bytes) : Status();
    }

private:
    QDir m_root;
    OutputFiles& m_output;
    std::map<QString, QByteArray> m_written;
};

/// Each shipment in turn, until one fails.
Status ship(const ExportJob& job, const std::function<Status(const Shipment&)>& write) {
    return shipmentsOf(job).and_then([&](const std::vector<Shipment>& shipments) {
        warnOfGaps(job, shipments);
        Status status;
        for (const Shipment& shipment : shipments) {
            status = status ? write(shipment) : status;
        }
        return status;
    });
}

/// A path of the library's, as a place in a mod.
Result<QString> placeInMod(const QString& gamePath) {
    const QString path = QDir::cleanPath(QString(gamePath).replace('\\', '/'));
    if (path.startsWith('/') || path.startsWith("..") || path.contains(':')) {
        return failure(Text::tr("the path %1 leads out of the game's folder; give one within it")
                           .arg(gamePath));
    }
    const QString main = m3d::mainFolder;
    return path.startsWith(main, Qt::CaseInsensitive) ? main + path.mid(main.size()) : path;
}

/// Gives the set the paths that its entry has, or else ones after the model's name.
void settlePaths(ChainSet& set, const Library& library, const ModelRecord& model, bool hasLogic) {
    const Entry* entry = library.nearest(set.key());
    const auto settle = [&](Setting<QString>& path, const char* field, const char* extension) {
        const QString own = library.archive.string(library.archive.field(
            library.archive.field(entry ? entry->body : nullptr, "modelData"), field));
        const QString madeUp =
            QString(m3d::mainFolder + m3d::fileStem(model.name) + extension).replace('/', '\\');
        path.set(!path->isEmpty() ? *path : !own.isEmpty() ? own : madeUp);
    };
    settle(set.modelName, "modelName", ".m3d");
    if (hasLogic) {
        settle(set.logicName, "logicName", ".l3d");
    }
}

/// Unless it is the game's own, untouched.
Status shipModel(ChainSet& set, const Shipment& shipment, const ExportJob& job, Folder& folder) {
    const ModelRecord* model = set.model->in(*job.battle->project);
    const QString game = gameFolderOf(shipment.record.file->absolute);
    const bool isMod = gameFileName(shipment.record).contains("Extra");
    if (!model || (model->children.empty() && !isMod && !game.isEmpty() &&
                   model->file->absolute == inAnyCase(game, *set.modelName))) {
        return {};
    }
    return m3d::filesOf(*model, job, std::nullopt).and_then([&](const m3d::ModelFiles& files) {
        settlePaths(set, *shipment.library, *model, !files.logic.isEmpty());
        return placeInMod(*set.modelName).and_then([&](const QString& path) {
            Status status = folder.write(path, files.model);
            if (status && !files.logic.isEmpty()) {
                status = placeInMod(*set.logicName).and_then([&](const QString& logic) {
                    return folder.write(logic, files.logic);
                });
            }
            for (const auto& [name, bytes] : files.textures) {
                status = status ? folder.write(QDir::cleanPath(QFileInfo(path).path() + '/' +
                                                               m3d::textureFolder + name),
                                               bytes)
                                : status;
            }
            return status;
        });
    });
}

Status shipChanges(const Shipment& shipment, const ExportJob& job, Folder& folder) {
    std::map<QString, ChainSet> settled;
    std::map<QString, const ChainSet*> sets;
    for (const auto& [key, set] : shipment.sets) {
        if (Status shipped = shipModel(settled[key] = *set, shipment, job, folder); !shipped) {
            return shipped;
        }
        sets[key] = &settled[key];
    }
    // All of an Extra file is a change to the game.
    const QString name = gameFileName(shipment.record);
    const QStringList written = shipment.record.written->split(' ');
    std::set<QString> others;
    for (const Entry& entry : shipment.library->entries) {
        if ((name.contains("Extra") || written.contains(entry.key)) &&
            (!job.only || sets.contains(entry.key))) {
            others.insert(entry.key);
        }
    }
    return changedEntries(*shipment.library, sets).and_then([&](const ChangedEntries& changed) {
        if (changed.empty() && others.empty()) {
            job.warn(Text::tr("no entry of %1 has changed, so the mod has none")
                         .arg(shipment.record.name));
            return Status();
        }
        return folder.write(QString("Scripts/%1Extra%2")
                                .arg(libraryName, name.endsWith("Campaign") ? "Campaign" : ""),
                            extraLibrary(*shipment.library, changed, others));
    });
}

Rewrite rewriteOf(const ChainLibrary& record, const Library& library,
                  const ChangedEntries& changed) {
    QStringList written = record.written->split(' ', Qt::SkipEmptyParts);
    for (const auto& [key, text] : changed) {
        written += written.contains(key) ? QStringList() : QStringList(key);
    }
    const QByteArray bytes = wholeLibrary(library, changed);
    return {record.file->absolute, library.archive.bytes(), bytes,
            [id = record.id, bytes, written](Record& project) {
                changeRecord(project, id, [&](Record& each) {
                    static_cast<ChainLibrary&>(each).original.set(BulkOf(FileCopy(bytes)));
                    static_cast<ChainLibrary&>(each).written.set(written.join(' '));
                });
            }};
}

} // namespace

Status exportLibraries(const ExportJob& job, OutputFiles& output) {
    Folder folder(job.target, output);
    return ship(job, [&](const Shipment& shipment) {
        return changedEntries(*shipment.library, shipment.sets)
            .and_then([&](const ChangedEntries& changed) {
                return folder.write("Scripts/" + gameFileName(shipment.record),
                                    wholeLibrary(*shipment.library, changed));
            });
    });
}

Result<std::vector<Rewrite>> rewritesOf(const Record& project) {
    std::vector<Rewrite> rewrites;
    for (const ChainLibrary* record : project.all<ChainLibrary>()) {
        const Status added =
            record->file->absolute.isEmpty()
                ? Status()
                : libraryOf(*record).and_then([&](const LibraryPtr& library) {
                      return changedEntries(*library, setsOf(*record, project))
                          .map([&](const ChangedEntries& changed) {
                              rewrites.push_back(rewriteOf(*record, *library, changed));
                          });
                  });
        if (!added) {
            return Failure(added.error());
        }
    }
    if (rewrites.empty()) {
        return failure(Text::tr("the chain sets came from no library; open the game's "
                                "AttributeLibrary, or export them"));
    }
    return rewrites;
}

const RecordType& ModOptions::recordType() {
    static const RecordType type{
        .element = "perimeter-mod",
        .label = Text::tr("Mod options"),
        .create = createRecord<ModOptions>,
        .fields = {field(
                       &ModOptions::title,
                       {.key = "name",
                        .label = Text::tr("Name"),
                        .help = Text::tr("The mod's name. Mods load in alphabetical order of it."),
                        .whenUnset = Text::tr("The folder's"),
                        .isTyped = true}),
                   field(&ModOptions::version, {.key = "version",
                                                .label = Text::tr("Version"),
                                                .help = Text::tr("The mod's version."),
                                                .isTyped = true})},
        .single = true};
    return type;
}

Status exportMod(const ExportJob& job, OutputFiles& output) {
    const auto& options = static_cast<const ModOptions&>(*job.options);
    const QString title = options.title->isEmpty() ? QDir(job.target).dirName() : *options.title;
    const QString ini = QString("[Mod]\r\nname=%1\r\nversion=%2\r\n")
                            .arg(title.simplified(), options.version->simplified());
    Folder folder(job.target, output);
    // One that is there may have a description and more, which would be lost.
    const bool keepsIni =
        QDir(job.target).exists("mod.ini") && !options.title.isSet() && !options.version.isSet();
    return (keepsIni ? Status() : folder.write("mod.ini", ini.toUtf8())).and_then([&] {
        return ship(job,
                    [&](const Shipment& shipment) { return shipChanges(shipment, job, folder); });
    });
}

} // namespace sandtable::perimeter
