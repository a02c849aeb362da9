#include "plugins/rrs/addon_export.h"

#include "model/animation/pose.h"
#include "model/animation/rig.h"
#include "model/core/folders.h"
#include "model/core/text.h"
#include "model/curves/vehicle.h"
#include "model/formats/export.h"
#include "plugins/rrs/cab_controls.h"
#include "plugins/rrs/curve_set_origin.h"
#include "plugins/rrs/exporter.h"
#include "plugins/rrs/game_model.h"
#include "plugins/rrs/game_paths.h"
#include "plugins/rrs/modules.h"
#include "plugins/rrs/signal_header.h"
#include "plugins/rrs/trains.h"
#include "plugins/rrs/vehicle_config.h"
#include "plugins/rrs/vehicle_settings.h"

namespace sandtable::rrs {
namespace {

/// A vehicle's config that has been patched but not yet written.
struct PendingConfig {
    QByteArray bytes;
    Origin origin{};
};

class AddonWriter {
public:
    AddonWriter(const ExportJob& job, OutputFiles& output) : m_job(job), m_output(output) {}

    Status add(const CurveSet& set) {
        std::vector<VehiclePart> parts =
            allPartsOf(set, *m_job.battle->project, m_job.battle->models);
        if (*set.engine == Engine::Legacy && parts.size() > 2) {
            m_job.warn(Text::tr("Legacy shows a body and a cab only, so %1 is without its further "
                                "models")
                           .arg(set.name));
            parts.erase(parts.begin() + 2, parts.end());
        }
        Status status =
            writeSet(set, m_job, targetPath("data/animations/" + folderOf(set)), m_output);
        if (parts.empty()) {
            m_job.warn(
                Text::tr("%1 has no model, so only its animations are written").arg(set.name));
            return status;
        }
        std::vector<NamedModel> models;
        for (const VehiclePart& part : parts) {
            status = status.and_then([&] { return addModel(set, part); })
                         .map([&](const NamedModel& model) { models.push_back(model); });
        }
        std::erase_if(parts, [](const VehiclePart& part) { return !part.model; });
        return status.and_then([&] { return addConfig(set, parts, models); });
    }

    /// Writes the vehicles' configs. Call this last, because several sets may change one config.
    Status writeConfigs() {
        Status status;
        for (const auto& [path, config] : m_configs) {
            status = status ? m_output.writePatched(path, config.bytes, config.origin) : status;
            warnOfDroppedModels(path, config);
        }
        return status;
    }

private:
    [[nodiscard]] QString targetPath(const QString& relative) const {
        return resolveIgnoringCase(m_job.target, relative);
    }

    static QString formerFolderOf(const CurveSet& set) {
        return pathUnder(SetFiles::of(set).folder->absolute, "data/animations");
    }

    /// Returns the set's folder, relative to `data/animations`. A cloned vehicle gets a new folder,
    /// so that the original vehicle keeps the imported one.
    static QString folderOf(const CurveSet& set) {
        const QString former = formerFolderOf(set);
        if (QFileInfo(former).fileName() != set.name) {
            return fileNameFor(set.name);
        }
        const Setting<FilePath>& config = VehicleSettings::of(set).config;
        const bool isClone =
            config.isSet() && QFileInfo(config->absolute).completeBaseName() != vehicleNameOf(set);
        return isClone ? vehicleNameOf(set) + '-' + fileNameFor(set.name) : former;
    }

    [[nodiscard]] AnimationFolders foldersOf(const CurveSet& set) const {
        AnimationFolders folders{folderOf(set), formerFolderOf(set), {}};
        for (const CurveSet* other : m_job.battle->project->all<CurveSet>()) {
            if (other->id != set.id && vehicleNameOf(*other) == vehicleNameOf(set)) {
                folders.others << folderOf(*other) << formerFolderOf(*other);
            }
        }
        return folders;
    }

    /// Returns whether the target already has the model and the project does not change it.
    [[nodiscard]] bool isStock(const VehiclePart& part, const NamedModel& named,
                               Engine engine) const {
        const bool hasGamesTextures =
            !part.record->textures.isSet() ||
            (!named.livery.value_or("").isEmpty() &&
             QFileInfo::exists(targetPath("data/models/" + *named.livery)));
        const bool isAsItWas =
            part.record->children.empty() && hasGamesTextures &&
            glm::mat4(halfTurn) * part.model->nodes.front().local == glm::mat4(1) &&
            part.scale == 1;
        const bool suits =
            named.formerPath.endsWith(".osgt", Qt::CaseInsensitive) == (engine == Engine::Legacy);
        return isAsItWas && suits && !named.formerPath.isEmpty() &&
               QFileInfo(targetPath("data/models/" + named.formerPath)).isFile();
    }

    /// Whether a light curve that was made here lacks its light.
    static bool needsLights(CurveSet set, Model model) {
        std::erase_if(set.children, [](const RecordPtr& child) {
            const auto* curve = dynamic_cast<const Curve*>(child.get());
            return curve && curve->original.isSet();
        });
        return *set.engine == Engine::Current && addLightsFor(set, model);
    }

    /// Writes a model and returns how the config names it. A model of the game's that is missing
    /// from disk, or that the project does not change, is named but not written.
    Result<NamedModel> addModel(const CurveSet& set, const VehiclePart& part) {
        const QString& file = part.record->file->absolute;
        const QString former = pathUnder(file, modelsFolder);
        NamedModel named{former, *ModelShift::of(*part.holder).shift, former,
                         liveryOf(*part.record, *set.engine)};
        if (!former.isEmpty() && !QFileInfo::exists(file)) {
            return named;
        }
        return checkNoErrors(*m_job.battle->models.at(part.record->id))
            .and_then([&] {
                if (isStock(part, named, *set.engine) && !needsLights(set, *part.model)) {
                    return Status();
                }
                const QString stem = vehicleNameOf(set) + '/' + fileNameFor(part.record->name);
                const char* suffix = *set.engine == Engine::Legacy ? ".osgt" : ".gltf";
                // The source file must not be overwritten, because the project goes on applying its
                // fixes to that file.
                const bool isSource = isSameFile(targetPath("data/models/" + stem + suffix), file);
                named.path = stem + (isSource ? "-fixed" : "") + suffix;
                return writeModel(set, part, named.path);
            })
            .map([&] { return named; });
    }

    Status writeModel(const CurveSet& set, const VehiclePart& part, const QString& path) {
        if (!m_models.insert(path).second) {
            return {};
        }
        // Only the root changes, so each curve's axis keeps its meaning.
        Model model = *part.model;
        model.nodes.front().local = glm::mat4(halfTurn * part.scale) * model.nodes.front().local;
        if (*set.engine == Engine::Current) {
            addLightsFor(set, model);
        } else if (!part.record->file->absolute.endsWith(".osgt", Qt::CaseInsensitive)) {
            // In one of the game's own models, such a loop is meant, as for a fan.
            if (const QStringList nodes = removeUnplayedMotion(set, model); !nodes.isEmpty()) {
                m_job.warn(Text::tr("no curve plays the clips of %1, so they are left out; Legacy "
                                    "would loop them for ever")
                               .arg(nodes.join(", ")));
            }
        }
        if (*set.engine == Engine::Legacy && !model.glows.empty()) {
            m_job.warn(Text::tr("Legacy animates no lights, so %1 is without them")
                           .arg(part.record->name));
        }
        return m_job.models->saveModel(model, targetPath("data/models/" + path), m_output);
    }

    Status addConfig(const CurveSet& set, const std::vector<VehiclePart>& parts,
                     const std::vector<NamedModel>& models) {
        const QString& source = VehicleSettings::of(set).config->absolute;
        // The game finds a config in the folder of its module, so a clone stays beside its
        // original.
        const QString beside = QFileInfo(pathUnder(source, "cfg/vehicles")).path();
        const QString folder = beside == "." || beside.isEmpty() ? vehicleNameOf(set) : beside;
        const QString stem = "cfg/vehicles/" + folder + '/' + vehicleNameOf(set);
        const QString path = targetPath(stem + ".xml");
        const std::vector<WheelSignal> wheels = wheelsOf(set, parts);
        const bool isFirstSet = !m_configs.contains(path);
        return baseConfigOf(path, set, parts, wheels)
            .and_then([&](const PendingConfig& start) {
                const QByteArray& base = m_configs.try_emplace(path, start).first->second.bytes;
                return patchedVehicle(base, withDriver(set, Markup(base), parts), foldersOf(set),
                                      models, axlesFor(set, wheelCurvesOf(set, parts)),
                                      source.isEmpty() ? path : source);
            })
            .and_then([&](const QByteArray& bytes) {
                return withCabControls(bytes, path, set, m_job, m_output);
            })
            .and_then([&](const QByteArray& bytes) {
                m_configs[path].bytes = bytes;
                warnOfDiameter(set, Markup(bytes));
                if (wheels.empty() || hasStockModule(set) ||
                    !m_configsWithWheelCode.insert(path).second) {
                    return Status();
                }
                warnOfAxles(set, Markup(bytes), wheels);
                return m_output.write(targetPath(stem + "-wheels.cpp"), wheelLines(wheels));
            })
            .and_then(
                [&] { return isFirstSet ? addTrain(set, folder, m_job, m_output) : Status(); });
    }

    /// Guesses the driver's eye for a new vehicle, which would otherwise be down at the track.
    static CurveSet withDriver(CurveSet set, const Markup& config,
                               const std::vector<VehiclePart>& parts) {
        VehicleSettings& settings = VehicleSettings::edit(set);
        if (!parts.empty() && !settings.config.isSet() && !settings.driver.isSet() &&
            !config.root.child("Cabine") && config.root.child("Vehicle") &&
            !config.root.child("Vehicle")->child("DriverPos")) {
            const glm::vec3 top =
                parts.front().matrix() * glm::vec4(restBounds(*parts.front().model).high, 1);
            settings.driver.set({0, hundredths(top.z), hundredths(top.y)});
        }
        return set;
    }

    void warnOfDiameter(const CurveSet& set, const Markup& config) const {
        CurveSet written;
        readVehicle(config, written);
        if (!set.wheelDiameter.isSet() && *written.wheelDiameter != *set.wheelDiameter) {
            m_job.warn(Text::tr("%1 keeps its config's wheel diameter of %2 m, not the %3 m of the "
                                "preview; set Wheel diameter to write your own")
                           .arg(vehicleNameOf(set), numberText(*written.wheelDiameter),
                                numberText(*set.wheelDiameter)));
        }
    }

    /// Returns the config that the set is spliced into. If `path` is the imported config, this is
    /// the project's copy, so that edits on disk are merged. Any other file at `path` may have been
    /// tuned, so it is preferred to the config that the set names.
    Result<PendingConfig> baseConfigOf(const QString& path, const CurveSet& set,
                                       const std::vector<VehiclePart>& parts,
                                       const std::vector<WheelSignal>& wheels) {
        const QString& source = VehicleSettings::of(set).config->absolute;
        if (m_configs.contains(path)) {
            return m_configs.at(path);
        }
        if (const CurveSetOrigin origin = CurveSetOrigin::of(set).value_or(CurveSetOrigin());
            origin.configName == QFileInfo(path).fileName() &&
            (isSameFile(path, source) || (isCollected(source) && QFileInfo::exists(path)))) {
            return PendingConfig{origin.config, {path, origin.config}};
        }
        if (QFileInfo::exists(path)) {
            warnIfNoClone(path, source);
            return readFile(path).map([&](const QByteArray& bytes) {
                return PendingConfig{bytes, {path, bytes}};
            });
        }
        if (!source.isEmpty()) {
            return readFile(source).map(
                [](const QByteArray& bytes) { return PendingConfig{bytes}; });
        }
        m_job.warn(
            Text::tr("%1 gets a plain config with guessed masses, and no couplings or brakes; "
                     "to clone a working vehicle's, choose it as the set's Config")
                .arg(QFileInfo(path).completeBaseName()));
        const float length =
            parts.empty() ? 0 : restBounds(*parts.front().model).size().z * parts.front().scale;
        return PendingConfig{blankVehicle(length, wheels.empty() ? 4 : wheels.back().axle + 1)};
    }

    void warnOfDroppedModels(const QString& path, const PendingConfig& config) {
        const QStringList kept = modelsNamedBy(Markup(config.bytes));
        for (const QString& model : modelsNamedBy(Markup(config.origin.bytes))) {
            if (!kept.contains(model, Qt::CaseInsensitive)) {
                m_job.warn(Text::tr("%1 will no longer name the model %2")
                               .arg(QFileInfo(path).fileName(), model));
            }
        }
    }

    /// Warns if the existing config at `path` lacks elements that the chosen `source` has, as when
    /// a plain config was installed before one was chosen.
    void warnIfNoClone(const QString& path, const QString& source) {
        const Markup there(readFile(path).value_or(""));
        const Markup chosen(readFile(source).value_or(""));
        const Element* own = there.root.child("Vehicle");
        const Element* wanted = chosen.root.child("Vehicle");
        if (own && wanted && std::ranges::any_of(wanted->children, [&](const Element& each) {
                return !own->child(each.name);
            })) {
            m_job.warn(Text::tr("%1 is there already, and lacks some of what %2 has; to clone that "
                                "afresh, first revert the install or delete the file")
                           .arg(QFileInfo(path).fileName(), QFileInfo(source).fileName()));
        }
    }

    void warnOfAxles(const CurveSet& set, const Markup& config,
                     const std::vector<WheelSignal>& wheels) {
        const Element* axles = config.root.child("Vehicle")->child("NumAxis");
        if (axles && !wheels.empty() && axles->text.trimmed().toInt() <= wheels.back().axle) {
            m_job.warn(
                Text::tr("%1 has wheels on %2 axles and its config's NumAxis is less, so the "
                         "last of the C++ lines would read past its array; raise NumAxis")
                    .arg(set.name)
                    .arg(wheels.back().axle + 1));
        }
    }

    /// A vehicle faces −Z in its model files, which the game converts to +Y.
    static constexpr glm::mat3 halfTurn{-1, 0, 0, 0, 1, 0, 0, 0, -1};

    const ExportJob& m_job;
    OutputFiles& m_output;
    std::set<QString> m_models;
    std::set<QString> m_configsWithWheelCode;
    std::map<QString, PendingConfig> m_configs;
};

} // namespace

Status exportAddon(const ExportJob& job, OutputFiles& output) {
    return chosenSets(job).and_then([&](const std::vector<const CurveSet*>& sets) {
        AddonWriter addon(job, output);
        Status status;
        for (const CurveSet* set : sets) {
            status = status ? addon.add(*set) : status;
        }
        return status.and_then([&] { return addon.writeConfigs(); });
    });
}

} // namespace sandtable::rrs
