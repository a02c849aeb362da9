#include "plugins/rrs/addon_contents.h"

#include "model/battle/battle.h"
#include "plugins/rrs/game_paths.h"
#include "plugins/rrs/importer.h"
#include "plugins/rrs/trains.h"
#include "plugins/rrs/vehicle_config.h"
#include "plugins/rrs/vehicle_settings.h"

#include <QSet>

namespace sandtable::rrs {

std::optional<ModContents> listAddon(const QString& folder) {
    if (!QFileInfo(resolveIgnoringCase(folder, vehiclesFolder)).isDir()) {
        return std::nullopt;
    }
    ModContents addon;
    QSet<QString> inTrains;
    for (const TrainVehicle& vehicle : trainVehiclesUnder(folder, addon.problems)) {
        inTrains << vehicle.config.toLower();
    }
    QSet<QString> named;
    for (const QString& path : vehicleFilesUnder(folder)) {
        const Markup config(readFile(path).value_or(""));
        if (modelsNamedBy(config).isEmpty()) {
            continue; // It describes a piece of equipment.
        }
        const QString name = QFileInfo(path).completeBaseName().toLower();
        addon.paths << path;
        named << name;
        for (const Element& section : config.root.children) {
            named << config.textIn(section, "AnimationsConfigDir").toLower();
        }
        if (!inTrains.contains(name)) {
            addon.problems.push_back(
                {.severity = Severity::Warning,
                 .message = Text::tr("no train of this folder has the vehicle, so the launcher "
                                     "does not offer it; install it, or add a file to cfg/trains"),
                 .file = path});
        }
    }
    for (const QFileInfo& animations :
         QDir(resolveIgnoringCase(folder, animationsFolder))
             .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        if (!named.contains(animations.fileName().toLower()) &&
            isImportable(animations.filePath(), {})) {
            addon.paths << animations.filePath();
        }
    }
    return addon;
}

std::vector<Fact> describeVehicle(const Battle& battle) {
    const std::vector<const CurveSet*> sets = battle.project->all<CurveSet>();
    QStringList models;
    for (const ModelRecord* model : battle.project->all<ModelRecord>()) {
        models << model->name;
    }
    qint64 curves = 0;
    for (const CurveSet* set : sets) {
        curves += std::ssize(set->all<Curve>());
    }
    std::vector<Fact> facts{{"kind", models.isEmpty() ? "animations" : "vehicle"},
                            {"models", models},
                            {"curves", curves}};
    if (!sets.empty()) {
        const CurveSet& first = *sets.front();
        facts.insert(facts.end(),
                     {{"name", vehicleNameOf(first)},
                      {"engine", *first.engine == Engine::Legacy ? "legacy" : "current"},
                      {"cabs", qint64{std::ssize(vehicleLayout().seatsOf(first))}}});
        facts.insert(facts.end(), first.wheelDiameter.isSet() ? 1 : 0,
                     {"wheelDiameter", *first.wheelDiameter});
    }
    return facts;
}

} // namespace sandtable::rrs
