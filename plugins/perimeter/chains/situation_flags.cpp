#include "plugins/perimeter/chains/situation_flags.h"

#include "model/core/text.h"

namespace sandtable::perimeter {

std::vector<Field> SituationFlags::fields() {
    return {
        field(&SituationFlags::moving,
              {.key = "moving",
               .label = Text::tr("Moving"),
               .help =
                   Text::tr("The unit is moving. For a Frame, this means that it is in the air.")}),
        field(&SituationFlags::firing,
              {.key = "firing",
               .label = Text::tr("Firing"),
               .help =
                   Text::tr("The unit has a target, and shoots again a second after each shot.")}),
        field(&SituationFlags::charging,
              {.key = "charging",
               .label = Text::tr("Charging"),
               .help = Text::tr("A weapon is reloading. A core fills in five seconds while this is "
                                "on, and drains while it is off.")}),
        field(&SituationFlags::producing,
              {.key = "producing",
               .label = Text::tr("Producing"),
               .help = Text::tr("A factory or a Frame lets out a unit every four seconds.")}),
        field(
            &SituationFlags::connected,
            {.key = "connected",
             .label = Text::tr("Connected"),
             .help = Text::tr(
                 "The unit has power. For a portal, this means that a Frame is at the portal.")})};
}

} // namespace sandtable::perimeter
