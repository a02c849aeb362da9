#include "model/simulation/formation/formation_mover.h"

#include "model/core/limits.h"
#include "model/geometry/heading.h"
#include "model/simulation/formation/formation.h"

#include <algorithm>

namespace sandtable {
namespace {

int livingOf(const Army& army, const Frame& frame) {
    return static_cast<int>(std::ranges::count_if(
        army.units(), [&](UnitNumber unit) { return frame.units.isAlive(unit); }));
}

/// A summary of the units of an army that can get to a goal. Nobody waits for the others.
struct Marchers {
    Marchers(const Battle& battle, const Navigation& navigation, const Frame& frame,
             ArmyNumber number, glm::vec2 goal) {
        const Army& army = battle.armies[number];
        const glm::vec2 wheel = directionOf(frame.formations[number].wheel);
        const Units& units = frame.units;
        glm::dvec2 sum(0);
        for (const UnitNumber unit : army.units()) {
            const KeyedProperties keyed = battle.keyedPropertiesOf(unit, frame.number + 1);
            const float speed = keyed.speed * battle.constants.pace[unit];
            if (units.isAlive(unit) && !keyed.isStatic && speed > 0 &&
                keyed.state.value_or(UnitState::Run) == UnitState::Run &&
                navigation.of(unit, units.altitude[unit])
                    .navGrid.connects(units.position[unit], goal)) {
                slowest = count++ == 0 ? speed : std::min(slowest, speed);
                sum += units.position[unit] - formationOffsetOf(battle, army, wheel, unit);
                idle += units.state[unit] == UnitState::Idle ? 1 : 0;
                areFighting = areFighting || units.state[unit] == UnitState::Attack;
                areWalking = areWalking || units.altitude[unit] == 0;
            }
        }
        middle = sum / static_cast<double>(std::max(1, count));
    }

    int count = 0;
    int idle = 0;
    bool areFighting = false; ///< At least one is attacking.
    bool areWalking = false;  ///< At least one is on the ground.
    glm::vec2 middle{0}; ///< The centre of the formation, counting the gaps that the others leave.
    float slowest = 0;   ///< The lowest speed, in m/s.
};

} // namespace

void FormationMover::keepFormation(const Command& command) const {
    const glm::vec2 goal = command.path[m_formation.leg];
    const Marchers marchers(m_battle, m_navigation, m_previous, m_number, goal);
    if (marchers.count == 0) {
        m_formation.velocity = {};
        return;
    }
    // The formation sets out from wherever its units are.
    if (m_formation.leg == 0 && m_formation.velocity == glm::vec2(0)) {
        m_formation.middle = marchers.middle;
    }
    const float heading =
        marchers.areWalking ? headingTo(goal) : headingOf(goal - m_formation.middle);
    const bool isWheeling = wheelTowards(heading, marchers.slowest);
    // The formation waits for units that have stopped to fight, and catches up with those that cut
    // a corner.
    const float lag = glm::dot(m_formation.middle - marchers.middle, directionOf(heading));
    const float catchUpFactor =
        std::clamp(1 - (lag - std::clamp(lag, -2.0F, 2.0F)) / 8, 0.15F, 2.0F);
    const float speed = marchers.slowest * (isWheeling ? 0.6F : 0.9F) * catchUpFactor;

    m_formation.velocity = directionOf(heading) * speed;
    const float stride = speed * m_battle.stepSeconds;
    if (squaredLength(goal - m_formation.middle) > stride * stride) {
        m_formation.middle += m_formation.velocity * m_battle.stepSeconds;
        return;
    }
    m_formation.middle = goal;
    if (++m_formation.leg == std::ssize(command.path)) {
        m_formation.isDone = true;
        m_formation.velocity = {};
    }
}

float FormationMover::headingTo(glm::vec2 goal) const {
    const FlowFieldCache& flowFields = m_navigation.ofArmy(m_number);
    const NavGrid& navGrid = flowFields.navGrid;
    const float straight = headingOf(goal - m_formation.middle);
    if (navGrid.isClear(m_formation.middle, goal) || !navGrid.connects(m_formation.middle, goal)) {
        return straight;
    }
    const Cell here = navGrid.cellOf(m_formation.middle);
    return flowFields.fieldTo(navGrid.cellOf(goal), {&here, 1})->headingAt(here).value_or(straight);
}

/// Turns the formation, no faster than its flanks can run. Returns whether it still has far to
/// turn.
bool FormationMover::wheelTowards(float heading, float speed) const {
    float turn = wrapDegrees(heading - m_army.heading - m_formation.wheel);
    if (std::abs(turn) > 120) {
        turn = wrapDegrees(turn + 180); // The units face about, and the flanks do not change ends.
    }
    const float flankSpeed = 0.4F * speed;
    const float most =
        std::min(60.0F, flankSpeed / m_army.radius / radiansPerDegree) * m_battle.stepSeconds;
    m_formation.wheel = wrapDegrees(m_formation.wheel + std::clamp(turn, -most, most));
    return std::abs(turn) > 5;
}

void FormationMover::runAhead(const Command& command) const {
    if (m_formation.leg < std::ssize(command.path)) {
        m_formation.middle = command.path[m_formation.leg];
        // The last waypoint is a factory's rally point for as long as it produces.
        const bool isLast = m_formation.leg + 1 == std::ssize(command.path) && !command.target;
        if (hasArrived() && !(isLast && m_step <= lastRoundBy(limits::frames))) {
            m_formation.isDone = ++m_formation.leg == std::ssize(command.path) && !command.target;
            m_formation.legSince = m_step;
        }
        return;
    }
    m_formation.isDone = livingOf(m_battle.armies[*command.target], m_previous) == 0;
    if (!m_formation.isDone) {
        m_formation.middle = centroidOf(m_battle, m_previous, *command.target);
        m_formation.spread =
            std::min(1.0F, m_battle.armies[*command.target].radius / m_army.radius);
    }
}

/// The last frame, up to `frame`, on which the army's factories produce; 0 if it has none.
int FormationMover::lastRoundBy(int frame) const {
    const Production& production = m_army.production;
    if (production.rounds == 0) {
        return 0;
    }
    const int rounds = (frame - production.start) / production.stepsPerRound;
    return production.start + production.stepsPerRound * std::clamp(rounds, 0, production.rounds);
}

/// Whether the units have reached the formation's middle on average, or most have stopped as near
/// as the ground lets them.
bool FormationMover::hasArrived() const {
    constexpr float secondsToSetOut = 3;
    const Marchers marchers(m_battle, m_navigation, m_previous, m_number, m_formation.middle);
    const int setOut = std::max(m_formation.legSince, lastRoundBy(m_step));
    const bool haveStopped =
        2 * marchers.idle > marchers.count && !marchers.areFighting &&
        static_cast<float>(m_step - setOut) * m_battle.stepSeconds > secondsToSetOut;
    return marchers.count > 0 &&
           (haveStopped ||
            glm::distance(marchers.middle, m_formation.middle) <= 2 + m_army.radius / 4);
}

} // namespace sandtable
