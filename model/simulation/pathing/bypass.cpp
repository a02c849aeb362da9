#include "model/simulation/pathing/bypass.h"

#include "model/geometry/heading.h"

#include <set>

namespace sandtable {
namespace {

/// For how many steps a unit is stalled before it tries another way.
std::uint16_t stepsOfStall(float stepSeconds) {
    constexpr float seconds = 2;
    return static_cast<std::uint16_t>(std::max(2.0F, seconds / stepSeconds));
}

/// A unit without a goal is past its friends when this many metres ahead of it are clear.
constexpr float lookAheadMetres = 40;

Obstacles withStaticFriends(Obstacles obstacles, const Battle& battle, const Frame& frame,
                            SideNumber side) {
    const Units& units = frame.units;
    // Each change of the obstacles costs new flow fields, so dead units are removed from them only
    // at intervals.
    const int lastClearing = frame.number - frame.number % stepsOfStall(battle.stepSeconds);
    for (UnitNumber unit = 0; unit < battle.unitCount(); ++unit) {
        const bool stands = units.isAlive(unit) || (units.state[unit] == UnitState::Dead &&
                                                    units.diedOn[unit] > lastClearing);
        const KeyedProperties keyed = battle.keyedPropertiesOf(unit, frame.number + 1);
        if (keyed.isStatic && keyed.side == side && stands && units.altitude[unit] == 0 &&
            !battle.firingPositionOf(unit)) {
            const glm::vec2 low = units.position[unit] - battle.radiusOf(unit);
            const glm::vec2 high = units.position[unit] + battle.radiusOf(unit);
            obstacles.push_back({low, {high.x, low.y}, high});
            obstacles.push_back({low, {low.x, high.y}, high});
        }
    }
    return obstacles;
}

/// The point itself if it is allowed, and else the middle of the nearest cell that is.
std::optional<glm::vec2> nearestAllowed(const NavGrid& navGrid, glm::vec2 point, float metres) {
    if (navGrid.allows(point)) {
        return point;
    }
    std::optional<glm::vec2> nearest;
    const auto consider = [&](int column, int row) {
        const Cell cell = navGrid.cellOf(point + glm::vec2(column, row) * navGrid.cellSize());
        const glm::vec2 middle = navGrid.centreOf(cell);
        if (navGrid.clearance(cell) > 0 &&
            (!nearest || squaredLength(middle - point) < squaredLength(*nearest - point))) {
            nearest = middle;
        }
    };
    const int rings = static_cast<int>(metres / navGrid.cellSize()) + 2;
    for (int ring = 1; ring <= rings && !nearest; ++ring) {
        for (int along = -ring; along <= ring; ++along) {
            consider(along, -ring);
            consider(along, ring);
            consider(-ring, along);
            consider(ring, along);
        }
    }
    return nearest;
}

} // namespace

Bypasses::Bypasses(const Battle& battle)
    : m_hasStaticUnits(
          std::ranges::any_of(battle.timeline.keyframeLists, [](const Keyframes& keyframes) {
              return std::ranges::any_of(
                  keyframes, [](const Keyframe& keyframe) { return keyframe.keyed.isStatic; });
          })) {}

void Bypasses::update(const Battle& battle, const Navigation& navigation, const Frame& frame) {
    std::set<BatchAndSide> updated;
    for (UnitNumber unit = 0; m_hasStaticUnits && unit < battle.unitCount(); ++unit) {
        if (frame.units.stall[unit].bypassMode != BypassMode::Round || !frame.units.isAlive(unit)) {
            continue;
        }
        const BatchAndSide key(battle.constants.batch[unit],
                               battle.keyedPropertiesOf(unit, frame.number + 1).side);
        if (!updated.insert(key).second) {
            continue;
        }
        const FlowFieldCache& usual = navigation.of(unit, 0);
        Obstacles obstacles = withStaticFriends(usual.obstacles, battle, frame, key.second);
        const NavAgentParams agent{
            usual.agent.maxSlope,
            std::max(usual.agent.agentRadius, toFloat(battle.batchOf(unit).stats.bodyRadius))};
        if (FlowFieldCachePtr& own = m_flowFields[key]; !own || own->obstacles != obstacles) {
            own = std::make_shared<FlowFieldCache>(battle.ground, agent, std::move(obstacles));
        }
    }
}

const FlowFieldCache& Bypasses::of(const Battle& battle, UnitNumber unit, SideNumber side) const {
    return *m_flowFields.at({battle.constants.batch[unit], side});
}

Bypass findBypass(const FlowFieldCache& flowFields, glm::vec2 position,
                  std::optional<glm::vec2> goal, float heading, bool mayStopShort) {
    const NavGrid& navGrid = flowFields.navGrid;
    const glm::vec2 ahead = directionOf(heading);
    if (navGrid.isOpen() || navGrid.isClear(position, goal.value_or(flowFields.ground.clamp(
                                                          position + ahead * lookAheadMetres)))) {
        return {};
    }
    // A unit that touches its friends stands in a cell that they make forbidden.
    const std::optional<glm::vec2> from =
        nearestAllowed(navGrid, position, flowFields.agent.agentRadius);
    const std::optional<glm::vec2> to = !from  ? std::nullopt
                                        : goal ? nearestAllowed(navGrid, *goal, lookAheadMetres)
                                               : navGrid.farthestAlong(*from, ahead);
    if (!to || !navGrid.connects(*from, *to)) {
        return {BypassMode::Through};
    }
    if (glm::distance(*from, *to) <= 2 * navGrid.cellSize()) {
        return {mayStopShort && goal && !navGrid.allows(*goal) ? BypassMode::Round
                                                               : BypassMode::Through};
    }
    const Cell here = navGrid.cellOf(*from);
    const std::optional<float> along =
        navGrid.isClear(*from, *to)
            ? std::nullopt
            : flowFields.fieldTo(navGrid.visibleGoalCell(*to), {&here, 1})->headingAt(here);
    const glm::vec2 onward = directionOf(along.value_or(headingOf(*to - *from)));
    return {BypassMode::Round, headingOf(*from - position + onward * navGrid.cellSize())};
}

void recordStall(const Move& move, float stepSeconds, StallState& stall) {
    const std::uint16_t limit = stepsOfStall(stepSeconds);
    std::uint16_t& steps = stall.stalledSteps;
    if (stall.bypassMode == BypassMode::Through) {
        // The steps now count down from when the unit last touched a static friend.
        steps =
            move.touchesStaticFriend ? limit : static_cast<std::uint16_t>(std::max(steps - 1, 0));
        stall.bypassMode = steps == 0 ? BypassMode::Straight : BypassMode::Through;
    } else if (!move.isStalled) {
        steps = static_cast<std::uint16_t>(std::max(steps - 1, 0));
    } else if (++steps >= limit) {
        stall.bypassMode =
            stall.bypassMode == BypassMode::Straight ? BypassMode::Round : BypassMode::Through;
        steps = stall.bypassMode == BypassMode::Through ? limit : 0;
    }
}

} // namespace sandtable
