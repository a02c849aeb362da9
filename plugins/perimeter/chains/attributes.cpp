#include "plugins/perimeter/chains/attributes.h"

#include "model/core/text.h"
#include "plugins/perimeter/chains/entry_field.h"
#include "plugins/perimeter/chains/entry_settings.h"
#include "plugins/perimeter/chains/unit_role.h"

namespace sandtable::perimeter {
namespace {

bool isFactory(const Record& set) {
    return *UnitRole::of(set).role == Role::Factory;
}

bool isBuilding(const Record& set) {
    const Role role = *UnitRole::of(set).role;
    return role == Role::Building || role == Role::Core || role == Role::Factory;
}

bool isMobile(const Record& set) {
    return *UnitRole::of(set).role == Role::Mobile || *UnitRole::of(set).role == Role::Frame;
}

template <class T>
Field number(Setting<T> Attributes::*member, FieldInfo info,
             bool (*suits)(const Record&) = nullptr) {
    info.group = Text::tr("Attributes");
    Field row = entryField(member, info);
    row.appliesTo = [suits](const Record& set) {
        return targetsGame(set) && EntrySettings::of(set).library.isSet() && (!suits || suits(set));
    };
    return row;
}

double elementsOf(const Attributes& own) {
    return *own.soldiers + *own.officers + *own.technicians + *own.softElements + *own.hardElements;
}

/// Makes a field whose value is the elements times `factor`, and for a building over its build
/// speed.
Field derived(FieldInfo info, double factor, bool isOfBuilding) {
    info.whenUnset = Text::tr("None");
    Field row{info, FieldKind::Number, 0.0};
    row.get = [=](const Record& set) -> std::optional<FieldValue> {
        const Attributes& own = Attributes::of(set);
        if (!own.hardElements.isSet() ||
            (isOfBuilding && (!isBuilding(set) || *own.constructionSpeed <= 0))) {
            return std::nullopt;
        }
        return hundredths(elementsOf(own) * factor / (isOfBuilding ? *own.constructionSpeed : 1));
    };
    return row;
}

} // namespace

std::vector<Field> Attributes::fields() {
    return {
        number(&Attributes::nameTag, {.key = "nameTag",
                                      .label = Text::tr("Name tag"),
                                      .help = Text::tr("The tag of the unit's name. The game shows "
                                                       "a tag that it has no text for as it is.")}),
        number(&Attributes::soldiers,
               {.key = "soldiers",
                .label = Text::tr("Soldiers"),
                .help = Text::tr(
                    "Elements of the first kind. A mobile unit is merged from this many soldiers."),
                .range = {0, 1e6}}),
        number(
            &Attributes::officers,
            {.key = "officers",
             .label = Text::tr("Officers"),
             .help = Text::tr(
                 "Elements of the second kind. A mobile unit is merged from this many officers."),
             .range = {0, 1e6}}),
        number(
            &Attributes::technicians,
            {.key = "technicians",
             .label = Text::tr("Technicians"),
             .help = Text::tr(
                 "Elements of the third kind. A mobile unit is merged from this many technicians."),
             .range = {0, 1e6}}),
        number(&Attributes::softElements,
               {.key = "softElements",
                .label = Text::tr("Soft elements"),
                .help = Text::tr("Elements that have only soft atoms. The unit dies with its last "
                                 "element of any kind."),
                .range = {0, 1e6}}),
        number(&Attributes::hardElements,
               {.key = "hardElements",
                .label = Text::tr("Hard elements"),
                .help = Text::tr("Elements that have only hard atoms. The unit dies with its last "
                                 "element of any kind."),
                .range = {0, 1e6}}),
        number(&Attributes::constructionSpeed,
               {.key = "constructionSpeed",
                .label = Text::tr("Build speed"),
                .help = Text::tr("Divides a building's price and its build time."),
                .range = {0, 1e6}},
               isBuilding),
        number(&Attributes::productionEnergy,
               {.key = "productionEnergy",
                .label = Text::tr("Product energy"),
                .help = Text::tr(
                    "The energy that a factory spends on each tick of making a basic unit."),
                .range = {-1e6, 1e6},
                .step = 0.05},
               isFactory),
        number(&Attributes::productionTime,
               {.key = "productionTime",
                .label = Text::tr("Product time"),
                .help = Text::tr("The least time in which a factory makes a basic unit."),
                .unit = Text::tr("ms"),
                .range = {0, 1e9}},
               isFactory),
        number(&Attributes::topSpeed,
               {.key = "topSpeed",
                .label = Text::tr("Speed"),
                .help =
                    Text::tr("The top speed in game units a second. At 0, the rigid body decides."),
                .range = {0, 1e6}},
               isMobile),
        number(&Attributes::power,
               {.key = "power",
                .label = Text::tr("Damage power"),
                .help = Text::tr("How many times a hit strikes. A weapon that fires a projectile "
                                 "does the damage of that entry instead."),
                .range = {0, 1e9}}),
        number(&Attributes::width,
               {.key = "width",
                .label = Text::tr("Damage width"),
                .help = Text::tr(
                    "How many atoms a hit exposes. A narrow hit gets through armour better."),
                .range = {0, 1e9}}),
        number(
            &Attributes::splashPower,
            {.key = "splashPower",
             .label = Text::tr("Splash power"),
             .help = Text::tr("The power of the damage that is dealt all round in an explosion."),
             .range = {0, 1e9}}),
        number(
            &Attributes::splashWidth,
            {.key = "splashWidth",
             .label = Text::tr("Splash width"),
             .help = Text::tr("The width of the damage that is dealt all round in an explosion."),
             .range = {0, 1e9}}),
        number(&Attributes::splashRadius,
               {.key = "splashRadius",
                .label = Text::tr("Splash radius"),
                .help = Text::tr("How far an explosion does damage, in game units."),
                .range = {0, 1e9}}),
        number(&Attributes::leastRange,
               {.key = "leastRange",
                .label = Text::tr("Least range"),
                .help = Text::tr("The least distance at which the weapon fires, in game units."),
                .range = {0, 1e6}}),
        number(&Attributes::range,
               {.key = "range",
                .label = Text::tr("Range"),
                .help = Text::tr("The greatest distance at which the weapon fires, in game units."),
                .range = {0, 1e6}}),
        number(&Attributes::sight,
               {.key = "sight",
                .label = Text::tr("Sight"),
                .help = Text::tr("How far the unit looks for targets, in game units."),
                .range = {0, 1e6}}),
        number(&Attributes::reloadTime, {.key = "reloadTime",
                                         .label = Text::tr("Reload time"),
                                         .help = Text::tr("The least time between two shots."),
                                         .unit = Text::tr("ms"),
                                         .range = {0, 1e9}}),
        number(&Attributes::reloadEnergy,
               {.key = "reloadEnergy",
                .label = Text::tr("Reload energy"),
                .help = Text::tr("The energy that the weapon spends on each tick of a reload."),
                .range = {-1e6, 1e6},
                .step = 0.05}),
        number(&Attributes::yawSpeed,
               {.key = "yawSpeed",
                .label = Text::tr("Yaw speed"),
                .help = Text::tr("How far the turret turns in a tick, in half turns."),
                .range = {0, 1000},
                .step = 0.05}),
        number(&Attributes::pitchSpeed,
               {.key = "pitchSpeed",
                .label = Text::tr("Pitch speed"),
                .help = Text::tr("How far the barrel pitches in a tick, in half turns."),
                .range = {0, 1000},
                .step = 0.05}),
        number(&Attributes::yawFrom,
               {.key = "yawFrom",
                .label = Text::tr("Yaw from"),
                .help = Text::tr("One end of the turret's arc, in half turns."),
                .range = {-1000, 1000},
                .step = 0.05}),
        number(&Attributes::yawTo, {.key = "yawTo",
                                    .label = Text::tr("Yaw to"),
                                    .help = Text::tr("One end of the turret's arc, in half turns."),
                                    .range = {-1000, 1000},
                                    .step = 0.05}),
        number(&Attributes::pitchFrom,
               {.key = "pitchFrom",
                .label = Text::tr("Pitch from"),
                .help = Text::tr("One end of the barrel's arc, in half turns."),
                .range = {-1000, 1000},
                .step = 0.05}),
        number(&Attributes::pitchTo,
               {.key = "pitchTo",
                .label = Text::tr("Pitch to"),
                .help = Text::tr("One end of the barrel's arc, in half turns."),
                .range = {-1000, 1000},
                .step = 0.05}),
        number(&Attributes::targets,
               {.key = "targets",
                .label = Text::tr("Targets"),
                .help = Text::tr("The classes of unit that the weapon attacks, separated by "
                                 "spaces, such as LIGHT HEAVY AIR.")})};
}

std::vector<Field> Attributes::derivedFields() {
    return {
        derived({.key = "health",
                 .label = Text::tr("Health"),
                 .help = Text::tr("The sum of the unit's elements.")},
                1, false),
        derived({.key = "price",
                 .label = Text::tr("Price"),
                 .help = Text::tr(
                     "The energy that a building costs: twice its elements over its build speed.")},
                2, true),
        derived({.key = "buildTime",
                 .label = Text::tr("Build time"),
                 .help = Text::tr("The seconds that one builder takes over a building.")},
                0.1, true)};
}

} // namespace sandtable::perimeter
