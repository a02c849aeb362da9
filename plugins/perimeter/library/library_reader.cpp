#include "plugins/perimeter/library/library_reader.h"

#include "model/core/encoding.h"
#include "model/core/files.h"
#include "model/core/text.h"
#include "model/formats/import.h"
#include "model/games/game_folders.h"
#include "plugins/perimeter/chains/unit_role.h"
#include "plugins/perimeter/game.h"
#include "plugins/perimeter/library/attribute_mapping.h"
#include "plugins/perimeter/library/field_mapping.h"
#include "plugins/perimeter/library/library.h"
#include "plugins/perimeter/library/weapon_controller.h"
#include "plugins/perimeter/m3d/model_reader.h"

namespace sandtable::perimeter {
namespace {

/// Returns the path of the library in the folder's `Scripts`. Empty if there is none.
QString libraryIn(const QString& folder) {
    for (const char* suffix : {"", "Extra"}) {
        if (const QString path =
                resolveIgnoringCase(folder, QString("Scripts/") + libraryName + suffix);
            QFileInfo(path).isFile()) {
            return path;
        }
    }
    return {};
}

/// Reads a chain set, a group or a chain from its struct, with all its descendants.
Status readRecord(const Archive& archive, const Value& value, Record& record) {
    for (const FieldMapping& mapping : mappingsOf(record.type())) {
        const Result<std::optional<FieldValue>> read = mapping.read(archive, value);
        if (!read) {
            return Failure(read.error());
        }
        if (mapping.field) {
            mapping.field->set(record, *read);
        } else {
            record.name = fieldText(**read);
        }
    }
    const Value* list = record.type().childTypes.empty()
                            ? nullptr
                            : archive.field(&value, listNameOf(record.type()));
    for (const Value& item : list ? std::span(list->items) : std::span<const Value>()) {
        if (list->kind != Value::Kind::Array || item.kind != Value::Kind::Struct) {
            return failure(Text::tr("%1 should be a count and then structs; correct it")
                               .arg(listNameOf(record.type())),
                           {}, archive.lineOf(item.text.begin));
        }
        const std::shared_ptr<Record> child = record.type().childTypes.front()->create();
        if (Status read = readRecord(archive, item, *child); !read) {
            return read;
        }
        record.children.push_back(child);
    }
    return {};
}

Role roleOf(const Archive& archive, const Value& body) {
    const QString id = archive.string(archive.field(&body, "ClassID"));
    const QByteArrayView kind = archive[body.head];
    const auto is = [&](const char* name) { return kind.contains(QByteArrayView(name)); };
    if (is("AttributeBuilding")) {
        return id.endsWith("_CORE") || id.endsWith("_BUILDING_ENERGY") ? Role::Core
               : id.endsWith("_PLANT")                                 ? Role::Factory
                                                                       : Role::Building;
    }
    return is("AttributeLegionary") || is("AttributeProjectile") ? Role::Mobile
           : is("AttributeFrame")                                ? Role::Frame
           : is("AttributeCorridor")                             ? Role::Portal
                                                                 : Role::None;
}

/// Makes a model record for each combination of model file and race that the sets use.
class ModelFinder {
public:
    ModelFinder(QString libraryPath, Imported& imported)
        : m_libraryPath(std::move(libraryPath)), m_imported(imported) {}

    void assignModel(ChainSet& set) {
        const QString path = stockModelOf(set, m_libraryPath);
        if (path.isEmpty()) {
            return;
        }
        const QString race = raceOf(entryKeyOf(set));
        QString& name = m_names[{path, race}];
        if (name.isEmpty()) {
            const std::shared_ptr<ModelRecord> model = recordAsAuthored(path);
            if (!race.isEmpty()) {
                model->name += ' ' + race;
                model->textures.set(
                    {resolveIgnoringCase(gameFolderFor(path), m3d::mainFolder + race)});
            }
            while (std::ranges::count(m_imported.records, model->name, &Record::name) > 0) {
                model->name += '+';
            }
            name = model->name;
            m_imported.records.push_back(model);
        }
        set.model.set({name});
    }

private:
    /// Returns the library's own game folder if the model lies within it, and otherwise the game
    /// folder that the user has chosen.
    [[nodiscard]] QString gameFolderFor(const QString& model) const {
        const QString own = gameFolderOf(m_libraryPath);
        return !own.isEmpty() && model.startsWith(own + '/') ? own : folderOf(game());
    }

    QString m_libraryPath;
    Imported& m_imported;
    std::map<std::pair<QString, QString>, QString> m_names; ///< Record names, by path and race.
};

Result<Imported> readSets(const std::shared_ptr<ChainLibrary>& record, const Library& library) {
    const Archive& archive = library.archive;
    const QString& path = record->file->absolute;
    Imported imported{{record}, archive.warnings()};
    ModelFinder models(path, imported);
    std::vector<RecordPtr> sets;
    for (const Entry& entry : library.entries) {
        if (library.find(entry.key) != &entry || !isPrintable(entry.key)) {
            imported.problems.push_back(
                {.severity = Severity::Warning,
                 .message = Text::tr("%1 is repeated, and the game takes the first; this one stays "
                                     "in the file as it is")
                                .arg(entry.key),
                 .file = path,
                 .line = archive.lineOf(entry.element->text.begin)});
            continue;
        }
        const auto set = std::make_shared<ChainSet>();
        if (Status read = readRecord(archive, *entry.body, *set); !read) {
            read.error().file = path;
            return Failure(read.error());
        }
        readController(archive, *entry.body, *set);
        readAttributes(archive, *entry.body, *set);
        set->name = entry.key;
        EntrySettings::edit(*set).entry.set(entry.key);
        EntrySettings::edit(*set).library.set({record->name});
        UnitRole::edit(*set).role.set(roleOf(archive, *entry.body));
        models.assignModel(*set);
        sets.push_back(set);
    }
    std::ranges::move(sets, std::back_inserter(imported.records));
    return imported;
}

} // namespace

bool isLibrary(const QString& path, const QByteArray& head) {
    static const QRegularExpression start(
        R"(^(?:\x{FEFF}|\s|//.*\n|/\*[\s\S]*?\*/)*+AttributeLibrary\b)");
    return QFileInfo(path).isDir()
               ? !libraryIn(path).isEmpty()
               : start.match(QString::fromUtf8(withoutUtf16(head))).hasMatch() ||
                     QFileInfo(path).fileName().startsWith(libraryName);
}

Result<Imported> importLibrary(const QString& path, const ModelLoader& /*models*/) {
    const QString file =
        QFileInfo(path).isDir() && !libraryIn(path).isEmpty() ? libraryIn(path) : path;
    return readFile(file).and_then([&](const QByteArray& bytes) {
        const auto record = std::make_shared<ChainLibrary>();
        record->name = QFileInfo(file).fileName();
        record->file.set({file});
        record->original.set(BulkOf(FileCopy(withoutUtf16(bytes))));
        Result<Imported> imported = libraryOf(*record).and_then(
            [&](const LibraryPtr& library) { return readSets(record, *library); });
        if (imported && isUtf16(bytes)) {
            imported->problems.push_back(utf16Warning(bytes, file));
        }
        return imported;
    });
}

} // namespace sandtable::perimeter
