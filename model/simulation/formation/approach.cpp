#include "model/simulation/formation/approach.h"

namespace sandtable {
namespace {

glm::vec2 nearestManOf(const ArmyContext& context, ArmyNumber army, glm::vec2 point) {
    const Units& units = context.previous.units;
    std::pair<float, UnitNumber> best(std::numeric_limits<float>::max(), noUnit);
    for (const UnitNumber unit : context.battle.armies[army].units()) {
        if (units.isAlive(unit)) {
            best = std::min(best, {squaredLength(units.position[unit] - point), unit});
        }
    }
    return units.position[best.second];
}

/// An enemy's extent may be mostly empty, so the last metres lead to his nearest man.
Approach approachNearestMan(const ArmyContext& context, const RanksState& ranks, ArmyNumber enemy,
                            float halfWidth) {
    const Axes axes = ranks.axes();
    const glm::vec2 man = nearestManOf(context, enemy, ranks.front);
    const glm::vec2 local = axes.toLocal(man);
    if (local.y > -1 && std::abs(local.x) < halfWidth + 0.5F) {
        return {axes.toWorld({0, std::max(local.y, 0.5F)}), ranks.heading};
    }
    return {man, headingOf(man - ranks.front)};
}

/// Whether another army already holds the enemy's front.
bool isFrontTaken(const ArmyContext& context, ArmyNumber enemy) {
    const Threats& threats = context.census[enemy].threats;
    return context.previous.armies[enemy].ranks.phase == RanksPhase::Engaged && threats.front > 0 &&
           context.own().fighting == 0;
}

} // namespace

bool isWorthAttacking(const ArmyContext& context, ArmyNumber other) {
    const ArmyCensus& census = context.census[other];
    const float rise = std::abs(census.keyed.altitude - context.own().keyed.altitude);
    return census.alive > 0 && census.side != context.own().side && !census.isOutOfFight &&
           rise <= std::max(context.own().keyed.range, toFloat(context.stats().bodyHeight));
}

std::optional<ArmyNumber> chooseEnemyArmy(const ArmyContext& context, const NavGrid& navGrid,
                                          std::optional<ArmyNumber> current, float within) {
    constexpr float metresIfUnreachable = 1000;
    constexpr float metresIfTaken = 50;
    const Extent& own = context.own().extent;
    std::optional<ArmyNumber> best;
    float leastCost = std::numeric_limits<float>::max();
    for (ArmyNumber other = 0; other < std::ssize(context.census); ++other) {
        if (!isWorthAttacking(context, other)) {
            continue;
        }
        const ArmyCensus& enemy = context.census[other];
        const float distance = own.distanceTo(enemy.extent);
        const bool isUnreachable = context.stats().isHandToHand() &&
                                   !navGrid.connects(context.own().centroid, enemy.centroid);
        const float cost =
            (distance + 0.5F * std::abs(own.axes.toLocal(enemy.centroid).x)) *
                (other == current ? 0.7F : 1) +
            (context.stats().isHandToHand() && isFrontTaken(context, other) ? metresIfTaken : 0) +
            (isUnreachable ? metresIfUnreachable : 0) + (enemy.isFleeing ? metresIfUnreachable : 0);
        if (cost < leastCost && (distance <= within || other == current)) {
            leastCost = cost;
            best = other;
        }
    }
    return best;
}

Approach approachToFight(const ArmyContext& context, const RanksState& ranks, ArmyNumber enemy,
                         float halfWidth) {
    constexpr float metresToSquareUp = 40;
    const Extent& extent = context.census[enemy].extent;
    const glm::vec2 own = extent.axes.toLocal(ranks.front);
    const glm::vec2 gaps = glm::abs(own) - extent.half;
    // The side is chosen from the army's middle, which stays where it is when the army faces about.
    const glm::vec2 middle = extent.axes.toLocal(context.own().centroid);
    const glm::vec2 fromMiddle = glm::abs(middle) - extent.half;
    const bool goesRound = own.y > 0 && gaps.x > 0 && isFrontTaken(context, enemy);
    const int across = goesRound || fromMiddle.x > fromMiddle.y
                           ? 0
                           : 1; // The axis that crosses the side to attack.
    const int along = 1 - across;
    if (std::max(gaps.x, gaps.y) < toFloat(context.stats().range) + 1) {
        return approachNearestMan(context, ranks, enemy, halfWidth);
    }
    const float slack = std::max(0.0F, extent.half[along] - halfWidth);
    glm::vec2 face(0);
    face[across] = std::copysign(extent.half[across], middle[across]);
    face[along] = std::clamp(own[along], -slack, slack);
    if (across == 0 && context.previous.armies[enemy].ranks.phase == RanksPhase::Engaged) {
        // Friends are fighting at its front, so whatever overlaps the flank does so to the rear.
        face.y -= std::max(0.0F, halfWidth - extent.half.y + 1);
    }
    glm::vec2 inwards(0);
    inwards[across] = -std::copysign(1.0F, middle[across]);
    if (const float aside = own.y - face.y; goesRound && aside > 0.3F * gaps.x + 3) {
        // The army first gets level with the flank, or it would run into those friends.
        return {context.battle.ground.clamp(extent.axes.toWorld(
            face - inwards * std::min(1.5F * aside, std::max(0.7F * gaps.x, halfWidth + 6))))};
    }
    // Horses and vehicles cannot go crabwise, so they come in at whatever angle they must.
    const bool squaresUp =
        gaps[across] < metresToSquareUp + 2 * halfWidth &&
        glm::dot(unitOrZero(face - own), inwards) > (context.stats().halfAxis > 0 ? 0.985F : 0.5F);
    return {extent.axes.toWorld(face),
            squaresUp ? std::optional(headingOf(Axes{{}, extent.axes.forward}.toWorld(inwards)))
                      : std::nullopt};
}

Approach approachWithinRange(const ArmyContext& context, const RanksState& ranks, glm::vec2 point) {
    const float range = context.own().keyed.range;
    const bool isHalted = ranks.phase == RanksPhase::Standing;
    const float bearing = headingOf(point - ranks.front);
    if (glm::distance(point, ranks.front) > range * (isHalted ? 0.9F : 0.8F)) {
        return {point};
    }
    const bool mustWheel = std::abs(wrapDegrees(bearing - ranks.wantedHeading)) > 50;
    return {std::nullopt, mustWheel ? bearing : ranks.wantedHeading};
}

Approach approachToShoot(const ArmyContext& context, RanksState& ranks, ArmyNumber enemy,
                         bool holdsFire) {
    constexpr float secondsOfStage = 3;
    const int step = context.step();
    const int stage = context.battle.stepsIn(secondsOfStage);
    if (holdsFire || context.own().attacking > 0 || ranks.phase != RanksPhase::Standing ||
        std::abs(ranks.wheelRate) > 0.5F) {
        ranks.silentSince = step;
    }
    ranks.closesUntil = step - ranks.silentSince > stage ? step + stage : ranks.closesUntil;
    return step < ranks.closesUntil
               ? Approach{nearestManOf(context, enemy, ranks.front)}
               : approachWithinRange(context, ranks, context.census[enemy].centroid);
}

} // namespace sandtable
