#include "plugins/perimeter/chains/turret.h"

#include "plugins/perimeter/chains/entry_field.h"

namespace sandtable::perimeter {

std::vector<Field> Turret::fields() {
    const QString aim = Text::tr("Aim");
    const auto node = [&](Setting<QString> Turret::*member, const char* key, const QString& label,
                          const QString& help) {
        return entryField(
            member, {.key = key,
                     .label = label,
                     .help = help,
                     .group = aim,
                     .namesNode = member == &Turret::yawNode || member == &Turret::pitchNode});
    };
    return {
        node(&Turret::yawNode, "yawNode", Text::tr("Turret"),
             Text::tr("The model's node that turns left and right to aim, such as group bashnia.")),
        node(&Turret::pitchNode, "pitchNode", Text::tr("Barrel"),
             Text::tr("The model's node that tilts up and down to aim, such as group dulo.")),
        node(&Turret::logicYawNode, "logicYawNode", Text::tr("Logic turret"),
             Text::tr("The logic model's node that turns left and right to aim. Leave the word "
                      "logic out of the name.")),
        node(&Turret::logicPitchNode, "logicPitchNode", Text::tr("Logic barrel"),
             Text::tr("The logic model's node that tilts up and down to aim. Leave the word logic "
                      "out of the name.")),
        node(&Turret::targetingNode, "targetingNode", Text::tr("Shots from"),
             Text::tr("The logic model's node along whose forward axis shots leave. Leave the word "
                      "logic out of the name.")),
        field(&Turret::target, {.key = "target",
                                .label = Text::tr("Target"),
                                .help = Text::tr("The point that the preview aims at; drag it in "
                                                 "the Model dock. It is not exported."),
                                .group = aim,
                                .range = {-maxModelCoordinate, maxModelCoordinate},
                                .whenUnset = Text::tr("Ahead"),
                                .appliesTo = targetsGame})};
}

} // namespace sandtable::perimeter
