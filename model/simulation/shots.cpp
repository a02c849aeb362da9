#include "model/simulation/shots.h"

#include "model/core/heading.h"

#include <glm/geometric.hpp>

#include <cmath>
#include <limits>

namespace sandtable {
namespace {

constexpr float mostDegreesOffTarget = 10;

glm::vec2 onGround(glm::vec3 point) {
    return {point.x, point.z};
}

glm::vec3 pointOnBody(const StepInput& input, UnitNumber unit, float level) {
    return input.previous.units.feet(unit) + glm::vec3(0, level * input.battle.heightOf(unit), 0);
}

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

} // namespace

void fire(const StepInput& input, UnitNumber unit, Frame& next) {
    const Battle& battle = input.battle;
    const UnitNumber target = next.units.target[unit];
    const glm::vec2 offset =
        input.previous.units.position[target] - input.previous.units.position[unit];
    if (offset != glm::vec2(0) &&
        std::abs(wrapDegrees(headingOf(offset) - next.units.heading[unit])) >
            mostDegreesOffTarget) {
        return;
    }
    float& untilShot = next.units.untilShot[unit];
    untilShot -= battle.stepSeconds;
    for (int round = 0; untilShot <= 0; ++round) {
        const glm::vec3 muzzle = pointOnBody(input, unit, muzzleLevel);
        const glm::vec3 direction = withinCone(
            pointOnBody(input, target, aimLevel) - muzzle, battle.armyOf(unit).stats.spread,
            battle.diceOf(unit, Purpose::Spread).with(next.number).with(round));
        next.shots.push_back({.position = muzzle, .direction = direction, .shooter = unit});
        untilShot += battle.roster.reload[unit];
    }
}

UnitNumber fly(const StepInput& input, Shot& shot) {
    const Battle& battle = input.battle;
    const Army& army = battle.armyOf(shot.shooter);
    const SideNumber side = battle.directionsOf(shot.shooter, input.step()).side;
    const float left = army.stats.shotSpeed * army.stats.shotLife - shot.flown;
    const float length = std::min(army.stats.shotSpeed * battle.stepSeconds, left);
    const glm::vec3 from = shot.position;
    const glm::vec3 to = from + shot.direction * length;

    const std::optional<float> groundHit = battle.ground.firstHit(from, to);
    float share = groundHit.value_or(1);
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

    shot.position = from + shot.direction * (length * share);
    shot.flown += length * share;
    shot.hasEnded = victim != noUnit || groundHit || length >= left;
    return victim;
}

void takeHit(const Battle& battle, const Shot& shot, UnitNumber victim, Frame& next) {
    if (!next.units.isAlive(victim) || battle.directionsOf(victim, next.number).isProtected) {
        return;
    }
    float& health = next.units.health[victim];
    health -= battle.armyOf(shot.shooter).stats.damage;
    // Ten hits of 0.1 must take a health of 1, though rounding leaves a trace.
    if (health <= battle.armyOf(victim).stats.health * 1e-6F) {
        next.kill(victim, shot.shooter);
    }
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
