#include "model/curves/curve_set.h"

#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/curves/signal.h"

namespace sandtable {

const RecordType& FurtherModel::recordType() {
    static const RecordType type{
        .element = "also",
        .label = Text::tr("Further model"),
        .create = createRecord<FurtherModel>,
        .fields = {field(&FurtherModel::model,
                         {.key = "model",
                          .label = Text::tr("Model"),
                          .help = Text::tr("Another model of the vehicle, such as its cab."),
                          .whenUnset = Text::tr("None")})}};
    return type;
}

const RecordType& CurveSet::recordType() {
    static const RecordType type{
        .element = "curveSet",
        .label = Text::tr("Curve set"),
        .pluralLabel = Text::tr("Curve sets"),
        .create = createRecord<CurveSet>,
        .fields = {field(&CurveSet::engine, {.key = "engine",
                                             .label = Text::tr("Engine"),
                                             .help = Text::tr("Whose rules play its curves."),
                                             .choices = {{"legacy", Text::tr("Legacy")},
                                                         {"current", Text::tr("Current")}}}),
                   field(&CurveSet::model,
                         {.key = "model",
                          .label = Text::tr("Model"),
                          .help = Text::tr("Each curve moves the nodes of its name in this."),
                          .whenUnset = Text::tr("None")}),
                   field(&CurveSet::folder,
                         {.key = "folder",
                          .label = Text::tr("Game folder"),
                          .help = Text::tr("Where its files lie in the game, for Write Back."),
                          .whenUnset = Text::tr("None"),
                          .isFolder = true}),
                   field(
                       &CurveSet::fps,
                       {.key = "fps",
                        .label = Text::tr("Frame rate"),
                        .help = Text::tr("The game's, on which the following of a signal depends."),
                        .unit = Text::tr("1/s"),
                        .range = {1, 500},
                        .step = 5}),
                   field(&CurveSet::seconds, {.key = "seconds",
                                              .label = Text::tr("Length"),
                                              .help = Text::tr("How long its preview plays."),
                                              .unit = Text::tr("s"),
                                              .range = {0.1, 600}})},
        .childTypes = {&FurtherModel::recordType(), &Curve::recordType(), &Signal::recordType()}};
    return type;
}

std::vector<const ModelRecord*> CurveSet::modelsIn(const Record& project) const {
    std::vector<const ModelRecord*> models{model->in(project)};
    for (const FurtherModel* further : all<FurtherModel>()) {
        models.push_back(further->model->in(project));
    }
    std::erase(models, nullptr);
    return models;
}

int CurveSet::nextSignal() const {
    int next = 0;
    for (const Curve* curve : all<Curve>()) {
        next = std::max({next, *curve->signal + 1, *curve->signal2 + 1, *curve->signal3 + 1});
    }
    return std::min(next, 1'000'000'000);
}

} // namespace sandtable
