#include "model/units/tactics_fields.h"

#include "model/core/text.h"
#include "model/units/unit_traits.h"

namespace sandtable {

std::vector<Field> tacticsFields() {
    return {
        field(&UnitTraits::tactics,
              {.key = "tactics",
               .label = Text::tr("Tactics"),
               .help = Text::tr("A swarm runs at the nearest enemy. Ranks fight as a formation. "
                                "Skirmishers spread out, and use cover."),
               .choices = {{"swarm", Text::tr("Swarm")},
                           {"ranks", Text::tr("Ranks", "tactics")},
                           {"skirmish", Text::tr("Skirmish")}}}),
        field(&UnitTraits::looseness,
              {.key = "looseness",
               .label = Text::tr("Looseness"),
               .help = Text::tr(
                   "How far men in ranks stray from their slots, in place, facing and timing."),
               .range = {0, 1},
               .step = 0.1}),
        field(&UnitTraits::morale,
              {.key = "morale",
               .label = Text::tr("Morale"),
               .help = Text::tr(
                   "The share of losses at which an army that fights only to its front breaks."),
               .range = {0.01, 1},
               .step = 0.05,
               .whenUnset = Text::tr("Never breaks")}),
        field(&UnitTraits::melee,
              {.key = "melee",
               .label = Text::tr("Melee"),
               .help = Text::tr("The unit strikes blows at an opponent, in place of shooting.")}),
        field(
            &UnitTraits::block,
            {.key = "block",
             .label = Text::tr("Block"),
             .help = Text::tr("The share of blows and arrows from the front that the unit stops."),
             .range = {0, 0.95},
             .step = 0.05}),
        field(&UnitTraits::brace,
              {.key = "brace",
               .label = Text::tr("Brace"),
               .help = Text::tr("While it stands, the unit meets a charge from the front with "
                                "eight times its mass.")}),
        field(&UnitTraits::volley,
              {.key = "volley",
               .label = Text::tr("Volley"),
               .help = Text::tr("The army looses together, when most have loaded.")}),
        field(&UnitTraits::ballistic,
              {.key = "ballistic",
               .label = Text::tr("Ballistic"),
               .help = Text::tr("Shots fly in a true arc under gravity, until they land.")}),
        field(&UnitTraits::strikeAt,
              {.key = "strikeAt",
               .label = Text::tr("Strike at"),
               .help = Text::tr("How far through the attack clip a blow lands or a shot leaves."),
               .range = {0, 1},
               .step = 0.05}),
    };
}

} // namespace sandtable
