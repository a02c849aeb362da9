#include "plugins/perimeter/chains/situation_flags.h"

#include "model/core/text.h"

namespace sandtable::perimeter {

std::vector<Field> SituationFlags::fields() {
    return {
        field(&SituationFlags::moving,
              {.key = "moving",
               .label = Text::tr("Moving"),
               .help = Text::tr("It is on its way. A Frame is in the air.")}),
        field(&SituationFlags::firing,
              {.key = "firing",
               .label = Text::tr("Firing"),
               .help = Text::tr("It has a target, and shoots again a second after each shot.")}),
        field(&SituationFlags::charging,
              {.key = "charging",
               .label = Text::tr("Charging"),
               .help = Text::tr(
                   "A weapon reloads. A core fills in five seconds, and otherwise drains.")}),
        field(&SituationFlags::producing,
              {.key = "producing",
               .label = Text::tr("Producing"),
               .help = Text::tr("A factory or a Frame lets out a unit every four seconds.")}),
        field(&SituationFlags::connected,
              {.key = "connected",
               .label = Text::tr("Connected"),
               .help = Text::tr("It has power. A portal has a Frame at it.")})};
}

} // namespace sandtable::perimeter
