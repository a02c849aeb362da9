#include "model/simulation/formation/army_spacing.h"

namespace sandtable {
namespace {

/// The ground that an army's slots take up, wherever its men are.
Extent extentOfSlots(const ArmyContext& context, ArmyNumber army) {
    const RanksState& ranks = context.previous.armies[army].ranks;
    return context.battle.armies[army].layout.extentOf(ranks.axes(), ranks.shape, ranks.files,
                                                       context.census[army].alive);
}

} // namespace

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
                               context.battle.statsOfArmy(number).isHandToHand() &&
                               glm::dot(own.axes.forward, other.extent.axes.forward) > 0.5F;
        const bool isThereFirst = ranks.enemy && theirs.enemy == ranks.enemy &&
                                  theirs.phase != RanksPhase::Standing &&
                                  context.battle.statsOfArmy(number).isHandToHand() &&
                                  other.extent.distanceTo(context.census[*ranks.enemy].extent) <
                                      own.distanceTo(context.census[*ranks.enemy].extent);
        if ((sharesWay || isThereFirst) && offset.y > own.half.y && gaps.y < metresBehind &&
            gaps.y > -2 && -gaps.x > std::min(own.half.x, other.extent.half.x)) {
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
