#include "model/simulation/conduct.h"

#include "model/simulation/aim.h"
#include "model/simulation/intent.h"

#include <cmath>

namespace sandtable {
namespace {

using Action = Intent::Action;

// Jostling makes an aim waver, and queuing means edging round the man ahead over and over. Without
// these degrees of slack, a crowd shivers.
constexpr float slackWhenEngaged = 3;
constexpr float slackWhenBlocked = 45;

/// The way that a unit takes towards what it wants.
struct Course {
    float heading = 0;
    bool isDetour = false;
    bool isBarred = false; ///< An obstacle stands before it, with no way round.
};

class Planner {
public:
    Planner(const StepInput& input, const Body& self, Units& next)
        : m_battle(input.battle), m_routes(input.routes), m_was(input.previous.units), m_next(next),
          m_self(self), m_unit(self.unit), m_ways(input.ways.of(m_unit, self.altitude)),
          m_directions(m_battle.directionsOf(m_unit, input.step())),
          m_intent(intend(input, self, next)) {}

    void plan(Move& move) {
        const bool goes = m_intent.action == Action::Go;
        if (!goes || m_ways.passage.isOpen()) {
            m_next.route[m_unit] = noCell;
        }
        const Course course =
            goes && !m_ways.passage.isOpen() ? findCourse() : Course{m_intent.heading};
        const bool isHeldUp =
            course.isBarred ||
            ((!m_intent.hasTarget || m_intent.firesOnTheMove) && leadsOffTerrain(course.heading));
        const bool mustRun = m_directions.state == UnitState::Run;
        move.heading = course.heading;
        move.speed = m_intent.speed;
        move.sidestep = m_battle.armyOf(m_unit).stats.sidestep;
        move.sight = m_directions.sight;
        move.push = {};
        move.runs = goes && (!isHeldUp || mustRun);
        move.mustRun = mustRun;
        move.attacks = m_intent.action == Action::Attack || m_intent.firesOnTheMove;
        move.isEngaged = m_intent.goal || course.isDetour;
        move.withdraws = m_intent.withdraws;
        move.pushesThrough = m_intent.pushesThrough;
        move.isBlocked = false;
    }

private:
    /// A route chosen in this step is followed from the next, once its field has been fetched.
    Course findCourse() {
        const float straight = m_intent.heading;
        const Passage& passage = m_ways.passage;
        const glm::vec2 position = m_self.position;
        const Cell route = m_was.route[m_unit];
        const auto detour =
            route == noCell ? std::nullopt : m_routes.headingAlong(m_ways, route, position);
        // As with a body in the way, an idle unit waits for more room than it took to stop it.
        const float reach = (std::max(m_self.radius - m_ways.mobility.berth, 0.0F) + 0.3F) *
                            (m_self.state == UnitState::Idle ? 2.0F : 1.0F);
        // The cells that are sure to be open round it, which spare most units the look ahead.
        const float room = static_cast<float>(passage.clearance(passage.cellOf(position))) - 1.1F;
        const bool meetsObstacle = !detour && room * passage.cellSize() < reach &&
                                   !passage.allows(position + directionOf(straight) * reach);
        if (m_intent.retargets || meetsObstacle) {
            m_next.route[m_unit] = chooseRoute(detour ? route : noCell);
        }
        const bool isBarred = meetsObstacle && m_next.route[m_unit] == noCell &&
                              (!m_intent.goal || !passage.connects(position, *m_intent.goal));
        if (isBarred && m_next.experience[m_unit] == Experience::None) {
            m_next.experience[m_unit] = Experience::ReachedEnd;
        }
        return {detour.value_or(straight), detour.has_value(), isBarred};
    }

    [[nodiscard]] Cell chooseRoute(Cell routeSoFar) const {
        const Passage& passage = m_ways.passage;
        const glm::vec2 position = m_self.position;
        if (!m_intent.goal) {
            const Spot& start = m_battle.roster.start[m_unit];
            const bool keepsItsLine = m_intent.heading == start.heading;
            return routeOfMarch(passage, position,
                                keepsItsLine ? start : Spot{position, m_intent.heading},
                                routeSoFar);
        }
        // A goal on the move would need one flow field after another, where its beacon needs one.
        const Cell route = routeTo(passage, position, *m_intent.goal);
        return route != noCell && m_intent.beacon && passage.connects(position, *m_intent.beacon)
                   ? passage.cellOf(*m_intent.beacon)
                   : route;
    }

    [[nodiscard]] bool leadsOffTerrain(float heading) const {
        const float edge = m_battle.ground.halfSize();
        if (std::max(std::abs(m_self.position.x), std::abs(m_self.position.y)) < edge) {
            return false;
        }
        const auto leadsOff = [edge](float position, float towards) {
            return std::abs(position) >= edge && position * towards > 0;
        };
        const glm::vec2 direction = directionOf(heading);
        return leadsOff(m_self.position.x, direction.x) || leadsOff(m_self.position.y, direction.y);
    }

    const Battle& m_battle;
    const Routes& m_routes;
    const Units& m_was;
    Units& m_next;
    const Body& m_self;
    UnitNumber m_unit;
    const Wayfinder& m_ways;
    const Directions& m_directions;
    Intent m_intent;
};

class Mover {
public:
    Mover(const StepInput& input, UnitNumber unit, Units& next)
        : m_input(input), m_battle(input.battle), m_was(input.previous.units), m_next(next),
          m_unit(unit), m_stats(m_battle.armyOf(unit).stats), m_position(m_was.position[unit]),
          m_heading(m_was.heading[unit]) {}

    void make(const Move& move) {
        const UnitState state = move.attacks ? UnitState::Attack
                                : move.runs  ? UnitState::Run
                                             : UnitState::Idle;
        const float heading =
            turnTowards(move.heading, move.isBlocked && state == UnitState::Idle ? slackWhenBlocked
                                      : move.isEngaged                           ? slackWhenEngaged
                                                                                 : 0);
        m_next.state[m_unit] = state;
        m_next.heading[m_unit] = heading;
        advance(heading, move.runs ? move.speed : 0, move.push);
        if (m_stats.turretPerStep > 0) {
            turnTurret(heading);
        }
    }

private:
    /// It does not turn back against its last turn for less than `slack` degrees.
    float turnTowards(float aim, float slack) {
        const float turn = wrapDegrees(aim - m_heading);
        const std::int8_t way = turn > 0 ? 1 : -1;
        if (turn == 0 || (way == -m_was.lastTurn[m_unit] && std::abs(turn) < slack)) {
            return m_heading;
        }
        m_next.lastTurn[m_unit] = way;
        return wrapDegrees(std::abs(turn) <= m_stats.turnPerStep
                               ? aim
                               : m_heading + std::copysign(m_stats.turnPerStep, turn));
    }

    /// It holds its bearing while the body turns under it, and comes back ahead without an aim.
    void turnTurret(float heading) {
        const std::optional<glm::vec2> aim = spotAimedAt(m_input, m_next, m_unit);
        float& turret = m_next.gear[m_unit].turret;
        turret = aim ? wrapDegrees(turret + m_heading - heading) : turret;
        const float wanted = aim ? headingOf(*aim - m_position) - heading : 0;
        turret = wrapDegrees(turret + std::clamp(wrapDegrees(wanted - turret),
                                                 -m_stats.turretPerStep, m_stats.turretPerStep));
    }

    void advance(float heading, float speed, glm::vec2 push) {
        const float length = speed * m_battle.stepSeconds;
        const glm::vec2 stride = length > 0 ? directionOf(heading) * length : glm::vec2(0);
        m_next.speed[m_unit] = speed;
        m_next.distance[m_unit] += length;
        if (stride + push != glm::vec2(0)) {
            const glm::vec2 wanted = m_battle.ground.clamp(m_position + stride + push);
            const Passage& passage = m_input.ways.of(m_unit, m_was.altitude[m_unit]).passage;
            m_next.position[m_unit] = passage.isOpen() ? wanted : passage.slide(m_position, wanted);
        }
    }

    const StepInput& m_input;
    const Battle& m_battle;
    const Units& m_was;
    Units& m_next;
    UnitNumber m_unit;
    const Stats& m_stats;
    glm::vec2 m_position;
    float m_heading;
};

} // namespace

void planMove(const StepInput& input, UnitNumber unit, Move& move, Units& next) {
    Body self;
    self.fill(input.battle, input.previous, unit);
    Planner(input, self, next).plan(move);
}

void makeMove(const StepInput& input, UnitNumber unit, const Move& move, Units& next) {
    Mover(input, unit, next).make(move);
}

} // namespace sandtable
