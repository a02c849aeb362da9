#include "plugins/rrs/importer.h"

#include "model/core/text.h"
#include "model/curves/curve_set.h"
#include "model/games/game_folders.h"
#include "plugins/rrs/config_reader.h"
#include "plugins/rrs/curve_set_origin.h"
#include "plugins/rrs/element_names.h"
#include "plugins/rrs/game.h"
#include "plugins/rrs/game_paths.h"
#include "plugins/rrs/vehicle_config.h"
#include "plugins/rrs/vehicle_settings.h"

namespace sandtable::rrs {
namespace {

using SetPtr = std::shared_ptr<CurveSet>;

QFileInfoList configsIn(const QDir& folder) {
    return folder.entryInfoList({"*.xml"}, QDir::Files, QDir::Name);
}

bool isConfig(const QString& path) {
    constexpr qint64 longest = 1 << 20; // Far above any real config's size, yet quick to read.
    return QFileInfo(path).size() < longest &&
           Markup(readFile(path).value_or(QByteArray())).root.name == rootName;
}

bool holdsConfigs(const QString& folder) {
    return std::ranges::any_of(configsIn(folder),
                               [](const QFileInfo& file) { return isConfig(file.filePath()); });
}

/// Returns the folder itself if it holds configs. Otherwise returns the subfolders that do, from
/// its `data/animations` if it has one.
QStringList animationFolders(const QString& path) {
    if (holdsConfigs(path)) {
        return {path};
    }
    const QDir inGame(resolveIgnoringCase(path, "data/animations"));
    QStringList folders;
    for (const QFileInfo& each :
         (inGame.exists() ? inGame : QDir(path))
             .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        if (holdsConfigs(each.filePath())) {
            folders << each.filePath();
        }
    }
    return folders;
}

/// Returns whether the curve uses a feature that only the Current engine reads.
bool isCurrent(const Curve* curve) {
    const bool isCurrentMaterial =
        *curve->kind == CurveType::Material &&
        (curve->color.isSet() || curve->signal2.isSet() || curve->all<KeyPoint>().empty());
    const bool isClip =
        *curve->kind == CurveType::Model && curve->duration.isSet() && !curve->seconds.isSet();
    return isCurrentMaterial || isClip ||
           (plays(Engine::Current, *curve->kind) && !plays(Engine::Legacy, *curve->kind));
}

Diagnostic warning(const QString& message, const QString& file, int line = 0) {
    return {.severity = Severity::Warning, .message = message, .file = file, .line = line};
}

/// Reads the files as a curve set. `origin` is complete except for its animations, which are added
/// here.
SetPtr readSet(const QDir& folder, const QFileInfoList& files, CurveSetOrigin origin,
               Diagnostics& problems) {
    auto set = std::make_shared<CurveSet>();
    set->name = folder.dirName();
    SetFiles::edit(*set).folder.set({folder.absolutePath()});
    for (const QFileInfo& file : files) {
        const Result<QByteArray> bytes = readFileAllowingEmpty(file.filePath());
        if (!bytes || !isPrintable(file.fileName())) {
            problems.push_back(
                warning(Text::tr("it is left out, since %1")
                            .arg(bytes ? Text::tr("its name holds a control character")
                                       : bytes.error().message),
                        file.filePath()));
        } else {
            set->children.push_back(importCurve(file.completeBaseName(), *bytes));
            origin.animations[file.fileName()] = *bytes;
        }
    }
    origin.storeIn(*set);
    set->engine.set(std::ranges::any_of(set->all<Curve>(), isCurrent) ? Engine::Current
                                                                      : Engine::Legacy);
    return set;
}

/// Imports the models and animation folders that a vehicle's config names.
class VehicleReader {
public:
    VehicleReader(const QString& path, const Markup& markup)
        : m_path(path), m_markup(markup), m_root(QFileInfo(path).dir()) {
        // Find the game's root. A config lies in cfg/vehicles/NAME, unless it has been copied
        // elsewhere.
        QDir above = m_root;
        for (int level = 0;
             level < 4 && !QFileInfo(resolveIgnoringCase(m_root, "data")).isDir() && above.cdUp();
             ++level) {
            m_root = above;
        }
    }

    Imported read() {
        const Element none;
        const Element& vehicle =
            m_markup.root.child("Vehicle") ? *m_markup.root.child("Vehicle") : none;
        for (const Element* model : m_markup.root.all("Model")) {
            add(model->child("ModelName"), model->child("AnimationsConfigDir"),
                model->child("ModelShift"), nullptr, Engine::Current);
        }
        if (m_imported.records.empty() && m_sets.empty()) {
            for (const ModelTags& tags : {bodyTags, cabTags}) {
                const Element* model = vehicle.child(tags.model);
                const bool isGltf =
                    model && m_markup.decodedText(*model).contains(".gl", Qt::CaseInsensitive);
                add(model, vehicle.child("AnimationsConfigDir"), vehicle.child(tags.shift),
                    isGltf ? nullptr : vehicle.child(tags.livery),
                    isGltf ? Engine::Current : Engine::Legacy);
            }
        }
        m_imported.records.insert(m_imported.records.end(), m_sets.begin(), m_sets.end());
        return m_imported;
    }

private:
    /// Returns the path of a file or folder under the config's root, or else in the installed game.
    /// If neither has it, returns the path under the config's root.
    [[nodiscard]] QString pathOf(const QString& folder, const QString& name) const {
        const QString own = resolveIgnoringCase(m_root, folder + '/' + name);
        const QString stock = folderOf(game()).isEmpty()
                                  ? own
                                  : resolveIgnoringCase(folderOf(game()), folder + '/' + name);
        return QFileInfo::exists(own) || !QFileInfo::exists(stock) ? own : stock;
    }

    /// Returns `pathOf` the name, or warns and returns an empty string if nothing exists there.
    QString locate(const QString& folder, const QString& name, const Element* element) {
        QString path = pathOf(folder, name);
        if (QFileInfo::exists(path)) {
            return path;
        }
        Diagnostic missing =
            warning(Text::tr("%1/%2 is not in the game's folder").arg(folder, name), m_path,
                    element ? m_markup.lineOf(*element) : 0);
        missing.missingFile = path;
        appendNew(m_imported.problems, {missing});
        return {};
    }

    void add(const Element* model, const Element* animations, const Element* shift,
             const Element* livery, Engine engine) {
        if (!model || m_markup.decodedText(*model).isEmpty()) {
            return;
        }
        const bool isThere = !locate(modelsFolder, m_markup.decodedText(*model), model).isEmpty();
        const QString folderName = animations                 ? m_markup.decodedText(*animations)
                                   : engine == Engine::Legacy ? QFileInfo(m_path).completeBaseName()
                                                              : QString();
        const QString folder =
            folderName.isEmpty() ? QString() : locate(animationsFolder, folderName, animations);
        // A missing model keeps its place in the set, or the next model would be mistaken for it.
        const QString name = isThere || !folder.isEmpty() ? addModel(*model, livery) : QString();
        if (folder.isEmpty()) {
            return;
        }
        CurveSet& set = setOf(folder, engine);
        const auto place = [&](auto& holder) {
            holder.model.set({name});
            if (shiftIn(shift) != glm::dvec3(0)) {
                ModelShift::edit(holder).shift.set(shiftIn(shift));
            }
        };
        if (!set.model.isSet()) {
            place(set);
        } else {
            auto further = std::make_shared<FurtherModel>();
            place(*further);
            set.children.push_back(further);
        }
    }

    /// Adds a record that shows the model as the game does, with nothing guessed or moved. Returns
    /// the record's name.
    QString addModel(const Element& element, const Element* livery) {
        const QString path = pathOf(modelsFolder, m_markup.decodedText(element));
        auto model = std::make_shared<ModelRecord>();
        model->name = QFileInfo(path).completeBaseName();
        while (std::ranges::count(m_imported.records, model->name, &Record::name) > 0) {
            model->name += '+';
        }
        model->file.set({path});
        if (livery && !m_markup.decodedText(*livery).isEmpty()) {
            if (const QString folder = pathOf(modelsFolder, m_markup.decodedText(*livery));
                QFileInfo(folder).isDir()) {
                model->textures.set({folder});
            }
        }
        model->up.set(Axis::PlusY);
        model->facing.set(Axis::MinusZ);
        model->grounded.set(false);
        model->inPlace.set(false);
        m_imported.records.push_back(model);
        return model->name;
    }

    CurveSet& setOf(const QString& folder, Engine engine) {
        for (const SetPtr& set : m_sets) {
            if (SetFiles::of(*set).folder->absolute == folder) {
                return *set;
            }
        }
        m_sets.push_back(readSet(folder, configsIn(folder),
                                 {.isWholeFolder = true,
                                  .configName = QFileInfo(m_path).fileName(),
                                  .config = m_markup.encode(m_markup.text)},
                                 m_imported.problems));
        m_sets.back()->engine.set(engine);
        VehicleSettings& settings = VehicleSettings::edit(*m_sets.back());
        settings.vehicle.set(QFileInfo(m_path).completeBaseName());
        settings.config.set({m_path});
        if (m_sets.size() == 1) { // Otherwise the sets would overwrite each other's values.
            readVehicle(m_markup, *m_sets.back());
        }
        return *m_sets.back();
    }

    QString m_path;
    const Markup& m_markup;
    QDir m_root;
    Imported m_imported;
    std::vector<SetPtr> m_sets;
};

Result<Imported> importVehicle(const QString& path, const Markup& markup) {
    const Imported imported = VehicleReader(path, markup).read();
    if (!imported.records.empty()) {
        return imported;
    }
    return imported.problems.empty()
               ? failure(Text::tr("the vehicle names no model, so there is nothing to open"), path)
               : failure(imported.problems.front().message +
                             Text::tr("; open the config where it lies in the game"),
                         path, imported.problems.front().line);
}

} // namespace

bool isImportable(const QString& path, const QByteArray& head) {
    return QFileInfo(path).isDir() ? !animationFolders(path).isEmpty()
                                   : head.contains('<') && isConfig(path);
}

Result<Imported> importRecords(const QString& path, const ModelLoader& /*models*/) {
    Imported imported;
    if (const QFileInfo file(path); !file.isDir()) {
        return readFile(path).and_then([&](const QByteArray& bytes) -> Result<Imported> {
            const Markup markup(bytes);
            if (markup.root.child("Vehicle") || markup.root.child("Model")) {
                return importVehicle(path, markup);
            }
            imported.records = {readSet(file.dir(), {file}, {}, imported.problems)};
            return imported;
        });
    }
    for (const QString& folder : animationFolders(path)) {
        imported.records.push_back(
            readSet(folder, configsIn(folder), {.isWholeFolder = true}, imported.problems));
    }
    if (imported.records.empty()) {
        return failure(
            Text::tr("the folder holds no animation's XML; choose one in data/animations"), path);
    }
    return imported;
}

RecordPtr joinSets(const Record& present, const Record& imported) {
    const auto set = std::make_shared<CurveSet>(dynamic_cast<const CurveSet&>(present));
    Result<CurveSetOrigin> origin = CurveSetOrigin::of(*set);
    const Result<CurveSetOrigin> added =
        CurveSetOrigin::of(dynamic_cast<const CurveSet&>(imported));
    if (!origin || !added || added->isWholeFolder || imported.children.size() != 1 ||
        SetFiles::of(present).folder->absolute != SetFiles::of(imported).folder->absolute ||
        std::ranges::any_of(present.all<Curve>(), [&](const Curve* curve) {
            return curve->name.compare(imported.children.front()->name, Qt::CaseInsensitive) == 0;
        })) {
        return nullptr;
    }
    set->children.push_back(imported.children.front());
    origin->animations.insert(added->animations);
    origin->storeIn(*set);

    return set;
}

} // namespace sandtable::rrs
