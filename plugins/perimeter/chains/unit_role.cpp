#include "plugins/perimeter/chains/unit_role.h"

#include "model/core/text.h"

namespace sandtable::perimeter {

std::vector<Field> UnitRole::fields() {
    const auto isBuilding = [](const Record& set) { return of(set).isBuilding(); };
    return {
        field(&UnitRole::role,
              {.key = "role",
               .label = Text::tr("Role"),
               .help = Text::tr("The kind of unit, which decides the game's rules for requesting "
                                "chains in a scenario. The role is not exported."),
               .choices = {{"none", Text::tr("None")},
                           {"mobile", Text::tr("Mobile unit")},
                           {"building", Text::tr("Building")},
                           {"factory", Text::tr("Factory")},
                           {"core", Text::tr("Core or transmitter")},
                           {"frame", Text::tr("Frame", "Perimeter's base")},
                           {"portal", Text::tr("Portal")}}}),
        field(&UnitRole::stages, {.key = "stages",
                                  .label = Text::tr("Stages"),
                                  .help = Text::tr("How many of the chains BUILD1 to BUILD8 play "
                                                   "while the unit is being built; -1 for none."),
                                  .range = {-1'000'000, 1'000'000},
                                  .appliesTo = isBuilding}),
        field(&UnitRole::isUpgrade,
              {.key = "isUpgrade",
               .label = Text::tr("Is an upgrade"),
               .help = Text::tr("No build stages are requested while the unit is being built."),
               .appliesTo = isBuilding}),
        field(&UnitRole::disconnectAnimation,
              {.key = "disconnectAnimation",
               .label = Text::tr("Plays cut off"),
               .help = Text::tr("The unit's chains keep playing while it is disconnected."),
               .appliesTo = isBuilding}),
    };
}

} // namespace sandtable::perimeter
