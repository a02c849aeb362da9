#include "model/structures/part.h"

namespace sandtable {
namespace {

std::vector<Field> partFields() {
    const auto has = [](Setting<BulkOf<Shape>> Part::*member) {
        return [member](const Record& part) {
            return (static_cast<const Part&>(part).*member).isSet();
        };
    };
    const QString none = Text::tr("None");
    std::vector<Field> fields = entityFields();
    fields.insert(
        fields.begin() + 1,
        {field(&Part::shape,
               {.key = "shape",
                .label = Text::tr("Shape"),
                .help = Text::tr("The triangles that were cut for this part. When they are set, "
                                 "the part's model supplies only the materials."),
                .whenUnset = Text::tr("The model's"),
                .appliesTo = has(&Part::shape)}),
         field(&Part::wreck,
               {.key = "wreck",
                .label = Text::tr("Wreck"),
                .help = Text::tr("The model that replaces the part when it breaks. Nodes named "
                                 "piece1, piece2 and so on are torn off."),
                .whenUnset = none,
                .appliesTo =
                    [](const Record& part) {
                        return !static_cast<const Part&>(part).debris.isSet();
                    }}),
         field(&Part::debris,
               {.key = "debris",
                .label = Text::tr("Made wreck"),
                .help = Text::tr("A generated wreck, used in place of a wreck model."),
                .whenUnset = none,
                .appliesTo = has(&Part::debris)}),
         field(&Part::health,
               {.key = "health",
                .label = Text::tr("Health"),
                .help = Text::tr(
                    "The damage that breaks the part in a battle. This value is not exported."),
                .range = {0.001, 1'000'000'000}})});
    fields.push_back(
        field(&Part::isStock, {.key = "stock",
                               .label = Text::tr("The game's own"),
                               .help = Text::tr("The game already has an entity of this name, so "
                                                "an export refers to the part by name only."),
                               .group = fields.back().group}));
    return fields;
}

std::vector<Field> attachFields() {
    std::vector<Field> fields = placedFields();
    fields.insert(
        fields.begin(),
        field(&Attach::pose, {.key = "pose",
                              .label = Text::tr("Pose"),
                              .help = Text::tr("The pose of a soldier at this firing position."),
                              .choices = {{"standing", Text::tr("Standing")},
                                          {"kneeling", Text::tr("Kneeling")},
                                          {"prone", Text::tr("Prone")},
                                          {"other", Text::tr("As in the file")},
                                          {"none", Text::tr("None: only a bone")}}}));
    fields.push_back(
        field(&Attach::hasBone,
              {.key = "bone",
               .label = Text::tr("Has its bone"),
               .help = Text::tr("Off if the game's model has no bone for this firing position.")}));
    return fields;
}

} // namespace

std::vector<Field> entityFields() {
    return {field(&Entity::model,
                  {.key = "model",
                   .label = Text::tr("Model"),
                   .help = Text::tr("The model that is drawn for this part or structure."),
                   .whenUnset = Text::tr("None")}),
            field(&Entity::space,
                  {.key = "space",
                   .label = Text::tr("Space"),
                   .help = Text::tr("The units and axes in which bones and volumes are measured. "
                                    "Changing this does not convert their numbers."),
                   .group = Text::tr("In the game"),
                   .choices = {{"metres", Text::tr("Metres, Y up")},
                               {"game", Text::tr("20 to a metre, Z up")}},
                   .isForGame = true})};
}

const RecordType& FixBone::recordType() {
    return perLanguage([] {
        return RecordType{.element = "fix",
                          .label = Text::tr("Fix bone"),
                          .create = createRecord<FixBone>,
                          .fields = {positionField()}};
    });
}

const RecordType& Hold::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "hold",
            .label = Text::tr("Hold"),
            .create = createRecord<Hold>,
            .fields = {field(
                &Hold::bones,
                {.key = "bones",
                 .label = Text::tr("Bones"),
                 .help = Text::tr(
                     "The part falls when all of these fix bones have lost their support."),
                 .whenUnset = Text::tr("None"),
                 .isFreeText = true})},
            .caption = [](const Record& hold) {
                return Text::tr("Hold %1").arg(*static_cast<const Hold&>(hold).bones);
            }};
    });
}

const RecordType& Attach::recordType() {
    return perLanguage([] {
        return RecordType{.element = "attach",
                          .label = Text::tr("Firing position"),
                          .create = createRecord<Attach>,
                          .fields = attachFields()};
    });
}

const RecordType& Part::recordType() {
    return perLanguage([] {
        return RecordType{.element = "part",
                          .label = Text::tr("Part"),
                          .pluralLabel = Text::tr("Parts"),
                          .create = createRecord<Part>,
                          .fields = partFields(),
                          .childTypes = {&FixBone::recordType(), &Hold::recordType(),
                                         &Volume::recordType(), &Attach::recordType()}};
    });
}

const FixBone* boneOf(const Record& entity, const QString& boneName) {
    for (const FixBone* each : entity.all<FixBone>()) {
        if (each->name.compare(boneName, Qt::CaseInsensitive) == 0) {
            return each;
        }
    }
    return nullptr;
}

bool isDebris(const QString& nodeName) {
    return nodeName.startsWith("piece", Qt::CaseInsensitive) ||
           nodeName.startsWith("sub_piece", Qt::CaseInsensitive);
}

} // namespace sandtable
