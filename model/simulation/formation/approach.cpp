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

/// The ground that an army's slots take up, wherever its men are.
Extent extentOfSlots(const ArmyContext& context, ArmyNumber army) {
    const RanksState& ranks = context.previous.armies[army].ranks;
    const RankLayout& layout = context.battle.armies[army].layout;
    const int depth = (context.census[army].alive + ranks.files - 1) / ranks.files;
    const glm::vec2 half =
        glm::vec2(layout.widthOf(ranks.files), static_cast<float>(depth - 1) * layout.spacing.y) /
        2.0F;
    return {{ranks.axes().toWorld({0, -half.y}), ranks.axes().forward}, half};
}

} // namespace

bool isHandToHand(const Stats& stats) {
    return *stats.melee || toFloat(stats.range) < handToHandRange;
}

bool isWorthAttacking(const ArmyContext& context, ArmyNumber other) {
    const ArmyCensus& census = context.census[other];
    return census.alive > 0 && census.side != context.own().side &&
           !(census.isFleeing && context.battle.statsOfArmy(other).morale.isSet());
}

std::optional<ArmyNumber> chooseEnemyArmy(const ArmyContext& context, const NavGrid& navGrid,
                                          std::optional<ArmyNumber> current, float within) {
    constexpr float metresIfUnreachable = 1000;
    const Extent& own = context.own().extent;
    std::optional<ArmyNumber> best;
    float leastCost = std::numeric_limits<float>::max();
    for (ArmyNumber other = 0; other < std::ssize(context.census); ++other) {
        if (!isWorthAttacking(context, other)) {
            continue;
        }
        const ArmyCensus& enemy = context.census[other];
        const float distance = own.distanceTo(enemy.extent);
        const bool isUnreachable = isHandToHand(context.stats()) &&
                                   !navGrid.connects(context.own().centroid, enemy.centroid);
        const float cost = (distance + 0.5F * std::abs(own.axes.toLocal(enemy.centroid).x)) *
                               (other == current ? 0.7F : 1) +
                           (isUnreachable ? metresIfUnreachable : 0) +
                           (enemy.isFleeing ? metresIfUnreachable : 0);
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
    const int across = gaps.x > gaps.y ? 0 : 1; // The axis that crosses the side to attack.
    const int along = 1 - across;
    if (gaps[across] < toFloat(context.stats().range) + 1) {
        return approachNearestMan(context, ranks, enemy, halfWidth);
    }
    const float slack = std::max(0.0F, extent.half[along] - halfWidth);
    glm::vec2 face(0);
    face[across] = std::copysign(extent.half[across], own[across]);
    face[along] = std::clamp(own[along], -slack, slack);
    if (across == 0 && context.previous.armies[enemy].ranks.phase == RanksPhase::Engaged) {
        // Friends are fighting at its front, so whatever overlaps the flank does so to the rear.
        face.y -= std::max(0.0F, halfWidth - extent.half.y + 1);
    }
    glm::vec2 inwards(0);
    inwards[across] = -std::copysign(1.0F, own[across]);
    // Horses and vehicles cannot go crabwise, so they come in at whatever angle they must.
    const bool squaresUp =
        gaps[across] < metresToSquareUp + 2 * halfWidth &&
        glm::dot(unitOrZero(face - own), inwards) > (context.stats().halfAxis > 0 ? 0.985F : 0.5F);
    return {extent.axes.toWorld(face),
            squaresUp ? std::optional(headingOf(Axes{{}, extent.axes.forward}.toWorld(inwards)))
                      : std::nullopt};
}

Approach approachToShoot(const ArmyContext& context, const RanksState& ranks, glm::vec2 point) {
    const Army& army = context.army();
    const float range = context.battle.keyedPropertiesOf(army.firstUnit, context.step()).range;
    const bool isHalted = ranks.phase == RanksPhase::Standing;
    const float bearing = headingOf(point - ranks.front);
    if (glm::distance(point, ranks.front) > range * (isHalted ? 0.9F : 0.8F)) {
        return {point};
    }
    const bool mustWheel = std::abs(wrapDegrees(bearing - ranks.wantedHeading)) > 50;
    return {std::nullopt, mustWheel ? bearing : ranks.wantedHeading};
}

std::optional<glm::vec2> keepClearOfFriends(const ArmyContext& context, const RanksState& ranks,
                                            glm::vec2 goal) {
    constexpr float metresAlongside = 2;
    constexpr float metresBehind = 6;
    const Extent& own = context.own().extent;
    glm::vec2 way = ranks.axes().toLocal(goal);
    for (ArmyNumber number = 0; number < std::ssize(context.census); ++number) {
        const ArmyCensus& other = context.census[number];
        const RanksState& theirs = context.previous.armies[number].ranks;
        if (number == context.number || other.side != context.own().side || other.alive == 0 ||
            theirs.phase == RanksPhase::Unformed) {
            continue;
        }
        const glm::vec2 gaps = own.gapsTo(other.extent);
        const glm::vec2 offset = own.axes.toLocal(other.extent.axes.origin);
        const bool sharesWay = theirs.phase != RanksPhase::Standing &&
                               isHandToHand(context.battle.statsOfArmy(number)) &&
                               glm::dot(own.axes.forward, other.extent.axes.forward) > 0.5F;
        if (sharesWay && offset.y > own.half.y && gaps.y < metresBehind && gaps.y > -2 &&
            -gaps.x > std::min(own.half.x, other.extent.half.x)) {
            return std::nullopt;
        }
        if (sharesWay && gaps.y < metresBehind && gaps.x < metresAlongside &&
            way.x * offset.x > 0) {
            way.x = 0;
        }
    }
    return ranks.axes().toWorld(way);
}

glm::vec2 wayRoundFriends(const ArmyContext& context, const RanksState& ranks, glm::vec2 goal) {
    constexpr float metresToSpare = 4;
    const Extent own = extentOfSlots(context, context.number);
    const glm::vec2 way = ranks.axes().toLocal(goal);
    Extent beside = own;
    beside.axes.origin += own.axes.side() * way.x;
    for (ArmyNumber number = 0; number < std::ssize(context.census) && std::abs(way.x) > 1;
         ++number) {
        if (number == context.number || context.census[number].side != context.own().side ||
            context.previous.armies[number].ranks.phase != RanksPhase::Standing) {
            continue;
        }
        const Extent other = extentOfSlots(context, number);
        const glm::vec2 gaps = own.gapsTo(other);
        if (gaps.x < 0 && gaps.y > -1 && gaps.y < std::min(way.y, metresToSpare) &&
            own.axes.toLocal(other.axes.origin).y > 0 && beside.gapsTo(other).x >= 0) {
            return ranks.axes().toWorld({way.x, 0});
        }
    }
    return goal;
}

std::optional<glm::vec2> placeClearOfFriends(const ArmyContext& context, const RanksState& ranks) {
    constexpr float secondsToSettle = 1;
    const Extent own = extentOfSlots(context, context.number);
    // Armies that have stood since the start were laid out as they are.
    if (ranks.phase != RanksPhase::Standing || ranks.phaseSince == 0 ||
        context.battle.secondsIn(context.step() - ranks.phaseSince) < secondsToSettle) {
        return std::nullopt;
    }
    for (ArmyNumber number = 0; number < std::ssize(context.census); ++number) {
        const RanksState& theirs = context.previous.armies[number].ranks;
        if (theirs.phase != RanksPhase::Standing ||
            context.census[number].side != context.own().side ||
            std::pair(theirs.phaseSince, number) >= std::pair(ranks.phaseSince, context.number)) {
            continue;
        }
        const Extent other = extentOfSlots(context, number);
        const glm::vec2 gaps = own.gapsTo(other);
        if (glm::all(glm::lessThan(glm::max(gaps, other.gapsTo(own)),
                                   glm::vec2(ranks.steerPoint ? 1.5F : -0.5F)))) {
            const int axis = gaps.x > gaps.y ? 0 : 1;
            glm::vec2 way(0);
            way[axis] =
                std::copysign(2.5F - gaps[axis], -own.axes.toLocal(other.axes.origin)[axis]);
            return ranks.axes().toWorld(way);
        }
    }
    return std::nullopt;
}

} // namespace sandtable
