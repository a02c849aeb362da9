#include "model/units/unit_traits.h"

#include "model/assets/model_record.h"
#include "model/chains/chain_set.h"
#include "model/core/text.h"
#include "model/curves/curve_set.h"
#include "model/geometry/gravity.h"
#include "model/units/tactics_fields.h"

#include <cmath>

namespace sandtable {
namespace {

std::vector<Field> movementFields() {
    return {
        field(&UnitTraits::speed, {.key = "speed",
                                   .label = Text::tr("Speed"),
                                   .help = Text::tr("Ground speed when running."),
                                   .unit = Text::tr("m/s"),
                                   .range = {0, 1000},
                                   .step = 0.1}),
        field(&UnitTraits::acceleration,
              {.key = "acceleration",
               .label = Text::tr("Acceleration"),
               .help = Text::tr(
                   "How quickly the unit gains and loses speed. Its turns widen with its speed."),
               .unit = Text::tr("m/s²"),
               .range = {0.1, 1000},
               .step = 0.5,
               .whenUnset = Text::tr("At once")}),
        field(&UnitTraits::turnRate, {.key = "turnRate",
                                      .label = Text::tr("Turn rate"),
                                      .help = Text::tr("The fastest that the unit can turn."),
                                      .unit = Text::tr("°/s"),
                                      .range = {0, 100'000},
                                      .step = 10}),
        field(&UnitTraits::isStatic,
              {.key = "static",
               .label = Text::tr("Static"),
               .help = Text::tr("The unit turns and shoots, but never moves.")}),
        field(&UnitTraits::pursue,
              {.key = "pursue",
               .label = Text::tr("Pursue"),
               .help = Text::tr("Once the unit has had a target or has reached the terrain's edge, "
                                "it heads for the nearest enemy at any distance.")}),
        field(&UnitTraits::sidestep,
              {.key = "sidestep",
               .label = Text::tr("Sidestep"),
               .help =
                   Text::tr("How hard the unit veers round a friend in its way; 0 turns this off."),
               .unit = Text::tr("°·m"),
               .range = {0, 100'000}}),
        field(&UnitTraits::maxSlope,
              {.key = "maxSlope",
               .label = Text::tr("Slope limit"),
               .help = Text::tr("The unit goes round ground that is steeper than this."),
               .unit = Text::tr("°"),
               .range = {0, 90}}),
        field(&UnitTraits::altitude,
              {.key = "altitude",
               .label = Text::tr("Altitude"),
               .help = Text::tr("How high above the ground the unit flies; at 0 it walks."),
               .unit = Text::tr("m"),
               .range = {0, 10'000}}),
        field(&UnitTraits::climbRate, {.key = "climbRate",
                                       .label = Text::tr("Climb rate"),
                                       .help = Text::tr("How fast a flyer rises and sinks."),
                                       .unit = Text::tr("m/s"),
                                       .range = {0, 1000},
                                       .step = 0.5}),
    };
}

std::vector<Field> combatFields() {
    return {
        field(&UnitTraits::sight,
              {.key = "sight",
               .label = Text::tr("Sight"),
               .help = Text::tr("The unit does not notice enemies beyond this distance."),
               .unit = Text::tr("m"),
               .range = {0, 1'000'000}}),
        field(&UnitTraits::range,
              {.key = "range",
               .label = Text::tr("Range"),
               .help = Text::tr(
                   "The unit attacks enemies within this distance, measured between centres."),
               .unit = Text::tr("m"),
               .range = {0, 1'000'000}}),
        field(&UnitTraits::retarget,
              {.key = "retarget",
               .label = Text::tr("Retarget"),
               .help = Text::tr("How often the target is chosen afresh; 0 is every frame."),
               .unit = Text::tr("s"),
               .range = {0, 3600},
               .step = 0.05}),
        field(&UnitTraits::damage,
              {.key = "damage",
               .label = Text::tr("Damage"),
               .help = Text::tr("The health that one hit takes from its target."),
               .range = {0, 1'000'000'000},
               .step = 0.1}),
        field(&UnitTraits::fireRate, {.key = "fireRate",
                                      .label = Text::tr("Fire rate"),
                                      .help = Text::tr("Shots or blows a second; 0 never fires."),
                                      .unit = Text::tr("1/s"),
                                      .range = {0, 1000},
                                      .step = 0.1}),
        field(&UnitTraits::fireJitter,
              {.key = "fireJitter",
               .label = Text::tr("Fire jitter"),
               .help =
                   Text::tr("Each unit's own fire rate differs from Fire rate by up to this much."),
               .unit = Text::tr("1/s"),
               .range = {0, 1000},
               .step = 0.05}),
        field(&UnitTraits::shotSpeed, {.key = "shotSpeed",
                                       .label = Text::tr("Shot speed"),
                                       .help = Text::tr("How fast a shot flies."),
                                       .unit = Text::tr("m/s"),
                                       .range = {0.01, 100'000}}),
        field(&UnitTraits::shotLife, {.key = "shotLife",
                                      .label = Text::tr("Shot life"),
                                      .help = Text::tr("How long a shot flies if it hits nothing."),
                                      .unit = Text::tr("s"),
                                      .range = {0, 600},
                                      .step = 0.05}),
        field(&UnitTraits::spread, {.key = "spread",
                                    .label = Text::tr("Spread"),
                                    .help = Text::tr("The half-angle of the cone of fire."),
                                    .unit = Text::tr("°"),
                                    .range = {0, 90},
                                    .step = 0.5}),
        field(&UnitTraits::tracer, {.key = "tracer",
                                    .label = Text::tr("Tracer"),
                                    .help = Text::tr("Whether shots are drawn.")}),
        field(
            &UnitTraits::muzzle,
            {.key = "muzzle",
             .label = Text::tr("Muzzle"),
             .help = Text::tr("The model's node from which tracers leave. If the unit has a chain "
                              "set or a curve set, the shots themselves leave from this node."),
             .whenUnset = Text::tr("The shoulder"),
             .namesNode = true}),
        field(&UnitTraits::projectile,
              {.key = "projectile",
               .label = Text::tr("Projectile"),
               .help = Text::tr(
                   "The model of a shot. It points along its path, and sticks in the ground."),
               .whenUnset = Text::tr("A streak")}),
        field(&UnitTraits::projectileLength,
              {.key = "projectileLength",
               .label = Text::tr("Its length"),
               .help = Text::tr("The length to which the projectile's model is scaled."),
               .unit = Text::tr("m"),
               .range = {0.01, 100},
               .step = 0.05}),
        field(&UnitTraits::flash, {.key = "flash",
                                   .label = Text::tr("Flash"),
                                   .help = Text::tr("Whether a shot has a muzzle flash and glows. "
                                                    "A projectile does so only if this is set.")}),
        field(&UnitTraits::impact,
              {.key = "impact",
               .label = Text::tr("Impact"),
               .help = Text::tr("What is seen where a shot or a blow lands. Blood shows only on a "
                                "wounded man, and a blocked blow strikes sparks."),
               .choices = {{"none", Text::tr("Nothing")},
                           {"dust", Text::tr("Dust")},
                           {"sparks", Text::tr("Sparks")},
                           {"blood", Text::tr("Blood")}},
               .whenUnset = Text::tr("Dust on walls")}),
    };
}

std::vector<Field> gunFields() {
    return {
        field(&UnitTraits::turret,
              {.key = "turret",
               .label = Text::tr("Turret"),
               .help = Text::tr("The unit aims a turret instead of its body, and fires while "
                                "following an order to move.")}),
        field(&UnitTraits::turretRate, {.key = "turretRate",
                                        .label = Text::tr("Turret rate"),
                                        .help = Text::tr("The turret's fastest turn."),
                                        .unit = Text::tr("°/s"),
                                        .range = {0.1, 100'000},
                                        .step = 5}),
        field(&UnitTraits::blastRadius,
              {.key = "blastRadius",
               .label = Text::tr("Blast radius"),
               .help = Text::tr("A shot harms all units within this distance of where it lands."),
               .unit = Text::tr("m"),
               .range = {0, 1000},
               .step = 0.5}),
        field(&UnitTraits::lob,
              {.key = "lob",
               .label = Text::tr("Lob"),
               .help = Text::tr("How steeply a shot rises, to come down on a target that need not "
                                "be in view; 0 shoots straight."),
               .unit = Text::tr("°"),
               .range = {0, 80},
               .step = 5}),
        field(&UnitTraits::structureDamage,
              {.key = "structureDamage",
               .label = Text::tr("Damage to parts"),
               .help = Text::tr("The health that one hit takes from a part of a building. If this "
                                "is above 0, the unit fires at walls that hide an enemy."),
               .range = {0, 1'000'000'000}}),
    };
}

std::vector<Field> bodyFields() {
    return {
        field(&UnitTraits::model, {.key = "model",
                                   .label = Text::tr("Model"),
                                   .help = Text::tr("The model that is drawn for the unit."),
                                   .whenUnset = Text::tr("Stand-in figure")}),
        field(
            &UnitTraits::chainSet,
            {.key = "chainSet",
             .label = Text::tr("Chains"),
             .help = Text::tr(
                 "The chain set whose graphs animate the unit, in place of a clip for each state."),
             .whenUnset = Text::tr("None")}),
        field(&UnitTraits::curveSet,
              {.key = "curveSet",
               .label = Text::tr("Curves"),
               .help = Text::tr("The curve set that moves the unit's wheels, turret and lamps."),
               .whenUnset = Text::tr("None")}),
        field(&UnitTraits::health, {.key = "health",
                                    .label = Text::tr("Health"),
                                    .help = Text::tr("The damage that kills the unit."),
                                    .range = {0.001, 1'000'000'000},
                                    .step = 0.5}),
        field(&UnitTraits::wreck,
              {.key = "wreck",
               .label = Text::tr("Wreck"),
               .help = Text::tr(
                   "The model that takes the place of a dead vehicle's, on the same origin."),
               .whenUnset = Text::tr("None")}),
        field(&UnitTraits::bodyRadius,
              {.key = "bodyRadius",
               .label = Text::tr("Body radius"),
               .help = Text::tr("The radius of the upright body that is pushed and hit."),
               .unit = Text::tr("m"),
               .range = {0.01, 100},
               .step = 0.05}),
        field(&UnitTraits::bodyHeight,
              {.key = "bodyHeight",
               .label = Text::tr("Body height"),
               .help = Text::tr("The height of the upright body that is hit."),
               .unit = Text::tr("m"),
               .range = {0.01, 1000},
               .step = 0.1}),
        field(&UnitTraits::bodyLength,
              {.key = "bodyLength",
               .label = Text::tr("Body length"),
               .help = Text::tr("The length of a horse or a vehicle, from nose to tail."),
               .unit = Text::tr("m"),
               .range = {0.02, 200},
               .step = 0.1,
               .whenUnset = Text::tr("Round")}),
        field(&UnitTraits::mass,
              {.key = "mass",
               .label = Text::tr("Mass"),
               .help = Text::tr("Pushes are shared by mass, and an impact knocks down and wounds "
                                "by momentum."),
               .unit = Text::tr("kg"),
               .range = {0.1, 10'000'000},
               .step = 10,
               .whenUnset = Text::tr("All alike")}),
        field(&UnitTraits::tilt, {.key = "tilt",
                                  .label = Text::tr("Tilt"),
                                  .help = Text::tr("How far the unit leans with the ground: 0 "
                                                   "stays upright, and 1 follows the slope fully."),
                                  .range = {0, 1},
                                  .step = 0.05}),
        field(&UnitTraits::variation,
              {.key = "variation",
               .label = Text::tr("Variation"),
               .help = Text::tr("The share by which speed and size differ between units."),
               .range = {0, 0.9},
               .step = 0.01}),
        field(
            &UnitTraits::aimsBody,
            {.key = "aimsBody",
             .label = Text::tr("Aims body"),
             .help = Text::tr(
                 "Near the camera, a humanoid's upper body turns to where he shoots or strikes.")}),
        field(&UnitTraits::plantsFeet,
              {.key = "plantsFeet",
               .label = Text::tr("Plants feet"),
               .help = Text::tr("Near the camera, a humanoid's feet stay where he puts them, on "
                                "slopes and through turns.")}),
        field(&UnitTraits::ragdoll,
              {.key = "ragdoll",
               .label = Text::tr("Ragdoll"),
               .help = Text::tr("Near the camera, a dead humanoid falls with the blow, and lies on "
                                "the ground as it is.")}),
    };
}

void checkArc(RecordId record, const UnitTraits& all, Diagnostics& problems) {
    const double reach = *all.shotSpeed * *all.shotSpeed / gravity;
    if (reach < *all.range) {
        const QString speed = numberText(std::ceil(1.1 * std::sqrt(*all.range * gravity)));
        problems.push_back(
            warningAt(record, "shotSpeed",
                      Text::tr("an arc at this speed spans at most %1 m, short of the range of %2 "
                               "m, so distant targets are never hit; raise the shots' speed")
                          .arg(numberText(std::floor(reach)), numberText(*all.range)),
                      Fix{Text::tr("Use %1").arg(speed), speed}));
    }
}

} // namespace

std::vector<Field> withTraitFields(std::vector<Field> own) {
    const auto add = [&](const QString& group, std::vector<Field> rows) {
        for (Field& row : rows) {
            row.group = group;
            row.inherited = true;
            own.push_back(std::move(row));
        }
    };
    add(Text::tr("Tactics"), tacticsFields());
    add(Text::tr("Movement"), movementFields());
    add(Text::tr("Body"), bodyFields());
    add(Text::tr("Combat"), combatFields());
    add(Text::tr("Heavy weapon"), gunFields());
    return own;
}

void checkTraits(RecordId record, const UnitTraits& own, const UnitTraits& all,
                 Diagnostics& problems) {
    const bool decidedHere =
        own.range.isSet() || own.shotSpeed.isSet() || own.shotLife.isSet() || own.ballistic.isSet();
    if (!decidedHere || *all.melee) {
        return;
    }
    if (*all.ballistic) {
        checkArc(record, all, problems);
    } else if (const double reach = *all.shotSpeed * *all.shotLife; reach < *all.range) {
        const QString life = numberText(std::ceil(*all.range / *all.shotSpeed * 110) / 100);
        problems.push_back(warningAt(
            record, "shotLife",
            Text::tr("shots fly %1 m, short of the range of %2 m, so distant targets are never "
                     "hit; raise the shots' speed or life")
                .arg(QString::number(reach), numberText(*all.range)),
            Fix{Text::tr("Use %1").arg(life), life}));
    }
}

} // namespace sandtable
