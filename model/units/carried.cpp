#include "model/units/carried.h"

#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/units/unit_template.h"

namespace sandtable {
namespace {

std::vector<Field> withMountingFields(Field what, const QString& usualBone,
                                      const QString& positionHelp) {
    return {
        std::move(what),
        field(&Mounting::bone, {.key = "bone",
                                .label = Text::tr("Bone"),
                                .help = Text::tr("The node of this unit's model that carries it."),
                                .whenUnset = usualBone}),
        field(&Mounting::position, {.key = "position",
                                    .label = Text::tr("Position"),
                                    .help = positionHelp,
                                    .unit = Text::tr("m"),
                                    .range = {-1000, 1000},
                                    .step = 0.01}),
        field(&Mounting::turn, {.key = "turn",
                                .label = Text::tr("Turn"),
                                .help = Text::tr("Degrees about X, then Y, then Z."),
                                .unit = Text::tr("°"),
                                .range = {-360, 360},
                                .step = 5}),
        field(&Mounting::scale, {.key = "scale",
                                 .label = Text::tr("Scale"),
                                 .help = Text::tr("A factor on the size that its own model has."),
                                 .range = {0.01, 100},
                                 .step = 0.05})};
}

} // namespace

const RecordType& Rider::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "rider",
            .label = Text::tr("Rider"),
            .create = createRecord<Rider>,
            .fields = withMountingFields(
                field(&Rider::unit,
                      {.key = "unit",
                       .label = Text::tr("Unit"),
                       .help =
                           Text::tr("The unit that rides. It brings its model, clips and kit, and "
                                    "the mount's fields decide how the two fight."),
                       .whenUnset = Text::tr("None")}),
                Text::tr("The back"),
                Text::tr(
                    "How far the rider is to the left of, above and ahead of the seat, which is "
                    "the mount's surface over the bone."))};
    });
}

const RecordType& Attachment::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "attachment",
            .label = Text::tr("Attachment"),
            .create = createRecord<Attachment>,
            .fields = withMountingFields(
                field(
                    &Attachment::model,
                    {.key = "model",
                     .label = Text::tr("Model"),
                     .help = Text::tr("The weapon, shield, banner or other thing that is attached. "
                                      "If it has a clip, that plays in a loop."),
                     .whenUnset = Text::tr("None")}),
                Text::tr("The right hand"),
                Text::tr("How far it is from the bone, along the arrows in the view."))};
    });
}

} // namespace sandtable
