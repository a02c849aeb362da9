#include "model/curves/curve_set.h"

#include "model/core/record_tree.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/curves/mechanism.h"
#include "model/curves/signal.h"

#include <numbers>
#include <set>

namespace sandtable {

namespace {

std::vector<Field> withWheelFields(std::vector<Field> fields) {
    const QString group = Text::tr("Vehicle");
    fields.insert(
        fields.end(),
        {field(&CurveSet::wheelDiameter,
               {.key = "wheelDiameter",
                .label = Text::tr("Wheel diameter"),
                .help = Text::tr("The diameter of the wheels, measured at the tread."),
                .group = group,
                .unit = Text::tr("m"),
                .range = {0.01, 100},
                .step = 0.01}),
         field(&CurveSet::speed, {.key = "speed",
                                  .label = Text::tr("Speed"),
                                  .help = Text::tr("The vehicle's speed in the preview, for the "
                                                   "signals that are driven by a wheel."),
                                  .group = group,
                                  .unit = Text::tr("km/h"),
                                  .range = {-1000, 1000},
                                  .step = 5})});
    return fields;
}

} // namespace

const RecordType& FurtherModel::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "also",
            .label = Text::tr("Further model"),
            .create = createRecord<FurtherModel>,
            .fields = {field(&FurtherModel::model,
                             {.key = "model",
                              .label = Text::tr("Model"),
                              .help = Text::tr("Another model of the vehicle, such as its cab."),
                              .whenUnset = Text::tr("None")})}};
    });
}

const RecordType& CurveSet::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "curveSet",
            .label = Text::tr("Curve set"),
            .pluralLabel = Text::tr("Curve sets"),
            .create = createRecord<CurveSet>,
            .fields = withWheelFields(
                {field(
                     &CurveSet::engine,
                     {.key = "engine",
                      .label = Text::tr("Engine"),
                      .help = Text::tr(
                          "The game engine whose rules are used to play the set's curves."),
                      .choices = {{"legacy", Text::tr("Legacy")}, {"current", Text::tr("Current")}},
                      .isForGame = true}),
                 field(&CurveSet::model,
                       {.key = "model",
                        .label = Text::tr("Model"),
                        .help = Text::tr("The model to animate. Each curve moves the "
                                         "nodes that have the curve's name."),
                        .whenUnset = Text::tr("None")}),
                 field(
                     &CurveSet::fps,
                     {.key = "fps",
                      .label = Text::tr("Frame rate"),
                      .help = Text::tr(
                          "The game's frame rate, which affects how curves follow their signals."),
                      .unit = Text::tr("1/s"),
                      .range = {1, 500},
                      .step = 5}),
                 field(&CurveSet::seconds, {.key = "seconds",
                                            .label = Text::tr("Length"),
                                            .help = Text::tr("How long the set's preview plays."),
                                            .unit = Text::tr("s"),
                                            .range = {0.1, 600}})}),
            .childTypes = {&FurtherModel::recordType(), &Curve::recordType(),
                           &Signal::recordType()}};
    });
}

std::vector<const ModelRecord*> CurveSet::modelsIn(const Record& project) const {
    std::vector<const ModelRecord*> models{model->in(project)};
    for (const FurtherModel* further : all<FurtherModel>()) {
        models.push_back(further->model->in(project));
    }
    std::erase(models, nullptr);
    return models;
}

double CurveSet::wheelTurnsPerSecond() const {
    return *speed / 3.6 / (std::numbers::pi * *wheelDiameter);
}

void CurveSet::changeSignal(int number, const std::function<void(Signal&)>& change) {
    if (!findSignal(*this, number)) {
        const auto signal = std::make_shared<Signal>();
        signal->number.set(number);
        children.push_back(signal);
    }
    changeRecord(*this, findSignal(*this, number)->id,
                 [&](Record& signal) { change(static_cast<Signal&>(signal)); });
}

void CurveSet::nameSignals(const std::map<int, QString>& names) {
    for (const auto& [number, text] : names) {
        changeSignal(number, [&wanted = text](Signal& signal) { signal.name = wanted; });
    }
}

int CurveSet::nextSignal() const {
    std::set<int> taken;
    for (const Curve* curve : all<Curve>()) {
        taken.insert({*curve->signal, curve->signal2.isSet() ? *curve->signal2 : -1,
                      curve->signal3.isSet() ? *curve->signal3 : -1});
    }
    const int above = taken.empty() ? 0 : *taken.rbegin() + 1;
    for (const Signal* signal : all<Signal>()) {
        taken.insert(signal->name.isEmpty() ? -1 : *signal->number);
    }
    const auto freeFrom = [&](int number) {
        while (taken.contains(number)) {
            ++number;
        }
        return number;
    };
    const int end = *engine == Engine::Legacy ? legacySignals : 1'000'000'000;
    return freeFrom(above) < end ? freeFrom(above) : freeFrom(0);
}

} // namespace sandtable
