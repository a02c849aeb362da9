#include "model/structures/building.h"

#include "model/core/record_tree.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/structures/flat_structure.h"

namespace sandtable {
namespace {

Field coordinateField(Setting<double> Building::*member, const QString& key) {
    return field(member, {.key = key,
                          .label = key.toUpper(),
                          .help = Text::tr("Where the structure's origin stands."),
                          .unit = Text::tr("m"),
                          .range = {-100'000, 100'000}});
}

void checkBuilding(const Record& record, const Record& project, Diagnostics& problems) {
    const auto& building = static_cast<const Building&>(record);
    if (building.structure->name.isEmpty()) {
        problems.push_back(
            warningAt(building.id, "structure",
                      Text::tr("it has no structure, so nothing stands there; choose one")));
    }
    const Structure* structure = building.structure->in(project);
    if (!structure) {
        return;
    }
    for (const VariantChoice* choice : building.all<VariantChoice>()) {
        const Record* slot = structure->child(Slot::recordType(), choice->name);
        if (!slot) {
            problems.push_back(warningAt(
                choice->id, {},
                Text::tr("the structure has no slot named \"%1\", so the choice does nothing; "
                         "name one that it has")
                    .arg(choice->name)));
        } else if (const auto count = std::ssize(slot->all<Variant>()); *choice->shown > count) {
            problems.push_back(
                warningAt(choice->id, "shown",
                          Text::tr("the slot's last variant is number %1, so that one stands there")
                              .arg(count),
                          Fix{Text::tr("Use %1").arg(count), QString::number(count)}));
        }
    }
}

void moveAside(Record& duplicate, const Record& project) {
    auto& building = static_cast<Building&>(duplicate);
    Bounds all;
    const Structure* structure = building.structure->in(project);
    for (const Member& member :
         (structure ? FlatStructure(*structure, project) : FlatStructure()).members) {
        all.add(member.contactBounds());
    }
    const float step = std::round(glm::length(all.size())) + 2;
    building.moveTo(building.point() + glm::vec2(*building.x > 0 ? -step : step, 0));
}

} // namespace

const RecordType& VariantChoice::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "choice",
            .label = Text::tr("Choice of variant"),
            .create = createRecord<VariantChoice>,
            .fields = {
                field(&VariantChoice::shown,
                      {.key = "shown",
                       .label = Text::tr("Variant"),
                       .help = Text::tr("The variant that fills the slot of this name, counted "
                                        "from 1; 0 leaves the slot empty."),
                       .range = {0, 1000}})}};
    });
}

const RecordType& Building::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "building",
            .label = Text::tr("Building"),
            .pluralLabel = Text::tr("Buildings"),
            .create = createRecord<Building>,
            .fields =
                {field(&Building::structure,
                       {.key = "structure",
                        .label = Text::tr("Structure"),
                        .help = Text::tr("The structure that this building places in the battle."),
                        .whenUnset = Text::tr("None")}),
                 coordinateField(&Building::x, "x"), coordinateField(&Building::z, "z"),
                 field(&Building::heading,
                       {.key = "heading",
                        .label = Text::tr("Heading"),
                        .help = Text::tr("The direction in which the structure's +Z axis points."),
                        .unit = Text::tr("°"),
                        .range = {-3600, 3600},
                        .step = 5}),
                 field(&Building::levelsGround,
                       {.key = "level",
                        .label = Text::tr("Level the ground"),
                        .help =
                            Text::tr("Flattens the ground under the building. The terrain's saved "
                                     "shape is not changed.")})},
            .childTypes = {&VariantChoice::recordType()},
            .check = checkBuilding,
            .adjustDuplicates = [](const std::vector<Record*>& duplicates, const Record& project) {
                for (Record* duplicate : duplicates) {
                    moveAside(*duplicate, project);
                }
            }};
    });
}

void Building::moveTo(glm::vec2 point) {
    x.set(hundredths(point.x));
    z.set(hundredths(point.y));
}

Structure Building::chosenFrom(Structure usual) const {
    for (const VariantChoice* choice : all<VariantChoice>()) {
        if (const Record* slot = usual.child(Slot::recordType(), choice->name)) {
            changeRecord(usual, slot->id,
                         [&](Record& own) { static_cast<Slot&>(own).shown.set(*choice->shown); });
        }
    }
    return usual;
}

} // namespace sandtable
