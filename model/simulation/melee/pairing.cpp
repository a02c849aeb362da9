#include "model/simulation/melee/pairing.h"

#include "model/battle/body_points.h"
#include "model/geometry/capsule.h"

namespace sandtable {
namespace {

constexpr int mostAttackers = 3;

/// How many metres beyond its reach a unit looks for an opponent.
constexpr float metresOfChoice = 1.2F;

/// An attacker keeps at it out to this multiple of its reach, so that it does not stop and start.
constexpr float reachOnceEngaged = 1.15F;

bool isStriking(const Units& units, UnitNumber unit, UnitNumber opponent) {
    return units.state[unit] == UnitState::Attack && units.target[unit] == opponent;
}

bool hasRoomFor(const UnitContext& context, UnitNumber opponent) {
    const MeleeClaims& claims = context.input.survey.claims[opponent];
    return claims.count < mostAttackers ||
           (isStriking(context.previous, context.unit, opponent) && context.unit <= claims.last);
}

/// The distance to the opponent in metres, with penalties for what makes him a worse choice.
float costOf(const UnitContext& context, UnitNumber opponent) {
    const bool isOwn = isStriking(context.previous, context.unit, opponent);
    const int others = context.input.survey.claims[opponent].count - int{isOwn};
    const float distance = glm::length(offsetToOpponent(context, opponent));
    const bool isOutOfReach = distance > reachAgainst(context, opponent) * reachOnceEngaged;
    return distance + 0.5F * static_cast<float>(others) + (isOutOfReach ? 1.0F : 0.0F) -
           (isOwn ? 0.6F : 0.0F) -
           (isStriking(context.previous, opponent, context.unit) ? 0.8F : 0.0F);
}

UnitNumber bestOpponent(const UnitContext& context, float within) {
    const SpatialEntry& self = context.self;
    std::pair<float, UnitNumber> best(std::numeric_limits<float>::max(), noUnit);
    context.input.grid.forEachIn(
        self.position - within, self.position + within, [&](const SpatialEntry& other) {
            if (other.side != self.side &&
                squaredLength(other.position - self.position) <= squared(within) &&
                std::abs(other.altitude - self.altitude) <= context.keyed.range &&
                !context.battle.firingPositionOf(other.unit) && hasRoomFor(context, other.unit)) {
                best = std::min(best, {costOf(context, other.unit), other.unit});
            }
        });
    return best.second;
}

bool isBehindWall(const UnitContext& context, UnitNumber opponent) {
    const Battle& battle = context.battle;
    PartNumber lastBlocker = noPart;
    return !battle.buildings.isEmpty() &&
           battle.buildings.hides(shoulderOf(battle, context.previous, context.unit),
                                  chestOf(battle, context.previous, opponent),
                                  context.input.previous.intactParts(), lastBlocker);
}

} // namespace

void settleMeleeClaims(const Battle& battle, const Frame& frame, std::vector<MeleeClaims>& claims) {
    const Units& units = frame.units;
    claims.assign(battle.unitCount(), {});
    for (const UnitBatch& batch : battle.batches) {
        for (const UnitNumber unit : *batch.stats.melee ? batch.units() : UnitRange()) {
            const UnitNumber target = units.target[unit];
            if (units.state[unit] == UnitState::Attack && target != noUnit &&
                claims[target].count < mostAttackers) {
                claims[target] = {claims[target].count + 1, unit};
            }
        }
    }
}

glm::vec2 offsetToOpponent(const UnitContext& context, UnitNumber opponent) {
    const glm::vec2 offset = context.previous.position[opponent] - context.self.position;
    return context.battle.longestHalfAxis == 0
               ? offset
               : offsetBetweenAxes(halfAxisOf(context.battle, context.previous, context.unit),
                                   halfAxisOf(context.battle, context.previous, opponent), offset);
}

float reachAgainst(const UnitContext& context, UnitNumber opponent) {
    return std::max(context.keyed.range,
                    contactFactor * (context.self.radius + context.battle.radiusOf(opponent)));
}

void chooseOpponent(const UnitContext& context, Aim& aim) {
    if (aim.target == noUnit) {
        return;
    }
    const float within =
        reachAgainst(context, aim.target) + metresOfChoice + 2 * context.battle.longestHalfAxis;
    if (squaredLength(aim.spot - context.self.position) > squared(within)) {
        return;
    }
    if (context.self.retargets || !hasRoomFor(context, aim.target)) {
        const UnitNumber best = bestOpponent(context, within);
        aim.target = best == noUnit || isBehindWall(context, best) ? aim.target : best;
    }
    const float reach =
        reachAgainst(context, aim.target) *
        (isStriking(context.previous, context.unit, aim.target) ? reachOnceEngaged : 1);
    const float rise = context.previous.y[aim.target] - context.previous.y[context.unit];
    aim.spot = context.previous.position[aim.target];
    aim.isBehindGround = false;
    aim.canFire = hasRoomFor(context, aim.target) &&
                  std::abs(rise) < context.battle.heightOf(context.unit) &&
                  squaredLength(offsetToOpponent(context, aim.target)) <= squared(reach);
}

} // namespace sandtable
