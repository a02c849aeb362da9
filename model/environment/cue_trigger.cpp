#include "model/environment/cue_trigger.h"

#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/units/unit_template.h"

namespace sandtable {
namespace {

CueKind kindOf(const Record& record) {
    return *dynamic_cast<const CueTrigger&>(record).on;
}

bool isCausedByUnit(const Record& record) {
    return kindOf(record) != CueKind::Collapse;
}

bool repeatsOnTheMove(const Record& record) {
    return kindOf(record) == CueKind::Moving || kindOf(record) == CueKind::Wading;
}

} // namespace

UnitClass classOf(const UnitTraits& traits) {
    constexpr double leastVehicleMass = 1500;
    return *traits.turret || *traits.mass >= leastVehicleMass ? UnitClass::Vehicle
           : traits.bodyLength.isSet()                        ? UnitClass::Mounted
                                                              : UnitClass::Foot;
}

std::vector<Field> afterTriggerFields(const std::vector<Field>& own) {
    std::vector<Field> fields{
        field(&CueTrigger::on,
              {.key = "on",
               .label = Text::tr("Plays on"),
               .help = Text::tr(
                   "What sets it off. A chain sets it off if the chain's sound has its name."),
               .choices = {{"gunshot", Text::tr("A gunshot")},
                           {"cannonShot", Text::tr("A cannon shot")},
                           {"bowshot", Text::tr("A shot without a flash")},
                           {"hit", Text::tr("A shot landing")},
                           {"burst", Text::tr("A shell bursting")},
                           {"splash", Text::tr("A shot into water")},
                           {"blow", Text::tr("A blow landing")},
                           {"block", Text::tr("A blow blocked")},
                           {"death", Text::tr("A death")},
                           {"moving", Text::tr("Moving on land")},
                           {"wading", Text::tr("Moving in water")},
                           {"collapse", Text::tr("A part falling")},
                           {"chain", Text::tr("A chain's sound")}}}),
        field(&CueTrigger::who,
              {.key = "who",
               .label = Text::tr("For"),
               .help = Text::tr("The units that it plays for. A vehicle has a turret or weighs "
                                "1,500 kg, and any other with a body length is mounted."),
               .choices = {{"any", Text::tr("Everyone")},
                           {"foot", Text::tr("Men on foot")},
                           {"mounted", Text::tr("The mounted")},
                           {"vehicle", Text::tr("Vehicles")}},
               .appliesTo = isCausedByUnit}),
        field(&CueTrigger::unit,
              {.key = "unit",
               .label = Text::tr("Only unit"),
               .help = Text::tr("It plays only for this unit, and those derived from it."),
               .whenUnset = Text::tr("Any unit"),
               .appliesTo = isCausedByUnit}),
        field(&CueTrigger::spacing,
              {.key = "spacing",
               .label = Text::tr("Every"),
               .help = Text::tr("The distance that a unit goes from one time to the next."),
               .unit = Text::tr("m"),
               .range = {0.1, 1000},
               .step = 0.5,
               .appliesTo = repeatsOnTheMove})};
    fields.insert(fields.end(), own.begin(), own.end());
    return fields;
}

} // namespace sandtable
