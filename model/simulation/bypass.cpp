#include "model/simulation/bypass.h"

#include "model/core/heading.h"

#include <set>

namespace sandtable {
namespace {

/// For how many steps a unit is stalled before it tries another way.
std::uint16_t stepsOfStall(float stepSeconds) {
    constexpr float seconds = 2;
    return static_cast<std::uint16_t>(std::max(2.0F, seconds / stepSeconds));
}

/// A unit without a goal is past its friends when this many metres ahead of it are clear.
constexpr float foresight = 40;

Obstacles withStaticFriends(Obstacles obstacles, const Battle& battle, const Frame& frame,
                            SideNumber side) {
    const Units& units = frame.units;
    // Each change of the obstacles costs new flow fields, so the dead leave them only at intervals.
    const int lastClearing = frame.number - frame.number % stepsOfStall(battle.stepSeconds);
    for (UnitNumber unit = 0; unit < battle.unitCount(); ++unit) {
        const bool stands = units.isAlive(unit) || (units.state[unit] == UnitState::Dead &&
                                                    units.diedOn[unit] > lastClearing);
        const Directions& directions = battle.directionsOf(unit, frame.number + 1);
        if (directions.isStatic && directions.side == side && stands && units.altitude[unit] == 0 &&
            !battle.postOf(unit)) {
            const glm::vec2 low = units.position[unit] - battle.radiusOf(unit);
            const glm::vec2 high = units.position[unit] + battle.radiusOf(unit);
            obstacles.push_back({low, {high.x, low.y}, high});
            obstacles.push_back({low, {low.x, high.y}, high});
        }
    }
    return obstacles;
}

/// The point itself if it is allowed, and else the middle of the nearest cell that is.
std::optional<glm::vec2> nearestAllowed(const Passage& passage, glm::vec2 point, float metres) {
    if (passage.allows(point)) {
        return point;
    }
    std::optional<glm::vec2> nearest;
    const auto consider = [&](int column, int row) {
        const Cell cell = passage.cellOf(point + glm::vec2(column, row) * passage.cellSize());
        const glm::vec2 middle = passage.centreOf(cell);
        if (passage.clearance(cell) > 0 &&
            (!nearest || squaredLength(middle - point) < squaredLength(*nearest - point))) {
            nearest = middle;
        }
    };
    const int rings = static_cast<int>(metres / passage.cellSize()) + 2;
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
    : m_hasStaticUnits(std::ranges::any_of(battle.script.parts, [](const Cues& cues) {
          return std::ranges::any_of(cues, [](const Cue& cue) { return cue.directions.isStatic; });
      })) {}

void Bypasses::update(const Battle& battle, const Ways& ways, const Frame& frame) {
    std::set<ArmyAndSide> updated;
    for (UnitNumber unit = 0; m_hasStaticUnits && unit < battle.unitCount(); ++unit) {
        if (frame.units.hindrance[unit].way != WayPast::Round || !frame.units.isAlive(unit)) {
            continue;
        }
        const ArmyAndSide key(battle.roster.army[unit],
                              battle.directionsOf(unit, frame.number + 1).side);
        if (!updated.insert(key).second) {
            continue;
        }
        const Wayfinder& usual = ways.of(unit, 0);
        Obstacles obstacles = withStaticFriends(usual.obstacles, battle, frame, key.second);
        const Mobility mobility{
            usual.mobility.maxSlope,
            std::max(usual.mobility.berth, battle.armyOf(unit).stats.bodyRadius)};
        if (WayfinderPtr& own = m_ways[key]; !own || own->obstacles != obstacles) {
            own = std::make_shared<Wayfinder>(battle.ground, mobility, std::move(obstacles));
        }
    }
}

const Wayfinder& Bypasses::of(const Battle& battle, UnitNumber unit, SideNumber side) const {
    return *m_ways.at({battle.roster.army[unit], side});
}

Bypass findBypass(const Wayfinder& ways, glm::vec2 position, std::optional<glm::vec2> goal,
                  float heading, bool mayStopShort) {
    const Passage& passage = ways.passage;
    const glm::vec2 ahead = directionOf(heading);
    if (passage.isOpen() ||
        passage.isClear(position, goal.value_or(ways.ground.clamp(position + ahead * foresight)))) {
        return {};
    }
    // A unit that touches its friends stands on ground that they forbid.
    const std::optional<glm::vec2> from = nearestAllowed(passage, position, ways.mobility.berth);
    const std::optional<glm::vec2> to = !from  ? std::nullopt
                                        : goal ? nearestAllowed(passage, *goal, foresight)
                                               : passage.farthestAlong(*from, ahead);
    if (!to || !passage.connects(*from, *to)) {
        return {WayPast::Through};
    }
    if (glm::distance(*from, *to) <= 2 * passage.cellSize()) {
        return {mayStopShort && goal && !passage.allows(*goal) ? WayPast::Round : WayPast::Through};
    }
    const Cell here = passage.cellOf(*from);
    const std::optional<float> along =
        passage.isClear(*from, *to)
            ? std::nullopt
            : ways.fieldTo(passage.landmarkFor(*to), {&here, 1})->headingAt(here);
    const glm::vec2 onward = directionOf(along.value_or(headingOf(*to - *from)));
    return {WayPast::Round, headingOf(*from - position + onward * passage.cellSize())};
}

void noteStall(const Move& move, float stepSeconds, Hindrance& hindrance) {
    const std::uint16_t limit = stepsOfStall(stepSeconds);
    std::uint16_t& steps = hindrance.stalledSteps;
    if (hindrance.way == WayPast::Through) {
        // The steps now count down the time since it last touched one of them.
        steps =
            move.touchesStaticFriend ? limit : static_cast<std::uint16_t>(std::max(steps - 1, 0));
        hindrance.way = steps == 0 ? WayPast::Straight : WayPast::Through;
    } else if (!move.isStalled) {
        steps = static_cast<std::uint16_t>(std::max(steps - 1, 0));
    } else if (++steps >= limit) {
        hindrance.way = hindrance.way == WayPast::Straight ? WayPast::Round : WayPast::Through;
        steps = hindrance.way == WayPast::Through ? limit : 0;
    }
}

} // namespace sandtable
