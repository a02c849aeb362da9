#include "model/structures/cut_plan.h"

#include "model/core/record_type.h"
#include "model/core/text.h"

#include <QRegularExpression>

namespace sandtable {
namespace {

constexpr Range anywhere{-1e6, 1e6};

template <class R> Field piecesField(const QString& help) {
    return field(&R::pieces, {.key = "pieces",
                              .label = Text::tr("Pieces"),
                              .help = help,
                              .whenUnset = Text::tr("None"),
                              .isFreeText = true});
}

bool hollows(const Record& plan) {
    return static_cast<const CutPlan&>(plan).hollows();
}

bool hasFloors(const Record& plan) {
    return hollows(plan) || *static_cast<const CutPlan&>(plan).method == CutMethod::Planes;
}

/// Makes a field that the editor fills in, and that forms do not show.
Field hiddenField(Setting<QString> CutPlan::*member, const char* key, const QString& label,
                  const QString& help) {
    return field(member, {.key = key,
                          .label = label,
                          .help = help,
                          .whenUnset = Text::tr("None"),
                          .isFreeText = true,
                          .appliesTo = [](const Record&) { return false; }});
}

} // namespace

const RecordType& KeptWhole::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "whole", .label = Text::tr("Kept whole"), .create = createRecord<KeptWhole>};
    });
}

const RecordType& Breach::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "breach",
            .label = Text::tr("Breach"),
            .create = createRecord<Breach>,
            .fields = {
                field(&Breach::outline,
                      {.key = "outline",
                       .label = Text::tr("Outline"),
                       .help = Text::tr("Points on the wall's face, separated by semicolons. The "
                                        "breach's outline is their convex hull."),
                       .unit = Text::tr("m"),
                       .whenUnset = Text::tr("None"),
                       .isFreeText = true}),
                field(&Breach::inward,
                      {.key = "inward",
                       .label = Text::tr("Direction"),
                       .help = Text::tr("The direction in which the breach cuts through the wall."),
                       .range = anywhere}),
                field(&Breach::depth,
                      {.key = "depth",
                       .label = Text::tr("Depth"),
                       .help = Text::tr("How far the breach cuts, on either side of its outline."),
                       .unit = Text::tr("m"),
                       .range = {0.01, 1000},
                       .step = 0.1})}};
    });
}

const RecordType& Recut::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "recut",
            .label = Text::tr("Drawn cut"),
            .create = createRecord<Recut>,
            .fields = {
                piecesField<Recut>(
                    Text::tr("The pieces that this cut divides, separated by semicolons.")),
                field(&Recut::point, {.key = "point",
                                      .label = Text::tr("Through"),
                                      .help = Text::tr("A point on the cutting plane."),
                                      .unit = Text::tr("m"),
                                      .range = anywhere}),
                field(&Recut::normal,
                      {.key = "normal",
                       .label = Text::tr("Facing"),
                       .help = Text::tr("The normal of the cutting plane. Whatever lies on the "
                                        "side that it points to becomes a new part."),
                       .range = anywhere})}};
    });
}

const RecordType& PieceMerge::recordType() {
    return perLanguage([] {
        return RecordType{.element = "merge",
                          .label = Text::tr("Merged parts"),
                          .create = createRecord<PieceMerge>,
                          .fields = {piecesField<PieceMerge>(
                              Text::tr("The pieces to merge, separated by semicolons. "
                                       "The others are merged into the first."))}};
    });
}

const RecordType& CutPlan::recordType() {
    const auto is = [](CutMethod wanted) {
        return [wanted](const Record& plan) {
            return *static_cast<const CutPlan&>(plan).method == wanted;
        };
    };
    const auto list = [&](Setting<QString> CutPlan::*member, const char* key, const QString& label,
                          const QString& help) {
        return field(
            member, {.key = key,
                     .label = label,
                     .help = help,
                     .unit = Text::tr("m"),
                     .whenUnset = Text::tr("None"),
                     .isFreeText = true,
                     .appliesTo = member == &CutPlan::floors
                                      ? hasFloors
                                      : std::function<bool(const Record&)>(is(CutMethod::Planes))});
    };
    return perLanguage([&] {
        return RecordType{
            .element = "cutPlan",
            .label = Text::tr("Recipe"),
            .create = createRecord<CutPlan>,
            .fields =
                {field(&CutPlan::model,
                       {.key = "model",
                        .label = Text::tr("Uncut model"),
                        .help = Text::tr("The model to cut into parts. When the model "
                                         "changes, the editor cuts it again."),
                        .whenUnset = Text::tr("None")}),
                 field(&CutPlan::method,
                       {.key = "method",
                        .label = Text::tr("Parts are"),
                        .help = Text::tr("How the model is divided."),
                        .choices = {{"planes", Text::tr("Cut by floors and planes")},
                                    {"cells", Text::tr("Cut into Voronoi cells")},
                                    {"meshes", Text::tr("Its separate meshes")}}}),
                 list(&CutPlan::floors, "floors", Text::tr("Floors at"),
                      Text::tr("The heights at which the model is cut, separated by spaces.")),
                 list(&CutPlan::planesX, "planesX", Text::tr("Planes at X"),
                      Text::tr(
                          "The X coordinates at which upright planes cut the model, separated by "
                          "spaces.")),
                 list(&CutPlan::planesZ, "planesZ", Text::tr("Planes at Z"),
                      Text::tr(
                          "The Z coordinates at which upright planes cut the model, separated by "
                          "spaces.")),
                 field(&CutPlan::cells, {.key = "cells",
                                         .label = Text::tr("Cells"),
                                         .help = Text::tr("How many parts to make."),
                                         .range = {1, mostCutParts},
                                         .appliesTo = is(CutMethod::Cells)}),
                 field(&CutPlan::seed, {.key = "seed",
                                        .label = Text::tr("Seed"),
                                        .help = Text::tr("Another seed gives other cells."),
                                        .range = {0, std::numeric_limits<std::uint32_t>::max()},
                                        .appliesTo = is(CutMethod::Cells)}),
                 field(
                     &CutPlan::material,
                     {.key = "material",
                      .label = Text::tr("Cut faces"),
                      .help = Text::tr(
                          "The material that caps the cuts: one of the model's, or a plain one.")}),
                 field(&CutPlan::isHollow,
                       {.key = "hollow",
                        .label = Text::tr("Hollow out"),
                        .help = Text::tr("For a house that has only an outside: gives each storey "
                                         "walls, a floor and windows to fire from."),
                        .appliesTo = std::not_fn(is(CutMethod::Meshes))}),
                 field(
                     &CutPlan::wall,
                     {.key = "wall",
                      .label = Text::tr("Wall thickness"),
                      .help = Text::tr(
                          "The thickness of the walls that are built behind the model's outside."),
                      .unit = Text::tr("m"),
                      .range = {0.05, 0.8},
                      .step = 0.05,
                      .appliesTo = sandtable::hollows}),
                 field(&CutPlan::panes,
                       {.key = "panes",
                        .label = Text::tr("Window panes"),
                        .help = Text::tr(
                            "The material of the model's window panes or frames, which become "
                            "openings. Without one, openings are spaced evenly."),
                        .whenUnset = Text::tr("None"),
                        .appliesTo = sandtable::hollows}),
                 hiddenField(
                     &CutPlan::sites, "sites", Text::tr("Cells' middles"),
                     Text::tr("The seed, followed by the centre of each cell. They are kept so "
                              "that a new mesh gets the same cuts.")),
                 hiddenField(
                     &CutPlan::applied, "applied", Text::tr("Last applied"),
                     Text::tr("A fingerprint of the model and the recipe as they were when the "
                              "parts were cut."))},
            .childTypes = {&KeptWhole::recordType(), &Breach::recordType(), &Recut::recordType(),
                           &PieceMerge::recordType()}};
    });
}

Result<std::vector<double>> CutPlan::cutsAcross(int axis) const {
    std::vector<double> cuts;
    for (const QString& word :
         (axis == 0   ? planesX
          : axis == 1 ? floors
                      : planesZ)
             ->split(QRegularExpression(R"(,?\s+|;\s*)"), Qt::SkipEmptyParts)) {
        const Result<double> number = parseNumber(word);
        if (!number) {
            return Failure(number.error());
        }
        cuts.push_back(*number);
    }
    std::ranges::sort(cuts);
    return cuts;
}

QStringList parseKeyList(const QString& list) {
    QStringList keys;
    for (const QString& key : list.split(';')) {
        keys += key.trimmed().isEmpty() ? QStringList() : QStringList(key.trimmed());
    }
    return keys;
}

std::vector<glm::dvec3> parsePointList(const QString& list) {
    std::vector<glm::dvec3> places;
    for (const QString& text : parseKeyList(list)) {
        if (const Result<FieldValue> value =
                parseField(*Recut::recordType().field("point"), text)) {
            places.push_back(vectorOf(fieldText(*value)));
        }
    }
    return places;
}

QString formatPointList(const std::vector<glm::dvec3>& places) {
    QStringList texts;
    for (const glm::dvec3 place : places) {
        texts << vectorText(glm::round(place * 1e4) / 1e4 + 0.0);
    }
    return texts.join("; ");
}

} // namespace sandtable
