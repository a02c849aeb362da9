#include "model/simulation/shots.h"

#include "model/core/heading.h"
#include "model/simulation/aim.h"
#include "model/simulation/stance.h"

#include <glm/geometric.hpp>

#include <cmath>
#include <limits>

namespace sandtable {
namespace {

constexpr float mostDegreesOffTarget = 10;
constexpr float mostDegreesOffForATurret = 3;

/// A direction spread evenly over the cone round `axis`, which may be of any length.
glm::vec3 withinCone(glm::vec3 axis, float halfAngle, Dice dice) {
    const glm::vec3 forward = axis == glm::vec3(0) ? glm::vec3(0, 0, 1) : glm::normalize(axis);
    const glm::vec3 reference =
        std::abs(forward.y) < 0.9F ? glm::vec3(0, 1, 0) : glm::vec3(1, 0, 0);
    const glm::vec3 right = glm::normalize(glm::cross(reference, forward));
    const glm::vec2 off = directionOf(halfAngle * std::sqrt(dice.with(0).share()));
    const glm::vec2 round = directionOf(360 * dice.with(1).share());
    return forward * off.y + (right * round.x + glm::cross(forward, right) * round.y) * off.x;
}

bool isOnTarget(const Battle& battle, UnitNumber unit, const Move& move, const Units& next) {
    const bool hasTurret = battle.armyOf(unit).stats.turretPerStep > 0;
    const float facing = next.heading[unit] + (hasTurret ? next.gear[unit].turret : 0);
    return move.standsOnItsAim || std::abs(wrapDegrees(move.bearing - facing)) <=
                                      (hasTurret ? mostDegreesOffForATurret : mostDegreesOffTarget);
}

/// Whether a loaded shot may leave. One that waits for its chain asks for that.
bool pullTrigger(const Look& look, UnitNumber unit, Units& next) {
    if (!look.chains || look.chains->requestsOn(Occasion::Shot).empty()) {
        return true;
    }
    Trigger& trigger = next.gear[unit].trigger;
    const bool isOpen = trigger == Trigger::Open;
    trigger = isOpen ? Trigger::Spent : trigger == Trigger::Released ? Trigger::Pulled : trigger;
    return isOpen;
}

} // namespace

glm::vec3 startOfShot(const StepInput& input, UnitNumber unit) {
    const Battle& battle = input.battle;
    const Look& look = battle.armyOf(unit).look;
    const glm::vec3 shoulder = shoulderOf(battle, input.previous.units, unit);
    if (!look.isArticulated() || !look.muzzleNode || battle.postOf(unit)) {
        return shoulder;
    }
    // Posing goes by the C library's trigonometry, whose last bits must not reach the battle.
    constexpr float stepsPerMetre = 256;
    const glm::vec3 muzzle =
        glm::round(muzzleOf(battle, input.previous, unit) * stepsPerMetre) / stepsPerMetre;
    PartNumber suspect = noPart;
    const bool pokesThrough =
        battle.town.hides(shoulder, muzzle, input.previous.standing(), suspect);
    return pokesThrough || !std::isfinite(muzzle.x + muzzle.y + muzzle.z) ? shoulder : muzzle;
}

Shot shotAlong(glm::vec3 direction, glm::vec3 start, float distance, const Stats& stats,
               UnitNumber shooter) {
    Shot shot{.position = start, .direction = direction, .shooter = shooter};
    if (stats.lob > 0) {
        const glm::vec2 angle = directionOf(stats.lob);
        shot.climb = angle.x / angle.y;
        shot.bend = 2 * shot.climb / std::max(0.1F, distance);
    }
    return shot;
}

void fire(const StepInput& input, UnitNumber unit, const Move& move, Units& next,
          std::vector<Shot>& shots) {
    const Battle& battle = input.battle;
    if (!move.hasBearing || !isOnTarget(battle, unit, move, next)) {
        return;
    }
    const Army& army = battle.armyOf(unit);
    float& untilShot = next.untilShot[unit];
    untilShot -= battle.stepSeconds;
    if (untilShot <= 0 && !pullTrigger(army.look, unit, next)) {
        untilShot = 0;
        return;
    }
    for (int round = 0; untilShot <= 0; ++round) {
        const std::optional<glm::vec3> aim = aimOf(battle, next, input.previous.units, unit);
        const glm::vec3 muzzle = startOfShot(input, unit);
        const Dice dice = battle.diceOf(unit, Purpose::Spread).with(input.step()).with(round);
        shots.push_back(shotAlong(withinCone(*aim - muzzle, army.stats.spread, dice), muzzle,
                                  glm::distance(*aim, muzzle), army.stats, unit));
        if (!next.gear.empty()) {
            next.gear[unit].firedOn = input.step();
        }
        untilShot += battle.roster.reload[unit];
    }
}

Strike fly(const StepInput& input, Shot& shot) {
    const Battle& battle = input.battle;
    const Army& army = battle.armyOf(shot.shooter);
    const SideNumber side = battle.directionsOf(shot.shooter, input.step()).side;
    const float left = army.stats.shotSpeed * army.stats.shotLife - shot.flown;
    const float length = std::min(army.stats.shotSpeed * battle.stepSeconds, left);
    const glm::vec3 from = shot.position;
    const glm::vec3 to = shot.after(length);

    const std::optional<float> groundHit = battle.ground.firstHit(from, to);
    const PartHit wall = battle.town.firstHit(from, to, input.previous.standing());
    float share = std::min(groundHit.value_or(1), wall.share);
    UnitNumber victim = noUnit;
    const auto visit = [&](const Body& body) {
        if (body.unit == shot.shooter || (body.side == side && !*battle.project->friendlyFire)) {
            return;
        }
        const std::optional<float> entry = enterBody(from, to, input.previous.units.feet(body.unit),
                                                     body.radius, battle.heightOf(body.unit));
        if (entry &&
            (*entry < share || (*entry == share && (victim == noUnit || body.unit < victim)))) {
            share = *entry;
            victim = body.unit;
        }
    };
    const float margin = input.index.largestRadius();
    input.index.forEachIn(glm::min(onGround(from), onGround(to)) - margin,
                          glm::max(onGround(from), onGround(to)) + margin, visit);

    const PartNumber part = victim == noUnit && wall.share == share ? wall.part : noPart;
    shot.position = shot.bend == 0 ? shot.after(length * share) : glm::mix(from, to, share);
    shot.climb -= shot.bend * length * share;
    shot.flown += length * share;
    shot.hasEnded = victim != noUnit || part != noPart || groundHit || length >= left;
    return {victim, part};
}

std::optional<float> enterBody(glm::vec3 from, glm::vec3 to, glm::vec3 feet, float radius,
                               float height) {
    const glm::vec3 start = from - feet;
    const glm::vec3 path = to - from;
    float enter = 0;
    float leave = 1;
    const auto narrow = [&](float a, float b) {
        enter = std::max(enter, std::min(a, b));
        leave = std::min(leave, std::max(a, b));
    };

    const float across = squaredLength(onGround(path));
    const float closest = across > 0 ? -glm::dot(onGround(start), onGround(path)) / across : 0;
    const float inside = radius * radius - squaredLength(onGround(start + path * closest));
    if (inside < 0) {
        return std::nullopt;
    }
    if (across > 0) {
        const float halfChord = std::sqrt(inside / across);
        narrow(closest - halfChord, closest + halfChord);
    }
    if (path.y != 0) {
        narrow(-start.y / path.y, (height - start.y) / path.y);
    } else if (start.y < 0 || start.y > height) {
        return std::nullopt;
    }
    return enter <= leave ? std::optional(enter) : std::nullopt;
}

} // namespace sandtable
