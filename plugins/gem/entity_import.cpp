#include "plugins/gem/entity_import.h"

#include "model/core/encoding.h"
#include "model/formats/import.h"
#include "model/games/game_folders.h"
#include "plugins/gem/definition.h"
#include "plugins/gem/entity_origin.h"
#include "plugins/gem/game.h"
#include "plugins/gem/model_entity.h"
#include "plugins/gem/model_reader.h"
#include "plugins/gem/references.h"
#include "plugins/gem/soldier.h"

#include <map>

namespace sandtable::gem {
namespace {

/// Returns the definition file that a path means. For a folder, this is the `.def` named after the
/// folder, or else the `.def` of the only entity in the folder, as in an add-on.
QString definitionIn(const QString& path) {
    const auto ownOf = [](const QDir& folder) {
        return resolveIgnoringCase(folder, folder.dirName() + ".def");
    };
    if (!QFileInfo(path).isDir()) {
        return path;
    }
    QStringList inner;
    for (const QFileInfo& folder : QDir(path).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        inner << ownOf(folder.filePath());
    }
    inner.removeIf([](const QString& file) { return !QFileInfo::exists(file); });
    return inner.size() == 1 && !QFileInfo::exists(ownOf(path)) ? inner.front() : ownOf(path);
}

class Importer {
public:
    Importer(const QString& path, const EntityIndex* index)
        : m_root(resourceRootOf(path)), m_index(index) {}

    /// Imports the entity at `path`. A stock part is shown in the editor, but an export only names
    /// it.
    Result<RecordPtr> add(const QString& path, bool isStock = false) {
        return Definition::read(EntityFiles(path))
            .map([&](const std::shared_ptr<Definition>& entity) -> RecordPtr {
                if (const std::optional<ModelEntity> settings =
                        m_frames.isEmpty() ? ModelEntity::in(*entity) : std::nullopt) {
                    return addAsModel(*entity, *settings, path);
                }
                const std::shared_ptr<Record> record = entity->record();
                record->name = QFileInfo(path).completeBaseName();
                m_entities[record->name.toLower()] = record;
                appendNew(imported.problems, entity->warnings);
                EntityOrigin& origin = EntityOrigin::edit(*record);
                origin.file.set({path});
                origin.original.set(BulkOf(FileCopy(entity->files.bytes())));
                dynamic_cast<Entity&>(*record).model = modelOf(*entity);
                if (auto* part = dynamic_cast<Part*>(record.get())) {
                    part->wreck = wreckAt(find(part->name + "_x"));
                    if (isStock) {
                        part->isStock.set(true);
                    }
                }
                m_frames << path;
                for (RecordPtr& child : record->children) {
                    child = dynamic_cast<const Slot*>(child.get()) ? withResolvedVariants(*child)
                                                                   : child;
                }
                m_frames.removeLast();
                return imported.records.emplace_back(record);
            });
    }

    Imported imported;

private:
    /// Imports a vehicle, a soldier or a weapon as the record of its model.
    RecordPtr addAsModel(const Definition& entity, ModelEntity settings, const QString& path) {
        const std::shared_ptr<ModelRecord> record = recordAsAuthored(entity.model.source->path);
        record->name = QFileInfo(path).completeBaseName();
        m_models[path] = record->name;
        for (const char* suffix : {"_xx", "_x"}) {
            if (*settings.role == EntityRole::Vehicle && !settings.wreck.isSet()) {
                const QString near = vehicleWreckOf(path, suffix);
                settings.wreck = wreckAt(near.isEmpty() ? find(record->name + suffix) : near);
            }
        }
        appendNew(imported.problems, entity.warnings);
        addBoneRoles(*record, entity.skeleton.names());
        ModelEntity::edit(*record) = settings;
        EntityOrigin::edit(*record).file.set({path});
        EntityOrigin::edit(*record).original.set(BulkOf(FileCopy(entity.files.bytes())));
        return imported.records.emplace_back(record);
    }

    Setting<Reference<ModelRecord>> modelOf(const Definition& entity) {
        Setting<Reference<ModelRecord>> reference;
        if (entity.skeleton.hasMeshes()) {
            QString& name = m_models[entity.model.source->path];
            if (name.isEmpty()) {
                const std::shared_ptr<ModelRecord> model =
                    recordAsAuthored(entity.model.source->path);
                while (std::ranges::any_of(
                    m_models, [&](const auto& other) { return other.second == model->name; })) {
                    model->name += '+';
                }
                name = imported.records.emplace_back(model)->name;
            }
            reference.set({name});
        }
        return reference;
    }

    Setting<Reference<ModelRecord>> wreckAt(const QString& path) {
        const Result<std::shared_ptr<Definition>> wreck =
            path.isEmpty() ? nullptr : Definition::read(EntityFiles(path));
        if (!wreck) {
            imported.problems.emplace_back(wreck.error()).severity = Severity::Warning;
        } else if (*wreck) {
            appendNew(imported.problems, (*wreck)->warnings);
        }
        return wreck && *wreck ? modelOf(**wreck) : Setting<Reference<ModelRecord>>();
    }

    RecordPtr withResolvedVariants(const Record& slot) {
        const std::shared_ptr<Record> copy = slot.clone();
        for (RecordPtr& child : copy->children) {
            const QString name = static_cast<const Variant&>(*child).part->name;
            if (name.isEmpty()) {
                continue;
            }
            const RecordPtr entity = entityNamed(name);
            const auto variant = std::make_shared<Variant>();
            dynamic_cast<const Part*>(entity.get()) ? variant->part.set({entity->name})
                                                    : variant->structure.set({entity->name});
            child = variant;
        }
        return copy;
    }

    RecordPtr entityNamed(const QString& name) {
        const auto report = [&](Severity severity, const QString& message) {
            const QByteArray text = withoutUtf16(readFile(m_frames.back()).value_or(QByteArray()));
            imported.problems.push_back(
                {.severity = severity,
                 .message = message.arg(name),
                 .file = m_frames.back(),
                 .line =
                     static_cast<int>(text.left(text.lastIndexOf(quoted(name)) + 1).count('\n')) +
                     1});
        };
        if (const auto known = m_entities.find(name.toLower()); known != m_entities.end()) {
            if (m_frames.contains(EntityOrigin::of(*known->second).file->absolute)) {
                report(Severity::Error,
                       Text::tr("the structure %1 is placed within itself; take that place out"));
            }
            return known->second;
        }
        if (const QString path = find(name); path.isEmpty()) {
            report(Severity::Warning, Text::tr("the entity %1 was not found, so it is taken for "
                                               "one of the game's own and shown as a box"));
        } else if (m_frames.size() > mostLevels) {
            report(Severity::Error,
                   Text::tr("the structure %1 lies deeper than the limit of 64 levels"));
        } else if (const Result<RecordPtr> record = add(path, resourceRootOf(path) != m_root)) {
            return *record;
        } else {
            imported.problems.push_back(record.error());
        }
        const auto stock = std::make_shared<Part>();
        stock->name = name;
        stock->isStock.set(true);
        return imported.records.emplace_back(m_entities[name.toLower()] = stock);
    }

    /// Returns the path of the named entity's `.def`, or an empty string. Looks in the usual
    /// folders near the enclosing frames, then anywhere under the resource root, and then in the
    /// game.
    QString find(const QString& name) {
        if (!isSafeBaseName(name)) {
            return {};
        }
        // Looking in a folder is dear in a large mod, and needless for a name that it has at most
        // once.
        const bool isPlain = m_index && !m_ownIndex && m_index->pathsOf(name).size() < 2;
        for (const QString& frame : isPlain ? QStringList() : m_frames) {
            for (const QString& folder :
                 {name, "../x/" + QFileInfo(frame).completeBaseName() + "_x/" + name, "../" + name,
                  QString(".")}) {
                if (QString path = QDir::cleanPath(
                        resolveIgnoringCase(QFileInfo(frame).dir(), folder + '/' + name + ".def"));
                    QFileInfo(path).isFile()) {
                    return path;
                }
            }
        }
        if (!m_index) {
            m_index = &m_ownIndex.emplace(m_root.isEmpty() ? QString()
                                                           : resolveIgnoringCase(m_root, "entity"));
        }
        const QStringList paths = m_index->pathsOf(name);
        return paths.isEmpty() ? stockFileNamed(game(), name + ".def") : paths.front();
    }

    QString m_root;
    /// The paths of the definitions that are being imported, outermost first.
    QStringList m_frames;
    std::map<QString, RecordPtr> m_entities; ///< By name in lower case.
    std::map<QString, QString> m_models;     ///< The names of the model records, by path.
    const EntityIndex*
        m_index; ///< The one that was given, or else `m_ownIndex` from its first use.
    std::optional<EntityIndex> m_ownIndex;
};

} // namespace

bool isEntity(const QString& path, const QByteArray& /*head*/) {
    const QFileInfo file(definitionIn(path));
    return file.isFile() && QStringList{"def", "inc"}.contains(file.suffix(), Qt::CaseInsensitive);
}

Result<Imported> importEntity(const QString& path, const EntityIndex* index) {
    Importer importer(definitionIn(path), index);
    return importer.add(definitionIn(path)).map([&](const RecordPtr&) {
        return std::move(importer.imported);
    });
}

} // namespace sandtable::gem
