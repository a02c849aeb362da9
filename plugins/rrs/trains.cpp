#include "plugins/rrs/trains.h"

#include "plugins/rrs/game_paths.h"
#include "plugins/rrs/modules.h"
#include "plugins/rrs/splices.h"

namespace sandtable::rrs {
namespace {

TrainVehicle vehicleIn(const Element& section, const Markup& train, const QString& path) {
    const auto textOf = [&](const char* name, const char* otherwise) {
        return train.textIn(section, section.child(name) ? name : otherwise);
    };
    return {train.textIn(section, "Module"), textOf("ModuleDir", "Module"),
            train.textIn(section, "ModuleConfig"), textOf("ModuleConfigDir", "ModuleConfig"), path};
}

QString sectionOf(const char* name, const std::vector<std::pair<const char*, QString>>& fields) {
    QString text;
    for (const auto& [field, value] : fields) {
        text += "\n\t\t" + tagged(field, escaped(value));
    }
    return "\n\t" + tagged(name, text + "\n\t");
}

QString sectionOf(const TrainVehicle& vehicle) {
    return sectionOf("Vehicle", {{"ModuleDir", vehicle.moduleFolder},
                                 {"Module", vehicle.module},
                                 {"ModuleConfigDir", vehicle.configFolder},
                                 {"ModuleConfig", vehicle.config},
                                 {"IsOrientationForward", "1"},
                                 {"Count", "1"},
                                 {"PayloadCoeff", "1"}});
}

/// Returns the head of one of the game's trains that is no wagon, or else the engine's usual one.
TrainVehicle locomotiveAmong(const std::vector<TrainVehicle>& vehicles, Engine engine) {
    const auto stock = std::ranges::find_if(vehicles, [](const TrainVehicle& each) {
        return each.module.startsWith("vl60") || each.module == "ep1m";
    });
    return stock != vehicles.end()    ? *stock
           : engine == Engine::Legacy ? TrainVehicle{"vl60k", "vl60k", "vl60k-1737", "vl60k"}
                                      : TrainVehicle{"ep1m", "ep1m", "ep1m-735", "ep1m"};
}

/// Returns the set's vehicle. Its module is the chosen one, or else that of a train of its Config
/// or of another config in the same folder.
TrainVehicle vehicleOf(const CurveSet& set, const QString& configFolder,
                       const std::vector<TrainVehicle>& known, const ExportJob& job) {
    TrainVehicle own{chosenModuleOf(set), chosenModuleOf(set), vehicleNameOf(set), configFolder};
    const QString donorName =
        QFileInfo(VehicleSettings::of(set).config->absolute).completeBaseName();
    auto donor = std::ranges::find(known, donorName, &TrainVehicle::config);
    donor = donor == known.end() && !donorName.isEmpty()
                ? std::ranges::find(known, configFolder, &TrainVehicle::configFolder)
                : donor;
    if (own.module.isEmpty() && donor != known.end()) {
        own.module = donor->module;
        own.moduleFolder = donor->moduleFolder;
    } else if (own.module.isEmpty()) {
        own.module = own.moduleFolder = "freightcar";
        job.warn(Text::tr("%1 runs as a wagon, on the module freightcar; choose the set's Module, "
                          "and press Bind Wheels")
                     .arg(own.config));
    }
    return own;
}

} // namespace

std::vector<TrainVehicle> trainVehiclesUnder(const QString& root, Diagnostics& problems) {
    std::vector<TrainVehicle> vehicles;
    for (const QFileInfo& file : root.isEmpty()
                                     ? QFileInfoList()
                                     : QDir(resolveIgnoringCase(root, trainsFolder))
                                           .entryInfoList({"*.xml"}, QDir::Files, QDir::Name)) {
        const Markup train(readFile(file.filePath()).value_or(""));
        const auto warn = [&](const Element& at, const QString& message) {
            problems.push_back({.severity = Severity::Warning,
                                .message = message,
                                .file = file.filePath(),
                                .line = train.lineOf(at)});
        };
        if (file.completeBaseName().contains('.')) {
            warn(train.root,
                 Text::tr("the launcher cuts a train's name at its first dot; rename the file"));
        }
        for (const Element* section : train.root.all("Vehicle")) {
            const TrainVehicle vehicle = vehicleIn(*section, train, file.filePath());
            if (vehicle.module.isEmpty() || vehicle.config.isEmpty()) {
                warn(*section,
                     Text::tr(
                         "the section lacks Module or ModuleConfig, so the train ends before it"));
                break;
            }
            if (train.textIn(*section, "Count").toInt() < 1) {
                warn(*section, Text::tr("the section has no Count, so it adds no vehicle"));
            }
            vehicles.push_back(vehicle);
        }
    }
    return vehicles;
}

Status addTrain(const CurveSet& set, const QString& configFolder, const ExportJob& job,
                OutputFiles& output) {
    const VehicleSettings& settings = VehicleSettings::of(set);
    const QString name = vehicleNameOf(set);
    // The game's own trains are never named so, and the launcher cuts a name at its first dot.
    const QString path = resolveIgnoringCase(
        job.target, QString(trainsFolder) + '/' + QString(name).replace('.', '_') + "-train.xml");
    Diagnostics ignored;
    std::vector<TrainVehicle> known = trainVehiclesUnder(job.target, ignored);
    std::ranges::copy(trainVehiclesUnder(gameRootOf(settings.config->absolute), ignored),
                      std::back_inserter(known));
    std::erase_if(known, [&](const TrainVehicle& each) { return isSameFile(each.train, path); });
    const QString chosen = chosenModuleOf(set);
    if (std::ranges::any_of(known, [&](const TrainVehicle& each) {
            return each.config == name && (chosen.isEmpty() || chosen == each.module);
        })) {
        return {};
    }
    const TrainVehicle own = vehicleOf(set, configFolder, known, job);
    return output.write(
        path, documentOf(sectionOf("Common",
                                   {{"Title", settings.title->isEmpty() ? name : *settings.title},
                                    {"Description", {}},
                                    {"ChargingPressure", "0.5"},
                                    {"InitMainResPressure", "0.9"},
                                    {"NoAir", "0"}}) +
                         (isWagonModule(own.module) ? sectionOf(locomotiveAmong(known, *set.engine))
                                                    : QString()) +
                         sectionOf(own)));
}

} // namespace sandtable::rrs
