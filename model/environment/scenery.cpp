#include "model/environment/scenery.h"

#include "model/core/record_type.h"
#include "model/core/text.h"

#include <set>

namespace sandtable {
namespace {

std::vector<Field> withSceneryTraits(std::vector<Field> fields) {
    appendGroup(
        fields, Text::tr("In battle"),
        {field(&SceneryTraits::blocks, {.key = "blocks",
                                        .label = Text::tr("Blocks"),
                                        .help = Text::tr("Units go round it.")}),
         field(&SceneryTraits::cover, {.key = "cover",
                                       .label = Text::tr("Cover"),
                                       .help = Text::tr("Skirmishers take cover behind it.")}),
         field(&SceneryTraits::flattens,
               {.key = "flattens",
                .label = Text::tr("Can be flattened"),
                .help = Text::tr("Vehicles drive over it and knock it down.")})});
    return fields;
}

void checkScatter(const Record& record, const Record& /*project*/, Diagnostics& problems) {
    if (record.all<ScatterItem>().empty()) {
        problems.push_back(
            warningAt(record.id, {}, Text::tr("it has no models, so nothing shows; add one")));
    }
}

} // namespace

const RecordType& Prop::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "prop",
            .label = Text::tr("Prop"),
            .pluralLabel = Text::tr("Props", "scenery"),
            .create = createRecord<Prop>,
            .fields = withSceneryTraits(
                {field(&Prop::model, {.key = "model",
                                      .label = Text::tr("Model"),
                                      .help = Text::tr("The model that stands here."),
                                      .whenUnset = Text::tr("None")}),
                 field(&Prop::x, {.key = "x",
                                  .label = "X",
                                  .help = Text::tr("Where it stands."),
                                  .unit = Text::tr("m"),
                                  .range = {-100'000, 100'000}}),
                 field(&Prop::z, {.key = "z",
                                  .label = "Z",
                                  .help = Text::tr("Where it stands."),
                                  .unit = Text::tr("m"),
                                  .range = {-100'000, 100'000}}),
                 field(&Prop::lift,
                       {.key = "lift",
                        .label = Text::tr("Lift"),
                        .help = Text::tr("How far it is raised off the ground, or sunk into it."),
                        .unit = Text::tr("m"),
                        .range = {-1000, 1000},
                        .step = 0.1}),
                 field(&Prop::heading,
                       {.key = "heading",
                        .label = Text::tr("Heading"),
                        .help = Text::tr("Where it faces: 0 is towards +Z, and 90 towards +X."),
                        .unit = Text::tr("°"),
                        .range = {-360, 360},
                        .step = 5}),
                 field(&Prop::scale,
                       {.key = "scale",
                        .label = Text::tr("Scale"),
                        .help = Text::tr("A factor on the size that its own model has."),
                        .range = {0.01, 100},
                        .step = 0.05})}),
            .adjustDuplicates = [](const std::vector<Record*>& duplicates, const Record&) {
                for (Record* duplicate : duplicates) {
                    auto& prop = static_cast<Prop&>(*duplicate);
                    prop.moveTo(glm::min(prop.point() + 2.0F, 100'000.0F));
                }
            }};
    });
}

void Prop::moveTo(glm::vec2 to) {
    x.set(hundredths(to.x));
    z.set(hundredths(to.y));
}

const RecordType& ScatterItem::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "item",
            .label = Text::tr("Scattered model"),
            .create = createRecord<ScatterItem>,
            .fields = {field(&ScatterItem::model,
                             {.key = "model",
                              .label = Text::tr("Model"),
                              .help = Text::tr("One of the models that are scattered."),
                              .whenUnset = Text::tr("None")}),
                       field(&ScatterItem::weight,
                             {.key = "weight",
                              .label = Text::tr("Weight"),
                              .help = Text::tr("How often it is chosen, relative to the others."),
                              .range = {0, 1000},
                              .step = 0.5})},
            .caption = [](const Record& item) {
                return static_cast<const ScatterItem&>(item).model->name;
            }};
    });
}

void Scatter::takeUnusedSeed(const Record& project) {
    std::set<std::uint32_t> taken;
    for (const Scatter* each : project.all<Scatter>()) {
        taken.insert(*each->seed);
    }
    while (taken.contains(*seed)) {
        seed.set(*seed + 1);
    }
}

const RecordType& Scatter::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "scatter",
            .label = Text::tr("Scatter"),
            .pluralLabel = Text::tr("Scatters"),
            .create = createRecord<Scatter>,
            .fields = withSceneryTraits(
                {field(&Scatter::density, {.key = "density",
                                           .label = Text::tr("Density"),
                                           .help = Text::tr("How many stand on 100 square metres."),
                                           .unit = Text::tr("/100 m²"),
                                           .range = {0.001, 2000},
                                           .step = 0.5}),
                 field(&Scatter::fill,
                       {.key = "fill",
                        .label = Text::tr("Fills"),
                        .help = Text::tr("What it covers besides its outline and what is painted."),
                        .choices = {{"none", Text::tr("Nothing else")},
                                    {"terrain", Text::tr("The terrain")},
                                    {"surroundings", Text::tr("The land round the terrain")}}}),
                 field(&Scatter::clumping,
                       {.key = "clumping",
                        .label = Text::tr("Clumping"),
                        .help = Text::tr("The share of what is filled that is left as clearings."),
                        .range = {0, 1},
                        .step = 0.05}),
                 field(&Scatter::slopeFrom, {.key = "slopeFrom",
                                             .label = Text::tr("Slope from"),
                                             .help = Text::tr("The least slope that it fills."),
                                             .unit = Text::tr("°"),
                                             .range = {0, 90}}),
                 field(&Scatter::slopeTo, {.key = "slopeTo",
                                           .label = Text::tr("Slope to"),
                                           .help = Text::tr("The steepest slope that it fills."),
                                           .unit = Text::tr("°"),
                                           .range = {0, 90}}),
                 field(&Scatter::sizeFrom,
                       {.key = "sizeFrom",
                        .label = Text::tr("Size from"),
                        .help = Text::tr("The least random factor on a model's size."),
                        .range = {0.01, 100},
                        .step = 0.05}),
                 field(&Scatter::sizeTo,
                       {.key = "sizeTo",
                        .label = Text::tr("Size to"),
                        .help = Text::tr("The greatest random factor on a model's size."),
                        .range = {0.01, 100},
                        .step = 0.05}),
                 field(&Scatter::seed, {.key = "seed",
                                        .label = Text::tr("Seed"),
                                        .help = Text::tr("Another seed gives other places."),
                                        .range = {0, std::numeric_limits<std::uint32_t>::max()}}),
                 field(&Scatter::mask,
                       {.key = "mask",
                        .label = Text::tr("Painted"),
                        .help = Text::tr("What the brush has added and rubbed out."),
                        .whenUnset = Text::tr("None")})}),
            .childTypes = {&ScatterItem::recordType(), &ControlPoint::recordType()},
            .check = checkScatter,
            .adjustDuplicates = [](const std::vector<Record*>& duplicates, const Record& project) {
                const std::shared_ptr<Record> grown = project.clone();
                for (Record* duplicate : duplicates) {
                    static_cast<Scatter&>(*duplicate).takeUnusedSeed(*grown);
                    grown->children.push_back(duplicate->clone());
                }
            }};
    });
}

const RecordType& Fence::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "fence",
            .label = Text::tr("Fence"),
            .pluralLabel = Text::tr("Fences"),
            .create = createRecord<Fence>,
            .fields = withSceneryTraits(
                {field(&Fence::model,
                       {.key = "model",
                        .label = Text::tr("Model"),
                        .help = Text::tr("One section, which is repeated along its longer side."),
                        .whenUnset = Text::tr("None")}),
                 field(&Fence::scale,
                       {.key = "scale",
                        .label = Text::tr("Scale"),
                        .help = Text::tr("A factor on the size that its own model has."),
                        .range = {0.01, 100},
                        .step = 0.05})}),
            .childTypes = {&ControlPoint::recordType()},
            .check = [](const Record& fence, const Record& /*project*/, Diagnostics& problems) {
                if (fence.all<ControlPoint>().size() < 2) {
                    problems.push_back(warningAt(
                        fence.id, {}, Text::tr("it has no line, so nothing stands; draw a line")));
                }
            }};
    });
}

} // namespace sandtable
