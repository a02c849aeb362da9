#include "plugins/perimeter/chains/unit_role.h"

#include "model/core/text.h"

namespace sandtable::perimeter {

std::vector<Field> UnitRole::fields() {
    const auto isBuilding = [](const Record& set) { return of(set).isBuilding(); };
    return {
        field(
            &UnitRole::role,
            {.key = "role",
             .label = Text::tr("Role"),
             .help = Text::tr(
                 "Which of the game's rules makes its requests in a scenario. It is not exported."),
             .choices = {{"none", Text::tr("None")},
                         {"mobile", Text::tr("Mobile unit")},
                         {"building", Text::tr("Building")},
                         {"factory", Text::tr("Factory")},
                         {"core", Text::tr("Core or transmitter")},
                         {"frame", Text::tr("Frame", "Perimeter's base")},
                         {"portal", Text::tr("Portal")}}}),
        field(&UnitRole::stages,
              {.key = "stages",
               .label = Text::tr("Stages"),
               .help = Text::tr(
                   "How many of BUILD1 to BUILD8 it goes through as it is built; -1 for none."),
               .range = {-1'000'000, 1'000'000},
               .appliesTo = isBuilding}),
        field(&UnitRole::isUpgrade, {.key = "isUpgrade",
                                     .label = Text::tr("Is an upgrade"),
                                     .help = Text::tr("No stages are requested while it is built."),
                                     .appliesTo = isBuilding}),
        field(&UnitRole::disconnectAnimation,
              {.key = "disconnectAnimation",
               .label = Text::tr("Plays cut off"),
               .help = Text::tr("It goes on playing while it is disconnected."),
               .appliesTo = isBuilding}),
    };
}

} // namespace sandtable::perimeter
