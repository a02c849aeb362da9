#include "plugins/rrs/modules.h"

#include "model/core/files.h"
#include "model/core/record_tree.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/curves/signal.h"
#include "plugins/rrs/signal_names.h"

#include <QDir>
#include <QRegularExpression>

namespace sandtable::rrs {
namespace {

constexpr int mostAxlesOfWagon = 8;

bool isVl60(Module module) {
    return module == Module::Vl60k || module == Module::Vl60pk;
}

/// Whether a folder of configs is named after other stock vehicles than the locomotive's own.
bool isOfAnotherFamily(const QString& folder, Module locomotive) {
    return folder.startsWith(isVl60(locomotive) ? "ep1m" : "vl60", Qt::CaseInsensitive) ||
           isWagonModule(folder.toLower());
}

/// The signals by which a stock module turns a vehicle's axles.
struct AxleSignals {
    AxleSignals(const CurveSet& set, const std::vector<WheelSignal>& wheels)
        : isLegacy(*set.engine == Engine::Legacy) {
        const Module module = *VehicleSettings::of(set).module;
        first = isLegacy && isVl60(module) ? 194 : 1;
        // Under Legacy, two curves cannot share a signal.
        const int wanted = wheels.empty() ? 4
                           : isLegacy     ? static_cast<int>(wheels.size())
                                          : wheels.back().axle + 1;
        count = module == Module::FreightCar     ? std::min(wanted, mostAxlesOfWagon)
                : module == Module::PassengerCar ? 4
                                                 : 6;
    }

    [[nodiscard]] bool has(int signal) const { return signal >= first && signal < first + count; }

    bool isLegacy;
    int first = 1;
    int count = 0;
};

bool isWheel(const Curve& curve, const std::vector<WheelSignal>& wheels) {
    return std::ranges::count(wheels, curve.name, &WheelSignal::curve) > 0;
}

void setSignal(CurveSet& set, RecordId curve, int signal) {
    changeRecord(set, curve,
                 [signal](Record& own) { static_cast<Curve&>(own).signal.set(signal); });
}

/// Moves the curves that are no wheels, and their signals' records, off the axles' signals.
void clearAxleSignals(CurveSet& set, const AxleSignals& axles,
                      const std::vector<WheelSignal>& wheels) {
    const CurveSet before = set;
    std::map<int, int> moved;
    int next = std::max(set.nextSignal(), axles.first + std::max(axles.count, mostAxlesOfWagon));
    for (const Curve* curve : before.all<Curve>()) {
        if (axles.has(*curve->signal) && !isWheel(*curve, wheels)) {
            next += moved.try_emplace(*curve->signal, next).second ? 1 : 0;
            setSignal(set, curve->id, moved[*curve->signal]);
        }
    }
    for (const Signal* signal : before.all<Signal>()) {
        if (moved.contains(*signal->number)) {
            changeRecord(set, signal->id, [&](Record& own) {
                static_cast<Signal&>(own).number.set(moved[*signal->number]);
            });
        }
    }
}

Diagnostics problemsOfStockModule(const CurveSet& set, const std::vector<WheelSignal>& wheels) {
    const VehicleSettings& settings = VehicleSettings::of(set);
    const QString name = chosenModuleOf(set);
    const AxleSignals axles(set, wheels);
    Diagnostics problems;
    QStringList wrong;
    for (const Curve* curve : set.all<Curve>()) {
        if (!curve->fixedSignal.isSet() && axles.has(*curve->signal) != isWheel(*curve, wheels)) {
            wrong << '"' + curve->name + '"';
        }
    }
    if (!wrong.isEmpty() && !wheels.empty()) {
        problems.push_back(
            warningAt(set.id, "module",
                      Text::tr("%1 turns wheels, and nothing else, by the signals %2 to %3, so "
                               "these curves would move wrongly: %4")
                          .arg(name)
                          .arg(axles.first)
                          .arg(axles.first + axles.count - 1)
                          .arg(wrong.join(", ")),
                      Fix{.label = Text::tr("Bind Wheels"), .edit = [wheels](Record& own) {
                              std::ignore = bindWheels(static_cast<CurveSet&>(own), wheels);
                          }}));
    }
    if (*settings.module == Module::Ep1m && axles.isLegacy) {
        problems.push_back(
            warningAt(set.id, "module",
                      Text::tr("Legacy does not come with %1; choose another module").arg(name)));
    } else if (!isWagonModule(name) && !settings.config.isSet()) {
        problems.push_back(warningAt(set.id, "config",
                                     Text::tr("%1 reads its equipment from the folder of its "
                                              "configs; choose one of those as the Config")
                                         .arg(name)));
    } else if (const QString folder = QFileInfo(settings.config->absolute).dir().dirName();
               !isWagonModule(name) && isOfAnotherFamily(folder, *settings.module)) {
        problems.push_back(warningAt(
            set.id, "config",
            Text::tr(
                "%1 would read its equipment from the folder of %2; choose one of its own configs")
                .arg(name, folder)));
    }
    return problems;
}

QString plainName(const QString& name) {
    static const QRegularExpression separators(R"([\W_])",
                                               QRegularExpression::UseUnicodePropertiesOption);
    return name.toUpper().remove(separators);
}

std::optional<int> numberNamed(const QString& name, const std::map<int, QString>& header) {
    const auto found = std::ranges::find(header, plainName(name),
                                         [](const auto& entry) { return plainName(entry.second); });
    return found == header.end() ? std::nullopt : std::optional(found->first);
}

Diagnostics problemsWithHeader(const CurveSet& set, const std::map<int, QString>& header) {
    Diagnostics problems;
    for (const Curve* curve : set.all<Curve>()) {
        const std::optional<int> namesake = numberNamed(curve->name, header);
        if (namesake && *namesake != *curve->signal) {
            problems.push_back(warningAt(
                curve->id, "signal",
                Text::tr("the module's header has %1 as signal %2, and the curve follows %3")
                    .arg(header.at(*namesake))
                    .arg(*namesake)
                    .arg(*curve->signal),
                Fix{Text::tr("Use %1").arg(*namesake), QString::number(*namesake)}));
        } else if (!header.contains(*curve->signal) && !curve->fixedSignal.isSet()) {
            problems.push_back(
                warningAt(curve->id, "signal",
                          Text::tr("the module's header has no signal %1, so nothing may set it")
                              .arg(*curve->signal)));
        }
    }
    for (const Signal* signal : set.all<Signal>()) {
        const auto own = header.find(*signal->number);
        if (own != header.end() && !signal->name.isEmpty() &&
            plainName(signal->name) != plainName(own->second)) {
            problems.push_back(warningAt(
                signal->id, {},
                Text::tr("the module's header calls signal %1 \"%2\"; check which is meant")
                    .arg(own->first)
                    .arg(own->second),
                Fix{.label = Text::tr("Use \"%1\"").arg(own->second),
                    .edit = [name = own->second](Record& record) { record.name = name; }}));
        }
    }
    return problems;
}

} // namespace

QString chosenModuleOf(const CurveSet& set) {
    const VehicleSettings& settings = VehicleSettings::of(set);
    if (*settings.module == Module::Own) {
        return settings.ownModule->isEmpty() ? vehicleNameOf(set) : *settings.ownModule;
    }
    return fieldText(set.type().field("module")->get(set).value_or(QString()));
}

bool isWagonModule(const QString& name) {
    return name == "freightcar" || name == "passcar";
}

bool hasStockModule(const CurveSet& set) {
    const Setting<Module>& module = VehicleSettings::of(set).module;
    return module.isSet() && *module != Module::Own;
}

std::optional<int> axlesFor(const CurveSet& set, const std::vector<WheelSignal>& wheels) {
    const bool isUnknown = wheels.empty() && *VehicleSettings::of(set).module == Module::FreightCar;
    return hasStockModule(set) && !isUnknown ? std::optional(AxleSignals(set, wheels).count)
                                             : std::nullopt;
}

Status bindWheels(CurveSet& set, const std::vector<WheelSignal>& wheels) {
    if (!hasStockModule(set) || wheels.empty()) {
        return failure(
            wheels.empty()
                ? Text::tr("the set has no wheels yet; click one, and press Wheel")
                : Text::tr("the set has none of the game's modules; choose one as its Module"));
    }
    const AxleSignals axles(set, wheels);
    clearAxleSignals(set, axles, wheels);
    for (int index = 0; index < std::ssize(wheels); ++index) {
        const int signal =
            axles.first + std::min(axles.isLegacy ? index : wheels[index].axle, axles.count - 1);
        setSignal(set, set.child(Curve::recordType(), wheels[index].curve)->id, signal);
        set.changeSignal(signal, [](Signal& own) { own.drive.set(Drive::Wheel); });
    }
    return {};
}

Diagnostics problemsOfModule(const CurveSet& set, const std::vector<WheelSignal>& wheels) {
    Diagnostics problems = hasStockModule(set) ? problemsOfStockModule(set, wheels) : Diagnostics();
    if (const Setting<FilePath>& header = VehicleSettings::of(set).header; header.isSet()) {
        if (const Result<QByteArray> text = readFile(header->absolute)) {
            append(problems, problemsWithHeader(set, signalNamesIn(*text)));
        } else {
            problems.emplace_back(attributedTo(text.error(), set.id, "header")).severity =
                Severity::Warning;
        }
    }
    return problems;
}

} // namespace sandtable::rrs
